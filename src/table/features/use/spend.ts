// The transfers by which an item is spent and refilled.
import { gameOf, publicName, Refusal, t } from "../../base/index.ts";
import { type Transfer, newTransfer, postNote, spending } from "../../cards/index.ts";
import { amountOf, itemModelOf, type Usage, usageOf } from "../../engine/index.ts";
import { ammunitionOf, type Stock, stockOf, totalOf } from "./stock.ts";

/** All of them come about, or none. */
const joined = (transfers: readonly Transfer[]): Transfer =>
  newTransfer(
    transfers.flatMap(({ lines }) => lines),
    transfers.flatMap(({ legs }) => legs),
  );

const spendFrom = ({ item, byUses }: Stock, count: number): Transfer =>
  spending(item, byUses ? { charges: count } : { count });

/** Row by row, in the sheet's order. */
function drawOn(stock: readonly Stock[], count: number): Transfer[] {
  let wanted = count;
  return stock.flatMap((row) => {
    const taken = Math.min(wanted, row.left);
    wanted -= taken;
    return taken > 0 ? spendFrom(row, taken) : [];
  });
}

/** Of ammunition that is not carried at all. The writer refuses it, and its line says so. */
function lacking(actor: Actor, { ammunition: name, count }: Usage): Transfer {
  const leg = { actor: actor.uuid ?? "", name: publicName(actor), item: { id: "", name }, count: -count, used: 0 };
  return newTransfer([amountOf(name, count)], [leg]);
}

/** What one use spends, if anything. With too little left it is a transfer that will be refused, which stops no roll. */
export function spendingOf(item: Item): Transfer[] {
  const [usage, stock] = [usageOf(item), stockOf(item)];
  if (!item.actor || !usage || !stock) return [];
  if (totalOf(stock) >= usage.count) return [joined(drawOn(stock, usage.count))];
  return [stock[0] ? spendFrom(stock[0], usage.count) : lacking(item.actor, usage)];
}

export function isShort(item: Item): boolean {
  const stock = stockOf(item);
  return stock !== null && totalOf(stock) < (usageOf(item)?.count ?? 0);
}

export function spendingWords(item: Item): string[] {
  const [usage, stock] = [usageOf(item), stockOf(item)];
  if (!usage || !stock) return [];
  const what = stock[0]?.item.name ?? usage.ammunition;
  const figures = { what, count: usage.count, left: totalOf(stock) };
  if (isShort(item)) return [`⚠ ${t(figures.left > 0 ? "POOL.Use.TooFew" : "POOL.Use.NoneLeft", figures)}`];
  return [t("POOL.Use.Spends", figures)];
}

/** Gives an item all its uses back, for one of the item that refills it if it names any. */
export async function refill(item: Item): Promise<ChatMessage> {
  const model = itemModelOf(item);
  if (!item.actor || !model?.charges.used) throw new Refusal("POOL.Use.Full", { item: item.name });
  const what = model.usage?.spends === "use" ? model.usage.ammunition.trim() : "";
  const paid = drawOn(ammunitionOf(model), what ? 1 : 0);
  if (what && paid.length === 0) throw new Refusal("POOL.Use.NoRefill", { item: item.name, what });
  const transfer = joined([...paid, spending(item, { charges: -model.charges.used })]);
  const note = {
    game: gameOf(item)?.id ?? "",
    title: t("POOL.Use.RefillOf", { item: item.name }),
    img: item.img ?? "",
  };
  return postNote(note, { actor: item.actor, transfers: [transfer] });
}
