// An item on paper: whether it counts, what using it takes and does, and boxes for its uses.
import { t } from "../../base/index.ts";
import { carriedOf, type ItemModel } from "../../engine/index.ts";
import type { PaperEntry } from "../../ui/index.ts";
import { costWords, effectWords, type Reading, readUse } from "../use/reading.ts";
import { stated } from "./parts.ts";

/** More than this are not worth crossing off one by one. */
const MOST_MARKS = 30;

type Tally = NonNullable<PaperEntry["tallies"]>[number];

export function tally(label: string, used: number, most: number): Tally {
  if (most > MOST_MARKS) return { label: t("POOL.Paper.ManyLeft", { label, left: most - used, most }), marks: [] };
  return { label, marks: Array.from({ length: most }, (_, index) => index < used) };
}

function stateWords(model: ItemModel): string[] {
  const carried = carriedOf(model.parent);
  if (!carried) return [];
  const { quantity, equipped } = carried;
  if (quantity === 0) return [t("POOL.Paper.UsedUp")];
  return stated([
    (quantity > 1 || model.usage?.spends === "itself") && `× ${quantity}`,
    t(equipped ? "POOL.Paper.InUse" : "POOL.Paper.Stowed"),
  ]);
}

function spendWords({ usage: { spends, count, ammunition, refillsAtRest } }: Reading): string[] {
  const what = ammunition.trim();
  return stated([
    spends === "itself" && t("POOL.Paper.SpendsItself", { count }),
    spends === "ammunition" && what && t("POOL.Paper.SpendsAmmunition", { count, what }),
    spends === "use" && count > 1 && t("POOL.Paper.SpendsUses", { count }),
    spends === "use" && what && t("POOL.Paper.RefilledFrom", { what }),
    spends === "use" && refillsAtRest && t("POOL.Use.RefillsAtRest"),
  ]);
}

export async function useWords(item: Item): Promise<string[]> {
  const reading = await readUse(item);
  if (!reading) return [];
  const { ask, requests, effect, usage } = reading;
  return stated([
    ...spendWords(reading),
    ...costWords(reading),
    ask !== null && t("POOL.Paper.NeedsRoll", requests.describe(ask)),
    ...effectWords(reading),
    effect !== null && t("POOL.Paper.UsedOn", { whom: t(`POOL.Use.On.${usage.on}`) }),
  ]);
}

export async function paperEntry(model: ItemModel, facts = model.facts()): Promise<PaperEntry> {
  const { parent: item, charges, count, chargesLeft } = model;
  const most = charges.max * count;
  return {
    item,
    name: item.name,
    facts: [...stateWords(model), ...facts, ...(await useWords(item))],
    tallies: most > 0 ? [tally(t("POOL.Use.Max"), most - chargesLeft, most)] : [],
  };
}
