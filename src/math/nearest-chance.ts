// Finding the difficulty that comes nearest to a chance.

/** Chances closer than this are the same chance. */
const HAIR = 1e-9;

export interface Rung<Ladder> {
  ladder: Ladder;
  needed: number;
  chance: number;
}

const isSettled = ({ chance }: Rung<unknown>): boolean => chance < HAIR || chance > 1 - HAIR;

/** Something that can go either way beats what cannot, however near. */
function isBetter(one: Rung<unknown>, other: Rung<unknown>, wanted: number): boolean {
  if (isSettled(one) !== isSettled(other)) return isSettled(other);
  return Math.abs(one.chance - wanted) < Math.abs(other.chance - wanted) - HAIR;
}

/**
 * On each ladder, needing more successes is never easier, and from 1 to `most` can be needed. Of equally near rungs
 * it gives the lowest on the earliest ladder.
 */
export function nearestChance<Ladder>(
  wanted: number,
  ladders: readonly Ladder[],
  most: number,
  chanceOf: (ladder: Ladder, needed: number) => number,
): Rung<Ladder> | undefined {
  let best: Rung<Ladder> | undefined;
  for (const ladder of ladders) {
    for (let needed = 1; needed <= most; needed++) {
      const rung = { ladder, needed, chance: chanceOf(ladder, needed) };
      if (!best || isBetter(rung, best, wanted)) best = rung;
      if (rung.chance <= wanted) break;
    }
  }
  return best;
}
