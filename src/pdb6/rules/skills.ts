export const SKILLS = [
  "combat",
  "endurance",
  "survival",
  "perception",
  "agility",
  "reasoning",
  "diplomacy",
  "deception",
  "doctor",
  "computers",
  "electronics",
] as const;
export type Skill = (typeof SKILLS)[number];

/** These, and every power, cannot be rolled untrained. */
export const TRAINED_ONLY: readonly Skill[] = ["doctor", "computers", "electronics"];

/** A skill's value is the dice it rolls; `cost` is the total paid to reach it. */
export const SKILL_LEVELS = [
  { value: 1, name: "untrained", cost: 0 },
  { value: 2, name: "novice", cost: 1 },
  { value: 3, name: "apprentice", cost: 3 },
  { value: 4, name: "proficient", cost: 6 },
  { value: 5, name: "expert", cost: 10 },
  { value: 6, name: "master", cost: 15 },
] as const;

export const UNTRAINED = 1;
export const PROFICIENT = 4;
export const MASTER = 6;

export function isSkill(id: string): id is Skill {
  return SKILLS.some((skill) => skill === id);
}

/** Bonuses can push a value off the table; it is then named for the nearer end. */
export function skillLevel(value: number): (typeof SKILL_LEVELS)[number] {
  return SKILL_LEVELS.findLast((level) => level.value <= value) ?? SKILL_LEVELS[0];
}

export function skillCost(value: number): number {
  return skillLevel(value).cost;
}

/** The skill that meets this one in an opposed check: a lie is seen through, and anything else is matched. */
export function opposingSkill(id: string): string {
  return id === "deception" ? "reasoning" : id;
}

export function skillDice(value: number, trainedOnly: boolean): number {
  return trainedOnly && value <= UNTRAINED ? 0 : Math.max(0, value);
}
