import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { renderTemplate } from "../../foundry/templates.ts";
import { effectsOf, type OpenCard } from "./model.ts";
import { mayUndoMove } from "./move-intents.ts";
import { standingOf } from "./receipts.ts";

/** One button for all that a use came to, where that is more than one line and this user may undo each. */
export async function drawUndoOfUse(open: OpenCard): Promise<string> {
  const moves = open.model.moves.filter(({ state }) => state === "made");
  const effects = effectsOf(open).filter((effect) => standingOf(open, effect).applied);
  const mayUndo =
    moves.every((move) => mayUndoMove(game.user, move)) &&
    effects.every(({ actor }) => isOwnedBy(actorFrom(actor), game.user));
  return mayUndo && moves.length + effects.length > 1 ? renderTemplate("table/use/undo", {}) : "";
}
