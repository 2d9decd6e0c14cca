import { actorFrom, isOwnedBy } from "../../../foundry/documents.ts";
import { counted, say, seesWorkingOf, shownName, t } from "../../base/index.ts";
import { type Card, type Effect, effectsOf, openCard, standingOf } from "../../cards/index.ts";
import { type Answer, type Choice, diceView, type DieView, type RequestRules, type Tone } from "../../rolls/index.ts";
import { type Asked, isToRoll, modeOf, passes, type Request, requestRulesOf, seesVerdicts, tallyOf } from "./data.ts";

/** A blind roll shows only that it was made, and a hidden difficulty no verdict. */
interface AnswerView {
  result: string;
  dice?: DieView[];
  notes?: string[];
  tone?: Tone;
  verdict?: string;
}

interface RowView {
  index: number;
  name: string;
  answer: AnswerView | null;
  canRoll: boolean;
  offers: Choice[];
  isGone: boolean;
}

export interface RequestView {
  title: string;
  reason: string;
  tags: string[];
  rows: RowView[];
  tally: string;
  gm:
    (Record<"hasEnemies" | "hasParty" | "canReveal" | "canApplyAll", boolean> & { needed: number | undefined }) | false;
}

function answerView(request: Request, { actor }: Asked, answer: Answer): AnswerView {
  if (request.secrecy === "blind" && !game.user.isGM) return { result: t("POOL.Request.Rolled") };
  const isPass = passes(request, answer);
  return {
    dice: diceView(answer.dice),
    notes: seesWorkingOf(actor) ? answer.notes : [],
    result: say(counted("POOL.Request.Successes", answer.successes)),
    ...(seesVerdicts(request) && {
      tone: isPass ? "pass" : "fail",
      verdict: t(isPass ? "POOL.Request.Passed" : "POOL.Request.Failed"),
    }),
  };
}

function rowView(request: Request, rules: RequestRules, row: Asked): RowView {
  const actor = actorFrom(row.actor);
  const canRoll = actor !== null && !row.answer && isOwnedBy(actor, game.user);
  return {
    index: request.asked.indexOf(row),
    name: shownName(row.actor, row.name),
    answer: row.answer && answerView(request, row, row.answer),
    canRoll,
    offers: canRoll ? rules.offers(actor, request.ask) : [],
    isGone: actor === null,
  };
}

/** The costs that still wait for Apply. */
export function waitingEffects(message: ChatMessage): Effect[] {
  const open = openCard(message);
  return open ? effectsOf(open).filter((effect) => actorFrom(effect.actor) && !standingOf(open, effect).applied) : [];
}

export async function requestView({ data, message }: Card<Request>): Promise<RequestView> {
  const rules = await requestRulesOf(data.game);
  const { isGM } = game.user;
  const shown = data.asked.filter(({ isEnemy }) => isGM || !isEnemy);
  const waiting = shown.filter(isToRoll);
  const isOpen = seesVerdicts(data);
  const tally = tallyOf(data, shown);
  const rolled = tally.passed + tally.failed;
  return {
    title: data.title,
    reason: data.reason,
    tags: [
      isOpen && rules.describe(data.ask).difficulty,
      data.secrecy !== "open" && t(`POOL.Request.Tag.${data.secrecy}`),
      isOpen && data.cost && t("POOL.Request.OnFailure", { stake: data.cost.label }),
    ].flatMap((tag) => tag || []),
    rows: shown.map((row) => rowView(data, rules, row)),
    tally: isOpen
      ? t("POOL.Request.Tally", tally)
      : t("POOL.Request.Progress", { rolled, total: rolled + tally.waiting }),
    gm: isGM && {
      needed: data.ask.dials.needed,
      hasEnemies: waiting.some(({ isEnemy }) => isEnemy),
      hasParty: waiting.some(({ isEnemy }) => !isEnemy),
      canReveal: data.secrecy !== "open" && modeOf(data) === "public",
      canApplyAll: waitingEffects(message).length > 1,
    },
  };
}
