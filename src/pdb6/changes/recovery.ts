import { HOURS_PER_DAY, secondsIn } from "../../math/numbers.ts";
import { boolean, integer, oneOf, optional, type Phrase, phrase, worldTime } from "../../table/base/index.ts";
import { gmOnly, MAX_DAYS, type Moment } from "../../table/engine/index.ts";
import { type CreatureData, resetTurn } from "../data/creature-data.ts";
import type { CreatureModel } from "../data/creature.ts";
import type { FeatData } from "../data/feat.ts";
import { periodsEnded } from "../rules/recovery.ts";
import { dueRegeneration, regenerate } from "../rules/turn.ts";
import { type Meter, METERS } from "../rules/vitals.ts";
import { creatureChange } from "./define.ts";
import { lose, turnTaker } from "./harm.ts";

type Regeneration = FeatData["regeneration"];

export const regenerationsOf = (creature: CreatureModel, per: Regeneration["per"]): Regeneration[] =>
  creature.feats
    .filter(({ kind, trait }) => kind === "trait" && trait === "regeneration")
    .map((trait) => trait.regeneration)
    .filter((one) => one.per === per && one.amount > 0);

const isRegenerating = (creature: CreatureModel, per: Regeneration["per"]): boolean =>
  dueRegeneration(turnTaker(creature, creature), regenerationsOf(creature, per)).length > 0;

export const regeneratedLine = (line: Phrase): Phrase => phrase("PDB6.Receipt.Regenerated", { line });

function regenerateFor(data: CreatureData, creature: CreatureModel, per: Regeneration["per"], times: number): Phrase[] {
  if (times === 0) return [];
  return regenerate(turnTaker(data, creature), regenerationsOf(creature, per), times).map(regeneratedLine);
}

/** In a fight the tracker counts the turns, and the clock only the hours. */
function endedBy({ regeneratedTo }: CreatureData, { now, fighting }: Moment): Record<Regeneration["per"], number> {
  return {
    turn: fighting ? 0 : periodsEnded("turn", regeneratedTo, now),
    hour: periodsEnded("hour", regeneratedTo, now),
  };
}

export function isClockDue(creature: CreatureModel, moment: Moment): boolean {
  const { turn, hour } = endedBy(creature, moment);
  if (turn > 0 && (creature.guards.length > 0 || isRegenerating(creature, "turn"))) return true;
  return hour > 0 && isRegenerating(creature, "hour");
}

function passTime(data: CreatureData, creature: CreatureModel, moment: Moment): Phrase[] {
  const { turn, hour } = endedBy(data, moment);
  data.regeneratedTo = Math.max(data.regeneratedTo, moment.now);
  const endsGuards = turn > 0 && data.guards.length > 0;
  if (endsGuards) data.guards = [];
  return [
    ...regenerateFor(data, creature, "turn", turn),
    ...regenerateFor(data, creature, "hour", hour),
    ...(endsGuards ? [phrase("PDB6.Receipt.GuardsEnded")] : []),
  ];
}

/** All that the world clock brings. */
export const followClock = creatureChange<{ now: number }>(
  "regenerate",
  { now: worldTime },
  (data, { now }, { creature, fighting }) => passTime(data, creature, { now, fighting }),
  { allowed: gmOnly, times: ["now"] },
);

export interface Treatment {
  pool: Meter;
  amount: number;
  stabilise: boolean;
  /** The healing waits for the next rest. */
  atRest: boolean;
}

export const treat = creatureChange<Treatment>(
  "treat",
  { pool: oneOf(METERS), amount: integer(0), stabilise: boolean, atRest: boolean },
  (data, { pool, amount, stabilise, atRest }, { creature }) => {
    if (creature.vitals().conditions.includes("dead")) return [phrase("PDB6.Receipt.PastHelp")];
    if (stabilise) data.conditions = data.conditions.filter((condition) => condition !== "bleeding");
    if (!atRest || amount === 0) return lose(data, creature, pool, -amount);
    data.mending += amount;
    return [phrase("PDB6.Receipt.Mending", { amount })];
  },
);

/** Ruling: a pool that shrinks as its gear goes off keeps its last point, so that nobody dies of a switch. */
export function switchOff(data: CreatureData, creature: CreatureModel, items: readonly string[]): void {
  const standing = METERS.filter((pool) => creature.gauge(pool, data).value > 0);
  data.switchedOn = data.switchedOn.filter((id) => !items.includes(id));
  for (const pool of standing) data[pool].lost = Math.min(data[pool].lost, creature.gauge(pool, data).max - 1);
}

/** Clears what lasts for one fight, and says what there was. */
export function endEncounter(data: CreatureData, creature: CreatureModel): Phrase[] {
  const hadGearOn = data.switchedOn.length > 0;
  switchOff(data, creature, data.switchedOn);
  const turn = { spent: 0, bonus: 0, drained: 0, pending: 0 };
  const hadActed = resetTurn(data, { guards: [], ambushes: [], drawn: [], turn });
  data.uses = data.uses.filter(({ kind }) => kind !== "encounter");
  return [
    ...(hadActed ? [phrase("PDB6.Receipt.TurnReset")] : []),
    ...(hadGearOn ? [phrase("PDB6.Receipt.AllOff")] : []),
  ];
}

const entered = optional(integer(0), 0);

/**
 * `until` is the world time at which the rest ends. Of several `days`, the first night restores all that rest can, and
 * the others only regenerate.
 */
export const rest = creatureChange<{ life: number; sanity: number; until: number; days?: number }>(
  "rest",
  { life: entered, sanity: entered, until: optional(worldTime, 0), days: optional(integer(1, MAX_DAYS), 1) },
  (data, { life, sanity, until, days = 1 }, { creature, fighting }) => {
    if (creature.vitals().conditions.includes("dead")) return [phrase("PDB6.Receipt.PastHelp")];
    const firstMorning = until - secondsIn((days - 1) * HOURS_PER_DAY);
    const lines = [
      ...lose(data, creature, "life", -(life + data.mending)),
      ...lose(data, creature, "stamina", -data.stamina.lost),
      ...lose(data, creature, "sanity", -sanity),
      // Ruling: any rest is long enough for all that regenerates by the turn.
      ...regenerateFor(data, creature, "turn", Infinity),
      ...passTime(data, creature, { now: firstMorning, fighting }),
      ...(data.uses.length > 0 ? [phrase("PDB6.Receipt.UsesRestored")] : []),
      ...endEncounter(data, creature),
      ...passTime(data, creature, { now: until, fighting }),
      ...(fighting ? [phrase("PDB6.Receipt.StillFighting")] : []),
    ];
    Object.assign(data, { uses: [], mending: 0 });
    return lines;
  },
  { times: ["until"] },
);
