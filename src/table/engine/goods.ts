// What an actor holds that can change hands: belongings and credits.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { isSameName } from "../../math/names.ts";
import { clamp } from "../../math/numbers.ts";
import { counted, itemInfoOf, type Phrase, phrase } from "../base/index.ts";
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

/** As it comes to somebody who did not pay for it with points, and with these changes to its `system`. */
export const sourceAsFound = (item: Item, system: Stored = {}): ItemSource =>
  patched({ ...sourceOf(item) }, { system: { ...itemInfoOf(item.type)?.asFound, ...system } }) as Stored & ItemSource;

/** What two items must share to be the same gear. */
function natureOf({ system, effects }: ItemSource): Stored {
  const { quantity: _quantity, equipped: _equipped, charges, ...figures } = system;
  const changes = effects.map(({ _id, _stats, origin: _origin, ...effect }) => effect);
  return { figures, charges: charges.max, changes };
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
