import { type Pace, PACES } from "./check.ts";
import { PROFICIENT } from "./skills.ts";

/** What has changed someone's actions since their turn began. */
export interface TurnState {
  spent: number;
  /** Granted by the GM, or drawn from an action pool. */
  bonus: number;
  /** Action damage being paid this turn. */
  drained: number;
  /** Action damage waiting for the next turn. */
  pending: number;
}

export const MOST_BONUS_ACTIONS = 1000;

export function gainAction(turn: TurnState): TurnState {
  return { ...turn, bonus: Math.min(turn.bonus + 1, MOST_BONUS_ACTIONS) };
}

export function actionsThisTurn(actions: number, turn: TurnState): number {
  return Math.max(0, actions + turn.bonus - turn.drained);
}

export function actionsLeft(actions: number, turn: TurnState): number {
  return Math.max(0, actionsThisTurn(actions, turn) - turn.spent);
}

/** What a check costs. Ruling: one that is free or already paid for still pays for a second action. */
export function actionsFor(pace: Pace, isFirstFree: boolean): number {
  return Math.max(0, PACES[pace].actions - (isFirstFree ? 1 : 0));
}

/** Refills actions. Ruling: action damage comes off the next turn. */
export function startTurn(turn: TurnState): TurnState {
  return { spent: 0, bonus: turn.bonus, drained: turn.pending, pending: 0 };
}

/** Bonus actions are used first and do not outlast the turn; one granted between turns is for the next. */
export function endTurn(turn: TurnState): TurnState {
  return { ...turn, spent: Math.max(0, turn.spent - turn.bonus), bonus: 0 };
}

/** An ambush needs a Proficient skill. Ruling: the bought level counts, and for an enemy 4 dice. */
export function canAmbush(boughtValue: number): boolean {
  return boughtValue >= PROFICIENT;
}
