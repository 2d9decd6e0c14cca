import { actorFrom } from "../../foundry/documents.ts";
import { renderTemplate } from "../../foundry/templates.ts";
import { say, seesDetailsOf, t } from "../base/index.ts";
import type { OpenCard } from "./model.ts";
import { mayUndoTransfer } from "./transfer-intents.ts";
import type { Transfer } from "./transfers.ts";
import { RECEIPT_CARD } from "./receipt-data.ts";
import { isUnsettled } from "./settle.ts";

interface TransferView extends Record<"isMade" | "isVoid" | "canUndo" | "canRetry", boolean> {
  id: string;
  lines: string[];
  note: string;
  warning: string;
}

function noteOn(transfer: Transfer): string {
  if (transfer.state === "undone") return t("POOL.Card.UndoneBy", { user: transfer.undoneBy ?? "" });
  return isUnsettled(transfer) ? t("POOL.Goods.UnderWay") : "";
}

/** A receipt has one Undo, for its transfers and all else on it. */
function transferView(transfer: Transfer, sharesUndo: boolean): TransferView {
  const { id, lines, state, reason, by } = transfer;
  const mayRetry = state === "undoing" ? mayUndoTransfer(game.user, transfer) : game.user.isGM || by === game.user.id;
  return {
    id,
    lines: lines.map(say),
    isMade: state === "made",
    isVoid: state === "undone" || state === "refused",
    note: noteOn(transfer),
    warning: reason ? say(reason) : "",
    canUndo: !sharesUndo && state === "made" && mayUndoTransfer(game.user, transfer),
    canRetry: (state === "refused" || isUnsettled(transfer)) && mayRetry,
  };
}

/** How many rounds an enemy has left is as secret as its wounds. */
const isShown = ({ legs, by }: Transfer): boolean =>
  by === game.user.id || legs.some(({ actor }) => seesDetailsOf(actorFrom(actor)));

export function drawTransfers({ kind, model }: OpenCard): Promise<string> {
  const sharesUndo = kind.type === RECEIPT_CARD && model.receipts.some(({ undone }) => !undone);
  const transfers = model.transfers.filter(isShown).map((transfer) => transferView(transfer, sharesUndo));
  return renderTemplate("table/goods/transfers", { transfers });
}
