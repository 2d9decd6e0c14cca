// A character as plain data, for rehearsing a fight.
import type { Spend, Supplies } from "../../../math/forecast/supplies.ts";
import type { AttackKind } from "../armour.ts";
import type { OwnSituation } from "../attack.ts";
import type { Condition, Mark } from "../conditions.ts";
import type { Listed } from "../consequences.ts";
import type { Duration, Timer } from "../duration.ts";
import type { Harm, HarmKind, Tier } from "../harms.ts";
import type { HitQuality } from "../hit.ts";
import type { CheckContext } from "../modified-check.ts";
import type { Modifier } from "../modifiers.ts";
import type { Bracket } from "../range.ts";
import type { Meters } from "../recovery.ts";
import type { Pool, Stat } from "../stats.ts";
import type { WeaponProperties } from "../weapon.ts";

export interface GivenStatus extends Duration {
  name: string;
  modifiers: Listed[];
}

export interface FightOutcome extends Meters {
  tier: Tier | "";
  kind: HarmKind;
  lethal: boolean;
  strainStat: Stat | "";
  /** What its harm does, or null for what is usual for its tier and kind. */
  effects: Listed[] | null;
  status: GivenStatus | null;
  condition: Condition | "";
}

export interface FightWeapon {
  id: string;
  /** Before modifiers. */
  pool: Pool;
  rerolls: number;
  accuracy: number;
  properties: WeaponProperties;
  /** Null for the weapon's usual range. */
  bracket: Bracket | null;
  /** Says which modifiers bear on it. */
  context: CheckContext;
  modifiers: Listed[];
  outcomes: Record<HitQuality, FightOutcome>;
  spends: Spend[];
  costs: Meters[];
}

export interface HeldHarm extends Pick<Harm, "tier" | "kind"> {
  modifiers: Listed[];
}

export interface HeldStatus extends Timer {
  name: string;
  modifiers: Listed[];
}

/** All that a fight changes. */
export interface FightState extends Meters {
  harms: HeldHarm[];
  statuses: HeldStatus[];
  conditions: Condition[];
  supplies: Supplies;
}

export interface Fighter extends FightState {
  name: string;
  /** These three are before modifiers. */
  stats: Record<Stat, Pool>;
  stressCap: number;
  strainCap: number;
  /** Those of its species, traits and gear. */
  modifiers: Listed[];
  silhouette: number;
  outAt: Tier | "";
  weapons: FightWeapon[];
  visibility: OwnSituation["visibility"];
  /** The scene's, in which situational modifiers hold. */
  situations: string[];
}

export interface Hit extends Omit<FightOutcome, "strainStat"> {
  by: AttackKind;
}

export type Step = { hit: Hit } | Pick<FightWeapon, "spends" | "costs">;

export interface Stance {
  /** Those of its harms and statuses. */
  modifiers: Modifier[];
  conditions: Condition[];
  strainThresholds: number;
  /** For each weapon, whether there is enough left for an attack. */
  loaded: boolean[];
}

export interface Guard extends Mark {
  armour: Modifier[];
  outAt: Tier | "";
}

export interface Shapes {
  fighter: Fighter;
  state: FightState;
  step: Step;
  stance: Stance;
  guard: Guard;
}

export const ailmentModifiers = ({ harms, statuses }: FightState): Listed[] =>
  [...harms, ...statuses].flatMap(({ modifiers }) => modifiers);

export const modifiersOf = (fighter: Fighter, state: FightState): Listed[] => [
  ...fighter.modifiers,
  ...ailmentModifiers(state),
];
