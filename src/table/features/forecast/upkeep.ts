// What attacks with an item use up and cost, as the table would take it.
import type { Spend } from "../../../math/forecast/supplies.ts";
import { itemModelOf } from "../../engine/index.ts";
import type { Upkeep } from "../../rolls/index.ts";
import { type Reading, readUse } from "../use/reading.ts";
import { ammunitionOf, type Stock, stockOf, totalOf } from "../use/stock.ts";

/** Two weapons that draw on the same rows have one supply. */
const supplyOf = (stock: readonly Stock[]): string =>
  stock.map(({ item, byUses }) => `${item.id} ${byUses ? "uses" : "quantity"}`).join();

/** Ours: an item that carried ones refill is refilled as it runs out, which at the table costs nothing either. */
function spendingOf({ item, usage }: Reading): { spend: Spend; stocks: Stock[][] }[] {
  const [stock, model] = [stockOf(item), itemModelOf(item)];
  if (!stock || !model) return [];
  const spend = { supply: supplyOf(stock), count: usage.count };
  if (usage.spends !== "use" || !usage.ammunition.trim()) return [{ spend, stocks: [stock] }];
  const refills = ammunitionOf(model);
  const refill = { supply: supplyOf(refills), to: model.count * model.charges.max };
  return [{ spend: { ...spend, refill }, stocks: [stock, refills] }];
}

export async function upkeepOf(items: readonly (Item | undefined)[]): Promise<Upkeep> {
  const readings = (await Promise.all([...new Set(items)].map(readUse))).filter((one) => one !== null);
  const spending = readings.flatMap(spendingOf);
  return {
    supplies: Object.fromEntries(spending.flatMap(({ stocks }) => stocks).map((one) => [supplyOf(one), totalOf(one)])),
    spends: spending.map(({ spend }) => spend),
    costs: readings.map(({ cost }) => cost).filter((cost) => Object.keys(cost).length > 0),
  };
}
