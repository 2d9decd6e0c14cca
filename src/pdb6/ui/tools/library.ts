// PDB-6's side of the library.
import { say, t } from "../../../table/base/index.ts";
import { amountOf, carriedOf } from "../../../table/engine/index.ts";
import { type BrowsedList, type LibraryRules, openPicker } from "../../../table/features/index.ts";
import type { Sheet } from "../../../table/ui/index.ts";
import { characterOf } from "../../data/character.ts";
import { type FeatModel, featOf } from "../../data/feat.ts";
import { pointsLabel } from "../../data/labels.ts";
import { featCost, pointsSpent } from "../../rules/points.ts";
import { USE_PERIODS } from "../../rules/powers.ts";
import { houseRules } from "../../settings.ts";
import { newFeatPrice } from "./purchases.ts";

/** With a species' discount, and the skill that a power comes with. */
function pointsFor(feat: FeatModel, actor: Actor | null): number {
  const { kind, name, grade } = feat;
  const discount = feat.discount + (actor ? (newFeatPrice(actor, kind, name, grade).discount ?? 0) : 0);
  const skill = kind === "power" ? pointsSpent({ skills: [feat.value], feats: [] }) : 0;
  return featCost({ kind, grade, discount, free: feat.free && !feat.isCarried }) + skill;
}

export const library: LibraryRules = {
  costs(item, actor) {
    const feat = featOf(item);
    const price = feat?.isCarried && houseRules.read().trackCredits ? feat.creditPrice : carriedOf(item)?.price;
    return [
      ...(feat && (!actor || characterOf(actor)) ? [pointsLabel(pointsFor(feat, actor))] : []),
      ...(price ? [say(amountOf(undefined, price))] : []),
    ];
  },
  details(item) {
    const feat = featOf(item);
    if (feat?.kind !== "power") return [];
    return USE_PERIODS.filter((id) => feat.uses[id].limited).map((id) =>
      [t("PDB6.Item.Limit", { period: t(`PDB6.Uses.${id}`) }), feat.uses[id].max ?? []].flat().join(": "),
    );
  },
  own: ["value", "free", "discount"],
  ownUnlessSet: ["subject"],
  grants: { field: "feats", heading: "PDB6.Item.Grants", add: "PDB6.Item.AddGrant", hint: "PDB6.Item.GrantsHint" },
};

function listCalled(id: string): BrowsedList {
  if (id === "species") return { title: t("PDB6.Sheet.Species"), types: ["pdbSpecies"], takesOne: true };
  if (id === "feats") return { title: t("PDB6.Sheet.Feats"), types: ["pdbFeat"] };
  return { title: t("PDB6.Tab.gear"), types: ["pdbGear", "pdbFeat"], holds: (entry) => carriedOf(entry) !== null };
}

export const browse = (sheet: Sheet<Actor>, list: string): Promise<unknown> =>
  openPicker(sheet, listCalled(list), library);
