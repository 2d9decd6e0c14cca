import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { effectsOf, type OpenCard } from "./model.ts";
import { mayUndoTransfer } from "./transfer-intents.ts";
import { standingOf } from "./receipts.ts";

/** Whether to offer one button for all that a use came to: that is several rows, and this user may undo each. */
export function canUndoUse(open: OpenCard): boolean {
  const transfers = open.model.transfers.filter(({ state }) => state === "made");
  const effects = effectsOf(open).filter((effect) => standingOf(open, effect).applied);
  const mayUndo =
    transfers.every((transfer) => mayUndoTransfer(game.user, transfer)) &&
    effects.every(({ actor }) => isOwnedBy(actorFrom(actor), game.user));
  return mayUndo && transfers.length + effects.filter(({ isRoutine }) => !isRoutine).length > 1;
}
