export const USE_PERIODS = ["encounter", "rest"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];

/** Beating what was needed by this much gives the use back. */
export const REFUND_MARGIN = 2;
export const EXHAUSTED_STAMINA_COST = 1;

export interface UseLimit {
  limited: boolean;
  /** Null means the power's value. */
  max: number | null;
}

/** How many uses a period allows, or null for no limit. */
export function usesAllowed({ limited, max }: UseLimit, value: number): number | null {
  return limited ? (max ?? value) : null;
}

/** Unless told otherwise, a power spends the uses that come back soonest. `left` is null for a period with no limit. */
export function usualPeriod(left: (period: UsePeriod) => number | null): UsePeriod {
  const limited = USE_PERIODS.filter((period) => left(period) !== null);
  return limited.find((period) => left(period) !== 0) ?? limited[0] ?? "rest";
}

export interface PowerUse {
  /** Null when the power has no limit. */
  usesLeft: number | null;
  /** Successes over what was needed; null when nothing was. */
  margin: number | null;
  refund: boolean;
  staminaWhenSpent: boolean;
  sanityCost: number;
}

export interface PowerCost {
  uses: number;
  stamina: number;
  sanity: number;
  refunded: boolean;
  /** It was used with no uses left and nothing to pay instead. */
  overdrawn: boolean;
}

/** What one use of a power costs. */
export function powerCost({ usesLeft, margin, refund, staminaWhenSpent, sanityCost }: PowerUse): PowerCost {
  const exhausted = usesLeft !== null && usesLeft <= 0;
  const hasUse = usesLeft !== null && !exhausted;
  const refunded = hasUse && refund && margin !== null && margin >= REFUND_MARGIN;
  return {
    uses: hasUse && !refunded ? 1 : 0,
    stamina: exhausted && staminaWhenSpent ? EXHAUSTED_STAMINA_COST : 0,
    sanity: sanityCost,
    refunded,
    overdrawn: exhausted && !staminaWhenSpent,
  };
}
