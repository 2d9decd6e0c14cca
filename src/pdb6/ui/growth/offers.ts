// The next step of each skill, and each kind of new feat.
import { t } from "../../../table/base/index.ts";
import type { Offer } from "../../../table/rolls/index.ts";
import type { CharacterModel } from "../../data/character.ts";
import { itemBehind, type KnownSkill, poolSkills, shownSkills } from "../../data/skills.ts";
import { brokenByPurchase, EQUIPMENT_GRADES, FEAT_KINDS, featCost, type FeatKind } from "../../rules/points.ts";
import { MASTER, skillCost, skillLevel } from "../../rules/skills.ts";
import { baseSkillNames } from "../../settings.ts";
import { addFeat, setSkillValue } from "../tools/buy.ts";
import { buildOf, newFeatPrice } from "../tools/purchases.ts";

/** The window opens on the first, which suits a small sum and asks for nothing but a name. */
const KINDS: FeatKind[] = ["proficiency", ...FEAT_KINDS.filter((kind) => kind !== "proficiency")];

function skillOffer(actor: Actor, { id, name, bought }: KnownSkill): Offer {
  const value = bought + 1;
  return {
    id,
    label: `${name}: ${t(`PDB6.Rank.${skillLevel(value).name}`)}`,
    cost: skillCost(value) - skillCost(bought),
    async buy(title) {
      await setSkillValue(actor, id, value, title);
      const item = itemBehind(actor, id);
      return item ? { item, raised: { field: "value", from: bought, to: value } } : null;
    },
  };
}

function featOffer(character: CharacterModel, name: string, kind: FeatKind, grade = 1, gradeName = ""): Offer {
  const actor = character.parent;
  const price = newFeatPrice(actor, kind, name, grade);
  return {
    id: grade === 1 ? `feat:${kind}` : `feat:${kind}:${grade}`,
    label: [t(`PDB6.FeatKind.${kind}`), ...(gradeName ? [t(`PDB6.Grade.${gradeName}`)] : [])].join(": "),
    cost: featCost(price),
    nameExample: t("PDB6.Reveal.NameExample"),
    warnings() {
      const before = buildOf(character);
      const broken = brokenByPurchase(before, { ...before, feats: [...before.feats, price] });
      return broken.filter((id) => id !== "overspent").map((id) => t(`PDB6.Build.${id}`, baseSkillNames()));
    },
    buy: async () => ({ item: await addFeat(actor, kind, name, grade), raised: null }),
  };
}

export function offersFor(character: CharacterModel, name: string): Offer[] {
  const feats = KINDS.flatMap((kind) =>
    kind === "equipment"
      ? EQUIPMENT_GRADES.map((row) => featOffer(character, name, kind, row.grade, row.name))
      : featOffer(character, name, kind),
  );
  const skills = shownSkills(character.skillList(), poolSkills()).filter(({ bought }) => bought < MASTER);
  return [...feats, ...skills.map((skill) => skillOffer(character.parent, skill))];
}
