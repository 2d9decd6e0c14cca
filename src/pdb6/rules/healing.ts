// Our rule: the rulebook leaves it to the GM what rest restores besides Stamina, so this only suggests.
import type { Condition } from "./vitals.ts";

/** The days of rest in which a passing condition clears, and in which each point of a pool returns. */
export const HEALING_DAYS = { condition: 1, life: 2, sanity: 7 } as const;

const PASSING: readonly Condition[] = ["bleeding", "confused", "distracted", "stunned", "tired", "unconscious"];

/** Whether rest alone would end it. */
export const isPassing = (condition: Condition): boolean => PASSING.includes(condition);

/** How many of those `lost` return in so many days. With 0 for `daysEach`, none do. */
export const regainedIn = (days: number, daysEach: number, lost: number): number =>
  daysEach > 0 ? Math.min(lost, Math.floor(days / daysEach)) : 0;
