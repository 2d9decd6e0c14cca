// Where each effect of a card stands. The actor's ledger has the last word, so a lost receipt doubles nothing.
import { actorFrom, saveSystem } from "../../foundry/documents.ts";
import { isConcealed, requireActor, say, seesDetailsOf, t } from "../base/index.ts";
import { applyOrder, ledgerEntry, undoOrder } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import type { CardData, OpenCard, Receipt } from "./model.ts";

export interface Standing {
  /** The attempt that is applied, or the next one. */
  attempt: number;
  applied: Receipt | null;
  /** The last receipt, if it was undone. */
  undone: Receipt | null;
}

type Slot = Pick<Effect, "slot" | "actor" | "name">;

export const ledgerKey = (messageId: string | null, slot: string, attempt: number): string =>
  `${messageId}.${slot}.${attempt}`;

export const slotOf = ({ id, actor, name }: Receipt): Slot => ({ slot: id, actor, name });

export function standingOf(
  { card, model }: OpenCard,
  { slot, actor: uuid, name }: Slot,
  stored = model.receipts.find(({ id }) => id === slot),
): Standing {
  const actor = actorFrom(uuid);
  let undone = stored?.undone ? stored : null;
  let attempt = undone ? undone.attempt + 1 : (stored?.attempt ?? 0);
  // The ledger may know of later attempts than the card does.
  for (; ; attempt++) {
    const entry = actor ? ledgerEntry(actor, ledgerKey(card.message.id, slot, attempt)) : undefined;
    if (!entry) break;
    const { lines = [], stamp = "" } = entry;
    const receipt = { id: slot, actor: uuid, name, attempt, undone: !entry.deltas, stamp, lines };
    if (entry.deltas) return { attempt, applied: receipt, undone: null };
    undone = stored?.attempt === attempt ? { ...stored, undone: true } : receipt;
  }
  return { attempt, applied: stored && !stored.undone && stored.attempt === attempt ? stored : null, undone };
}

export async function applyEffect(open: OpenCard, effect: Effect, name = ""): Promise<Receipt> {
  const { attempt, applied } = standingOf(open, effect);
  if (applied) return applied;
  const key = ledgerKey(open.card.message.id, effect.slot, attempt);
  const { lines = [], stamp = "" } = await applyOrder(requireActor(effect), effect.order, {
    key,
    name,
    undoable: true,
  });
  return { id: effect.slot, actor: effect.actor, name: effect.name, attempt, undone: false, stamp, lines };
}

export async function undoReceipt(message: ChatMessage, receipt: Receipt): Promise<Receipt> {
  await undoOrder(requireActor(receipt), ledgerKey(message.id, receipt.id, receipt.attempt));
  return { ...receipt, undone: true };
}

export function withReceipts(stored: readonly Receipt[], changed: readonly Receipt[]): Receipt[] {
  return [...new Map([...stored, ...changed].map((receipt) => [receipt.id, receipt])).values()];
}

/** Never fails. Where the write does, or an owner with no GM may not make it, the ledger speaks for the card. */
export async function saveReceipts({ card, model }: OpenCard, changed: readonly Receipt[]): Promise<void> {
  if (changed.length === 0 || !card.message.canUserModify(game.user, "update")) return;
  await saveSystem<CardData>(card.message, { receipts: withReceipts(model.receipts, changed) }).catch(console.warn);
}

/** Starts the id of a receipt for someone who only followed the clock. */
export const BYSTANDER = "clock";

/** A receipt must not give away a hidden token, or list every enemy in the world because time passed. */
export function isSecret({ id, actor: uuid, lines }: Receipt): boolean {
  const actor = actorFrom(uuid);
  if (id.startsWith(BYSTANDER)) return lines.length === 0 || !(game.user.isGM || actor?.hasPlayerOwner);
  return actor !== null && !actor.isOwner && isConcealed(actor);
}

export function receiptView({ actor, name, lines }: Receipt): { name: string; lines: string[] } {
  if (!seesDetailsOf(actorFrom(actor))) return { name, lines: [] };
  return { name, lines: lines.length > 0 ? lines.map(say) : [t("POOL.Card.NoChange")] };
}
