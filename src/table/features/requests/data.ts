import { actorFrom } from "../../../foundry/documents.ts";
import {
  choice,
  type Field,
  type Fields,
  flag,
  group,
  groupOrNull,
  json,
  list,
  text,
  whole,
} from "../../../foundry/fields.ts";
import type { Mode } from "../../../foundry/modes.ts";
import { isFriendly, isOutOfSight, partyOf, type Phrase, publicName, t, tokenName, tokenOf } from "../../base/index.ts";
import type { Order } from "../../engine/index.ts";
import type { Answer, Ask, Cost, DieSpec } from "../../rolls/index.ts";

export const REQUEST_CARD = "request";

/** `hidden` keeps the difficulty and the verdicts from players, and `blind` the dice as well. */
export const SECRECIES = ["open", "hidden", "blind"] as const;
export type Secrecy = (typeof SECRECIES)[number];

/** The most actors on one card. */
export const MAX_ASKED = 100;

/** The most skills that a request offers. */
export const MAX_CHOICES = 6;

/** How many must pass for the group to, or `pooled` for their successes added up. */
export const VERDICTS = ["anyone", "half", "all", "pooled"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What is added up over the answers. */
export const COUNTS = ["successes", "passes", "failures"] as const;
export type Count = (typeof COUNTS)[number];

/** A skill that may be rolled in place of the one asked for, at the same difficulty. */
export type Alternative = Omit<Ask, "dials">;

/** What comes of `from` successes or more, up to where the next bracket begins. */
export interface Bracket {
  from: number;
  words: string;
  cost: Cost | null;
}

export interface Asked {
  actor: string;
  name: string;
  /** Against the party or out of its sight, so players do not see this row. */
  isEnemy: boolean;
  answer: Answer | null;
  /** Which skill it answered with: 0 for the one asked for, and then the alternatives. */
  choice: number;
  /** Successes that the GM has added to the answer, or taken off. */
  correction: number;
  /** It answered in a fight, where `actionCost` is due. */
  wasFighting: boolean;
}

export interface Request {
  game: string;
  title: string;
  reason: string;
  ask: Ask;
  secrecy: Secrecy;
  /** What failing costs. */
  cost: Cost | null;
  asked: Asked[];
  alternatives: Alternative[];
  verdict: Verdict | "";
  /** The successes that a `pooled` verdict needs. */
  goal: number;
  /** Lowest first. */
  brackets: Bracket[];
  actionCost: Cost | null;
  /** The progress track that the answers fill. Its next round has this `secrecy`, even if this one was shown since. */
  track: { id: string; count: Count; secrecy: Secrecy } | null;
}

const costField = (): Field<Cost | null> => groupOrNull<Cost>({ label: json<Phrase>(), order: json<Order>() });

export const requestFields = (): Fields<Request> => ({
  game: text(),
  title: text(),
  reason: text(),
  ask: group<Ask>({ subject: text(), aid: text(), dials: json<Ask["dials"]>() }),
  secrecy: choice(SECRECIES, "open"),
  cost: costField(),
  asked: list(
    group<Asked>({
      actor: text(),
      name: text(),
      isEnemy: flag(),
      answer: groupOrNull<Answer>({
        successes: whole(),
        reach: whole(),
        dice: list(json<DieSpec>()),
        notes: list(text()),
      }),
      choice: whole(),
      correction: whole(),
      wasFighting: flag(),
    }),
  ),
  alternatives: list(group<Alternative>({ subject: text(), aid: text() })),
  verdict: choice(["", ...VERDICTS], ""),
  goal: whole(1),
  brackets: list(group<Bracket>({ from: whole(), words: text(), cost: costField() })),
  actionCost: costField(),
  track: groupOrNull({ id: text(), count: choice(COUNTS, "successes"), secrecy: choice(SECRECIES, "open") }),
});

export const UNANSWERED = { answer: null, choice: 0, correction: 0, wasFighting: false };

export function newRow(actor: Actor, gameId: string): Asked {
  const isAlly = actor.hasPlayerOwner || isFriendly(actor, tokenOf(actor)) || partyOf(gameId).includes(actor);
  const isEnemy = !isAlly || isOutOfSight(actor);
  return { actor: actor.uuid, name: isEnemy ? tokenName(actor) : publicName(actor), isEnemy, ...UNANSWERED };
}

/** A card with no row for players to see is whispered to the GM. */
export const modeOf = ({ asked }: Request): Mode => (asked.every(({ isEnemy }) => isEnemy) ? "gm" : "public");

/** Who sees the dice of this row. */
export function modeFor({ secrecy }: Request, { isEnemy }: Asked): Mode {
  if (secrecy === "blind") return "blind";
  return isEnemy ? "gm" : "public";
}

/** Nobody waits for an actor that has been deleted. */
export const isToRoll = ({ actor, answer }: Asked): boolean => !answer && actorFrom(actor) !== null;

export const successesOf = ({ answer, correction }: Asked): number => (answer?.successes ?? 0) + correction;

/** It has no successes to reach, so nobody is said to pass or fail. */
export const isCount = ({ ask }: Request): boolean => ask.dials.needed === 0;

export const passes = ({ ask }: Request, { answer, correction }: Asked): boolean =>
  answer !== null && answer.reach + correction >= (ask.dials.needed ?? 1);

export const bracketOf = ({ brackets }: Request, row: Asked): Bracket | undefined =>
  brackets.findLast(({ from }) => row.answer && from <= successesOf(row));

function tallyOf(request: Request, asked: readonly Asked[]): Record<"passed" | "failed" | "waiting", number> {
  const answered = asked.filter(({ answer }) => answer);
  const passed = answered.filter((row) => passes(request, row)).length;
  return { passed, failed: answered.length - passed, waiting: asked.filter(isToRoll).length };
}

/** With no verdicts to tell, it says only how many have rolled. */
export function tallyLabel(request: Request, asked: readonly Asked[], seesVerdicts = true): string {
  const tally = tallyOf(request, asked);
  const rolled = tally.passed + tally.failed;
  if (!seesVerdicts || isCount(request)) return t("POOL.Request.Progress", { rolled, total: rolled + tally.waiting });
  return Object.entries(tally)
    .flatMap(([part, count]) => (count > 0 ? t(`POOL.Request.Tally.${part}`, { count }) : []))
    .join(", ");
}
