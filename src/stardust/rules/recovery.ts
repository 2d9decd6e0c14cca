import { SECONDS_PER_HOUR } from "../../math/numbers.ts";
import type { Meter } from "./meters.ts";

export const ACTIVITIES = ["active", "resting", "recreating", "favorite", "sleeping"] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type Meters = Record<Meter, number>;

/** Points lost each hour. Our rulings: the rates replace each other, and recreation is rest for Strain. */
export const RECOVERY_RATES: Readonly<Record<Activity, Readonly<Meters>>> = {
  active: { stress: 4, strain: 1 },
  resting: { stress: 4, strain: 2 },
  recreating: { stress: 8, strain: 2 },
  favorite: { stress: 12, strain: 2 },
  sleeping: { stress: 4, strain: 4 },
};

export interface Downtime {
  hours?: number;
  activity?: Activity;
  /** No Stress is lost by the hour while in danger. */
  danger?: boolean;
  /** The span ends with waking from proper sleep. */
  woke?: boolean;
  /** The span ends a hospital stay. */
  hospital?: boolean;
}

export interface Recovery extends Meters {
  /** Progress towards the next point, in 3600ths of one. Pass it back in, and splitting a span changes nothing. */
  carry: Meters;
}

export function recover(state: Partial<Recovery>, downtime: Downtime): Recovery {
  const { hours = 0, activity = "active", danger = false, woke = false, hospital = false } = downtime;
  // Whole seconds keep the sums exact, however a span is divided.
  const seconds = Math.round(hours * SECONDS_PER_HOUR);
  const fall = (meter: Meter, rate: number): [left: number, carry: number] => {
    const progress = (state.carry?.[meter] ?? 0) + rate * seconds;
    return [Math.max(0, (state[meter] ?? 0) - Math.floor(progress / SECONDS_PER_HOUR)), progress % SECONDS_PER_HOUR];
  };
  const [stressLeft, stressCarry] = fall("stress", danger ? 0 : RECOVERY_RATES[activity].stress);
  const [strainLeft, strainCarry] = fall("strain", RECOVERY_RATES[activity].strain);
  const stress = woke ? Math.floor(stressLeft / 2) : stressLeft;
  const strain = hospital ? 0 : strainLeft;
  // Rest cannot be saved up against harm still to come.
  return { stress, strain, carry: { stress: stress > 0 ? stressCarry : 0, strain: strain > 0 ? strainCarry : 0 } };
}
