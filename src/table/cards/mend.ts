// A card falls behind an actor's ledger when an Undo changes what came of it, or when its receipt could not be written:
// the write failed, the GM left, or no GM was online. It is drawn from the ledger meanwhile, and the writer stores the
// receipt before the ledger forgets.
import { redrawMessage } from "../../foundry/chat.ts";
import { inTurn, isSame, isWriter, type LedgerEntry, ownLedger } from "../engine/index.ts";
import { effectsOf, type OpenCard, openCard, type Receipt } from "./model.ts";
import { openReceipt, progressOf } from "./receipt-data.ts";
import { saveReceipts, slotOf, standingOf } from "./receipts.ts";

/** Time for a receipt to follow its change in the usual way. */
const GRACE_MS = 200;

/** Those whose ledgers have changed, and whose cards are still to be looked at. */
const toRedraw = new Set<Actor>();
const toWrite = new Set<Actor>();

function isBehind(written: Receipt | undefined, attempt: number, { lines }: LedgerEntry): boolean {
  if (!written || written.attempt !== attempt) return attempt > (written?.attempt ?? -1);
  return lines ? !isSame(lines, written.lines) : !written.undone;
}

/** Empties `actors`. */
function cardsBehind(actors: Set<Actor>): OpenCard[] {
  const cards = new Map<string, { open: OpenCard | null; written: Map<string, Receipt>; isBehind: boolean }>();
  for (const entry of [...actors].flatMap(ownLedger)) {
    const [id = "", slot = "", attempt] = entry.key.split(".");
    if (attempt === undefined) continue;
    const open = cards.get(id)?.open ?? openCard(game.messages.get(id));
    const card = cards.get(id) ?? {
      open,
      written: new Map(open?.model.receipts.map((one) => [one.id, one])),
      isBehind: false,
    };
    card.isBehind ||= isBehind(card.written.get(slot), Number(attempt), entry);
    cards.set(id, card);
  }
  actors.clear();
  return [...cards.values()].flatMap((card) => (card.isBehind && card.open ? card.open : []));
}

function receiptsOf(open: OpenCard): Receipt[] {
  const receiptCard = openReceipt(open.card.message);
  if (receiptCard) return progressOf(receiptCard).receipts;
  const standings = [...open.model.receipts.map(slotOf), ...effectsOf(open)].map((slot) => standingOf(open, slot));
  return standings.flatMap(({ applied, undone }) => applied ?? undone ?? []);
}

async function writeReceipts(): Promise<void> {
  for (const open of cardsBehind(toWrite)) await saveReceipts(open, receiptsOf(open));
}

function redraw(): void {
  for (const { card } of cardsBehind(toRedraw)) redrawMessage(card.message);
}

/** For every client, when an actor's ledger has changed. */
export function mendCardsOf(actor: Actor): void {
  const isQuiet = toRedraw.size === 0;
  toRedraw.add(actor);
  if (!game.users.activeGM) redraw();
  else if (isQuiet) setTimeout(redraw, GRACE_MS);
  if (!isWriter()) return;
  if (toWrite.size === 0) inTurn(writeReceipts).catch(console.warn);
  toWrite.add(actor);
}
