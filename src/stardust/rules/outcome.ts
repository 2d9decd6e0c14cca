// What an attack's dice come to, and what a weapon deals for it.
import type { Plan } from "./check.ts";
import type { Harm, HarmKind, Tier } from "./harms.ts";
import { type HitQuality, hitQuality, incapableQuality } from "./hit.ts";
import type { House } from "./house.ts";
import { LIMITS } from "./limits.ts";
import { type Pool, statNumber } from "./stats.ts";

export function attackQuality(plan: Plan, successes: number, isAutomatic: boolean, house: House): HitQuality {
  if (isAutomatic) return "criticalHit";
  return plan.dice === 0 ? incapableQuality(plan.target) : hitQuality(successes, plan.target, house);
}

/** An outcome's Strain, with the stat that it adds. */
export const strainWith = (strain: number, stat: Pool): number =>
  Math.min(LIMITS.amount, strain + Math.max(0, statNumber(stat)));

interface Wound {
  tier: Tier | "";
  kind: HarmKind;
  name: string;
  lethal: boolean;
}

/** One that kills outright is a harm even with no tier. */
export const harmDealt = ({ tier, kind, name, lethal }: Wound): Required<Harm> | null =>
  tier || lethal ? { tier: tier || "critical", kind, name, lethal } : null;
