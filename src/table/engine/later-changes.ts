// Undoing a change that others followed. Their deltas are edited, so that they can still be undone in any order.
import { type Delta, isSame, type Path, valueAt } from "./deltas.ts";

type Move = Extract<Delta, { by: number }>;

const moveIn = (deltas: readonly Delta[], path: Path): Move | undefined =>
  deltas.find((delta): delta is Move => "by" in delta && isSame(delta.path, path));

/**
 * What is left to reverse once each word that a later change also caused has passed to that change.
 * So undoing the first of two killing blows revives nobody, and undoing both does.
 */
export function handOverWords(deltas: readonly Delta[], later: readonly Delta[][]): Delta[] {
  return deltas.filter((delta) => {
    if (!("put" in delta)) return true;
    const isClaim = (one: Delta): boolean => "held" in one && one.held === delta.put && isSame(one.path, delta.path);
    const heir = later.find((others) => others.some(isClaim));
    heir?.splice(heir.findIndex(isClaim), 1, delta);
    return !heir;
  });
}

/** The later change that takes this number past `line`, counting back from `value`, unless it already did. */
function nextToCross(later: readonly Delta[][], path: Path, line: number, value: number): Delta[] | undefined {
  const isRecord = (one: Delta): boolean => "crossed" in one && one.crossed === line && isSame(one.path, path);
  let after = value;
  return later.toReversed().find((others) => {
    const before = after - (moveIn(others, path)?.by ?? 0);
    const crosses = before < line && line <= after;
    after = before;
    return crosses && !others.some(isRecord);
  });
}

/** What is left to reverse once each entry due to a threshold has passed to the change that now crosses it. */
export function handOverCrossings(deltas: readonly Delta[], later: readonly Delta[][], stored: object): Delta[] {
  const passed = deltas.flatMap((delta) => {
    if (!("crossed" in delta)) return [];
    const without = Number(valueAt(stored, delta.path)) - (moveIn(deltas, delta.path)?.by ?? 0);
    const heir = nextToCross(later, delta.path, delta.crossed, without);
    if (!heir) return [];
    const inherited = [delta, ...deltas.filter((one) => "added" in one && one.added === delta.gave)];
    heir.push(...inherited);
    return inherited;
  });
  return deltas.filter((delta) => !passed.includes(delta));
}

/** A limit stopped the reversal short because later changes had already taken that much back: they now give less. */
export function shareShortfall(deltas: readonly Delta[], later: readonly Delta[][], free: object, held: object): void {
  for (const { path } of deltas.filter((delta) => "by" in delta)) {
    let shortfall = Number(valueAt(held, path)) - Number(valueAt(free, path));
    for (const move of later.flatMap((others) => moveIn(others, path) ?? [])) {
      if (!(move.by * shortfall < 0)) continue;
      const share = Math.sign(shortfall) * Math.min(Math.abs(shortfall), Math.abs(move.by));
      move.by += share;
      shortfall -= share;
    }
  }
}
