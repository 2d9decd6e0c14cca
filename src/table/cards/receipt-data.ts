// What the card for changes that came from no card stores: a token bar, a button, a turn, a night's rest.
import { actorFrom, isOwnedBy, typeOf } from "../../foundry/documents.ts";
import { decimal, decimalOrNull, type Fields, json, list, text } from "../../foundry/fields.ts";
import { type Phrase, Refusal } from "../base/index.ts";
import type { Order } from "../engine/index.ts";
import type { Card } from "./kind.ts";
import { cardNamed, type OpenCard, openCard, type Receipt } from "./model.ts";
import { type Slot, slotOf, standingOf } from "./receipts.ts";

export const RECEIPT_CARD = "receipt";

/** An order that has not landed: still under way, or skipped for a `reason`. */
export interface Left extends Slot {
  order: Order;
  reason: Phrase | null;
}

export interface ReceiptData {
  game: string;
  title: Phrase;
  /** How far the world clock moved, until that is undone. */
  seconds: number;
  /** The world time at which those seconds began. */
  from: number | null;
  /** The actors who had already counted some of them. */
  ahead: string[];
  /** Where the clock is being moved to, until all that goes with that is written. */
  clockTo: number | null;
  /** The id of the user who is taking the seconds back, until that is done for everyone. */
  undoing: string;
  left: Left[];
}

export const receiptFields = (): Fields<ReceiptData> => ({
  game: text(),
  title: json<Phrase>(),
  seconds: decimal(),
  from: decimalOrNull(),
  ahead: list(text()),
  clockTo: decimalOrNull(),
  undoing: text(),
  left: list(json<Left>()),
});

export type OpenReceipt = OpenCard & { card: Card<ReceiptData> };

export function openReceipt(message: ChatMessage | undefined): OpenReceipt | null {
  return message && typeOf(message) === RECEIPT_CARD ? (openCard(message) as OpenReceipt | null) : null;
}

export function receiptNamed(id: string): OpenReceipt {
  const open = openReceipt(cardNamed(id).card.message);
  if (!open) throw new Refusal("POOL.Refusal.Malformed");
  return open;
}

/** Only a GM's own card may move the clock: a player can write anything into theirs. */
export const movesClock = ({ card }: OpenReceipt): boolean => card.data.seconds !== 0 && !!card.message.author?.isGM;

/** A card's receipts as the ledgers have them, and the orders of which they know nothing. */
export function progressOf(open: OpenReceipt): { receipts: Receipt[]; left: Left[] } {
  const standing = (slot: Slot, stored?: Receipt): Receipt | null => {
    const { applied, undone } = standingOf(open, slot, stored);
    return applied ?? undone;
  };
  const written = new Set(open.model.receipts.map(({ id }) => id));
  const unwritten = open.card.data.left
    .filter(({ slot }) => !written.has(slot))
    .map((row) => ({ row, receipt: standing(row) }));
  return {
    receipts: [
      ...open.model.receipts.map((stored) => standing(slotOf(stored), stored) ?? stored),
      ...unwritten.flatMap(({ receipt }) => receipt ?? []),
    ],
    left: unwritten.flatMap(({ row, receipt }) => (receipt ? [] : row)),
  };
}

export function mayUndoAll(user: User, open: OpenReceipt, receipts: readonly Receipt[]): boolean {
  const isOwn = ({ actor, undone }: Receipt): boolean => undone || isOwnedBy(actorFrom(actor), user);
  return user.isGM || (open.card.data.seconds === 0 && receipts.every(isOwn));
}
