import { sum } from "../../math/numbers.ts";
import type { Meter } from "./meters.ts";
import { type Pool, type Stat, STATS } from "./stats.ts";

export const CHECK_PARTS = ["pool", "effort", "target", "rerolls"] as const;
export type CheckPart = (typeof CHECK_PARTS)[number];

export const CAPS = ["stressCap", "strainCap"] as const;
/** What a modifier changes in an attack on its bearer. */
export const ARMOUR_PARTS = ["effortAgainst", "harmTaken", "strainTaken"] as const;
export type ArmourPart = (typeof ARMOUR_PARTS)[number];
/** Strain that a harm or a status deals as time passes. */
export const DRAINS = ["strainPerRound", "strainPerHour"] as const;
export type Drain = (typeof DRAINS)[number];
export const MODIFIABLE = [...CHECK_PARTS, ...STATS, ...CAPS, ...ARMOUR_PARTS, ...DRAINS] as const;
export type Modifiable = (typeof MODIFIABLE)[number];

export const SCOPES = ["always", "stat", "skill", "group", "tag", "situational"] as const;
export type Scope = (typeof SCOPES)[number];

export interface Modifier {
  affects: Modifiable;
  value: number;
  scope: Scope;
  /** The stat, skill, group or tag that the scope names, or the situation in words. */
  subject: string;
}

export function isCap(affects: Modifiable): boolean {
  return CAPS.some((cap) => cap === affects);
}

export const isArmour = (affects: Modifiable): boolean => ARMOUR_PARTS.some((part) => part === affects);

export const isDrain = (affects: Modifiable): boolean => DRAINS.some((drain) => drain === affects);

/** Caps and drains belong to no check. Armour holds against every attack, or against those of one group. */
export const hasScope = ({ affects, scope }: Modifier): boolean =>
  isArmour(affects) ? scope === "group" : scope !== "always" && !isCap(affects) && !isDrain(affects);

/** The sum that holds outside any check. */
export function standingBonus(modifiers: readonly Modifier[], affects: Modifiable): number {
  const holds = (one: Modifier): boolean => one.affects === affects && !hasScope(one);
  return sum(modifiers.filter(holds).map(({ value }) => value));
}

export const modifiedStat = (base: Pool, modifiers: readonly Modifier[], stat: Stat): Pool =>
  base === "X" ? base : base + standingBonus(modifiers, stat);

export const modifiedCap = (base: number, modifiers: readonly Modifier[], meter: Meter): number =>
  Math.max(1, base + standingBonus(modifiers, `${meter}Cap`));
