import type { Distribution } from "./distribution.ts";

/** The chance of each total of independent counts. */
export function totalOf(counts: readonly Distribution[]): Distribution {
  return counts.reduce(
    (soFar, next) => {
      const totals = Array.from({ length: soFar.length + next.length - 1 }, () => 0);
      soFar.forEach((chance, total) => {
        next.forEach((share, count) => (totals[total + count] = (totals[total + count] ?? 0) + chance * share));
      });
      return totals;
    },
    [1],
  );
}
