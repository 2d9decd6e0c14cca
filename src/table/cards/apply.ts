// Asking for changes that come from no card. What makes them loads with the first.
import type { Phrase } from "../base/index.ts";
import type { ActorOrder, Order } from "../engine/index.ts";

/**
 * Has the writer apply these changes, and resolves to the receipt if there is one. Throws a Refusal if nothing was done.
 * `seconds` moves the world clock too, and back on Undo. That is for GMs.
 */
export async function applyChanges(
  orders: readonly ActorOrder[],
  { title = null, seconds = 0 }: { title?: Phrase | null; seconds?: number } = {},
): Promise<ChatMessage | null> {
  return (await import("./changes.ts")).sendChanges(orders, title, seconds);
}

export const applyChange = (actor: Actor, order: Order, title?: Phrase): Promise<ChatMessage | null> =>
  applyChanges([{ actor, order }], { title: title ?? null });
