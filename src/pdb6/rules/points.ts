import { sum } from "../../math/numbers.ts";
import { PROFICIENT, skillCost } from "./skills.ts";

export const STARTING_POINTS = { low: 10, medium: 20, high: 30, veryHigh: 40, epic: 50 } as const;
export type StartingLevel = keyof typeof STARTING_POINTS;
export const STARTING_LEVELS = Object.keys(STARTING_POINTS) as StartingLevel[];

export const FEAT_KINDS = ["veteran", "proficiency", "focus", "power", "trait", "equipment"] as const;
export type FeatKind = (typeof FEAT_KINDS)[number];

export const FEAT_COSTS = { veteran: 1, proficiency: 2, focus: 4, power: 6, trait: 6 } as const;

/** Equipment's grade is also its bonus, in dice or in Defense. */
export const EQUIPMENT_GRADES = [
  { grade: 1, name: "exceptional", cost: 2 },
  { grade: 2, name: "elite", cost: 5 },
  { grade: 3, name: "unique", cost: 10 },
] as const;

export interface FeatPrice {
  kind: FeatKind;
  grade?: number;
  free?: boolean;
  discount?: number;
}

export function equipmentGrade(grade: number): (typeof EQUIPMENT_GRADES)[number] {
  return EQUIPMENT_GRADES.findLast((row) => row.grade <= grade) ?? EQUIPMENT_GRADES[0];
}

export function featCost({ kind, grade = 1, free = false, discount = 0 }: FeatPrice): number {
  const listed = kind === "equipment" ? equipmentGrade(grade).cost : FEAT_COSTS[kind];
  return free ? 0 : Math.max(0, listed - discount);
}

export interface Purchases {
  /** Bought values, those of powers included. */
  skills?: readonly number[];
  feats?: readonly FeatPrice[];
}

export function pointsSpent({ skills = [], feats = [] }: Purchases): number {
  return sum([...skills.map(skillCost), ...feats.map(featCost)]);
}

/** The most points that a new character should keep back as hidden talents. */
export function largestReserve(level: StartingLevel): number {
  return STARTING_POINTS[level] / 10;
}

export interface Build extends Purchases {
  level: StartingLevel;
  /** Points given since creation. */
  awarded?: number;
  life: number;
}

export type BuildWarning = "overspent" | "reserve" | "veteranUnskilled" | "veteranTwice" | "frail";

export interface Budget {
  earned: number;
  spent: number;
  left: number;
  warnings: BuildWarning[];
}

const veteransIn = ({ feats = [] }: Build): number => feats.filter(({ kind }) => kind === "veteran").length;

/** The rules that one more purchase breaks, given the build before and after it. Advice about creation is left out. */
export function brokenByPurchase(before: Build, after: Build): BuildWarning[] {
  const concerned: BuildWarning[] = ["overspent"];
  if (veteransIn(after) > veteransIn(before)) concerned.push("veteranUnskilled", "veteranTwice");
  return budget(after).warnings.filter((warning) => concerned.includes(warning));
}

/** A character's points, and the rules they break. Advice about creation stops with the first award. */
export function budget(build: Build): Budget {
  const { level, awarded = 0, skills = [], life } = build;
  const earned = STARTING_POINTS[level] + awarded;
  const spent = pointsSpent(build);
  const left = earned - spent;
  const veterans = veteransIn(build);
  const isNew = awarded === 0;

  const warnings: BuildWarning[] = [];
  if (left < 0) warnings.push("overspent");
  if (isNew && left > largestReserve(level)) warnings.push("reserve");
  if (veterans > 0 && !skills.some((value) => value >= PROFICIENT)) warnings.push("veteranUnskilled");
  if (veterans > 1) warnings.push("veteranTwice");
  if (isNew && life <= 1) warnings.push("frail");
  return { earned, spent, left, warnings };
}
