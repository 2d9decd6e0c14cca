// Our words for how dangerous a fight is. Neither rulebook has any.

const RANKED = ["trivial", "easy", "risky", "dangerous", "deadly"] as const;

/** The least danger for each, which keeps its share of that for Deadly. */
export const verdictsFrom = (deadly: number): Record<(typeof RANKED)[number], number> => ({
  trivial: 0,
  easy: deadly / 50,
  risky: deadly / 10,
  dangerous: (deadly * 2) / 5,
  deadly,
});

export type Verdict = (typeof RANKED)[number] | "stalemate";

const STALEMATE_FROM = 0.5;

/** The chance of a death in the party or that of its defeat, whichever is higher. */
export const dangerOf = ({ death, loss }: Record<"death" | "loss", number>): number => Math.max(death, loss);

export function verdictOf(chances: Record<"death" | "loss" | "stalemate", number>, deadly = 0.5): Verdict {
  const from = verdictsFrom(deadly);
  const danger = dangerOf(chances);
  if (chances.stalemate >= STALEMATE_FROM && danger < from.deadly) return "stalemate";
  return RANKED.findLast((verdict) => danger >= from[verdict]) ?? "trivial";
}

/** How far a chance counted over this many fights may be off, 19 times in 20. It is that of an even chance, the widest. */
export const marginOf = (fights: number): number => 1.96 * Math.sqrt(0.25 / fights);
