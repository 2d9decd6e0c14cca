// Our words for how dangerous a fight is. Neither rulebook has any.

/** The least danger for each. */
export const VERDICT_FROM = { trivial: 0, easy: 0.01, risky: 0.05, dangerous: 0.2, deadly: 0.5 } as const;
const RANKED = Object.keys(VERDICT_FROM) as (keyof typeof VERDICT_FROM)[];

export type Verdict = (typeof RANKED)[number] | "stalemate";

const STALEMATE_FROM = 0.5;

/** The chance of a death in the party or that of its defeat, whichever is higher. */
export const dangerOf = ({ death, loss }: Record<"death" | "loss", number>): number => Math.max(death, loss);

export function verdictOf(chances: Record<"death" | "loss" | "stalemate", number>): Verdict {
  const danger = dangerOf(chances);
  if (chances.stalemate >= STALEMATE_FROM && danger < VERDICT_FROM.deadly) return "stalemate";
  return RANKED.findLast((verdict) => danger >= VERDICT_FROM[verdict]) ?? "trivial";
}

/** How far a chance counted over this many fights may be off, 19 times in 20. It is that of an even chance, the widest. */
export const marginOf = (fights: number): number => 1.96 * Math.sqrt(0.25 / fights);
