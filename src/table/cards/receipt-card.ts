// The card for changes that came from no card.
import { Refusal, say, t } from "../base/index.ts";
import { sendIntent } from "../engine/index.ts";
import type { Card, CardKind } from "./kind.ts";
import { mayUndoAll, openReceipt, progressOf, RECEIPT_CARD, type ReceiptData, receiptFields } from "./receipt-data.ts";
import { isShown, type ReceiptLines, receiptView } from "./receipts.ts";

interface ReceiptView {
  title: string;
  rows: (ReceiptLines & { undone: boolean })[];
  /** Who was skipped, and why. */
  skipped: string[];
  /** Who undid it, once all of it is undone. */
  undone: string | false;
  canUndo: boolean;
  canRetry: boolean;
}

function receiptCardView({ message, data }: Card<ReceiptData>): ReceiptView {
  const open = openReceipt(message);
  if (!open) throw new Refusal("POOL.Refusal.Gone");
  const { receipts, left } = progressOf(open);
  const isUndone = receipts.every(({ undone }) => undone) && data.seconds === 0 && left.length === 0;
  const isMine = game.user.isGM || message.isAuthor;
  const user = receipts.findLast(({ undoneBy }) => undoneBy)?.undoneBy;
  const skipped = left.flatMap(({ name, reason, isSecret }) => {
    if (!reason || (isSecret && !game.user.isGM)) return [];
    return [isMine ? t("POOL.Card.SkippedFor", { name, reason }) : t("POOL.Card.Skipped", { name })];
  });
  return {
    title: say(data.title),
    rows: receipts.filter(isShown).map((receipt) => ({ ...receiptView(receipt), undone: receipt.undone })),
    skipped,
    undone: isUndone && (user ? t("POOL.Card.UndoneBy", { user }) : t("POOL.Card.Undone")),
    canUndo: !isUndone && mayUndoAll(game.user, open, receipts),
    canRetry: isMine && skipped.length > 0,
  };
}

export const receiptCard: CardKind<ReceiptData, ReceiptView> = {
  type: RECEIPT_CARD,
  fields: receiptFields,
  template: "table/receipt-card",
  summary: ({ data }) => say(data.title),
  theme: ({ game: id }) => id,
  view: receiptCardView,
  actions: {
    undoAll: async ({ message }) => (await import("./undo.ts")).undoCard(message.id ?? ""),
    retry: async ({ message }) => sendIntent((await import("./finish.ts")).retryIntent, message.id ?? ""),
  },
};
