// A belonging that is dropped on a sheet: a gift from another actor, or one from the sidebar or a compendium.
import { createEmbedded, savePath } from "../../foundry/documents.ts";
import { acceptsItem, actorTypeOf, gameOf, isInWorld, phrase, publicName, Refusal, t } from "../base/index.ts";
import { creditsLeg, gainLeg, goodsCard, newTransfer, postCard } from "../cards/index.ts";
import {
  amountOf,
  type CarriedModel,
  carriedOf,
  creditsOf,
  type ItemSource,
  MAX_CREDITS,
  sourceAsFound,
  stackFor,
} from "../engine/index.ts";
import { usesCredits } from "./belongings.ts";
import { askGive } from "./give-window.ts";
import { openPanel } from "./panel.ts";
import type { PointsOffer, Sheet, SheetView } from "./sheet-view.ts";

type DropTarget = Pick<Sheet<Actor>, "document" | "isEditable" | "isEditing"> & {
  view: Pick<SheetView<Actor>, "offerForPoints">;
};

type Way = "points" | "credits" | "found";

interface Purchase {
  way: Way;
  count: number;
  /** Of one. */
  price: number;
}

interface PurchaseView {
  ways: { id: Way; label: string; isChosen: boolean }[];
  mostCredits: number;
  total: string;
  warning: string;
}

/** As when it is typed in by hand, with no receipt. */
async function addPlainly(actor: Actor, source: ItemSource, count: number): Promise<void> {
  const stack = carriedOf(stackFor(actor, source));
  if (stack) await savePath(stack.parent, "system.quantity", stack.quantity + count);
  else await createEmbedded(actor, "Item", [{ ...source, system: { ...source.system, quantity: count } }]);
}

async function postGain(actor: Actor, item: Item, { way, count, price }: Purchase): Promise<void> {
  const words = { name: publicName(actor), amount: amountOf(item.name, count) };
  const gain = gainLeg(actor, sourceAsFound(item), count);
  const transfer =
    way === "credits"
      ? newTransfer(
          [phrase("POOL.Goods.Bought", { ...words, price: amountOf(undefined, count * price) })],
          [creditsLeg(actor, 0 - count * price, true), gain],
        )
      : newTransfer([phrase("POOL.Goods.Found", words)], [gain]);
  await postCard(goodsCard, { game: gameOf(actor)?.id ?? "", lines: transfer.lines }, { actor, transfers: [transfer] });
}

function purchaseView(actor: Actor, points: PointsOffer | null, { way, count, price }: Purchase): PurchaseView {
  const [total, held] = [count * price, creditsOf(actor)];
  if (way === "credits" && total > MAX_CREDITS) throw new Refusal("POOL.Goods.Refusal.TooDear", { max: MAX_CREDITS });
  const labels = { points: points?.label, credits: t("POOL.Goods.Way.credits"), found: t("POOL.Goods.Way.found") };
  const warnings = {
    points: points?.warning,
    credits: total > held && t("POOL.Goods.InDebt", { debt: amountOf(undefined, total - held) }),
    found: "",
  };
  return {
    ways: (["points", "credits", "found"] as const).flatMap((id) =>
      labels[id] ? { id, label: labels[id], isChosen: id === way } : [],
    ),
    mostCredits: MAX_CREDITS,
    total: t("POOL.Goods.Total", { total: amountOf(undefined, total), held }),
    warning: warnings[way] || "",
  };
}

async function askHowPaid(
  sheet: DropTarget,
  model: CarriedModel,
  count: number,
  points: PointsOffer | null,
): Promise<void> {
  const { document: actor, isEditing } = sheet;
  const { parent: item } = model;
  const usual: Way = points ? (isEditing ? "points" : "found") : "credits";
  await openPanel<Purchase, void, PurchaseView>({
    title: t("POOL.Goods.HowPaid", { what: item.name }),
    theme: gameOf(actor)?.id ?? "table",
    width: 340,
    template: "table/goods/purchase",
    state: { way: usual, count, price: points?.credits ?? model.price },
    context: (state) => purchaseView(actor, points, state),
    submit: {
      label: t("POOL.Goods.Verb.Add"),
      icon: "fa-solid fa-plus",
      run: (state) => (points && state.way === "points" ? points.buy() : postGain(actor, item, state)),
    },
  });
}

async function acquire(sheet: DropTarget, model: CarriedModel, count: number): Promise<void> {
  const { document: actor } = sheet;
  const points = (await sheet.view.offerForPoints?.(actor, model.parent)) ?? null;
  const isForSale = model.price > 0 && !!actorTypeOf(actor)?.linked && usesCredits(actor);
  if (points || isForSale) await askHowPaid(sheet, model, count, points);
  else await addPlainly(actor, sourceAsFound(model.parent), count);
}

export async function dropBelonging(sheet: DropTarget, model: CarriedModel): Promise<void> {
  const { document: to } = sheet;
  const { parent: item } = model;
  const from = item.actor;
  if (!acceptsItem(to, item)) throw new Refusal("POOL.Refusal.WrongItem", { name: item.name });
  const copy = (count: number): Promise<void> => acquire(sheet, model, count);
  if (from && isInWorld(from) && isInWorld(to)) await askGive({ from, item, to, ...(game.user.isGM && { copy }) });
  else if (sheet.isEditable) await copy(Math.max(1, model.quantity));
}
