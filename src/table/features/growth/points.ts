import { counted, say, t } from "../../base/index.ts";
import type { GrowthRules, SpendingWords } from "../../rolls/index.ts";

/** One way to spend unspent points: as growth, or as a hidden talent. */
export interface Spending {
  action: "grow" | "reveal";
  icon: string;
  words: SpendingWords;
  points: number;
}

const GROWTH_WORDS: SpendingWords = {
  title: "POOL.Growth.Spend.Title",
  hint: "POOL.Growth.Spend.Hint",
  left: "POOL.Growth.Spend.Left",
  what: "POOL.Growth.Spend.What",
  story: "POOL.Growth.Spend.Story",
  storyExample: "POOL.Growth.Spend.StoryExample",
  card: "POOL.Growth.Spend.Card",
  cardWithStory: "POOL.Growth.Spend.Told",
};

export function spendingsOf(actor: Actor, rules: GrowthRules): Spending[] {
  const { talents } = rules;
  const hidden = talents?.pointsHidden(actor) ?? 0;
  const points = Math.max(0, rules.pointsLeft(actor) ?? 0) - hidden;
  const growth: Spending = { action: "grow", icon: "fa-solid fa-arrow-trend-up", words: GROWTH_WORDS, points };
  if (!talents) return [growth];
  return [growth, { action: "reveal", icon: "fa-solid fa-wand-magic-sparkles", words: talents.words, points: hidden }];
}

export const pointsLabel = (points: number): string => say(counted("POOL.Growth.Points", points));

export const overspentLabel = (left: number): string | false => left < 0 && t("POOL.Growth.Overspent", { over: -left });
