// The card for changes that came from no card: a token bar, a button, a turn, a night's rest.
import { actorFrom, isOwnedBy, saveSystem } from "../../foundry/documents.ts";
import { decimal, json, list, text } from "../../foundry/fields.ts";
import { type Phrase, Refusal, say, string } from "../base/index.ts";
import { type Intent, requireWritable, sendIntent, takeTimeBack } from "../engine/index.ts";
import { undoIntent } from "./intents.ts";
import type { CardKind } from "./kind.ts";
import { type CardData, cardNamed, effectsOf, type OpenCard, openCard, type Receipt } from "./model.ts";
import { isSecret, receiptView, saveReceipts, slotOf, standingOf, undoReceipt } from "./receipts.ts";

export interface ReceiptData {
  game: string;
  title: Phrase;
  /** How far the world clock moved, until that is undone. */
  seconds: number;
  /** The actors who had already counted some of those seconds. */
  ahead: string[];
}

const secondsOf = ({ card }: OpenCard): number => (card.data as ReceiptData).seconds;

const appliedOn = (open: OpenCard): Receipt[] =>
  open.model.receipts.flatMap((receipt) => standingOf(open, slotOf(receipt), receipt).applied ?? []);

const mayUndo = (user: User, open: OpenCard, applied: Receipt[]): boolean =>
  user.isGM || (secondsOf(open) === 0 && applied.every(({ actor }) => isOwnedBy(actorFrom(actor), user)));

export const undoAllIntent: Intent<string> = {
  id: "undoAll",
  parse: string(),
  async run(id, { sender }) {
    const open = cardNamed(id);
    const { message } = open.card;
    if (open.kind !== receiptCard) throw new Refusal("POOL.Refusal.Malformed");
    const applied = appliedOn(open);
    if (!mayUndo(sender, open, applied)) throw new Refusal("POOL.Refusal.NotYours");
    const present = applied.filter(({ actor }) => actorFrom(actor));
    for (const { actor } of present) requireWritable(actorFrom(actor) ?? message);
    const { seconds, ahead } = open.card.data as ReceiptData;
    // Only a GM's own card may move the clock: a player can write anything into theirs.
    const movesClock = seconds !== 0 && message.author?.isGM;
    const windMarksBack = movesClock ? await takeTimeBack(seconds, `${id}.undo`, ahead) : null;
    if (movesClock) await saveSystem<CardData<ReceiptData>>(message, { data: { seconds: 0 } }).catch(console.warn);
    const undone: Receipt[] = applied.filter(({ actor }) => !actorFrom(actor)).map((one) => ({ ...one, undone: true }));
    // One actor that cannot be undone must not hold back the rest for good.
    const failures: unknown[] = [];
    for (const receipt of present.toReversed()) {
      await undoReceipt(message, receipt).then(
        (one) => undone.push(one),
        (error: unknown) => failures.push(error),
      );
    }
    await saveReceipts(cardNamed(id), undone);
    if (failures.length === 0) await windMarksBack?.();
    if (failures.length > 0) throw failures[0];
  },
};

interface ReceiptView {
  title: string;
  rows: { name: string; lines: string[]; undone: boolean }[];
  isUndone: boolean;
  canUndo: boolean;
}

export const receiptCard: CardKind<ReceiptData, ReceiptView> = {
  type: "receipt",
  fields: () => ({ game: text(), title: json<Phrase>(), seconds: decimal(), ahead: list(text()) }),
  template: "table/receipt-card",
  summary: ({ data }) => say(data.title),
  theme: ({ game: id }) => id,
  view({ message, data }) {
    const open = openCard(message);
    if (!open) throw new Refusal("POOL.Refusal.Gone");
    const applied = appliedOn(open);
    const standing = new Set(applied.map(({ id }) => id));
    const isUndone = applied.length === 0 && data.seconds === 0;
    return {
      title: say(data.title),
      rows: open.model.receipts
        .filter((one) => !isSecret(one))
        .map((receipt) => ({ ...receiptView(receipt), undone: !standing.has(receipt.id) })),
      isUndone,
      canUndo: !isUndone && mayUndo(game.user, open, applied),
    };
  },
  actions: { undoAll: ({ message }) => sendIntent(undoAllIntent, message.id ?? "") },
};

/** Undoes all that a receipt or any other card has applied. */
export async function undoCard(id: string): Promise<void> {
  const open = cardNamed(id);
  if (open.kind === receiptCard) await sendIntent(undoAllIntent, id);
  for (const effect of effectsOf(open).toReversed()) {
    const { applied } = standingOf(open, effect);
    if (applied) await sendIntent(undoIntent, { message: id, slot: effect.slot, attempt: applied.attempt });
  }
}
