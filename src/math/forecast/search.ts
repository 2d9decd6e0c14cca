// The enemies that come nearest to a danger.

export interface Tried<Choice> {
  choice: Choice;
  chance: number;
}

/** `tried` goes from the mildest up. Of several with one chance, it takes the one next to the wanted danger. */
export const nearestOf = <Choice>(tried: readonly Tried<Choice>[], wanted: number): Tried<Choice> =>
  tried.reduce((best, one) => {
    if (one.chance === best.chance) return one.chance < wanted ? one : best;
    return Math.abs(one.chance - wanted) < Math.abs(best.chance - wanted) ? one : best;
  });

/** More enemies are more dangerous, so it doubles their number until they are too many, and then halves the gap. */
export async function nearestCount(
  chanceWith: (count: number) => Promise<number>,
  wanted: number,
  most: number,
): Promise<Tried<number>> {
  let tooFew: Tried<number> | undefined;
  let enough: Tried<number> | undefined;
  for (;;) {
    const [low, high] = [tooFew?.choice ?? 0, enough?.choice ?? most + 1];
    if (high - low <= 1) break;
    const count = enough ? Math.floor((low + high) / 2) : Math.min(most, Math.max(1, low * 2));
    const tried = { choice: count, chance: await chanceWith(count) };
    if (tried.chance < wanted) tooFew = tried;
    else enough = tried;
  }
  const bounds = [tooFew, enough].filter((one) => one !== undefined);
  return nearestOf(bounds, wanted);
}
