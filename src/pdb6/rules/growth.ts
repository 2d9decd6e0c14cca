import { clamp, sum } from "../../math/numbers.ts";
import { STARTING_POINTS, type StartingLevel } from "./points.ts";

/** Something bought or sold back since a character was made. */
export interface GrowthStep {
  /** Paid, or given back if less than none. */
  points: number;
  /** All the points that had been awarded by then. */
  awarded: number;
  isTalent: boolean;
}

export interface Career {
  level: StartingLevel;
  awarded: number;
  /** On all that is now on the sheet. */
  spent: number;
  /** Oldest first. */
  steps: readonly GrowthStep[];
}

/**
 * Splits the unspent points. Only starting points that were saved are hidden talents; awards are spent as growth.
 *
 * Rulings: a purchase that its own kind of points cannot pay for takes the rest from the other kind, and what is sold
 * back after the first award comes back as growth.
 */
export function unspentPoints({ level, awarded, spent, steps }: Career): { hidden: number; growth: number } {
  const start = STARTING_POINTS[level];
  const left = Math.max(0, start + awarded - spent);
  if (awarded === 0) return { hidden: left, growth: 0 };

  let spentThen = spent - sum(steps.map(({ points }) => points));
  let saved = Math.max(0, start - spentThen);
  for (const step of steps) {
    spentThen += step.points;
    const leftThen = Math.max(0, start + step.awarded - spentThen);
    if (step.awarded === 0) saved = leftThen;
    else saved = clamp(saved - (step.isTalent ? step.points : 0), 0, leftThen);
  }
  const hidden = Math.min(saved, left);
  return { hidden, growth: left - hidden };
}
