// The card for changes that came from no card.
import { say } from "../base/index.ts";
import { sendIntent } from "../engine/index.ts";
import type { CardKind } from "./kind.ts";
import { RECEIPT_CARD, type ReceiptData, receiptFields } from "./receipt-data.ts";
import type { ReceiptView } from "./receipt-view.ts";

export const receiptCard: CardKind<ReceiptData, ReceiptView> = {
  type: RECEIPT_CARD,
  fields: receiptFields,
  template: "table/receipt-card",
  summary: ({ data }) => say(data.title),
  theme: ({ game: id }) => id,
  view: async (card) => (await import("./receipt-view.ts")).receiptCardView(card),
  actions: {
    undoAll: async ({ message }) => (await import("./undo.ts")).undoCard(message.id ?? ""),
    retry: async ({ message }) => sendIntent((await import("./finish.ts")).retryIntent, message.id ?? ""),
  },
};
