import { t } from "../../table/base/index.ts";
import { SKILLS, TRAINED_ONLY } from "../rules/skills.ts";
import { type WorldSkill, worldSkills } from "../settings.ts";

/** A skill as one actor has it. */
export interface KnownSkill extends WorldSkill {
  /** What points paid for, which is what prerequisites look at. */
  bought: number;
  /** With species bonuses and Active Effects. */
  value: number;
  dice: number;
}

export const itemSkillId = (itemId: string): string => `item:${itemId}`;

/** The item behind an `item:<id>`, if it is one and the actor still has it. */
export const itemBehind = (actor: Actor | null, what: string): Item | undefined =>
  what.startsWith("item:") ? actor?.items.get(what.slice("item:".length)) : undefined;

/** The rulebook's skills, then the world's. */
export const commonSkills = (): WorldSkill[] => [
  ...SKILLS.map((id) => ({ id, name: t(`PDB6.Skill.${id}`), trainedOnly: TRAINED_ONLY.includes(id) })),
  ...worldSkills.get(),
];
