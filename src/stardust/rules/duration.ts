import { isSameName } from "../../math/names.ts";
import { SECONDS_PER_HOUR } from "../../math/numbers.ts";

export const DURATION_UNITS = ["rounds", "minutes", "hours", "days"] as const;
export type DurationUnit = (typeof DURATION_UNITS)[number];

const SECONDS = { minutes: 60, hours: SECONDS_PER_HOUR, days: 24 * SECONDS_PER_HOUR } as const;

const MOST_HOURS_STATED = 72;

export interface Duration {
  /** Null lasts until removed. */
  value: number | null;
  unit: DurationUnit;
}

/** When a status ends: at a world time, after a number of rounds, or, with neither, never. */
export interface Timer {
  endsAt: number | null;
  rounds: number | null;
}

export function startTimer({ value, unit }: Duration, now: number): Timer {
  if (value === null) return { endsAt: null, rounds: null };
  return unit === "rounds" ? { endsAt: null, rounds: value } : { endsAt: now + value * SECONDS[unit], rounds: null };
}

export function hasEnded({ endsAt, rounds }: Timer, now: number): boolean {
  return (endsAt !== null && endsAt <= now) || (rounds !== null && rounds <= 0);
}

/** As its bearer's turn ends. */
export const afterRound = <T extends Timer>(timer: T): T =>
  timer.rounds === null ? timer : { ...timer, rounds: timer.rounds - 1 };

/** Our ruling: a status given again under the same name starts this one afresh, and does not stack. */
export const namesakeOf = <T extends { name: string }>(statuses: readonly T[], name: string): T | undefined =>
  name ? statuses.find((one) => isSameName(one.name, name)) : undefined;

/** What is left, in the largest unit that states it exactly, or else rounded up to one that reads well. */
export function timeLeft({ endsAt, rounds }: Timer, now: number): Duration {
  if (endsAt === null) return { value: rounds, unit: "rounds" };
  const seconds = Math.max(0, endsAt - now);
  const exact = (["days", "hours"] as const).find((large) => seconds > 0 && seconds % SECONDS[large] === 0);
  const rounded = seconds < SECONDS.days ? "minutes" : "hours";
  const unit = seconds > MOST_HOURS_STATED * SECONDS.hours ? "days" : (exact ?? rounded);
  return { value: Math.ceil(seconds / SECONDS[unit]), unit };
}
