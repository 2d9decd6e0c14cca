// What the GM has chosen in the request window, and the request that it makes.
import { phrase, Refusal, t } from "../../base/index.ts";
import type { AmountKind, Ask, Cost, CostGroup, RequestRules } from "../../rolls/index.ts";
import type { TrackOutline } from "../tracks/track.ts";
import { type Alternative, type Count, newRow, type Request, type Secrecy, type Verdict } from "./data.ts";
import { choicesOf } from "./ways.ts";

/** `kind` is one of the game's amounts or costs, or blank for none. */
export interface CostDraft {
  kind: string;
  amount: number;
}

export interface RequestDraft extends Ask {
  who: string[];
  /** The id of one of the game's levels or of a feel, as last chosen, or blank. */
  level: string;
  /** The UUID of the actor whose chance a feel is. */
  feelFor: string;
  reason: string;
  secrecy: Secrecy;
  cost: CostDraft;
  alternatives: Alternative[];
  verdict: Verdict | "";
  goal: number;
  brackets: { from: number; words: string; cost: CostDraft }[];
  takesAction: boolean;
  /** A track's id, which is `outline`'s for a new one, or blank. */
  track: string;
  count: Count;
  outline: TrackOutline;
}

/** What there is to choose from. */
export interface Setup {
  game: string;
  rules: RequestRules;
  amounts: AmountKind[];
  costs: CostGroup[];
  candidates: Actor[];
}

function costOf({ amounts, costs }: Setup, { kind, amount }: CostDraft): Cost | null {
  const counted = amounts.find(({ id }) => id === kind);
  if (counted)
    return { label: phrase("POOL.Request.Amount", { amount, kind: counted.label }), order: counted.order(amount) };
  const named = costs.flatMap(({ options }) => options).find(({ id }) => id === kind);
  return named ? { label: phrase("POOL.Request.Named", { name: named.label }), order: named.order } : null;
}

/** A skill that is listed twice is offered once. */
function alternativesOf(draft: RequestDraft): Alternative[] {
  const all = [draft, ...draft.alternatives];
  const isFirst = (one: Alternative): boolean =>
    one === all.find(({ subject, aid }) => subject === one.subject && aid === one.aid);
  return draft.alternatives.filter(isFirst).map(({ subject, aid }) => ({ subject, aid }));
}

/** What a blank `needed` stands for: 1 if anything hangs on passing, and otherwise 0, which just counts. */
export function neededIfBlank({ cost, verdict, track, count }: RequestDraft): number {
  const countsPasses = (verdict !== "" && verdict !== "pooled") || (track !== "" && count !== "successes");
  return cost.kind !== "" || countsPasses ? 1 : 0;
}

export function requestOf(setup: Setup, draft: RequestDraft): Request {
  const { game: gameId, rules, candidates } = setup;
  const { subject, aid, secrecy, verdict, goal, track, count } = draft;
  const dials = { ...draft.dials, needed: draft.dials.needed || neededIfBlank(draft) };
  const skills = { ask: { subject, aid, dials }, alternatives: alternativesOf(draft) };
  const titles = choicesOf(skills).map((ask) => rules.describe(ask).title);
  return {
    game: gameId,
    title: titles.reduce((first, second) => t("POOL.Request.Either", { first, second })),
    reason: draft.reason.trim(),
    ...skills,
    secrecy,
    cost: costOf(setup, draft.cost),
    asked: candidates.filter(({ uuid }) => draft.who.includes(uuid ?? "")).map((actor) => newRow(actor, gameId)),
    verdict,
    goal,
    brackets: draft.brackets
      .map(({ from, words, cost }) => ({ from, words: words.trim(), cost: costOf(setup, cost) }))
      .sort((a, b) => a.from - b.from),
    actionCost: (draft.takesAction && rules.actionCost?.()) || null,
    track: track ? { id: track, count, secrecy } : null,
  };
}

export function requireDistinctBrackets({ brackets }: Request): void {
  const twice = brackets.find(({ from }, at) => from === brackets[at + 1]?.from);
  if (twice) throw new Refusal("POOL.Request.BracketTwice", { from: twice.from });
}
