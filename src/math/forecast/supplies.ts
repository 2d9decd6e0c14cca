// What attacks use up: ammunition, an item's uses, or the item itself.
import { aCount, listOf, objectOf, wholeFrom } from "../arguments.ts";
import { aText, recordFor } from "./arguments.ts";

/** How much is left of each. */
export type Supplies = Readonly<Record<string, number>>;

export interface Spend {
  supply: string;
  count: number;
  /** When too little is left, one of this other supply fills it up `to` so many. */
  refill?: { supply: string; to: number };
}

function afterOne(supplies: Supplies, { supply, count, refill }: Spend): Supplies | null {
  const left = supplies[supply] ?? 0;
  if (left >= count) return { ...supplies, [supply]: left - count };
  const refills = (refill && supplies[refill.supply]) ?? 0;
  if (!refill || refills === 0 || refill.to < count) return null;
  return { ...supplies, [refill.supply]: refills - 1, [supply]: refill.to - count };
}

/** Null if there is too little. */
export const afterSpending = (supplies: Supplies, spends: readonly Spend[]): Supplies | null =>
  spends.reduce<Supplies | null>((left, spend) => left && afterOne(left, spend), supplies);

export const someSupplies = recordFor(aCount);

export const someSpends = listOf(
  objectOf<Spend>(
    { supply: aText, count: wholeFrom(1), refill: objectOf({ supply: aText, to: aCount }, ["supply", "to"]) },
    ["supply", "count"],
  ),
);
