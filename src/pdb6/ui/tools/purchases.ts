// Spending a character's points, from the sheet or in the middle of play.
import { openSheetAtName } from "../../../foundry/apps.ts";
import { createEmbedded, saveSystem } from "../../../foundry/documents.ts";
import { type Phrase, t } from "../../../table/base/index.ts";
import { applyChange } from "../../../table/cards/index.ts";
import { buySkill } from "../../changes/points.ts";
import type { CharacterData, CharacterModel } from "../../data/character.ts";
import { type FeatData, type FeatModel, featNames } from "../../data/feat.ts";
import { itemBehind } from "../../data/skills.ts";
import { speciesOf } from "../../data/species.ts";
import { speciesDiscount } from "../../rules/feats.ts";
import { type Budget, budget, type Build, featCost, type FeatKind, type FeatPrice } from "../../rules/points.ts";
import { isSkill, UNTRAINED } from "../../rules/skills.ts";

/** Feats from the GM or a species were not bought, and stay. */
export const boughtFeats = (character: CharacterModel): FeatModel[] =>
  character.feats.filter(({ free, grantedBy }) => !free && !grantedBy);

export function isBlank(character: CharacterModel): boolean {
  const { role, personality } = character;
  const { motivation, bonds, characteristics } = personality;
  const hasSkills = [...Object.values(character.boughtSkills), ...character.extraSkills.map(({ value }) => value)].some(
    (value) => value > UNTRAINED,
  );
  return !hasSkills && !role && !motivation && [...bonds, ...characteristics, ...boughtFeats(character)].length === 0;
}

export function buildOf(character: CharacterModel): Required<Build> {
  return {
    level: character.level,
    awarded: character.awardedPoints,
    skills: character.skillList().map(({ bought }) => bought),
    feats: character.feats.map(({ price }) => price),
    life: character.life.max,
  };
}

export const budgetOf = (character: CharacterModel): Budget => budget(buildOf(character));

export function newFeatPrice(actor: Actor, kind: FeatKind, name = "", grade = 1): FeatPrice {
  const discounts = speciesOf(actor).flatMap((species) => species.discounts);
  return { kind, grade, discount: speciesDiscount(discounts, { kind, name }, featNames(actor, kind)) };
}

/** What a new feat of this kind would cost this character. */
export const newFeatCost = (actor: Actor, kind: FeatKind): number => featCost(newFeatPrice(actor, kind));

/** With a `title`, the purchase gets a receipt. A power's value is on its item, which has none. */
export async function setSkillValue(actor: Actor, skill: string, value: number, title?: Phrase): Promise<void> {
  const power = itemBehind(actor, skill);
  if (power) await saveSystem<FeatData>(power, { value });
  else if (isSkill(skill) && !title) await saveSystem<CharacterData>(actor, { skills: { [skill]: value } });
  else await applyChange(actor, buySkill.order({ skill, value }), title);
}

/** Adds a feat, and opens it unless there is nothing left to choose. */
export async function addFeat(actor: Actor, kind: FeatKind, name = "", grade = 1): Promise<Item | undefined> {
  const data = { type: "pdbFeat", name: name || t(`PDB6.FeatKind.${kind}`), system: { kind, grade } };
  const [item] = await createEmbedded(actor, "Item", [data]);
  if (item && kind !== "veteran" && !(kind === "proficiency" && name)) await openSheetAtName(item);
  return item;
}
