// What a check is trained by. A draft names it `item:<id>`, `group:<id>`, or `named:<name>` for a skill not owned.
import { systemOf } from "../../foundry/documents.ts";
import { findNamed, isNamed, isSameName } from "../../math/names.ts";
import { t, wordsFor } from "../../table/base/index.ts";
import { isSample, libraryItem, libraryModels, loadLibraryFor } from "../../table/engine/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { STARTER_GROUPS } from "../rules/groups.ts";
import { namesOfSkill, type SkillName } from "../rules/skills.ts";
import type { Stat, Tag } from "../rules/stats.ts";
import { type Treatment, TREATMENT_TABLE, TREATMENTS } from "../rules/treatment.ts";
import { worldGroups } from "../settings.ts";

/** Our ruling: someone who lacks a skill rolls it as if they had it at 0 points. */
export interface Skill extends SkillName {
  stat: Stat;
  points: number;
  groups: readonly string[];
  tags: readonly Tag[];
}

const NAMED = "named:";
const SKILL = "stardustSkill";

export const skillId = (skill: SkillModel): string => `item:${skill.parent.id}`;

function nameOfSkill({ key, originalName, parent: { name } }: SkillModel): SkillName {
  return { name, key: key || originalName };
}

const everyNameOf = (skill: SkillModel): string[] => namesOfSkill(nameOfSkill(skill));

const namesOfTreatment = (kind: Treatment): string[] =>
  wordsFor(`STARDUST.Treatment.${kind}`).flatMap((name) => namesOfSkill({ key: kind, name }));

/** The treatment that goes by this skill's name, in either English spelling or any language. */
export const treatmentCalled = (skill: SkillName): Treatment | undefined =>
  TREATMENTS.find((kind) => [skill.name, skill.key].some((name) => isNamed(name, namesOfTreatment(kind))));

const treatmentAmong = (skills: SkillModel[], kind: Treatment): SkillModel | undefined =>
  skills.find((skill) => treatmentCalled(nameOfSkill(skill)) === kind);

function asSkill(model: SkillModel, points: number): Skill {
  const { stat, groups, tags } = model;
  return { ...nameOfSkill(model), stat, points, groups, tags };
}

/** The library's, as far as they are loaded. */
export const knownSkills = (): SkillModel[] => libraryModels(SKILL, SkillModel);

/** Every check's dialog offers them. */
export const loadTreatments = (): Promise<unknown> => loadLibraryFor(SKILL, TREATMENTS.flatMap(namesOfTreatment));

function knownSkill(names: readonly string[]): SkillModel | null {
  const entries = names.flatMap((name) => libraryItem(SKILL, name) ?? []);
  return systemOf(entries.find((entry) => !isSample(entry)) ?? entries[0], SkillModel);
}

/** As the library describes it. A treatment needs no entry. */
function unownedSkill(name: string): Skill | undefined {
  const kind = treatmentCalled({ key: "", name });
  const known = kind
    ? knownSkill(namesOfTreatment(kind))
    : (knownSkill([name]) ?? findNamed(name, knownSkills(), everyNameOf));
  if (known) return asSkill(known, 0);
  if (!kind) return undefined;
  const { stat } = TREATMENT_TABLE[kind];
  return { key: kind, name: t(`STARDUST.Treatment.${kind}`), stat, points: 0, groups: [], tags: [] };
}

export function skillOf(creature: CreatureModel | null, id: string): Skill | undefined {
  if (id.startsWith(NAMED)) return unownedSkill(id.slice(NAMED.length));
  const own = creature?.owned(SkillModel).find((skill) => skillId(skill) === id);
  return own && asSkill(own, own.points);
}

/** The item behind a draft's skill, if the character has one. */
export const skillItem = (creature: CreatureModel | null, id: string): Item | undefined =>
  creature?.owned(SkillModel).find((skill) => skillId(skill) === id)?.parent;

export const groupOf = (id: string): { id: string; name: string } | undefined =>
  worldGroups().find((group) => `group:${group.id}` === id);

/** A request stores a group's name in the language of the GM who made it. */
const starterNames = (id: string): string[] => (id in STARTER_GROUPS ? wordsFor(`STARDUST.StarterGroup.${id}`) : []);

/** The character's own skill, or else the group, that goes by this name; blank if there is none. */
export function findSkill(creature: CreatureModel | null, name: string): string {
  const skills = creature?.owned(SkillModel) ?? [];
  const choices = [
    ...skills.map((skill) => ({ id: skillId(skill), names: [skill.parent.name] })),
    ...skills.map((skill) => ({ id: skillId(skill), names: everyNameOf(skill) })),
    ...worldGroups().map((group) => ({ id: `group:${group.id}`, names: [group.name, group.id] })),
    ...worldGroups().map(({ id }) => ({ id: `group:${id}`, names: starterNames(id) })),
  ];
  return findNamed(name, choices, ({ names }) => names)?.id ?? "";
}

export function skillForTreatment(creature: CreatureModel | null, kind: Treatment): string {
  const own = treatmentAmong(creature?.owned(SkillModel) ?? [], kind);
  return own ? skillId(own) : NAMED + kind;
}

/** What this character rolls when a command or a request names a skill, which they may lack. Blank if it is unknown. */
export function skillCalled(creature: CreatureModel | null, name: string): string {
  const own = findSkill(creature, name);
  const unowned = own ? undefined : unownedSkill(name);
  if (!unowned) return own;
  const kind = treatmentCalled(unowned);
  if (kind) return skillForTreatment(creature, kind);
  // The character may have it in another language than the compendium.
  const namesake = creature?.owned(SkillModel).find((skill) => isSameName(nameOfSkill(skill).key, unowned.key));
  return namesake ? skillId(namesake) : NAMED + unowned.name;
}

/** The stat that a skill or group is rolled with unless another is chosen. */
export function usualStat(creature: CreatureModel | null, id: string): Stat {
  const groupId = groupOf(id)?.id ?? "";
  const member = creature?.owned(SkillModel).find(({ groups }) => groups.includes(groupId));
  const starter = Object.entries(STARTER_GROUPS).find(([starterId]) => starterId === groupId)?.[1];
  return skillOf(creature, id)?.stat ?? starter ?? member?.stat ?? "int";
}
