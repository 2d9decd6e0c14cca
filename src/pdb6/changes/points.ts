import { counted, integer, namesOf, phrase, Refusal, shape, string } from "../../table/base/index.ts";
import { defineAward, defineChange, defineTakeOver } from "../../table/engine/index.ts";
import { type CharacterData, type CharacterModel, characterOf } from "../data/character.ts";
import { isSkill, MASTER, skillCost, skillLevel, UNTRAINED } from "../rules/skills.ts";
import { GAME_ID } from "../settings.ts";

function characterFor(actor: Actor): CharacterModel {
  const character = characterOf(actor);
  if (!character) throw new Refusal("PDB6.Refusal.NoPoints", namesOf(actor));
  return character;
}

export const award = defineAward(GAME_ID);
export const takeOver = defineTakeOver(GAME_ID);

/** Sets the bought value of a rulebook or world skill. */
export const buySkill = defineChange<CharacterData, { skill: string; value: number }>({
  id: "pdb6.buySkill",
  parse: shape({ skill: string(), value: integer(UNTRAINED, MASTER) }),
  mutate(data, { skill: id, value }, { actor }) {
    const skill = characterFor(actor).skill(id);
    if (!skill || id.startsWith("item:")) throw new Refusal("PDB6.Refusal.NoSkill", namesOf(actor));
    if (isSkill(id)) data.skills[id] = value;
    else data.extraSkills = [...data.extraSkills.filter((one) => one.id !== id), { id, name: skill.name, value }];
    const cost = counted("PDB6.Receipt.Awarded", skillCost(value) - skillCost(skill.bought));
    return [
      phrase("PDB6.Receipt.Raised", { skill: skill.name, rank: phrase(`PDB6.Rank.${skillLevel(value).name}`), cost }),
    ];
  },
});
