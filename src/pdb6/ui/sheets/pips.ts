/** Past this many, a row of pips is harder to read than its number. */
export const MOST_PIPS = 12;

export interface Pip {
  on: boolean;
  number: number;
  /** How many are lit after a click on it. */
  leaves: number;
}

/** A click on a pip makes it the last one lit, or puts it out if it already is. */
export function pips(lit: number, total: number): Pip[] {
  return Array.from({ length: Math.min(total, MOST_PIPS) }, (_, index) => ({
    on: index < lit,
    number: index + 1,
    leaves: index < lit ? index : index + 1,
  }));
}
