import { isSameName } from "../../math/names.ts";
import { sum } from "../../math/numbers.ts";
import { type House, houseRule } from "./house.ts";
import type { Stat } from "./stats.ts";

/** The rulebook lists no groups: these eight are ours, each with the stat that it is usually rolled with. */
export const STARTER_GROUPS: Readonly<Record<string, Stat>> = {
  athletics: "str",
  melee: "str",
  ranged: "dex",
  fieldcraft: "per",
  piloting: "dex",
  technology: "int",
  science: "int",
  social: "cha",
};

export interface SkillName {
  name: string;
  /** A second name, so that what refers to the skill survives its renaming. */
  key: string;
}

export function isSkillCalled(skill: SkillName, reference: string): boolean {
  return isSameName(reference, skill.key) || isSameName(reference, skill.name);
}

/** The groups whose points are rerolls in a check with a skill that belongs to `groups`. */
export function countedGroups<Group extends { points: number }>(groups: readonly Group[], house: House = {}): Group[] {
  const ranked = groups.filter((group) => group.points > 0).sort((a, b) => b.points - a.points);
  return houseRule(house, "groupRerolls") === "all" ? ranked : ranked.slice(0, 1);
}

export function skillRerolls(points: number, groups: readonly { points: number }[], house: House = {}): number {
  return points + sum(countedGroups(groups, house).map((group) => group.points));
}
