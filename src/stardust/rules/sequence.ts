// The order of what happens to someone. The table's changes and a forecast each store and tell it in their own way.
import type { Condition } from "./conditions.ts";
import { afterRound, hasEnded, type Timer } from "./duration.ts";
import type { Drain } from "./modifiers.ts";

/** Whoever a blow lands on. Each step gives what there is to tell of it. */
export interface Bearer<Dealt, Status, Told> {
  strike: (dealt: Dealt) => Told[];
  giveStatus: (status: Status) => Told[];
  setCondition: (condition: Condition, isOn: boolean) => Told[];
}

export interface WholeBlow<Dealt, Status> {
  dealt: Dealt;
  status: Status | null;
  /** A condition that it takes away. */
  ends: Condition | null;
  condition: Condition | null;
}

/** Our ruling: the wound comes first, so a status that the same blow gives does not change it. */
export function landBlow<Dealt, Status, Told>(
  bearer: Bearer<Dealt, Status, Told>,
  { dealt, status, ends, condition }: WholeBlow<Dealt, Status>,
): Told[] {
  return [
    ...bearer.strike(dealt),
    ...(status ? bearer.giveStatus(status) : []),
    ...(ends ? bearer.setCondition(ends, false) : []),
    ...(condition ? bearer.setCondition(condition, true) : []),
  ];
}

/** Our ruling: as its bearer's turn ends, a round's Strain is dealt, and then statuses count down. Edits `bearer`. */
export function closeTurn<Status extends Timer, Told>(
  bearer: { statuses: Status[] },
  now: number,
  dealDrain: (drain: Drain) => Told[],
): { drained: Told[]; ended: Status[] } {
  const drained = dealDrain("strainPerRound");
  const counted = bearer.statuses.map(afterRound);
  bearer.statuses = counted.filter((status) => !hasEnded(status, now));
  return { drained, ended: counted.filter((status) => hasEnded(status, now)) };
}
