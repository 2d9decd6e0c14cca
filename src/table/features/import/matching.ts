// Which of the world's actors or items each row stands for.
import { withoutCaseOrAccents } from "../../../math/names.ts";

/** Gentler than `nameKey`, since "Blaster +1" and "Blaster -1" are two entries. */
export const entryKey = (name: string): string =>
  withoutCaseOrAccents(name)
    .replace(/(?<=\p{L})[-'’.]|["“”]/gu, "")
    .replace(/ (?!\d)|(?<!\d) /g, "");

export interface Named {
  name: string;
  /** What tells two of one name apart, such as a harm's tier. */
  variant: string;
}

/**
 * Pairs rows with what the world has, the closest first. Each is taken once, so two rows of one name update two actors
 * of that name, in their order.
 */
export function pairUp<R extends Named, H extends Named>(rows: readonly R[], held: readonly H[]): Map<R, H> {
  const pairs = new Map<R, H>();
  const taken = new Set<H>();
  const keys: ((one: Named) => string)[] = [
    ({ name, variant }) => `${variant} ${name}`,
    ({ name, variant }) => `${variant} ${entryKey(name)}`,
    ({ name }) => entryKey(name),
  ];
  for (const keyOf of keys) {
    const free = Map.groupBy(
      held.filter((one) => !taken.has(one)),
      keyOf,
    );
    for (const row of rows) {
      const match = pairs.has(row) ? undefined : free.get(keyOf(row))?.shift();
      if (!match) continue;
      pairs.set(row, match);
      taken.add(match);
    }
  }
  return pairs;
}
