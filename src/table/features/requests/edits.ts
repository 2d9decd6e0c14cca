// What the controls of a request's card ask of the writer.
import { actorFrom, isOwnedBy } from "../../../foundry/documents.ts";
import { arrayOf, boolean, integer, isFighting, oneOf, optional, Refusal, shape, string } from "../../base/index.ts";
import { type CardEdits, defineEdit } from "../../cards/index.ts";
import { gmOnly } from "../../engine/index.ts";
import type { Answer, DieSpec } from "../../rolls/index.ts";
import { MAX_ASKED, MAX_CHOICES, modeFor, newRow, type Request, UNANSWERED } from "./data.ts";

const MAX_DICE = 200;
const MAX_SUCCESSES = 400;

const face = integer(0, 6);
const rowIndex = integer(0, MAX_ASKED - 1);

const parseAnswer = shape<Answer>({
  successes: integer(0, MAX_SUCCESSES),
  reach: integer(-MAX_SUCCESSES, MAX_SUCCESSES),
  notes: arrayOf(string(2000), 20),
  dice: arrayOf(
    shape<Omit<DieSpec, "action">>({
      face,
      state: oneOf(["success", "failure", "dropped"]),
      paired: optional(boolean, undefined),
      earlier: optional(arrayOf(face), undefined),
    }),
    MAX_DICE,
  ),
});

const answerEdit = defineEdit<Request, { index: number; answer: Answer; choice: number }[]>({
  parse: arrayOf(
    shape({ index: rowIndex, answer: parseAnswer, choice: optional(integer(0, MAX_CHOICES - 1), 0) }),
    MAX_ASKED,
  ),
  allowed: (user, { data }, answers) =>
    answers.every(({ index }) => isOwnedBy(actorFrom(data.asked[index]?.actor), user)),
  mutate({ data }, answers) {
    const open = answers.filter(({ index }) => data.asked[index]?.answer === null);
    if (open.length === 0) throw new Refusal("POOL.Request.Answered");
    for (const { index, ...given } of open) {
      const actor = actorFrom(data.asked[index]?.actor);
      Object.assign(data.asked[index] ?? {}, given, { wasFighting: actor !== null && isFighting(actor) });
    }
  },
  thrown: ({ data }, answers) =>
    answers.flatMap(({ index, answer }) => {
      const row = data.asked[index];
      if (!row || row.answer || modeFor(data, row) !== "public") return [];
      // A die that counts without being thrown has no face.
      const faces = answer.dice.flatMap((die) => [...(die.earlier ?? []), die.face]).filter((one) => one > 0);
      return { actor: row.actor, faces };
    }),
});

/** Asks afresh, since the actor may be a player's by now. */
function askAgain(request: Request, index: number): void {
  const row = request.asked[index];
  const actor = actorFrom(row?.actor);
  if (row) Object.assign(row, actor?.hasPlayerOwner ? newRow(actor, request.game) : UNANSWERED);
}

export const requestEdits: CardEdits<Request> = {
  answer: answerEdit,
  askAgain: defineEdit<Request, number>({
    parse: rowIndex,
    allowed: gmOnly,
    mutate: ({ data }, index) => askAgain(data, index),
  }),
  handOver: defineEdit<Request, number[]>({
    parse: arrayOf(rowIndex, MAX_ASKED),
    allowed: gmOnly,
    mutate({ data }, rows) {
      for (const index of rows) if (!data.asked[index]?.answer) askAgain(data, index);
    },
  }),
  needed: defineEdit<Request, number>({
    parse: integer(1, MAX_SUCCESSES),
    allowed: gmOnly,
    mutate: ({ data }, needed) => void (data.ask.dials.needed = needed),
  }),
  goal: defineEdit<Request, number>({
    parse: integer(1),
    allowed: gmOnly,
    mutate: ({ data }, goal) => void (data.goal = goal),
  }),
  correct: defineEdit<Request, { index: number; successes: number }>({
    parse: shape({ index: rowIndex, successes: integer(0, MAX_SUCCESSES) }),
    allowed: gmOnly,
    mutate({ data }, { index, successes }) {
      const row = data.asked[index];
      if (!row?.answer) throw new Refusal("POOL.Refusal.CardChanged");
      row.correction = successes - row.answer.successes;
    },
  }),
  reveal: defineEdit<Request, boolean>({
    parse: boolean,
    allowed: gmOnly,
    mutate: ({ data }) => void (data.secrecy = "open"),
  }),
};
