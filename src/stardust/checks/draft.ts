// A check while it is being set up: what the dialog edits, and what a macro or a command fills in.
import { findNamed } from "../../math/names.ts";
import { t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { DEFAULT_EFFORT, DEFAULT_TARGET } from "../rules/check.ts";
import { isSkillCalled, namesOfSkill, type SkillName, STARTER_GROUPS } from "../rules/skills.ts";
import { HUMAN_STAT, type Pool, type Stat } from "../rules/stats.ts";
import { type Treatment, TREATMENTS } from "../rules/treatment.ts";
import { worldGroups } from "../settings.ts";

export interface Draft {
  /** Blank when the check sets its own `pool`. */
  stat: Stat | "";
  pool: Pool;
  /** `item:<id>`, `group:<id>`, or blank. */
  skill: string;
  effort: number;
  target: number;
  partial: number | null;
  extraDice: number;
  extraRerolls: number;
  stress: number;
  strain: number;
  /** Modifiers ticked or unticked by hand, by id. */
  ticks: Record<string, boolean>;
}

export const newDraft = (given: Partial<Draft> = {}): Draft => ({
  stat: "",
  pool: HUMAN_STAT,
  skill: "",
  effort: DEFAULT_EFFORT,
  target: DEFAULT_TARGET,
  partial: null,
  extraDice: 0,
  extraRerolls: 0,
  stress: 0,
  strain: 0,
  ticks: {},
  ...given,
});

export const skillId = (skill: SkillModel): string => `item:${skill.parent.id}`;

export const skillOf = (creature: CreatureModel | null, id: string): SkillModel | undefined =>
  creature?.owned(SkillModel).find((skill) => skillId(skill) === id);

export const groupOf = (id: string): { id: string; name: string } | undefined =>
  worldGroups().find((group) => `group:${group.id}` === id);

export const everyNameOf = ({ key, parent }: SkillModel): string[] => namesOfSkill({ key, name: parent.name });

/** The skill or else the group that goes by this name, as a draft names it; blank if there is none. */
export function findSkill(creature: CreatureModel | null, name: string): string {
  const skills = creature?.owned(SkillModel) ?? [];
  const choices = [
    ...skills.map((skill) => ({ id: skillId(skill), names: [skill.parent.name] })),
    ...skills.map((skill) => ({ id: skillId(skill), names: everyNameOf(skill) })),
    ...worldGroups().map((group) => ({ id: `group:${group.id}`, names: [group.name, group.id] })),
  ];
  return findNamed(name, choices, ({ names }) => names)?.id ?? "";
}

/** The stat that a skill or group is rolled with unless another is chosen. */
export function usualStat(creature: CreatureModel | null, id: string): Stat {
  const groupId = groupOf(id)?.id ?? "";
  const member = creature?.owned(SkillModel).find(({ groups }) => groups.includes(groupId));
  const starter = Object.entries(STARTER_GROUPS).find(([starterId]) => starterId === groupId)?.[1];
  return skillOf(creature, id)?.stat ?? starter ?? member?.stat ?? "int";
}

/** The treatment that goes by this skill's name, in either English spelling or the world's language. */
export const treatmentCalled = (skill: SkillName): Treatment | undefined =>
  TREATMENTS.find((kind) => {
    const treatment = { key: kind, name: t(`STARDUST.Treatment.${kind}`) };
    return isSkillCalled(treatment, skill.name) || isSkillCalled(treatment, skill.key);
  });
