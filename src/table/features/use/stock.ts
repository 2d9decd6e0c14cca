// What an item's use draws on.
import { isNamed } from "../../../math/names.ts";
import { sum } from "../../../math/numbers.ts";
import { belongingsOf, type ItemModel, itemModelOf } from "../../engine/index.ts";

/** One row to spend from: its uses, or else its quantity. */
export interface Stock {
  item: Item;
  byUses: boolean;
  left: number;
}

const stockIn = (model: ItemModel, byUses: boolean): Stock => ({
  item: model.parent,
  byUses,
  left: byUses ? model.chargesLeft : model.count,
});

/** Every row of the closest name, stowed or not. One that has uses, such as a power cell, gives up those. */
export function ammunitionOf({ parent, usage }: ItemModel): Stock[] {
  const carried = parent.actor ? belongingsOf(parent.actor).filter((one) => one.parent !== parent) : [];
  const namesOf = (one: ItemModel): string[] => [one.parent.name, one.originalName];
  return carried
    .filter((one) => isNamed(usage?.ammunition ?? "", namesOf(one), carried.flatMap(namesOf)))
    .map((one) => stockIn(one, one.charges.max > 0));
}

/** Null if its use spends nothing. */
export function stockOf(item: Item): Stock[] | null {
  const model = itemModelOf(item);
  if (!model?.usage) return null;
  const { spends, ammunition } = model.usage;
  if (spends === "ammunition" && ammunition.trim()) return ammunitionOf(model);
  if (spends === "use" && model.charges.max > 0) return [stockIn(model, true)];
  return spends === "itself" && model.isCarried ? [stockIn(model, false)] : null;
}

export const totalOf = (stock: readonly Stock[]): number => sum(stock.map(({ left }) => left));
