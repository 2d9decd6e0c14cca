import {
  choice,
  decimal,
  decimalOrNull,
  entries,
  type Entry,
  type Field,
  type Fields,
  flag,
  group,
  list,
  text,
  whole,
  wholeOrNull,
} from "../../foundry/fields.ts";
import { recordOf } from "../../table/base/index.ts";
import { type Awarded, awardFields } from "../../table/engine/index.ts";
import { type Condition, CONDITIONS } from "../rules/conditions.ts";
import type { Timer } from "../rules/duration.ts";
import { type Tier, TIERS } from "../rules/harms.ts";
import { LIMITS, MOST_ON_METER } from "../rules/limits.ts";
import { DEFAULT_CAP, type Meter, METERS } from "../rules/meters.ts";
import { ACTIVITIES, type Activity, type Meters } from "../rules/recovery.ts";
import { HUMAN_STAT, type Stat, STATS } from "../rules/stats.ts";
import { amount, type HarmDetails, harmDetails, type ModifierEntry, modifiers } from "./fields.ts";

export interface StatData {
  value: number;
  /** The stat is X. Its value is kept for when it is not. */
  unusable: boolean;
}

export interface MeterData {
  value: number;
  /** Before modifiers. The model derives `max` from it. */
  cap: number;
}

export interface HarmEntry extends HarmDetails, Entry {
  name: string;
  /** First Aid has had its one attempt. */
  treated: boolean;
}

export interface StatusEntry extends Timer, Entry {
  name: string;
  modifiers: ModifierEntry[];
}

export interface RecoveryData extends Meters {
  /** The world time up to which recovery is counted. The meters' fields hold the part of a point carried over. */
  at: number;
}

export interface CreatureData extends Awarded, Record<Meter, MeterData> {
  stats: Record<Stat, StatData>;
  /** On top of the species' own. */
  silhouette: number;
  groups: (Entry & { points: number })[];
  harms: HarmEntry[];
  statuses: StatusEntry[];
  conditions: Condition[];
  activity: Activity;
  /** The favourite activity, in words. */
  favorite: string;
  danger: boolean;
  recovery: RecoveryData;
  /** The least tier of harm that puts it out of the fight, or blank. */
  outAt: Tier | "";
}

export const ailmentsOf = ({ harms, statuses }: CreatureData): (HarmEntry | StatusEntry)[] => [...harms, ...statuses];

const stat = (): Field<StatData> => group({ value: whole(HUMAN_STAT, { min: 0, max: LIMITS.dice }), unusable: flag() });
const meter = (): Field<MeterData> =>
  group({ value: whole(0, { min: 0, max: MOST_ON_METER }), cap: amount(DEFAULT_CAP, 1) });

export const creatureFields = (): Fields<CreatureData> => ({
  stats: group<Record<Stat, StatData>>(recordOf(STATS, stat)),
  ...recordOf(METERS, meter),
  silhouette: whole(0, { min: -LIMITS.silhouette, max: LIMITS.silhouette }),
  groups: entries({ points: whole(0, { min: 0, max: LIMITS.rerolls }) }),
  harms: entries<HarmEntry>({ name: text(), ...harmDetails(), treated: flag() }),
  statuses: entries<StatusEntry>({
    name: text(),
    modifiers: modifiers(),
    endsAt: decimalOrNull(),
    rounds: wholeOrNull({ min: 0 }),
  }),
  conditions: list(choice(CONDITIONS, "prone")),
  activity: choice(ACTIVITIES, "active"),
  favorite: text(),
  danger: flag(),
  recovery: group({ at: decimal(), stress: whole(0, { min: 0 }), strain: whole(0, { min: 0 }) }),
  outAt: choice(["", ...TIERS], ""),
  ...awardFields(),
});
