import { wholeWithin } from "../../math/arguments.ts";
import { atLeast, binomial, type Distribution } from "../../math/distribution.ts";
import { clamp, sum } from "../../math/numbers.ts";

export const SUCCESS_FACE = 4;
export const CRITICAL_FACE = 6;
/** Dice past this many are not thrown: each is a success. */
export const MOST_DICE_THROWN = 10;
/** The largest pool, difficulty or modifier that a check accepts. */
export const MAX_DICE = 100;
export const MAX_ADVANTAGE = 2;

/** The successes that each named difficulty needs. */
export const DIFFICULTIES = {
  veryEasy: 1,
  easy: 2,
  medium: 3,
  difficult: 4,
  veryDifficult: 5,
  nearImpossible: 6,
  impossible: 7,
} as const;
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

export function difficultyNamed(needed: number): Difficulty | undefined {
  return DIFFICULTY_NAMES.find((name) => DIFFICULTIES[name] === needed);
}

export interface Pool {
  dice?: number;
  /** The net success modifier. */
  bonus?: number;
}

export interface Score {
  successes: number;
  /** Pairs of sixes. */
  criticals: number;
  criticalFailure: boolean;
  /** Thrown dice that show 4 or more. */
  hits: number;
  /** Dice past the tenth. */
  automatic: number;
}

export function diceThrown(dice: number): number {
  return clamp(dice, 0, MOST_DICE_THROWN);
}

function tally(dice: number, hits: number, sixes: number, bonus: number): Score {
  const criticals = Math.floor(sixes / 2);
  const automatic = Math.max(0, dice - MOST_DICE_THROWN);
  // With no thrown success, nothing granted from elsewhere counts.
  const successes = hits === 0 ? 0 : Math.max(0, hits + criticals + automatic + bonus);
  return { successes, criticals, criticalFailure: dice > 0 && hits === 0, hits, automatic };
}

/** A check: 4, 5 and 6 succeed, each pair of sixes adds one, and success modifiers come last. */
export function scoreCheck({
  faces = [],
  dice = faces.length,
  bonus = 0,
}: Pool & { faces?: readonly number[] }): Score {
  const thrown = faces.slice(0, diceThrown(dice));
  const hits = thrown.filter((face) => face >= SUCCESS_FACE).length;
  const sixes = thrown.filter((face) => face === CRITICAL_FACE).length;
  return tally(dice, hits, sixes, bonus);
}

/** With the GM's change after the roll. Ruling: it is a success modifier, but one that lifts even a critical failure. */
export function correctedSuccesses(check: Pool & { faces: readonly number[] }, correction: number): number {
  const { hits, successes } = scoreCheck({ ...check, bonus: (check.bonus ?? 0) + correction });
  return hits === 0 ? Math.max(0, correction) : successes;
}

export interface OddsQuery extends Pool {
  /** `false` ignores pairs of sixes, as the printed table does. */
  criticals?: boolean;
}

/** The exact chance of each number of successes. */
export function successDistribution({ dice = 0, bonus = 0, criticals = true }: OddsQuery): Distribution {
  wholeWithin(MAX_DICE)("dice", dice);
  wholeWithin(MAX_DICE)("bonus", bonus);
  const chances: number[] = [];
  binomial(diceThrown(dice), 1 / 2).forEach((hitChance, hits) => {
    // One success in three is a six.
    binomial(criticals ? hits : 0, 1 / 3).forEach((sixChance, sixes) => {
      const { successes } = tally(dice, hits, sixes, bonus);
      chances[successes] = (chances[successes] ?? 0) + hitChance * sixChance;
    });
  });
  return Array.from(chances, (chance) => chance ?? 0);
}

/** The exact chance of `needed` successes or more. */
export function odds({ needed = 1, ...pool }: OddsQuery & { needed?: number }): number {
  return atLeast(successDistribution(pool), needed);
}

/** Opposed checks: more successes wins. Ruling: a tie changes nothing. */
export function opposedResult(first: number, second: number): { winner: 0 | 1 | null; margin: number } {
  if (first === second) return { winner: null, margin: 0 };
  return { winner: first > second ? 0 : 1, margin: Math.abs(first - second) };
}

/** How a check is fitted into a turn: alone, sharing one action with others, or given two actions. */
export const PACES = {
  normal: { actions: 1, successes: 0 },
  combined: { actions: 1, successes: -1 },
  /** A later check of a combined action, which the first one has paid for. */
  combinedFollowUp: { actions: 0, successes: -1 },
  twoActions: { actions: 2, successes: 1 },
} as const;
export type Pace = keyof typeof PACES;

/** One named reason for more or fewer dice, or successes. */
export interface Modifier {
  label: string;
  dice?: number;
  successes?: number;
}

/** Adds up a check. A skill that cannot be used untrained starts from `base` 0. */
export function totalPool(base: number, modifiers: readonly Modifier[]): Required<Pool> {
  return {
    dice: Math.max(0, base + sum(modifiers.map(({ dice = 0 }) => dice))),
    bonus: sum(modifiers.map(({ successes = 0 }) => successes)),
  };
}
