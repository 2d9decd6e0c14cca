// What the start and the end of a turn bring. The table's changes and a forecast each store and tell it in their own way.
import { endTurn, startTurn, type TurnState } from "./actions.ts";
import type { Harmable } from "./loss.ts";
import { BLEEDING_DAMAGE, bleeds, type Condition, type Meter } from "./vitals.ts";

export interface Regained {
  pool: Meter;
  amount: number;
}

export interface TurnTaker<Told> {
  state: Harmable;
  /** Those that follow from its wounds too. */
  conditions: () => readonly Condition[];
  /** A negative amount heals. It gives what there is to tell. */
  lose: (pool: Meter, amount: number) => Told[];
}

/** The regeneration that has something to heal. The dead do not regenerate. */
export function dueRegeneration(
  { state, conditions }: Omit<TurnTaker<unknown>, "lose">,
  regeneration: readonly Regained[],
): Regained[] {
  const due = regeneration.filter(({ pool }) => state[pool].lost > 0);
  return due.length > 0 && conditions().includes("dead") ? [] : due;
}

export const regenerate = <Told>(taker: TurnTaker<Told>, regeneration: readonly Regained[], times: number): Told[] =>
  dueRegeneration(taker, regeneration).flatMap(({ pool, amount }) => taker.lose(pool, -amount * times));

/** `refill` stores the new turn's actions, and ends the defensive actions of the last. */
export function openTurn<Told>(
  taker: TurnTaker<Told>,
  regeneration: readonly Regained[],
  refill: (turn: TurnState) => void,
): Told[] {
  refill(startTurn(taker.state.turn));
  return regenerate(taker, regeneration, 1);
}

/** Edits the taker's state. Gives what came of its bleeding, or null if it does not bleed. */
export function closeTurn<Told>({ state, conditions, lose }: TurnTaker<Told>): Told[] | null {
  state.turn = endTurn(state.turn);
  return bleeds(conditions()) ? lose("life", BLEEDING_DAMAGE) : null;
}
