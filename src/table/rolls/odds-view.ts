// The context of the `table/odds` partial.
import type { Distribution } from "../../math/distribution.ts";
import { clamp } from "../../math/numbers.ts";
import { counted, percent, say, t } from "../base/index.ts";

export type Tone = "pass" | "partial" | "fail";

export interface OddsSpec {
  /** How many dice to draw. */
  dice: number;
  /** The chance of each number of successes. */
  distribution: Distribution;
  /** The headline chance and its translated caption; none when there is nothing to beat. */
  chance?: number | undefined;
  caption?: string;
  /** How a number of successes turns out. */
  tone(successes: number): Tone;
  /** More chances, such as one per hit quality. */
  outcomes?: { label: string; chance: number }[];
  /** Translated sentences: why a die was added, a hint, a warning. */
  notes?: string[];
}

const MAX_BARS = 14;
const MAX_DRAWN_DICE = 20;

/** The likeliest run of counts that the chart has room for. */
function chartRange(distribution: Distribution): number[] {
  const peak = distribution.indexOf(Math.max(...distribution));
  const first = clamp(peak - MAX_BARS / 2, 0, distribution.length - MAX_BARS);
  return [...distribution.keys()].slice(first, first + MAX_BARS);
}

export interface OddsView {
  count: string;
  /** One entry for each die to draw. */
  drawn: number[];
  chance: string;
  caption: string;
  bars: { count: number; label: string; tone: Tone; height: number }[];
  outcomes: { label: string; chance: string }[];
  notes: string[];
}

export function oddsView(spec: OddsSpec): OddsView {
  const { dice, distribution, chance, outcomes = [] } = spec;
  const tallest = Math.max(...distribution, Number.MIN_VALUE);
  return {
    count: say(counted("POOL.Odds.Dice", dice)),
    drawn: Array.from({ length: clamp(dice, 0, MAX_DRAWN_DICE) }, () => 0),
    chance: chance === undefined ? "" : percent(chance),
    caption: spec.caption ?? t("POOL.Odds.ToPass"),
    bars: chartRange(distribution).map((count) => {
      const share = distribution[count] ?? 0;
      const label = t("POOL.Odds.Bar", { count, chance: percent(share) });
      return { count, label, tone: spec.tone(count), height: Math.round((share / tallest) * 100) };
    }),
    outcomes: outcomes.map((outcome) => ({ label: outcome.label, chance: percent(outcome.chance) })),
    notes: spec.notes ?? [],
  };
}
