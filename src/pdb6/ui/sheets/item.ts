import { systemOf } from "../../../foundry/documents.ts";
import { Refusal, t } from "../../../table/base/index.ts";
import { withLibrarySections, withUseSection } from "../../../table/features/index.ts";
import {
  namedOptions,
  optionsOf,
  type SheetView,
  type SelectOption,
  type Tick,
  ticksOf,
} from "../../../table/ui/index.ts";
import { conditionOptions, harmedMeterOptions, harmOptions } from "../../cards/choices.ts";
import { creatureOf } from "../../data/creature.ts";
import { type FeatData, type FeatModel, featOf, REGENERATION_PERIODS } from "../../data/feat.ts";
import { gearOf } from "../../data/gear.ts";
import { meterLabel, pointsLabel } from "../../data/labels.ts";
import { commonSkills, shownSkills } from "../../data/skills.ts";
import { SpeciesModel } from "../../data/species.ts";
import { EQUIPMENT_BOOSTS, featBonus, featDefense, POWER_USES, TRAIT_KINDS } from "../../rules/feats.ts";
import { EQUIPMENT_GRADES, FEAT_KINDS, featCost } from "../../rules/points.ts";
import { USE_PERIODS } from "../../rules/powers.ts";
import { SKILL_LEVELS } from "../../rules/skills.ts";
import { METERS } from "../../rules/vitals.ts";
import { baseSkillNames, houseRules } from "../../settings.ts";
import { library } from "../tools/library.ts";

interface GearView extends Record<"skills" | "harms" | "attackPools" | "conditions", SelectOption[]> {
  subtitle: string;
}

type FeatList = "kinds" | "grades" | "boosts" | "traits" | "powerUses" | "ranks" | "pools" | "periods";

interface FeatView extends GearView, Record<FeatList, SelectOption[]> {
  /** A language key. */
  hint: string;
  /** True under the name of its kind, and of its trait or use. */
  is: Record<string, boolean>;
  helps: Tick[] | false;
  stops: Tick[] | null;
  limits: (SelectOption & FeatData["uses"]["rest"])[];
  maxima: (SelectOption & { value: number })[];
  isDevice: boolean;
  mayAttack: boolean;
}

interface SpeciesView extends Record<"skills" | "kinds", SelectOption[]> {
  subtitle: string;
  bonusesHint: string;
}

const skillsFor = (item: Item, inUse: readonly string[]): SelectOption[] =>
  namedOptions(shownSkills(creatureOf(item.actor)?.skillList() ?? commonSkills(), inUse));
const kindOptions = (): SelectOption[] => optionsOf(FEAT_KINDS, (kind) => t(`PDB6.FeatKind.${kind}`));

function gearView(item: Item, subtitle: string): GearView {
  const attack = (featOf(item) ?? gearOf(item))?.toObject().attack;
  if (!attack) throw new Refusal("POOL.Refusal.Gone");
  return {
    subtitle,
    skills: skillsFor(item, [attack.skill]),
    harms: harmOptions(attack.harm),
    attackPools: harmedMeterOptions(attack.pool),
    conditions: conditionOptions(attack.condition),
  };
}

function priceLabel(feat: FeatModel): string {
  const cost = featCost(feat.pointPrice);
  const credits = feat.kind === "equipment" && houseRules.read().trackCredits ? feat.creditPrice : 0;
  return credits > 0 ? t("PDB6.Item.Price", { points: pointsLabel(cost), credits }) : pointsLabel(cost);
}

function featView(item: Item): FeatView {
  const feat = featOf(item);
  if (!feat) throw new Refusal("POOL.Refusal.Gone");
  const stored = feat.toObject();
  const { kind } = feat;
  return {
    ...gearView(item, `${t(`PDB6.FeatKind.${kind}`)} · ${priceLabel(feat)}`),
    hint: `PDB6.FeatHint.${kind}`,
    is: { [kind]: true, [feat.trait]: kind === "trait", [feat.use]: kind === "power" },
    kinds: kindOptions(),
    grades: EQUIPMENT_GRADES.map(({ grade, name, cost }) => ({
      id: grade,
      label: `${t(`PDB6.Grade.${name}`)} +${grade} (${pointsLabel(cost)})`,
    })),
    boosts: optionsOf(EQUIPMENT_BOOSTS, (id) => t(`PDB6.Boost.${id}`)),
    traits: optionsOf(TRAIT_KINDS, (id) => t(`PDB6.Trait.${id}`)),
    powerUses: optionsOf(POWER_USES, (id) => t(`PDB6.PowerUse.${id}`)),
    ranks: SKILL_LEVELS.map(({ value, name, cost }) => ({
      id: value,
      label: `${t(`PDB6.Rank.${name}`)} (${pointsLabel(cost)})`,
    })),
    pools: optionsOf(METERS, meterLabel),
    periods: optionsOf(REGENERATION_PERIODS, (id) => t(`PDB6.Per.${id}`)),
    helps: featBonus(feat) > 0 && ticksOf(skillsFor(item, stored.skills), stored.skills),
    stops: featDefense(feat, "physical") ? ticksOf(harmOptions(...stored.stops), stored.stops) : null,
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

const itemSheet = <View extends object>(view: SheetView<Item, View>): SheetView<Item, View> =>
  withLibrarySections(withUseSection(view), library);

export const featSheet = itemSheet<FeatView>({
  template: "pdb6/items/feat-sheet",
  context: ({ document }) => featView(document),
});

export const gearSheet = itemSheet<GearView>({
  template: "pdb6/items/gear-sheet",
  context: ({ document }) => gearView(document, t("PDB6.Item.Mundane")),
});

export const speciesSheet = itemSheet<SpeciesView>({
  template: "pdb6/items/species-sheet",
  context: ({ document }) => ({
    subtitle: systemOf(document, SpeciesModel)?.facts().join(" · ") || t("PDB6.Sheet.Species"),
    skills: namedOptions(
      shownSkills(
        commonSkills(),
        systemOf(document, SpeciesModel)?.bonuses.map(({ skill }) => skill),
      ),
    ),
    bonusesHint: t("PDB6.Item.BonusesHint", baseSkillNames()),
    kinds: kindOptions(),
  }),
});
