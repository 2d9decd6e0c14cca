import { percent, say, seesWorkingOf, signed, t } from "../../base/index.ts";
import type { Card } from "../../cards/index.ts";
import type { RequestRules, Tone } from "../../rolls/index.ts";
import { knownTrack } from "../tracks/store.ts";
import { isCount, isToRoll, modeOf, type Request, tallyLabel } from "./data.ts";
import { withCards } from "./fillings.ts";
import { countOf, groupOf, verdictOf } from "./group.ts";
import { hasNextRound } from "./rounds.ts";
import { type RowView, rowView, seesVerdicts } from "./row-view.ts";
import { requestRulesOf } from "./rules.ts";
import { keptFresh } from "./stale.ts";
import { chanceOfMore, rangeLabel } from "./ways.ts";

interface VerdictView {
  words: string;
  tone: Tone | "";
  detail: string;
}

interface GmView extends Record<"hasEnemies" | "hasParty" | "canReveal" | "canAskNext", boolean> {
  needed: number | undefined;
  goal: number | false;
  /** Players read a bracket's words only once somebody has reached it. */
  brackets: { range: string; words: string }[];
}

export interface RequestView {
  title: string;
  reason: string;
  tags: string[];
  hasChoice: boolean;
  rows: RowView[];
  /** Blank for a lone row, which says as much. */
  tally: string;
  verdict: VerdictView | null;
  round: string;
  gm: GmView | false;
}

function tagsOf(request: Request, rules: RequestRules): string[] {
  const { ask, secrecy, cost, brackets, verdict, goal } = request;
  const isOpen = seesVerdicts(request);
  const bracketCosts = brackets.map(
    (one) => one.cost && t("POOL.Request.Stake", { name: rangeLabel(brackets, one.from), stake: one.cost.label }),
  );
  return [
    isOpen && rules.describe(ask).difficulty,
    secrecy !== "open" && t(`POOL.Request.Tag.${secrecy}`),
    isOpen && verdict && t(`POOL.Request.Needs.${verdict}`, { goal }),
    isOpen && cost && t("POOL.Request.OnFailure", { stake: cost.label }),
    ...(isOpen ? bracketCosts : []),
    request.actionCost && t("POOL.Request.TakesAction"),
  ].flatMap((tag) => tag || []);
}

function verdictView(request: Request, rules: RequestRules): VerdictView | null {
  const standing = seesVerdicts(request) && verdictOf(request);
  if (!standing) return null;
  const { count, score, goal, result } = standing;
  const detail = t(count === "successes" ? "POOL.Request.Pooled" : "POOL.Request.Passes", { score, goal });
  if (result) return { words: t(`POOL.Request.Group.${result}`), tone: result, detail };
  // The chance would tell how many dice the GM's friends of the party have.
  const isKnown = groupOf(request).every(({ answer, actor }) => answer || seesWorkingOf(actor));
  const words = isKnown
    ? t("POOL.Request.GroupChance", { chance: percent(chanceOfMore(request, rules, count, goal - score)) })
    : t("POOL.Request.Group.open");
  return { words, tone: "", detail };
}

/** Blank if the track is secret from this user, or gone. */
function roundLabel(request: Request, message: ChatMessage): string {
  const track = knownTrack(request.track?.id);
  if (!track || !request.track) return "";
  const round = withCards(track).rounds.findIndex(({ id }) => id === message.id) + 1;
  if (round === 0) return "";
  const words = t("POOL.Request.Round", { name: track.name, round });
  if (!seesVerdicts(request)) return words;
  const { count } = request.track;
  return t(`POOL.Request.Added.${count}`, { round: words, amount: signed(countOf(request, count)) });
}

function gmView(request: Request, message: ChatMessage): GmView {
  const { asked, brackets, secrecy } = request;
  // A lone row has its own button.
  const waiting = asked.length > 1 ? asked.filter(isToRoll) : [];
  const hasTrack = knownTrack(request.track?.id) !== undefined;
  return {
    needed: isCount(request) ? undefined : request.ask.dials.needed,
    goal: request.verdict === "pooled" && request.goal,
    hasEnemies: waiting.some(({ isEnemy }) => isEnemy),
    hasParty: waiting.some(({ isEnemy }) => !isEnemy),
    canReveal: secrecy !== "open" && modeOf(request) === "public",
    canAskNext: hasTrack && !hasNextRound(message),
    brackets: brackets.map(({ from, words, cost }) => ({
      range: rangeLabel(brackets, from),
      words: [words, cost && say(cost.label)].filter(Boolean).join(" · "),
    })),
  };
}

function viewOf(request: Request, message: ChatMessage, rules: RequestRules): RequestView {
  const shown = request.asked.filter(({ isEnemy }) => game.user.isGM || !isEnemy);
  return {
    title: request.title,
    reason: request.reason,
    tags: tagsOf(request, rules),
    hasChoice: request.alternatives.length > 0,
    rows: shown.map((row) => rowView(request, rules, row)),
    tally: shown.length > 1 ? tallyLabel(request, shown, seesVerdicts(request)) : "",
    verdict: verdictView(request, rules),
    round: roundLabel(request, message),
    gm: game.user.isGM && gmView(request, message),
  };
}

export async function requestView({ data, message }: Card<Request>): Promise<RequestView> {
  const rules = await requestRulesOf(data.game);
  const isSettled = !data.track && !data.asked.some(isToRoll);
  return keptFresh(message, () => viewOf(data, message, rules), isSettled);
}
