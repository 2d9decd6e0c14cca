// The ways in which an actor can answer a request, and their exact odds, alone and as a group.
import { actorFrom } from "../../../foundry/documents.ts";
import { atLeast, type Distribution, expectation } from "../../../math/distribution.ts";
import { totalOf } from "../../../math/totals.ts";
import { counted, percent, say, t } from "../../base/index.ts";
import type { Ask, RequestRules } from "../../rolls/index.ts";
import { type Bracket, type Count, isCount, isToRoll, type Request } from "./data.ts";
import { groupOf } from "./group.ts";

export interface Way {
  /** Its place in `choicesOf`. */
  choice: number;
  ask: Ask;
  /** To pass. */
  chance: number;
  successes: Distribution;
}

export const choicesOf = ({ ask, alternatives }: Pick<Request, "ask" | "alternatives">): Ask[] => [
  ask,
  ...alternatives.map((alternative) => ({ ...ask, ...alternative })),
];

export const waysOf = (request: Request, rules: RequestRules, actor: Actor): Way[] =>
  choicesOf(request).map((ask, choice) => ({
    choice,
    ask,
    chance: rules.chance(actor, ask),
    successes: rules.distribution(actor, ask),
  }));

/** Whether it is the successes that count, more than passing. */
const addsSuccesses = ({ verdict, track }: Request): boolean =>
  verdict ? verdict === "pooled" : track?.count === "successes";

/** What the GM rolls for a row, and what the group's odds take each to choose. */
export function bestWay(request: Request, rules: RequestRules, actor: Actor): Way {
  const byChance = (one: Way, other: Way): number => one.chance - other.chance;
  const bySuccesses = (one: Way, other: Way): number => expectation(one.successes) - expectation(other.successes);
  const [first, second] =
    isCount(request) || addsSuccesses(request) ? [bySuccesses, byChance] : [byChance, bySuccesses];
  return waysOf(request, rules, actor).reduce((best, way) =>
    (first(way, best) || second(way, best)) > 0 ? way : best,
  );
}

function shareOf({ chance, successes }: Way, count: Count): Distribution {
  if (count === "successes") return successes;
  return count === "passes" ? [1 - chance, chance] : [chance, 1 - chance];
}

/** The chance that the rolls still to come add `more` to a count, or better. */
export function chanceOfMore(request: Request, rules: RequestRules, count: Count, more: number): number {
  const waiting = groupOf(request).flatMap((row) => (isToRoll(row) && actorFrom(row.actor)) || []);
  return atLeast(totalOf(waiting.map((actor) => shareOf(bestWay(request, rules, actor), count))), more);
}

/** Such as "2–3 successes". */
export function rangeLabel(brackets: readonly Pick<Bracket, "from">[], from: number): string {
  const next = brackets.find((bracket) => bracket.from > from)?.from;
  if (next === undefined) return t("POOL.Request.OrMore", { from });
  if (next === from + 1) return say(counted("POOL.Request.Successes", from));
  return t("POOL.Request.Range", { from, to: next - 1 });
}

/** The chance of landing in each bracket, on one line. */
export const bracketOdds = ({ brackets }: Request, { successes }: Way): string =>
  brackets
    .map(({ from }, at) => {
      const chance = atLeast(successes, from) - atLeast(successes, brackets[at + 1]?.from ?? Infinity);
      return t("POOL.Request.Odds", { what: rangeLabel(brackets, from), chance: percent(chance) });
    })
    .join(" · ");
