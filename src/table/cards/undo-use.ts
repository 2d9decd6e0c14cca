import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { effectsOf, type OpenCard } from "./model.ts";
import { mayUndoMove } from "./move-intents.ts";
import { standingOf } from "./receipts.ts";

/** Whether to offer one button for all that a use came to: that is several lines, and this user may undo each. */
export function canUndoUse(open: OpenCard): boolean {
  const moves = open.model.moves.filter(({ state }) => state === "made");
  const effects = effectsOf(open).filter((effect) => standingOf(open, effect).applied);
  const mayUndo =
    moves.every((move) => mayUndoMove(game.user, move)) &&
    effects.every(({ actor }) => isOwnedBy(actorFrom(actor), game.user));
  return mayUndo && moves.length + effects.length > 1;
}
