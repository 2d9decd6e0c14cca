// Belongings and credits that change hands or are used up. Any card can carry such transfers, each with its own Undo.
import { sum } from "../../math/numbers.ts";
import { counted, type Phrase, phrase, publicName, say } from "../base/index.ts";
import {
  amountOf,
  belongingsOf,
  creditsOf,
  itemModelOf,
  type ItemSource,
  type Leg,
  sourceAsGiven,
  sourceOf,
  stackFor,
  usedAmong,
} from "../engine/index.ts";

/** All of its legs land, or none. What is taken is taken before it is added, so nothing is ever in two places. */
export interface Transfer {
  id: string;
  lines: Phrase[];
  /** The id of the user who asked for it. */
  by: string;
  legs: Leg[];
  /** `due` and `undoing` are still to be settled. */
  state: "due" | "made" | "refused" | "undoing" | "undone";
  /** Why it, or its Undo, did not come about. */
  reason?: Phrase;
  /** A user's name. */
  undoneBy?: string;
}

/** So many of an actor's item, or with none of its credits. */
export interface Lot {
  from: Actor;
  item: Item | null;
  count: number;
}

export type Gift = Lot & { to: Actor };

export const newTransfer = (lines: Phrase[], legs: Leg[], by: User = game.user): Transfer => ({
  id: foundry.utils.randomID(),
  lines,
  by: by.id ?? "",
  legs,
  state: "due",
});

const endOf = (actor: Actor): Pick<Leg, "actor" | "name"> => ({ actor: actor.uuid ?? "", name: publicName(actor) });

/** Somebody in debt may be so again after an Undo. */
export const creditsLeg = (actor: Actor, count: number, mayOwe = count > 0 && creditsOf(actor) < 0): Leg => ({
  ...endOf(actor),
  item: null,
  count,
  used: 0,
  mayOwe,
});

export function gainLeg(actor: Actor, source: ItemSource, count: number, used = 0): Leg {
  const id = stackFor(actor, source)?.id ?? foundry.utils.randomID();
  return { ...endOf(actor), item: { id, name: source.name }, count, used, source };
}

/** `gone` have left the row already, in the same transfer. */
function lossLeg(actor: Actor, item: Item, count: number, gone = 0): Leg {
  const model = itemModelOf(item);
  const used = model ? usedAmong(model, gone + count) - usedAmong(model, gone) : 0;
  return { ...endOf(actor), item: { id: item.id ?? "", name: item.name }, count: 0 - count, used: 0 - used };
}

function legsOf({ from, item, count, to }: Gift, earlier: readonly Gift[]): [loss: Leg, gain: Leg] {
  if (!item) return [creditsLeg(from, -count), creditsLeg(to, count)];
  const gone = sum(earlier.filter((gift) => gift.item === item).map((gift) => gift.count));
  const loss = { ...lossLeg(from, item, count, gone), source: sourceOf(item) };
  const isLast = gone + count === itemModelOf(item)?.count;
  return [loss, gainLeg(to, sourceAsGiven(item, to, isLast), count, 0 - loss.used)];
}

/** Items that go the same way share a line. Credits have their own, which each reader's language words. */
function linesOf(gifts: readonly Gift[]): Phrase[] {
  const ways = Map.groupBy(gifts, ({ from, to, item }) => `${from.uuid} ${to.uuid} ${item !== null}`);
  return [...ways.values()].flatMap((way) => {
    const [first] = way;
    if (!first) return [];
    const amounts = way.map(({ item, count }) => amountOf(item?.name, count));
    const amount = way.length > 1 ? amounts.map(say).join(", ") : amountOf(first.item?.name, first.count);
    return phrase("POOL.Goods.Moved", { amount, from: publicName(first.from), to: publicName(first.to) });
  });
}

/** One transfer that hands over all of these. */
export function transferOf(gifts: readonly Gift[], by?: User): Transfer {
  const legs = gifts.flatMap((gift, at) => legsOf(gift, gifts.slice(0, at)));
  return newTransfer(linesOf(gifts), legs, by);
}

/** All that an actor has to give. */
export const lotsOf = (from: Actor): Lot[] =>
  [
    ...belongingsOf(from).map(({ parent, quantity }) => ({ from, item: parent, count: quantity })),
    { from, item: null, count: creditsOf(from) },
  ].filter(({ count }) => count > 0);

/** One transfer, or none if there is nothing to hand over. */
export function transfersOfAll(from: Actor, to: Actor): Transfer[] {
  const gifts = lotsOf(from).map((lot) => ({ ...lot, to }));
  return gifts.length > 0 ? [transferOf(gifts)] : [];
}

/** Uses up so many of an actor's item, or so many of its charges. Fewer than none refill it. Its row stays at 0. */
export function spending(item: Item, amount: { count: number } | { charges: number }): Transfer {
  const { actor, name: what } = item;
  const model = itemModelOf(item);
  if (!actor || !model) throw new Error(`Nobody holds ${what}.`);
  if ("count" in amount) {
    const left = Math.max(0, model.count - amount.count);
    // The rest of the row may be given away before an Undo.
    const leg = { ...lossLeg(actor, item, amount.count), source: sourceOf(item), keepsRow: true };
    return newTransfer([phrase("POOL.Goods.Spent", { what, ...amount, left })], [leg]);
  }
  const left = Math.max(0, model.chargesLeft - amount.charges);
  const line = counted(amount.charges > 0 ? "POOL.Goods.Used" : "POOL.Goods.Refilled", Math.abs(amount.charges), {
    what,
    left,
  });
  return newTransfer([line], [{ ...lossLeg(actor, item, 0), used: amount.charges }]);
}
