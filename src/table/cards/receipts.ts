// Where each effect of a card stands. The actor's ledger has the last word, so a lost receipt doubles nothing.
import { actorFrom, saveSystem } from "../../foundry/documents.ts";
import { actsInSecret, isHidden, say, seesDetailsOf, shownName } from "../base/index.ts";
import { type LedgerEntry, ledgerEntry } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import type { CardData, OpenCard, Receipt } from "./model.ts";

export interface Standing {
  /** The attempt that is applied, or the next one. */
  attempt: number;
  applied: Receipt | null;
  /** The last receipt, if it was undone. */
  undone: Receipt | null;
}

export type Slot = Pick<Effect, "slot" | "actor" | "name" | "isSecret">;

/** Starts the id of a receipt for someone who only followed the clock. */
export const BYSTANDER = "clock";

export const ledgerKey = (messageId: string | null, slot: string, attempt: number): string =>
  `${messageId}.${slot}.${attempt}`;

export const slotOf = ({ id, actor, name, seenBy }: Receipt): Slot => ({
  slot: id,
  actor,
  name,
  isSecret: seenBy === "gm",
});

export function receiptOf({ slot, actor, name, isSecret }: Slot, attempt: number, entry: LedgerEntry): Receipt {
  const { lines, stamp = "", by = "" } = entry;
  const seenBy = isSecret ? "gm" : "all";
  return { id: slot, actor, name, attempt, undone: !lines, stamp, lines: lines ?? [], seenBy, undoneBy: by, notes: [] };
}

export function standingOf(
  { card, model }: OpenCard,
  slot: Slot,
  stored = model.receipts.find(({ id }) => id === slot.slot),
): Standing {
  const actor = actorFrom(slot.actor);
  let undone = stored?.undone ? stored : null;
  let attempt = undone ? undone.attempt + 1 : (stored?.attempt ?? 0);
  // The ledger may know of later attempts than the card does, and an Undo of something earlier may have changed its lines.
  for (; ; attempt++) {
    const entry = actor ? ledgerEntry(actor, ledgerKey(card.message.id, slot.slot, attempt)) : undefined;
    if (!entry) break;
    const known = stored?.attempt === attempt ? stored : receiptOf(slot, attempt, entry);
    if (entry.lines) return { attempt, applied: { ...known, lines: entry.lines }, undone: null };
    undone = { ...known, undone: true, undoneBy: entry.by ?? "" };
  }
  return { attempt, applied: stored && !stored.undone && stored.attempt === attempt ? stored : null, undone };
}

export function withReceipts(stored: readonly Receipt[], changed: readonly Receipt[]): Receipt[] {
  return [...new Map([...stored, ...changed].map((receipt) => [receipt.id, receipt])).values()];
}

/** Never fails. Where the write does, or an owner with no GM may not make it, the ledger speaks for the card. */
export async function saveReceipts({ card, model }: OpenCard, changed: readonly Receipt[]): Promise<void> {
  if (changed.length === 0 || !card.message.canUserModify(game.user, "update")) return;
  await saveSystem<CardData>(card.message, { receipts: withReceipts(model.receipts, changed) }).catch(console.warn);
}

/** Whether this user may know that there is such a receipt. */
export function isShown({ id, actor: uuid, lines, seenBy }: Receipt): boolean {
  const actor = actorFrom(uuid);
  const isBystander = id.startsWith(BYSTANDER);
  if (isBystander && lines.length === 0) return false;
  if (game.user.isGM || seenBy) return game.user.isGM || seenBy === "all";
  return actor !== null && !(isBystander ? actsInSecret(actor) : isHidden(actor));
}

export interface ReceiptLines {
  name: string;
  lines: string[];
  notes: string[];
}

export function receiptView({ actor, name: stored, lines, notes }: Receipt): ReceiptLines {
  const name = shownName(actor, stored);
  if (!seesDetailsOf(actorFrom(actor))) return { name, lines: [], notes: [] };
  const isOwn = actorFrom(actor)?.isOwner ?? game.user.isGM;
  return { name, lines: lines.map(say), notes: isOwn ? notes.map(say) : [] };
}
