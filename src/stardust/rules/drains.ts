// Our rule: Strain that comes each round or each hour, as from poison or vacuum.
import { SECONDS_PER_HOUR, sum } from "../../math/numbers.ts";
import { LIMITS } from "./limits.ts";
import type { Drain, Modifier } from "./modifiers.ts";

/** A harm or a status. */
interface Ailment {
  modifiers: readonly Modifier[];
  endsAt?: number | null;
}

const drainOf = (ailments: readonly Ailment[], drain: Drain): number =>
  sum(
    ailments.flatMap(({ modifiers }) => modifiers.map((one) => (one.affects === drain ? Math.max(0, one.value) : 0))),
  );

/** The limit ends the count of hours for someone whom no threshold kills. */
export const canBeDrained = (conditions: readonly string[], strain: number): boolean =>
  !conditions.includes("dead") && strain < LIMITS.amount;

/** The Strain that comes of it once, and the ailments that deal it. Null if none does. */
export function drainDue<One extends Ailment>(
  ailments: readonly One[],
  drain: Drain,
  { conditions, strain }: { conditions: readonly string[]; strain: number },
): { strain: number; causes: One[] } | null {
  const causes = ailments.filter((one) => drainOf([one], drain) > 0);
  return causes.length > 0 && canBeDrained(conditions, strain) ? { strain: drainOf(causes, drain), causes } : null;
}

/** The world time until which Strain comes by the hour, or minus infinity. */
export const drainedUntil = (ailments: readonly Ailment[]): number =>
  Math.max(...ailments.filter((one) => drainOf([one], "strainPerHour") > 0).map(({ endsAt }) => endsAt ?? Infinity));

/** It comes on the world clock's full hours, so it needs no count of its own and no span's length matters. */
export const nextFullHour = (time: number): number => (Math.floor(time / SECONDS_PER_HOUR) + 1) * SECONDS_PER_HOUR;
