import { withoutCase } from "../../math/names.ts";
import { parseWhole } from "../../math/typed-numbers.ts";

export const STATS = ["str", "dex", "int", "per", "cha"] as const;
export type Stat = (typeof STATS)[number];

export const TAGS = ["physical", "mental", "combat"] as const;
export type Tag = (typeof TAGS)[number];

export const STAT_TAGS: Readonly<Record<Stat, Tag>> = {
  str: "physical",
  dex: "physical",
  int: "mental",
  per: "mental",
  cha: "mental",
};

export const HUMAN_STAT = 4;
/** The game is not built for more; a higher stat is allowed, with a warning. */
export const HIGHEST_USUAL_STAT = 12;

/** Dice to roll, or "X" for a stat that cannot be used at all. */
export type Pool = number | "X";

export function isStat(text: string): text is Stat {
  return STATS.some((stat) => stat === text);
}

/** X counts as 0 wherever a rule asks for a number. */
export function statNumber(pool: Pool): number {
  return pool === "X" ? 0 : pool;
}

/** Reads a stat as typed: a whole number, or X in either case. One with a sign may be meant as a change, so is no stat. */
export function parseStat(text: string): Pool | null {
  const typed = withoutCase(text);
  if (typed === "x") return "X";
  return /^\d/.test(typed) ? parseWhole(typed) : null;
}
