import { createEmbedded } from "../../../foundry/documents.ts";
import { t } from "../../../table/base/index.ts";
import { sourceOf } from "../../../table/engine/index.ts";
import type { PointsOffer } from "../../../table/ui/index.ts";
import { characterOf } from "../../data/character.ts";
import { featOf } from "../../data/feat.ts";
import { pointsLabel } from "../../data/labels.ts";
import { featCost } from "../../rules/points.ts";
import { budgetOf, newFeatPrice } from "./purchases.ts";

/** What dropped equipment would cost a character in points. Null for mundane gear, and for an enemy. */
export function offerForPoints(actor: Actor, item: Item): PointsOffer | null {
  const [character, feat] = [characterOf(actor), featOf(item)];
  if (!character || !feat) return null;
  const price = newFeatPrice(actor, feat.kind, feat.name, feat.grade);
  const cost = featCost({ ...price, discount: (price.discount ?? 0) + feat.discount });
  const { left } = budgetOf(character);
  const source = sourceOf(item);
  const system = { ...source.system, free: false, grantedBy: "", quantity: 1 };
  return {
    label: t("PDB6.Equipment.ForPoints", { points: pointsLabel(cost), left }),
    warning: cost > left && t("PDB6.Equipment.Overspends", { points: pointsLabel(cost - left) }),
    credits: feat.creditPrice,
    buy: async () => void (await createEmbedded(actor, "Item", [{ ...source, system }])),
  };
}
