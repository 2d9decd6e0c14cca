import { systemOf } from "../../../foundry/documents.ts";
import type { Entry } from "../../../foundry/fields.ts";
import { recordOf, t } from "../../../table/base/index.ts";
import { saveField, type SheetView } from "../../../table/ui/index.ts";
import { creatureOf } from "../../data/creature.ts";
import { type FeatModel, featOf, REGENERATION_PERIODS } from "../../data/feat.ts";
import { conditionChoices, harmChoices, harmedMeterChoices, meterLabel, pointsLabel } from "../../data/labels.ts";
import { commonSkills } from "../../data/skills.ts";
import { SpeciesModel } from "../../data/species.ts";
import { EQUIPMENT_BOOSTS, featBonus, featDefense, POWER_USES, TRAIT_KINDS } from "../../rules/feats.ts";
import { HARM_TYPES } from "../../rules/house.ts";
import { EQUIPMENT_GRADES, FEAT_KINDS, featCost } from "../../rules/points.ts";
import { USE_PERIODS } from "../../rules/powers.ts";
import { SKILL_LEVELS } from "../../rules/skills.ts";
import { METERS } from "../../rules/vitals.ts";
import { creditsPerPoint, houseRules } from "../../settings.ts";

const skillsFor = (item: Item): { id: string; name: string }[] => creatureOf(item.actor)?.skillList() ?? commonSkills();
const kindChoices = (): Record<string, string> => recordOf(FEAT_KINDS, (kind) => t(`PDB6.FeatKind.${kind}`));

const attackChoices = (item: Item): object => ({
  skills: skillsFor(item),
  harms: harmChoices(),
  attackPools: harmedMeterChoices(),
  conditions: conditionChoices(),
});

function priceLabel(feat: FeatModel): string {
  const cost = featCost(feat.price);
  const credits = feat.kind === "equipment" && houseRules.read().trackCredits ? cost * creditsPerPoint.get() : 0;
  return credits > 0 ? t("PDB6.Item.Price", { points: pointsLabel(cost), credits }) : pointsLabel(cost);
}

function featView(item: Item): object {
  const feat = featOf(item);
  if (!feat) return {};
  const stored = feat.toObject();
  const { kind } = feat;
  return {
    ...attackChoices(item),
    subtitle: `${t(`PDB6.FeatKind.${kind}`)} · ${priceLabel(feat)}`,
    hint: `PDB6.FeatHint.${kind}`,
    is: { [kind]: true, [feat.trait]: kind === "trait", [feat.use]: kind === "power" },
    kinds: kindChoices(),
    grades: EQUIPMENT_GRADES.map(({ grade, name, cost }) => ({
      grade,
      label: `${t(`PDB6.Grade.${name}`)} +${grade} (${pointsLabel(cost)})`,
    })),
    boosts: recordOf(EQUIPMENT_BOOSTS, (id) => t(`PDB6.Boost.${id}`)),
    traits: recordOf(TRAIT_KINDS, (id) => t(`PDB6.Trait.${id}`)),
    powerUses: recordOf(POWER_USES, (id) => t(`PDB6.PowerUse.${id}`)),
    ranks: SKILL_LEVELS.map(({ value, name, cost }) => ({
      value,
      label: `${t(`PDB6.Rank.${name}`)} (${pointsLabel(cost)})`,
    })),
    pools: recordOf(METERS, meterLabel),
    periods: recordOf(REGENERATION_PERIODS, (id) => t(`PDB6.Per.${id}`)),
    helps: featBonus(feat) > 0 && skillsFor(item).map(({ id, name }) => ({ id, name, on: stored.skills.includes(id) })),
    stops:
      featDefense(feat, "physical") &&
      HARM_TYPES.map((id) => ({ id, name: t(`PDB6.Harm.${id}`), on: stored.stops.includes(id) })),
    limits: USE_PERIODS.map((id) => ({
      id,
      label: t("PDB6.Item.Limit", { period: t(`PDB6.Uses.${id}`) }),
      ...stored.uses[id],
    })),
    maxima: METERS.map((id) => ({ id, label: meterLabel(id), value: stored.maxima[id] })),
    isDevice: feat.isDevice,
    mayAttack: kind === "equipment" || kind === "trait",
  };
}

export const featSheet: SheetView<Item> = {
  template: "pdb6/feat-sheet",
  context: ({ document }) => featView(document),
};

export const gearSheet: SheetView<Item> = {
  template: "pdb6/gear-sheet",
  context: ({ document }) => ({ ...attackChoices(document), subtitle: t("PDB6.Item.Mundane") }),
};

/** The feats that a species can give: those in the world, and in every compendium that the user may see. */
function grantableFeats(): { uuid: string; name: string }[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const listed = [...game.items.filter((item) => item.visible), ...packs.flatMap((pack) => pack.index.contents)];
  return listed
    .filter((entry) => Reflect.get(entry, "type") === "pdbFeat")
    .map(({ uuid, name }) => ({ uuid: uuid ?? "", name: name ?? "" }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const speciesSheet: SheetView<Item> = {
  template: "pdb6/species-sheet",
  context: ({ document }) => ({
    subtitle: systemOf(document, SpeciesModel)?.facts().join(" · ") || t("PDB6.Sheet.Species"),
    skills: commonSkills(),
    kinds: kindChoices(),
    grantable: document.actor ? null : grantableFeats(),
  }),
  changes: {
    grant({ document }, control) {
      const feat = grantableFeats().find(({ uuid }) => uuid === control.value);
      control.value = "";
      return (
        feat &&
        saveField(document, "system.feats", (held) => [...(held as Entry[]), { id: foundry.utils.randomID(), ...feat }])
      );
    },
  },
};
