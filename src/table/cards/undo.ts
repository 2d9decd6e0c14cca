// Undo of a whole receipt card, and with it of the time that passed.
import { actorFrom, type Patch, saveSystem, updateDocuments } from "../../foundry/documents.ts";
import { Refusal, string, unlessRefused } from "../base/index.ts";
import {
  clockFollowers,
  hasLivedPast,
  type Intent,
  Ledgers,
  moveClock,
  requireWritable,
  sendIntent,
  type Span,
} from "../engine/index.ts";
import { undoIntent } from "./intents.ts";
import { type CardData, cardNamed, effectsOf } from "./model.ts";
import {
  mayUndoAll,
  movesClock,
  type OpenReceipt,
  openReceipt,
  progressOf,
  RECEIPT_CARD,
  type ReceiptData,
  receiptNamed,
} from "./receipt-data.ts";
import { standingOf, withReceipts } from "./receipts.ts";
import { undoOn } from "./write-effects.ts";

/** The card says where the clock is going before it goes, so that it goes there once. */
async function windClockBack(open: OpenReceipt, user: User): Promise<Span> {
  const { message, data } = open.card;
  const { seconds } = data;
  const key = `${message.id}.undo`;
  const now = game.time.worldTime;
  const from = data.from ?? now - seconds;
  const clockTo = data.undoing ? data.clockTo : now - seconds;
  const note = (state: Patch<ReceiptData>): Promise<boolean | void> =>
    saveSystem<CardData<ReceiptData>>(message, { data: state }).catch(console.warn);
  if (!data.undoing && !(await note({ from, clockTo, undoing: user.id ?? "" })))
    throw new Refusal("POOL.Refusal.CardNotSaved");
  try {
    if (clockTo !== null) await moveClock(-seconds, clockTo, key);
  } catch (error) {
    console.warn(error);
    await note({ clockTo: null, undoing: "" });
    throw new Refusal("POOL.Refusal.ClockNotSaved");
  }
  return { key, from, seconds };
}

/** Spans that began after this one now begin that much sooner. */
function laterSpans(open: OpenReceipt, { from, seconds }: Span): object[] {
  return game.messages.contents.flatMap((message) => {
    const later = openReceipt(message)?.card.data;
    if (!later?.seconds || later.from === null || later.from < from + seconds) return [];
    return message.timestamp < open.card.message.timestamp
      ? []
      : [{ _id: message.id, system: { data: { from: later.from - seconds } } }];
  });
}

/** Whoever cannot be undone stays as they are, with the reason on the card, and holds nobody else back. */
export async function undoAll(open: OpenReceipt, user: User): Promise<void> {
  const { message } = open.card;
  const { ahead } = open.card.data;
  const { receipts } = progressOf(open);
  const byActor = Map.groupBy(
    receipts.filter(({ undone }) => !undone),
    ({ actor }) => actorFrom(actor),
  );
  for (const actor of byActor.keys()) if (actor) requireWritable(actor);
  const span = movesClock(open) ? await windClockBack(open, user) : undefined;
  // Whatever happened to anyone after the span moves back with the clock. Those who were ahead of it really lived it.
  const isMoved = (actor: Actor): boolean =>
    !!span && hasLivedPast(actor, span.from) && !ahead.includes(actor.uuid ?? "");
  for (const actor of clockFollowers()) if (!byActor.has(actor) && isMoved(actor)) byActor.set(actor, []);

  const ledgers = new Ledgers();
  const tried = [...byActor].map(([actor, own]) => {
    if (!actor) return { own, outcome: own.map((receipt) => ({ ...receipt, undone: true, undoneBy: user.name })) };
    const ledger = ledgers.of(actor);
    const outcome = unlessRefused(() => undoOn(ledger, message, own, user, span));
    if (outcome instanceof Refusal && isMoved(actor)) unlessRefused(() => ledger.undo([], user.name, span));
    return { own, outcome, ledger };
  });
  const failures = await ledgers.save();
  const refusals: Refusal[] = [];
  const changed = tried.flatMap(({ own, outcome, ledger }) => {
    const result = (ledger && failures.get(ledger)) ?? outcome;
    if (!(result instanceof Refusal)) return result;
    refusals.push(result);
    return own.map((receipt) => ({ ...receipt, notes: [result.reason] }));
  });

  const isOver = span !== undefined && failures.size === 0;
  const data = { left: [], clockTo: null, ...(isOver && { seconds: 0, undoing: "" }) };
  const system = { receipts: withReceipts(receipts, changed), data } satisfies Patch<CardData<ReceiptData>>;
  const isWorthWriting = span !== undefined || changed.some(({ undone }) => undone) || refusals.length === 0;
  if (isWorthWriting && message.canUserModify(game.user, "update")) {
    const others = isOver ? laterSpans(open, span) : [];
    await updateDocuments("ChatMessage", [{ _id: message.id, system }, ...others]).catch(console.warn);
  }
  if (refusals[0]) throw refusals[0];
}

export const undoAllIntent: Intent<string> = {
  id: "undoAll",
  parse: string(),
  async run(id, { sender }) {
    const open = receiptNamed(id);
    if (!mayUndoAll(sender, open, progressOf(open).receipts)) throw new Refusal("POOL.Refusal.NotYours");
    await undoAll(open, sender);
  },
};

/** Undoes all that a receipt or any other card has applied. */
export async function undoCard(id: string): Promise<void> {
  const open = cardNamed(id);
  if (open.model.transfers.length > 0) await (await import("./transfer-intents.ts")).undoTransfersOf(open);
  if (open.kind.type === RECEIPT_CARD) await sendIntent(undoAllIntent, id);
  for (const effect of effectsOf(open).toReversed()) {
    const { applied } = standingOf(open, effect);
    if (applied) await sendIntent(undoIntent, { message: id, slot: effect.slot, attempt: applied.attempt });
  }
}
