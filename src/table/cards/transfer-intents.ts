// What users ask about the transfers on a card.
import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { Refusal, shape, string } from "../base/index.ts";
import { type Intent, requireWritable, sendIntent } from "../engine/index.ts";
import { cardNamed, type OpenCard } from "./model.ts";
import type { Transfer } from "./transfers.ts";
import { isUnsettled, noteTransfer, settleAll, settleTransfer } from "./settle.ts";

/** Whoever asked for it, and whoever owns all those that would lose by an Undo. */
export function mayUndoTransfer(user: User, { by, legs }: Transfer): boolean {
  const gains = legs.filter(({ count }) => count > 0);
  return by === user.id || (gains.length > 0 ? gains : legs).every(({ actor }) => isOwnedBy(actorFrom(actor), user));
}

/** Writes a transfer on a card, and settles it. Throws a Refusal unless it came about. For the writer, inside its queue. */
export async function makeTransfer(message: ChatMessage, transfer: Transfer): Promise<void> {
  requireWritable(message);
  for (const actor of transfer.legs.flatMap((leg) => actorFrom(leg.actor) ?? [])) requireWritable(actor);
  if (!(await noteTransfer(message, transfer))) throw new Refusal("POOL.Refusal.CardNotSaved");
  const { reason } = await settleTransfer(message, transfer);
  if (reason) throw new Refusal(reason.key, reason.data);
}

const settleIntent: Intent<string> = { id: "settle", parse: string(), run: settleAll };

/** An intent that takes a transfer from one state to another, and does nothing to a transfer in any other. */
function stepIntent(
  id: string,
  from: Transfer["state"],
  to: Transfer["state"],
): Intent<{ message: string; transfer: string }> {
  return {
    id,
    parse: shape({ message: string(), transfer: string() }),
    async run({ message, transfer: transferId }, { sender }) {
      await settleAll();
      const { card, model } = cardNamed(message);
      const transfer = model.transfers.find((one) => one.id === transferId);
      if (!transfer) throw new Refusal("POOL.Refusal.CardChanged");
      const isAllowed = to === "undoing" ? mayUndoTransfer(sender, transfer) : sender.isGM || transfer.by === sender.id;
      if (!isAllowed) throw new Refusal("POOL.Refusal.NotYours");
      if (isUnsettled(transfer)) throw new Refusal("POOL.Goods.Refusal.Unsettled");
      if (transfer.state === from) await makeTransfer(card.message, { ...transfer, state: to, undoneBy: sender.name });
    },
  };
}

const undoTransferIntent = stepIntent("undoTransfer", "made", "undoing");
const retryTransferIntent = stepIntent("retryTransfer", "refused", "due");

export const TRANSFER_INTENTS: readonly Intent<unknown>[] = [settleIntent, undoTransferIntent, retryTransferIntent];

export const askToSettle = (message: ChatMessage): Promise<unknown> => sendIntent(settleIntent, message.id ?? "");

/** A click on a transfer's Undo or Try again. */
export const pressOnTransfer = (message: string, transfer: string, action: string): Promise<unknown> =>
  sendIntent(action === "undoTransfer" ? undoTransferIntent : retryTransferIntent, { message, transfer });

export async function undoTransfersOf({ card, model }: OpenCard): Promise<void> {
  for (const { id, state } of model.transfers.toReversed()) {
    if (state !== "refused" && state !== "undone") await pressOnTransfer(card.message.id ?? "", id, "undoTransfer");
  }
}
