// Ours: the rulebook has no figures for enemies. A role says how one fights, and a threat how well.
import type { Tier } from "./harms.ts";
import { type Stat, STATS } from "./stats.ts";

export const ROLES = ["brawler", "gunner", "marksman", "heavy", "leader"] as const;
export type Role = (typeof ROLES)[number];

/** From the weakest up. */
export const THREATS = ["rabble", "regular", "veteran", "elite", "nemesis"] as const;
export type Threat = (typeof THREATS)[number];

interface RoleRow {
  /** The stat of its attacks, unless its weapon names another. */
  attack: Stat;
  /** Its next best stat. */
  second: Stat;
  /** A sample skill that suits it besides its weapon's. Any skill of `second` does in its place. */
  knack: string;
  /** How many threats up it takes its armour from. */
  armourSteps: number;
}

// prettier-ignore
export const ROLE_TABLE: Readonly<Record<Role, RoleRow>> = {
  brawler:  { attack: "str", second: "dex", knack: "Running",      armourSteps: 0 },
  gunner:   { attack: "dex", second: "per", knack: "Searching",    armourSteps: 0 },
  marksman: { attack: "dex", second: "per", knack: "Stealth",      armourSteps: -1 },
  heavy:    { attack: "dex", second: "str", knack: "Demolitions",  armourSteps: 1 },
  leader:   { attack: "dex", second: "cha", knack: "Intimidation", armourSteps: 0 },
};

interface ThreatRow {
  attack: number;
  second: number;
  /** Every other stat. */
  rest: number;
  /** In each of its skills. */
  points: number;
  outAt: Tier | "";
  /** Its place among the weapons that suit its role, from 0 for the mildest to 1. */
  weapon: number;
  /** The same among armour, or null for none. */
  armour: number | null;
}

// prettier-ignore
export const THREAT_TABLE: Readonly<Record<Threat, ThreatRow>> = {
  rabble:  { attack: 3, second: 3, rest: 3, points: 1, outAt: "minor",    weapon: 0,    armour: null },
  regular: { attack: 4, second: 4, rest: 3, points: 1, outAt: "major",    weapon: 0.35, armour: null },
  veteran: { attack: 5, second: 5, rest: 4, points: 2, outAt: "critical", weapon: 0.5,  armour: 0 },
  elite:   { attack: 6, second: 5, rest: 4, points: 3, outAt: "",         weapon: 0.65, armour: 0.4 },
  nemesis: { attack: 8, second: 6, rest: 5, points: 4, outAt: "",         weapon: 0.8,  armour: 0.9 },
};

export interface EnemyFigures {
  stats: Record<Stat, number>;
  points: number;
  outAt: Tier | "";
}

/** `weaponStat` is the stat that its weapon rolls. A leader's best stat is not the one that it attacks with. */
export function enemyFigures(role: Role, threat: Threat, weaponStat: Stat | null = null): EnemyFigures {
  const [stats, { points, outAt, ...values }] = [ROLE_TABLE[role], THREAT_TABLE[threat]];
  const valueOf = (stat: Stat): number => {
    if (stat === (weaponStat ?? stats.attack)) return values.attack;
    if (stat !== stats.second) return values.rest;
    return role === "leader" ? values.attack + 1 : values.second;
  };
  const entries = STATS.map((stat) => [stat, valueOf(stat)]);
  return { stats: Object.fromEntries(entries) as Record<Stat, number>, points, outAt };
}
