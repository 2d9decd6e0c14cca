import { isFighting, oneOf, optional, phrase, shape, worldTime } from "../../table/base/index.ts";
import { defineChange, gmOnly } from "../../table/engine/index.ts";
import { caughtUp, keepRecovery, recoverOver } from "../data/clock.ts";
import type { CreatureData } from "../data/creature-data.ts";
import { hasEnded } from "../rules/duration.ts";
import { METERS } from "../rules/meters.ts";
import { ACTIVITIES, type Downtime } from "../rules/recovery.ts";
import { meterLine } from "./blow.ts";
import { ticked } from "./inputs.ts";
import { endStatuses } from "./statuses.ts";

/** Brings a character up to the world clock. Recovery says nothing, so that a running clock posts no cards. */
export const catchUp = defineChange<CreatureData, { now: number; fighting: boolean; fightOver?: boolean }>({
  id: "stardust.clock",
  parse: shape({ now: worldTime, fighting: ticked, fightOver: ticked }),
  allowed: gmOnly,
  mutate(data, { now, fighting, fightOver }) {
    keepRecovery(data, caughtUp(data, now, fighting));
    return endStatuses(data, (status) => hasEnded(status, now) || (fightOver === true && status.rounds !== null));
  },
});

export type Rest = Required<Omit<Downtime, "hours">>;

/** One character's share of the Pass Time window, between two world times. */
export const spendTime = defineChange<CreatureData, Rest & { from: number; to: number }>({
  id: "stardust.spendTime",
  parse: shape({
    from: worldTime,
    to: worldTime,
    activity: optional(oneOf(ACTIVITIES), "active" as const),
    danger: ticked,
    woke: ticked,
    hospital: ticked,
  }),
  allowed: gmOnly,
  mutate(data, { from, to, ...rest }, { actor }) {
    const before = { stress: data.stress.value, strain: data.strain.value };
    const hurt = METERS.filter((meter) => before[meter] > 0 && !data.conditions.includes("dead"));
    const repeated = hurt.length > 0 && data.recovery.at > from ? [phrase("STARDUST.Receipt.AlreadyRecovered")] : [];
    if (hurt.length > 0) {
      keepRecovery(data, caughtUp(data, from, isFighting(actor)));
      keepRecovery(data, recoverOver(data, from, to, rest));
    }
    return [
      ...hurt.map((meter) => meterLine(meter, before[meter], data[meter].value)),
      ...repeated,
      ...endStatuses(data, (status) => hasEnded(status, to) || (to > from && status.rounds !== null)),
    ];
  },
});
