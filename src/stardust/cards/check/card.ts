import { counted, t } from "../../../table/base/index.ts";
import type { CardKind } from "../../../table/cards/index.ts";
import { faceOf } from "../../../table/rolls/index.ts";
import { type CheckData, checkFields } from "../../checks/check.ts";
import { GAME_ID } from "../../settings.ts";
import { brief } from "./brief.ts";
import { checkEffects, headline, reachedBy, read } from "./reading.ts";

/** A check, an attack on one target, or a treatment. */
export const checkCard: CardKind<CheckData> = {
  type: "stardustCheck",
  fields: checkFields,
  template: "stardust/check-card",
  summary(card) {
    const reading = read(card);
    const successes = counted("STARDUST.Successes", reading.successes);
    const told = { label: card.data.label, result: headline(reading), successes };
    return t(
      reading.dice.length > 0 && reading.result ? "STARDUST.Card.Summary" : "STARDUST.Card.SummaryWithoutDice",
      told,
    );
  },
  ...faceOf(GAME_ID, "stardustCheck", ["reroll", "rerollAll", "correct", "rule", "aim"]),
  effects: checkEffects,
  brief,
  reached: reachedBy,
  isFinal: (card) => !read(card).isOpen,
  loadEdits: async () => (await import("./edits.ts")).checkEdits,
};
