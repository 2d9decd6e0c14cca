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
