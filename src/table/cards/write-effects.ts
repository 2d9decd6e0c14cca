// Applies a card's effects to their actors, and takes them back.
import { actorFrom } from "../../foundry/documents.ts";
import { phrase, requireActor } from "../base/index.ts";
import { headingOf, Ledger, Ledgers, ownLedger, saveLedger, type Span } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import type { OpenCard, Receipt } from "./model.ts";
import { ledgerKey, receiptOf, standingOf } from "./receipts.ts";

export async function applyEffect(open: OpenCard, effect: Effect, name = ""): Promise<Receipt> {
  const { attempt, applied } = standingOf(open, effect);
  if (applied) return applied;
  const ledger = new Ledger(requireActor(effect));
  const entry = ledger.apply(effect.order, {
    key: ledgerKey(open.card.message.id, effect.slot, attempt),
    name,
    receipt: true,
  });
  await saveLedger(ledger);
  return receiptOf(effect, attempt, entry);
}

/** An unlinked token with changes of its own no longer follows its original, unless this card changed it too. */
function hasTokensApart(original: Actor, message: ChatMessage): boolean {
  const copies = original.isToken ? [] : original.getDependentTokens().filter(({ actorLink }) => !actorLink);
  return copies.some(({ actor }) => {
    const own = actor && headingOf(actor) ? ownLedger(actor) : [];
    return own.length > 0 && !own.some(({ key }) => key.startsWith(`${message.id}.`));
  });
}

/** Takes receipts of one card back on their actor's ledger, which is still to be saved. Throws a Refusal. */
export function undoOn(
  ledger: Ledger,
  message: ChatMessage,
  receipts: readonly Receipt[],
  user: User,
  span?: Span,
): Receipt[] {
  const keys = receipts.map(({ id, attempt, actor }) => {
    const key = ledgerKey(message.id, id, attempt);
    ledger.requireRecord(key, actor);
    return key;
  });
  ledger.undo(keys, user.name, span);
  const notes = ledger.doubt ? [ledger.doubt] : [];
  if (hasTokensApart(ledger.actor, message)) notes.push(phrase("POOL.Receipt.TokensStayed"));
  return receipts.map((receipt) => ({ ...receipt, undone: true, undoneBy: user.name, notes }));
}

/** Works an Undo out, and writes nothing. Refuses unless all can be undone. One whose actor is gone needs none. */
export function planUndo(
  message: ChatMessage,
  receipts: readonly Receipt[],
  user: User,
): { ledgers: Ledgers; undone: Receipt[] } {
  const ledgers = new Ledgers();
  const undone = receipts.flatMap((receipt) => {
    const actor = actorFrom(receipt.actor);
    return actor
      ? undoOn(ledgers.of(actor), message, [receipt], user)
      : [{ ...receipt, undone: true, undoneBy: user.name }];
  });
  return { ledgers, undone };
}

export async function undoReceipts(message: ChatMessage, receipts: readonly Receipt[], user: User): Promise<Receipt[]> {
  const { ledgers, undone } = planUndo(message, receipts, user);
  const [failure] = (await ledgers.save()).values();
  if (failure) throw failure;
  return undone;
}
