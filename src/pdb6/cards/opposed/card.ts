import { flag, group, groupOrNull, list, text, whole } from "../../../foundry/fields.ts";
import type { CardKind } from "../../../table/cards/index.ts";
import { faceOf } from "../../../table/rolls/index.ts";
import { sideFields } from "../../checks/check.ts";
import { harmFields } from "../../data/fields.ts";
import { GAME_ID } from "../../settings.ts";
import { type OpposedData, opposedEffects, resultOf, verdictOf, withoutSecret } from "./reading.ts";

export const opposedCard: CardKind<OpposedData> = {
  type: "pdbOpposed",
  fields: () => ({
    challenge: group(sideFields()),
    skillId: text(),
    answer: groupOrNull(sideFields()),
    secret: groupOrNull({ faces: list(whole()), seenBy: text() }),
    opponent: group({ actor: text(), name: text() }),
    isOpen: flag(),
    stakes: groupOrNull(harmFields()),
  }),
  template: "pdb6/opposed/card",
  summary: (card) =>
    [card.data.challenge.title, card.rolls.map(({ total }) => total).join(" : "), verdictOf(withoutSecret(card))].join(
      " · ",
    ),
  ...faceOf(GAME_ID, "pdbOpposed", ["answer", "correction", "reveal", "reopen", "stakes"]),
  effects: opposedEffects,
  reached: (card, on) => (resultOf(withoutSecret(card))?.winner === 0 ? on : []),
  awaits: ({ data }) => (data.answer ? [] : [data.opponent]),
  isFinal: ({ data }) => data.answer !== null && !data.secret,
  loadEdits: async () => (await import("./edits.ts")).opposedEdits,
};
