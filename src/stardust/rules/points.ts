// How points are counted, by our own `Budget`.
import type { Budget } from "./budget.ts";
import { HUMAN_STAT, type Pool } from "./stats.ts";

/** A human's stat is free, a lower one gives points back, and an X neither costs nor gives. */
export const statSteps = (pool: Pool): number => (pool === "X" ? 0 : pool - HUMAN_STAT);

export interface Spent {
  /** Null for a character who has never had an award. */
  awarded: number | null;
  /** What the whole sheet costs. */
  onSheet: number;
  sinceFirstAward: number;
}

/** Without a budget a character is made for nothing, and only awards are counted. Null while there are none. */
export function pointsLeft(budget: Budget, { awarded, onSheet, sinceFirstAward }: Spent): number | null {
  if (budget.isOn) return budget.start + (awarded ?? 0) - onSheet;
  return awarded === null ? null : awarded - sinceFirstAward;
}
