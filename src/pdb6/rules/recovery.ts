import { SECONDS_PER_HOUR } from "../../math/numbers.ts";
import { DIFFICULTIES } from "./check.ts";

/** Ruling: stabilising and every saving check start at Easy. */
export const SAVE_DIFFICULTY = DIFFICULTIES.easy;

/** The skill rolled to avoid each loss. */
export const SAVES = { stamina: "endurance", sanity: "reasoning", death: "endurance" } as const;
export const SAVE_LOSS = 1;

/** A Doctor check, or a healing power, restores half its successes. */
export function healing(successes: number): number {
  return Math.floor(successes / 2);
}

/** The hours that end between two moments of the world clock, so that splitting a span changes nothing. */
export function hoursStruck(from: number, to: number): number {
  return Math.max(0, Math.floor(to / SECONDS_PER_HOUR) - Math.floor(from / SECONDS_PER_HOUR));
}
