// A change to many actors is written on its card first. So whoever is the writer can finish it, whatever happened.
import { saveSystem } from "../../foundry/documents.ts";
import { announceByHook } from "../../foundry/hooks.ts";
import { Refusal, requireActor, runForUser, string, unlessRefused } from "../base/index.ts";
import { type Intent, Ledgers, mayOrder, moveClock } from "../engine/index.ts";
import type { CardData } from "./model.ts";
import {
  type Left,
  movesClock,
  type OpenReceipt,
  openReceipt,
  progressOf,
  type ReceiptData,
  receiptNamed,
} from "./receipt-data.ts";
import { ledgerKey } from "./receipts.ts";
import { undoAll } from "./undo.ts";

async function passSeconds(open: OpenReceipt): Promise<boolean> {
  const { message, data } = open.card;
  return data.clockTo !== null && movesClock(open) && moveClock(data.seconds, data.clockTo, message.id ?? "");
}

/** Moves the clock, then applies these orders of the card. One that is refused is skipped, and stops nobody else. */
export async function finishOrders(open: OpenReceipt, rows: readonly Left[]): Promise<void> {
  const { message, data } = open.card;
  const hasMovedClock = await passSeconds(open);
  const ledgers = new Ledgers();
  const tried = rows.map((row) =>
    unlessRefused(() => {
      const actor = requireActor(row);
      if (!message.author || !mayOrder(message.author, actor, row.order)) throw new Refusal("POOL.Refusal.NotYours");
      const ledger = ledgers.of(actor);
      const isLate = !data.ahead.includes(row.actor);
      const moment = movesClock(open) && data.from !== null ? { now: data.from, isLate } : {};
      ledger.apply(row.order, { key: ledgerKey(message.id, row.slot, 0), receipt: true, ...moment });
      return ledger;
    }),
  );
  const failures = await ledgers.save();
  if (hasMovedClock) announceByHook("passTime", { seconds: data.seconds, actors: [...ledgers.keys()] });

  const refusals = new Map(tried.map((one, at) => [rows[at]?.slot, one instanceof Refusal ? one : failures.get(one)]));
  const { receipts, left: unapplied } = progressOf(open);
  const left = unapplied.map((row) => ({ ...row, reason: refusals.get(row.slot)?.reason ?? row.reason }));
  const note = (): Promise<boolean> =>
    saveSystem<CardData<ReceiptData>>(message, { receipts, data: { left, clockTo: null } });
  // Only this tells who was skipped. If it fails, the card is drawn from the ledgers until the writer comes back to it.
  await note().catch(note).catch(note).catch(console.warn);
}

/** The card's Try again button, for those who were skipped. */
export const retryIntent: Intent<string> = {
  id: "retry",
  parse: string(),
  async run(id, { sender }) {
    const open = receiptNamed(id);
    if (!sender.isGM && open.card.message.author !== sender) throw new Refusal("POOL.Refusal.NotYours");
    await finishOrders(open, progressOf(open).left);
  },
};

export async function finishIfInterrupted(open: OpenReceipt): Promise<void> {
  const { clockTo, undoing, left } = open.card.data;
  if (clockTo === null && left.every(({ reason }) => reason)) return;
  const undoer = game.users.get(undoing);
  if (undoer) await undoAll(open, undoer);
  else
    await finishOrders(
      open,
      progressOf(open).left.filter(({ reason }) => !reason),
    );
}

/** For the writer, inside its queue. */
export async function finishInterrupted(): Promise<void> {
  for (const message of game.messages.contents) {
    const open = openReceipt(message);
    if (open) await runForUser(() => finishIfInterrupted(open));
  }
}
