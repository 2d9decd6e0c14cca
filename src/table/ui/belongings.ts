// What the sheets of both games, and the stash, show of belongings and credits.
import { actorTypeOf, counted, gameOf, isStash, partyOf, say } from "../base/index.ts";
import { type CarriedModel, creditsOf } from "../engine/index.ts";
import { type ItemRow, itemRow } from "./item-row.ts";

/** A row of `table/belongings`. */
export interface BelongingRow extends ItemRow {
  quantity: number;
  equipped: boolean;
  isInUse: boolean;
  isCarried: boolean;
  warning?: string | false;
}

export function belongingRow(model: CarriedModel): BelongingRow {
  const { price, equipped, isInUse, isCarried, parent } = model;
  const row = itemRow(model);
  const showsPrice = isCarried && price > 0 && !!parent.actor && usesCredits(parent.actor);
  const facts = [row.facts, showsPrice && say(counted("POOL.Goods.SomeCredits", price))].filter(Boolean).join(" · ");
  return { ...row, facts, quantity: isCarried ? model.toObject().quantity : 1, equipped, isInUse, isCarried };
}

/** Whether the actor has a purse to show. Once one character has credits, all of the party do. */
export function usesCredits(actor: Actor): boolean {
  const played = gameOf(actor);
  if (!played || !actorTypeOf(actor)?.linked) return isStash(actor) || creditsOf(actor) !== 0;
  return !!played.tracksCredits?.() || [actor, ...partyOf(played.id)].some((one) => creditsOf(one) !== 0);
}
