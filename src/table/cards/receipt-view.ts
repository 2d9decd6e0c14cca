// What a receipt card shows this viewer.
import { actorFrom } from "../../foundry/documents.ts";
import { Refusal, say, seesDetailsOf, t } from "../base/index.ts";
import type { Card } from "./kind.ts";
import type { Receipt } from "./model.ts";
import { picturesOf } from "./pictures.ts";
import { mayUndoAll, openReceipt, progressOf, type ReceiptData } from "./receipt-data.ts";
import { isShown, type ReceiptLines, receiptView } from "./receipts.ts";

interface Row extends Omit<ReceiptLines, "name"> {
  names: string[];
  undone: boolean;
}

export interface ReceiptView {
  title: string;
  pictures: string[];
  rows: Row[];
  /** Who was skipped, and why. */
  skipped: string[];
  /** Who undid it, once all of it is undone. */
  undone: string | false;
  canUndo: boolean;
  canRetry: boolean;
}

/** Whoever may not read an actor's lines is not told whether there are any. */
const saysSomething = ({ actor, lines, notes }: Receipt): boolean =>
  lines.length + notes.length > 0 || !seesDetailsOf(actorFrom(actor));

/** One change may leave several receipts for an actor, such as one for each of two meters. */
function joined(all: Receipt[]): Receipt[] {
  const [first] = all;
  if (!first) return [];
  return [{ ...first, lines: all.flatMap(({ lines }) => lines), notes: all.flatMap(({ notes }) => notes) }];
}

/** Those who fared alike share a row. The one whom the message's header names is not named again. */
function rowsOf(receipts: readonly Receipt[], speaker: string): Row[] {
  const byActor = Map.groupBy(receipts.filter(isShown), ({ actor, undone }) => `${actor} ${undone}`);
  const views = [...byActor.values()]
    .flatMap(joined)
    .map((receipt) => ({ ...receipt, ...receiptView(receipt), receipt }));
  const alike = Map.groupBy(views, ({ lines, notes, undone }) => JSON.stringify([lines, notes, undone]));
  const isAllSpeakers = views.every(({ name }) => name === speaker);
  return [...alike.values()].flatMap((all) => {
    const told = all.find(({ receipt }) => saysSomething(receipt));
    if (!told) return [];
    const names = isAllSpeakers && told.lines.length > 0 ? [] : all.map(({ name }) => name);
    return { names, lines: told.lines, notes: told.notes, undone: told.undone };
  });
}

export function receiptCardView({ message, actor, data }: Card<ReceiptData>): ReceiptView {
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
  const speaker = message.speaker.alias ?? "";
  return {
    title: say(data.title),
    pictures: picturesOf(actor, speaker),
    rows: rowsOf(receipts, speaker),
    skipped,
    undone: isUndone && (user ? t("POOL.Card.UndoneBy", { user }) : t("POOL.Card.Undone")),
    canUndo: !isUndone && mayUndoAll(game.user, open, receipts),
    canRetry: isMine && skipped.length > 0,
  };
}
