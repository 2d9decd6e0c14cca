import { type House, houseRule } from "./house.ts";

export const HARMED_METERS = ["life", "stamina", "sanity", "actions"] as const;
export type HarmedMeter = (typeof HARMED_METERS)[number];

/** By how much an attack must exceed Defense to deal 1, 2 and 3 damage. */
export const DAMAGE_MARGINS = [1, 3, 5] as const;

export function damage(successes: number, defense = 0): number {
  return DAMAGE_MARGINS.filter((margin) => successes - defense >= margin).length;
}

/** The least successes that do any damage. */
export const successesToHit = (defense: number): number => defense + DAMAGE_MARGINS[0];

/** Where harm really lands: without Stamina it goes to Life, and without Sanity nowhere. */
export function harmedMeter(meter: HarmedMeter, house: House = {}): HarmedMeter | null {
  if (meter === "stamina" && !houseRule(house, "trackStamina")) return "life";
  if (meter === "sanity" && !houseRule(house, "trackSanity")) return null;
  return meter;
}

export const isTracked = (meter: HarmedMeter, house: House): boolean => harmedMeter(meter, house) === meter;

/** What harm can be aimed at. One that the table does not track is listed only if something is already `aimedAt` it. */
export function harmableMeters(house: House, aimedAt?: HarmedMeter): HarmedMeter[] {
  return HARMED_METERS.filter((meter) => meter === aimedAt || isTracked(meter, house));
}
