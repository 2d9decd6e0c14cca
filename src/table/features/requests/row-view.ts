// One row of a request card, for this viewer.
import { actorFrom, isOwnedBy } from "../../../foundry/documents.ts";
import { counted, percent, say, seesWorkingOf, shownName, signed, t } from "../../base/index.ts";
import { type Choice, diceView, type DieView, type RequestRules, type Tone } from "../../rolls/index.ts";
import { type Asked, bracketOf, isCount, passes, type Request, successesOf } from "./data.ts";
import { bracketOdds, choicesOf, waysOf } from "./ways.ts";

/** A blind roll shows only that it was made, and a hidden difficulty no verdict and no bracket. */
interface AnswerView {
  result: string;
  successes?: number;
  dice?: DieView[];
  notes?: string[];
  tone?: Tone;
  verdict?: string;
  bracket?: string | undefined;
}

/** A skill that the row can be rolled with. */
interface WayView {
  choice: number;
  label: string;
  /** Blank where it would give the difficulty away. */
  chance: string;
  bracketOdds: string;
  offers: Choice[];
}

export interface RowView {
  index: number;
  name: string;
  answer: AnswerView | null;
  /** None unless this user can roll it. */
  ways: WayView[];
  hasOffers: boolean;
  isGone: boolean;
}

export const seesVerdicts = ({ secrecy }: Request): boolean => secrecy === "open" || game.user.isGM;

function answerView(request: Request, rules: RequestRules, row: Asked): AnswerView | null {
  const { actor, answer, choice, correction } = row;
  if (!answer) return null;
  if (request.secrecy === "blind" && !game.user.isGM) return { result: t("POOL.Request.Rolled") };
  const isPass = passes(request, row);
  const chosen = request.alternatives.length > 0 && choicesOf(request)[choice];
  return {
    successes: successesOf(row),
    dice: diceView(answer.dice),
    notes: [
      ...(chosen ? [t("POOL.Request.RolledWith", { skill: rules.describe(chosen).title })] : []),
      ...(seesWorkingOf(actor) ? answer.notes : []),
      ...(correction === 0 ? [] : [t("POOL.Request.Corrected", { change: signed(correction) })]),
    ],
    result: say(counted("POOL.Request.Successes", successesOf(row))),
    ...(seesVerdicts(request) && { bracket: bracketOf(request, row)?.words }),
    ...(seesVerdicts(request) &&
      !isCount(request) && {
        tone: isPass ? "pass" : "fail",
        verdict: t(isPass ? "POOL.Request.Passed" : "POOL.Request.Failed"),
      }),
  };
}

function wayViews(request: Request, rules: RequestRules, actor: Actor): WayView[] {
  const showsOdds = seesVerdicts(request);
  return waysOf(request, rules, actor).map((way) => ({
    choice: way.choice,
    label: rules.describe(way.ask).title,
    chance: showsOdds && !isCount(request) ? percent(way.chance) : "",
    bracketOdds: showsOdds ? bracketOdds(request, way) : "",
    offers: rules.offers(actor, way.ask),
  }));
}

export function rowView(request: Request, rules: RequestRules, row: Asked): RowView {
  const actor = actorFrom(row.actor);
  const ways = actor && !row.answer && isOwnedBy(actor, game.user) ? wayViews(request, rules, actor) : [];
  return {
    index: request.asked.indexOf(row),
    name: shownName(row.actor, row.name),
    answer: answerView(request, rules, row),
    ways,
    hasOffers: ways.some(({ offers }) => offers.length > 0),
    isGone: actor === null,
  };
}
