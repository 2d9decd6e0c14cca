// What an actor holds that can change hands: belongings and credits.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { isSameName } from "../../math/names.ts";
import { clamp } from "../../math/numbers.ts";
import { actorTypeOf, counted, itemInfoOf, type Phrase, phrase } from "../base/index.ts";
import { carriedOf, type Charges, type ItemModel, type Named } from "./item-model.ts";
import { isSame, patched, patchOf, type Stored } from "./paths.ts";

/** An item as it is stored, from which a row of it can be made. */
export interface ItemSource {
  name: string;
  type: string;
  system: Stored & { charges: Charges };
  effects: Stored[];
}

/** The flag under which an item or an actor notes the latest legs that changed it. */
export const MARKS = "legs";

export const MAX_CREDITS = 1_000_000_000;

/** Such as "2 × Stim" or "30 credits". */
export const amountOf = (name: string | undefined, count: number): Phrase =>
  name === undefined ? counted("POOL.Goods.SomeCredits", count) : phrase("POOL.Goods.Some", { count, what: name });

/** The library's entry that an actor's item was copied from, with the name that it then had. */
export const originOf = (item: Item): Named | undefined =>
  foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.entry`) as Named | undefined;

/** A copy of what is no actor's remembers that as its entry. */
export function sourceOf(item: Item): ItemSource {
  const { _id, _stats, folder: _folder, ownership: _ownership, ...stored } = item.toObject();
  const origin = !item.actor && { entry: { uuid: item.uuid, name: item.name } };
  return patched(stored, { flags: { [SYSTEM_ID]: { [MARKS]: [], ...origin } } }) as Stored & ItemSource;
}

/** Who paid points for an item that has changed hands since, and what its `system` said while it was theirs. */
interface Payer {
  uuid: string | null;
  system: Stored;
}

const payerOf = (source: ItemSource): Payer | null =>
  (foundry.utils.getProperty(source, `flags.${SYSTEM_ID}.payer`) as Payer | undefined) ?? null;

const sourceWith = (item: Item, system: Stored, payer: Payer | null): ItemSource =>
  patched({ ...sourceOf(item) }, { system, flags: { [SYSTEM_ID]: { payer } } }) as Stored & ItemSource;

const asFound = ({ type }: Item): Stored => ({ ...itemInfoOf(type)?.asFound });

/** As it comes to somebody who did not pay for it with points, and with these changes to its `system`. */
export const sourceAsFound = (item: Item, system: Stored = {}): ItemSource =>
  sourceWith(item, { ...asFound(item), ...system }, null);

/**
 * As it changes hands: stowed, so that a second suit of armour does not count unasked. The last of a row takes its
 * points off the giver's sheet, so it costs them those again if it comes back.
 */
export function sourceAsGiven(item: Item, to: Actor, isLast: boolean): ItemSource {
  const [source, found] = [sourceOf(item), asFound(item)];
  const own = Object.fromEntries(Object.keys(found).map((key) => [key, source.system[key]]));
  const isPaidFor = !!item.actor && !!actorTypeOf(item.actor)?.linked && !isSame(own, found);
  const earlier = isPaidFor ? { uuid: item.actor.uuid, system: own } : payerOf(source);
  const payer = isLast ? earlier : null;
  return payer?.uuid === to.uuid
    ? sourceWith(item, { ...payer.system, equipped: false }, null)
    : sourceWith(item, { ...found, equipped: false }, payer);
}

/** What two items must share to be the same gear. */
function natureOf(source: ItemSource): Stored {
  const { system, effects } = source;
  const { quantity: _quantity, equipped: _equipped, charges, ...figures } = system;
  const changes = effects.map(({ _id, _stats, origin: _origin, ...effect }) => effect);
  return { figures, charges: charges.max, changes, payer: payerOf(source)?.uuid ?? "" };
}

export function isSameGear(item: Item, source: ItemSource): boolean {
  if (item.type !== source.type || !isSameName(item.name, source.name)) return false;
  const [one, other] = [natureOf(sourceOf(item)), natureOf(source)];
  return isSame(patchOf(one, other), {}) && isSame(patchOf(other, one), {});
}

/** The row that more of this item would join. */
export const stackFor = (actor: Actor, source: ItemSource): Item | undefined =>
  actor.items.find((item) => carriedOf(item)?.stacks === true && isSameGear(item, source));

/** The spent charges that leave a stack with so many of it. The fresh ones go first. */
export const usedAmong = ({ charges, count }: ItemModel, leaving: number): number =>
  clamp(charges.used - (count - leaving) * charges.max, 0, leaving * charges.max);
