export const LIMITS = { dice: 100, rerolls: 100, effort: 100, target: 100, silhouette: 10, amount: 10_000 } as const;

/** Stress and Strain stop here: far past death, and far short of where adding to a number no longer changes it. */
export const MOST_ON_METER = 1_000_000_000;
