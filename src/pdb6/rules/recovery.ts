import { SECONDS_PER_HOUR } from "../../math/numbers.ts";
import { DIFFICULTIES } from "./check.ts";
import { type House, houseRule } from "./house.ts";
import type { Body } from "./vitals.ts";

/** Ruling: stabilising and every saving check start at Easy. */
export const SAVE_DIFFICULTY = DIFFICULTIES.easy;

/** The skill rolled to avoid each loss. */
export const SAVES = { stamina: "endurance", sanity: "reasoning", death: "endurance" } as const;
export const SAVE_LOSS = 1;

/** House rule: whoever has lost their last Life may roll to stay alive. */
export const maySaveFromDeath = ({ life, spared, conditions }: Body, house: House): boolean =>
  houseRule(house, "deathSave") && life?.value === 0 && !spared && !conditions?.includes("dead");

/** A Doctor check, or a healing power, restores half its successes. */
export function healing(successes: number): number {
  return Math.floor(successes / 2);
}

/** Ours: the rulebook gives a turn no length, so outside a fight one passes with each minute. */
const SECONDS_IN = { turn: 60, hour: SECONDS_PER_HOUR } as const;

/** The turns or hours that end between two moments of the world clock, so that splitting a span changes nothing. */
export function periodsEnded(period: keyof typeof SECONDS_IN, from: number, to: number): number {
  return Math.max(0, Math.floor(to / SECONDS_IN[period]) - Math.floor(from / SECONDS_IN[period]));
}
