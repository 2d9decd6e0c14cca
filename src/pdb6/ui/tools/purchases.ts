// What a character has bought, and what more would cost.
import type { CharacterModel } from "../../data/character.ts";
import { type FeatModel, featNames } from "../../data/feat.ts";
import { speciesOf } from "../../data/species.ts";
import { speciesDiscount } from "../../rules/feats.ts";
import { type Budget, budget, type Build, featCost, type FeatKind, type FeatPrice } from "../../rules/points.ts";
import { UNTRAINED } from "../../rules/skills.ts";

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
    feats: character.feats.map(({ pointPrice }) => pointPrice),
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
