import { isSameName } from "../../../math/names.ts";
import { Refusal } from "../../../table/base/index.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";

export function requireNewSkill(creature: CreatureModel, name: string): void {
  const isTaken = creature
    .owned(SkillModel)
    .some(({ parent, originalName }) => [parent.name, originalName].some((own) => isSameName(name, own)));
  if (isTaken) throw new Refusal("STARDUST.Refusal.SkillTwice", { name });
}
