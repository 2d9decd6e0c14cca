import { isNamed, isSameName } from "../../math/names.ts";
import { sum } from "../../math/numbers.ts";
import { type House, houseRule } from "./house.ts";

export interface SkillName {
  name: string;
  /** A second name, so that what refers to the skill survives its renaming. */
  key: string;
}

/** What else people call two of the sample skills. */
const OTHER_NAMES = { Handguns: "Pistols", Counseling: "Counselling" };

export function namesOfSkill({ name, key }: SkillName): string[] {
  const others = Object.entries(OTHER_NAMES).filter(([usual]) => isSameName(usual, name) || isSameName(usual, key));
  return [name, key, ...others.map(([, other]) => other)];
}

/** "Rifle" means the skill Rifles, unless one of `rivals` is called Rifle. */
export function isSkillCalled(skill: SkillName, reference: string, rivals: readonly string[] = []): boolean {
  const isOwnName = isNamed(reference, [skill.name, skill.key], rivals);
  return isOwnName || (isNamed(reference, namesOfSkill(skill)) && !isNamed(reference, rivals));
}

/** The groups whose points are rerolls in a check with a skill that belongs to `groups`. */
export function countedGroups<Group extends { points: number }>(groups: readonly Group[], house: House = {}): Group[] {
  const ranked = groups.filter((group) => group.points > 0).sort((a, b) => b.points - a.points);
  return houseRule(house, "groupRerolls") === "all" ? ranked : ranked.slice(0, 1);
}

export function skillRerolls(points: number, groups: readonly { points: number }[], house: House = {}): number {
  return points + sum(countedGroups(groups, house).map((group) => group.points));
}
