// Ours: which weapon and armour suit an enemy. Only figures count, since a world's names can be anything.
import { clamp, sum } from "../../math/numbers.ts";
import { type Role, ROLE_TABLE, type Threat, THREAT_TABLE, THREATS } from "./enemies.ts";
import type { Tier } from "./harms.ts";
import { HIT_QUALITIES, type HitQuality, qualityChances } from "./hit.ts";
import { LIMITS } from "./limits.ts";
import { hasScope, isArmour, type Modifiable, type Modifier, standingBonus } from "./modifiers.ts";
import { successDistribution } from "./odds.ts";
import { type Bracket, BRACKETS } from "./range.ts";

interface Wound {
  tier: Tier | "";
  lethal: boolean;
  strain: number;
  stress: number;
}

export interface WeaponFigures {
  ranged: boolean;
  rifle: boolean;
  sniper: boolean;
  blast: number;
  accuracy: number;
  fixedPool: number | null;
  effective: { near: Bracket; far: Bracket };
  outcomes: Record<HitQuality, Wound>;
  modifiers: readonly Modifier[];
}

/** What a harm weighs when weapons are compared, in points of Strain. Stress counts half. */
const HARM_WEIGHT = { "": 0, minor: 10, major: 25, critical: 50, lethal: 100 } as const;

const weightOf = ({ tier, lethal, strain, stress }: Wound): number =>
  HARM_WEIGHT[lethal ? "lethal" : tier] + strain + stress / 2;

/** What one attack does on average, in the hands of an enemy of this threat. */
export function menaceOf(weapon: WeaponFigures, threat: Threat): number {
  const { attack, points } = THREAT_TABLE[threat];
  const pool = clamp((weapon.fixedPool ?? attack) + standingBonus(weapon.modifiers, "pool"), 0, LIMITS.dice);
  const chances = qualityChances(successDistribution({ pool, rerolls: points }), weapon.accuracy);
  return sum(HIT_QUALITIES.map((quality) => chances[quality] * weightOf(weapon.outcomes[quality])));
}

type Test = (weapon: WeaponFigures) => boolean;

const reaches = ({ effective }: WeaponFigures, bracket: Bracket): boolean =>
  BRACKETS.indexOf(effective.far) >= BRACKETS.indexOf(bracket);

const worksBy = ({ effective }: WeaponFigures, bracket: Bracket): boolean =>
  BRACKETS.indexOf(effective.near) <= BRACKETS.indexOf(bracket);

const isMelee: Test = ({ ranged }) => !ranged;
const isRanged: Test = ({ ranged }) => ranged;
const isGun: Test = ({ ranged, blast }) => ranged && blast === 0;
const isRifle: Test = (weapon) => isGun(weapon) && (weapon.rifle || weapon.sniper);
const isLongGun: Test = (weapon) => isGun(weapon) && reaches(weapon, "medium");
const isSmallArm: Test = (weapon) =>
  isGun(weapon) && worksBy(weapon, "close") && reaches(weapon, "close") && !reaches(weapon, "far");
const isSidearm: Test = (weapon) => isSmallArm(weapon) && !isLongGun(weapon) && worksBy(weapon, "pointBlank");
const isHeavy: Test = (weapon) =>
  weapon.ranged &&
  !isRifle(weapon) &&
  worksBy(weapon, "medium") &&
  (weapon.blast > 0 || weapon.outcomes.hit.tier === "critical");

/** What each role looks for, best first. Failing all, it takes any weapon. */
const SOUGHT: Readonly<Record<Role, readonly Test[]>> = {
  brawler: [isMelee],
  gunner: [isSmallArm, isGun, isRanged],
  marksman: [isRifle, isLongGun, isGun, isRanged],
  heavy: [isHeavy, isLongGun, isRanged],
  leader: [isSidearm, isSmallArm, isGun],
};

/** The one at `place`, from 0 for the least `worth` to 1. Of equal ones the earlier counts as less. */
function rankedAt<T>(all: readonly T[], worth: (one: T) => number, place: number): T | undefined {
  const ranked = all.map((one) => ({ one, worth: worth(one) })).sort((a, b) => a.worth - b.worth);
  return ranked[Math.min(all.length - 1, Math.floor(place * all.length))]?.one;
}

export function weaponFor<W extends WeaponFigures>(role: Role, threat: Threat, all: readonly W[]): W | undefined {
  const harmful = all.filter(({ outcomes }) => weightOf(outcomes.hit) > 0);
  const kinds = [...SOUGHT[role].map((test) => harmful.filter(test)), harmful, all];
  const suited = kinds.find((kind) => kind.length > 0) ?? [];
  return rankedAt(suited, (weapon) => menaceOf(weapon, threat), THREAT_TABLE[threat].weapon);
}

/** What one step of each modifier spares its bearer in a hit, in points of Strain. */
const PROTECTION: Partial<Record<Modifiable, number>> = {
  effortAgainst: 8,
  harmTaken: -15,
  strainTaken: -1,
  strainCap: 0.2,
};

/** Above 0 for anything that can serve as armour. What holds against one kind of attack counts half. */
export const protectionOf = (modifiers: readonly Modifier[]): number =>
  sum(modifiers.map((one) => ((PROTECTION[one.affects] ?? 0) * one.value) / (hasScope(one) ? 2 : 1)));

/** Null for an enemy that wears none. */
export function armourPlace(role: Role, threat: Threat): number | null {
  const column = clamp(THREATS.indexOf(threat) + ROLE_TABLE[role].armourSteps, 0, THREATS.length - 1);
  return THREAT_TABLE[THREATS[column] ?? threat].armour;
}

/** A suit that holds against every attack comes before a shield. */
export function armourFor<G extends { modifiers: readonly Modifier[] }>(
  role: Role,
  threat: Threat,
  gear: readonly G[],
): G | undefined {
  const place = armourPlace(role, threat);
  if (place === null) return undefined;
  const all = gear.filter(({ modifiers }) => protectionOf(modifiers) > 0);
  const suits = all.filter(({ modifiers }) => modifiers.some((one) => isArmour(one.affects) && !hasScope(one)));
  return rankedAt(suits.length > 0 ? suits : all, ({ modifiers }) => protectionOf(modifiers), place);
}
