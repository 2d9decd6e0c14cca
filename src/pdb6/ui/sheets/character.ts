import { signed, t } from "../../../table/base/index.ts";
import type { SheetView } from "../../../table/ui/index.ts";
import { type CharacterModel, characterOf } from "../../data/character.ts";
import { itemBehind } from "../../data/skills.ts";
import { speciesOf } from "../../data/species.ts";
import { isSkill, MASTER, skillLevel } from "../../rules/skills.ts";
import { creditsPerPoint, houseRules } from "../../settings.ts";
import { askAward } from "../tools/award.ts";
import { setSkillValue } from "../tools/purchases.ts";
import { isBlank, randomiseCharacter } from "../tools/random-character.ts";
import { askReveal } from "../tools/reveal.ts";
import { builderView, featButtons, skillSteps } from "./builder.ts";
import { CREATURE_ACTIONS } from "./creature-actions.ts";
import { creatureView, pips } from "./creature-view.ts";
import { paperView } from "./paper.ts";
import { PERSONALITY_ACTIONS, personalityView } from "./personality.ts";

function skillsView(character: CharacterModel): object[] {
  return character.skillList().map((skill) => ({
    ...skill,
    item: itemBehind(character.parent, skill.id)?.id,
    hint: isSkill(skill.id) && `PDB6.SkillHint.${skill.id}`,
    rank: t(`PDB6.Rank.${skillLevel(skill.bought).name}`),
    bonus: skill.value !== skill.bought && signed(skill.value - skill.bought),
    pips: pips(skill.dice, MASTER),
    steps: skillSteps(skill),
  }));
}

function characterView(actor: Actor): object {
  const character = characterOf(actor);
  if (!character) return {};
  const species = speciesOf(actor).map((one) => ({
    id: one.parent.id,
    name: one.parent.name,
    img: one.parent.img,
    facts: one.facts().join(" · "),
  }));
  const level = t("PDB6.Sheet.LevelOf", { level: t(`PDB6.Level.${character.level}`) });
  return {
    ...creatureView(actor),
    isCharacter: true,
    subtitle: [character.role, ...species.map(({ name }) => name), level].filter(Boolean).join(" · "),
    species,
    skills: skillsView(character),
    build: builderView(character),
    featButtons: featButtons(actor, true),
    personality: personalityView(character.personality),
    awards: character.awards.map((award) => ({ ...award, points: signed(award.points) })).reverse(),
    purse: houseRules.read().trackCredits && { rate: creditsPerPoint.get() },
  };
}

export const characterSheet: SheetView<Actor> = {
  template: "pdb6/character-sheet",
  tabs: [
    { id: "play", label: "PDB6.Tab.play", icon: "fa-solid fa-dice" },
    { id: "personality", label: "PDB6.Tab.personality", icon: "fa-solid fa-masks-theater" },
    { id: "gear", label: "PDB6.Tab.gear", icon: "fa-solid fa-suitcase" },
    { id: "notes", label: "PDB6.Tab.notes", icon: "fa-solid fa-feather" },
  ],
  isBlank(actor) {
    const character = characterOf(actor);
    return character !== null && actor.items.size === 0 && isBlank(character);
  },
  context: ({ document }) => characterView(document),
  actions: {
    ...CREATURE_ACTIONS,
    ...PERSONALITY_ACTIONS,
    buySkill: ({ document }, { dataset: { skill = "", value } }) => setSkillValue(document, skill, Number(value)),
    randomise: ({ document }) => randomiseCharacter(document),
    reveal: ({ document }) => askReveal(document),
    award: ({ document }) => askAward([document]),
  },
  print: {
    template: "pdb6/print",
    context: paperView,
  },
};
