import { HOURS_PER_DAY, secondsIn } from "../../math/numbers.ts";
import { integer, oneOf, optional, type Phrase, phrase, shape, worldTime } from "../../table/base/index.ts";
import {
  type ChangeContext,
  defineChange,
  gmOnly,
  MAX_DAYS,
  type Moment,
  NIGHT_HOURS,
} from "../../table/engine/index.ts";
import { caughtUp, keepRecovery, recoverOver } from "../data/clock.ts";
import type { CreatureData } from "../data/creature-data.ts";
import { hasEnded } from "../rules/duration.ts";
import { type Meter, METERS } from "../rules/meters.ts";
import { ACTIVITIES, type Downtime } from "../rules/recovery.ts";
import { drainHours } from "./drains.ts";
import { ticked } from "./inputs.ts";
import { endStatuses } from "./statuses.ts";
import { meterLine } from "./strike.ts";

/** Brings a character up to the world clock. Recovery says nothing, so that a running clock posts no cards. */
export const catchUp = defineChange<CreatureData, Moment>({
  id: "stardust.clock",
  parse: shape({ now: worldTime, fighting: ticked }),
  times: ["now"],
  allowed: gmOnly,
  mutate(data, { now, fighting }, context) {
    const before = data.strain.value;
    const drained = drainHours(data, [-Infinity, now], (hour) => caughtUp(data, hour, fighting), context);
    const isDrained = data.strain.value > before;
    keepRecovery(data, caughtUp(data, now, fighting));
    return [
      ...(isDrained ? [meterLine("strain", before, data.strain.value)] : []),
      ...drained,
      ...endStatuses(data, (status) => hasEnded(status, now)),
    ];
  },
});

/** Entering or leaving a fight, which starts or ends the danger. Statuses timed in rounds end with the fight. */
export const fight = defineChange<CreatureData, { isOver: boolean }>({
  id: "stardust.fight",
  parse: shape({ isOver: ticked }),
  allowed: gmOnly,
  mutate: (data, { isOver }) => endStatuses(data, (status) => isOver && status.rounds !== null),
});

export type Rest = Required<Omit<Downtime, "hours">>;

/** Time spent in one way, between two world times. */
type Stretch = Rest & { from: number; to: number };

/** Our ruling: each day is spent as chosen and ends with its night's sleep, and a hospital stay ends with the last. */
function daysAndNights(whole: Stretch, days: number): Stretch[] {
  return Array.from({ length: days }, (_, day): Stretch[] => {
    const from = whole.from + secondsIn(day * HOURS_PER_DAY);
    const to = from + secondsIn(HOURS_PER_DAY);
    const dusk = to - secondsIn(NIGHT_HOURS);
    return [
      { ...whole, from, to: dusk, woke: false, hospital: false },
      { ...whole, from: dusk, to, activity: "sleeping", hospital: whole.hospital && day === days - 1 },
    ];
  }).flat();
}

/** Gives the meters that had something to recover, what hourly Strain brought, and the statuses that ended. */
function liveThrough(
  data: CreatureData,
  { from, to, ...rest }: Stretch,
  context: ChangeContext,
): { hurt: Meter[]; drained: Phrase[]; ended: Phrase[] } {
  const before = { stress: data.stress.value, strain: data.strain.value };
  const isAlive = (): boolean => !data.conditions.includes("dead");
  const wasAlive = isAlive();
  const roundsEnded = endStatuses(data, (status) => to > from && status.rounds !== null);
  const meanwhile = { ...rest, woke: false, hospital: false };
  const drained = drainHours(data, [from, to], (hour) => recoverOver(data, from, hour, meanwhile), context);
  const hurt = METERS.filter((meter) => wasAlive && before[meter] + data[meter].value > 0);
  if (hurt.length > 0 && isAlive()) keepRecovery(data, recoverOver(data, from, to, rest));
  return { hurt, drained, ended: [...roundsEnded, ...endStatuses(data, (status) => hasEnded(status, to))] };
}

/** One character's share of the Pass Time window. With `days`, the span is that many days and their nights. */
export const spendTime = defineChange<CreatureData, Stretch & { days?: number | undefined }>({
  id: "stardust.spendTime",
  parse: shape({
    from: worldTime,
    to: worldTime,
    activity: optional(oneOf(ACTIVITIES), "active" as const),
    danger: ticked,
    woke: ticked,
    hospital: ticked,
    days: optional(integer(1, MAX_DAYS), undefined),
  }),
  times: ["from", "to"],
  allowed: gmOnly,
  mutate(data, { days, ...whole }, context) {
    const before = { stress: data.stress.value, strain: data.strain.value };
    const isRepeated = data.recovery.at > whole.from;
    const lived = (days ? daysAndNights(whole, days) : [whole]).map((stretch) => liveThrough(data, stretch, context));
    const hurt = METERS.filter((meter) => lived.some((stretch) => stretch.hurt.includes(meter)));
    return [
      ...hurt.map((meter) => meterLine(meter, before[meter], data[meter].value)),
      ...lived.flatMap(({ drained }) => drained),
      ...(hurt.length > 0 && isRepeated ? [phrase("STARDUST.Receipt.AlreadyRecovered")] : []),
      ...lived.flatMap(({ ended }) => ended),
    ];
  },
});
