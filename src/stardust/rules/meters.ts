import { clamp } from "../../math/numbers.ts";
import { type HarmKind, type Tier, TIERS } from "./harms.ts";

export const METERS = ["stress", "strain"] as const;
export type Meter = (typeof METERS)[number];

export const DEFAULT_CAP = 100;
export const THRESHOLD_PERCENT: Readonly<Record<Tier, number>> = { minor: 30, major: 60, critical: 100 };
export const THRESHOLD_HARM_KIND: Readonly<Record<Meter, HarmKind>> = { stress: "mental", strain: "physical" };
/** Each full step of Strain above the cap is one more critical harm. It does not scale with the cap. */
export const OVER_CAP_STEP = 20;

export interface Threshold {
  at: number;
  tier: Tier;
}

export function thresholds(cap: number): Threshold[] {
  return TIERS.map((tier) => ({ tier, at: Math.ceil((cap * THRESHOLD_PERCENT[tier]) / 100) }));
}

export function thresholdsReached(value: number, cap: number): number {
  return thresholds(cap).filter(({ at }) => value >= at).length;
}

export const stepsOverCap = (strain: number, cap: number): number =>
  Math.max(0, Math.floor((strain - cap) / OVER_CAP_STEP));

/** Our ruling: every upward crossing counts, so falling below a threshold arms it again. */
export function crossings(meter: Meter, from: number, to: number, cap: number): Threshold[] {
  const crossed = thresholds(cap).filter(({ at }) => from < at && at <= to);
  if (meter === "stress") return crossed;
  for (let at = cap + (stepsOverCap(from, cap) + 1) * OVER_CAP_STEP; at <= to; at += OVER_CAP_STEP) {
    crossed.push({ at, tier: "critical" });
  }
  return crossed;
}

/** Our ruling: a cap that falls brings thresholds down to the meter, and those are reached as well. Gives the first `most`. */
export function reachedByLowerCap(meter: Meter, value: number, from: number, to: number, most: number): Threshold[] {
  const reachedUnder = (cap: number): number =>
    thresholdsReached(value, cap) + (meter === "strain" ? stepsOverCap(value, cap) : 0);
  const first = reachedUnder(from);
  const numbered = (index: number): Threshold =>
    thresholds(to)[index] ?? { at: to + (index - TIERS.length + 1) * OVER_CAP_STEP, tier: "critical" };
  return Array.from({ length: clamp(reachedUnder(to) - first, 0, most) }, (_, step) => numbered(first + step));
}
