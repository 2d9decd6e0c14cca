// What the controls of an opposed check's card ask of the writer.
import { actorFrom, isOwnedBy } from "../../../foundry/documents.ts";
import { type Mode, MODES } from "../../../foundry/modes.ts";
import {
  anything,
  arrayOf,
  boolean,
  integer,
  oneOf,
  optional,
  Refusal,
  shape,
  string,
} from "../../../table/base/index.ts";
import { type CardEdits, defineEdit } from "../../../table/cards/index.ts";
import { gmOnly } from "../../../table/engine/index.ts";
import { poolOf, type Side, type UsedPower } from "../../checks/check.ts";
import { Pdb6Roll } from "../../dice/roll.ts";
import { HARMED_METERS, type HarmedMeter } from "../../rules/attack.ts";
import { diceThrown, MAX_DICE, MOST_DICE_THROWN } from "../../rules/check.ts";
import { USE_PERIODS } from "../../rules/powers.ts";
import { houseRules } from "../../settings.ts";
import { correct } from "../side.ts";
import { type OpposedData, rollsOf } from "./reading.ts";

export interface AnsweringSide {
  actor: string;
  check: Side;
  faces: number[];
  mode: Mode;
}

const figure = integer(-MAX_DICE, MAX_DICE);

const parseSide = shape<Side>({
  name: string(2000),
  title: string(),
  skill: string(),
  base: integer(0, MAX_DICE),
  modifiers: arrayOf(shape({ label: string(), dice: figure, successes: figure }), 20),
  warnings: arrayOf(string(500), 10),
  actions: integer(0, MAX_DICE),
  ambush: string(),
  correction: integer(0, 0),
  power: optional(
    shape<UsedPower>({
      item: string(),
      period: oneOf(USE_PERIODS),
      usesLeft: optional(figure, null),
      refund: boolean,
      staminaWhenSpent: boolean,
      sanityCost: integer(0, MAX_DICE),
    }),
    null,
  ),
});

export const opposedEdits: CardEdits<OpposedData> = {
  answer: defineEdit<OpposedData, AnsweringSide>({
    parse: shape({
      actor: string(),
      check: parseSide,
      faces: arrayOf(integer(1, 6), MOST_DICE_THROWN),
      mode: optional(oneOf(MODES), "public" as const),
    }),
    allowed: (user, { data }, { actor }) =>
      ["", actor].includes(data.opponent.actor) && isOwnedBy(actorFrom(actor), user),
    mutate({ data, rolls }, { actor, check, faces, mode }, user) {
      if (data.answer) throw new Refusal("PDB6.Refusal.Answered");
      const pool = poolOf(check);
      if (pool.dice > MAX_DICE || faces.length !== diceThrown(pool.dice)) throw new Refusal("POOL.Refusal.Malformed");
      Object.assign(data, { answer: check, opponent: { actor, name: check.name } });
      if (mode === "public") rolls.push(Pdb6Roll.fromFaces(pool, faces));
      else data.secret = { faces, seenBy: mode === "blind" ? "" : (user.id ?? "") };
    },
    thrown: (_card, { actor, faces, mode }) => (mode === "public" ? [{ actor, faces }] : []),
  }),
  correction: defineEdit<OpposedData, { side: number; amount: number }>({
    parse: shape({ side: integer(0, 1), amount: figure }),
    allowed: gmOnly,
    mutate({ data, rolls }, { side, amount }) {
      const check = [data.challenge, data.answer][side];
      if (check) correct(check, rolls[side], amount);
    },
  }),
  reveal: defineEdit<OpposedData, unknown>({
    parse: anything,
    allowed: gmOnly,
    mutate(card) {
      card.rolls.push(...rollsOf(card).slice(card.rolls.length));
      card.data.secret = null;
    },
    thrown: ({ data: { secret, opponent } }) =>
      secret ? [{ actor: opponent.actor, faces: secret.faces, ...(secret.seenBy && { user: secret.seenBy }) }] : [],
  }),
  reopen: defineEdit<OpposedData, unknown>({
    parse: anything,
    allowed: gmOnly,
    mutate({ data, rolls }) {
      Object.assign(data, { answer: null, secret: null });
      if (data.isOpen) data.opponent = { actor: "", name: "" };
      rolls.splice(1);
    },
  }),
  stakes: defineEdit<OpposedData, HarmedMeter | "">({
    parse: oneOf(["", ...HARMED_METERS]),
    allowed: gmOnly,
    mutate({ data }, pool) {
      data.stakes = pool ? { harm: houseRules.read().commonHarm, condition: "", ...data.stakes, pool } : null;
    },
  }),
};
