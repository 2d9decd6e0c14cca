// Ours: the rulebook puts no price on anything.

export const PRICED = ["stat", "group", "skill"] as const;
export type Priced = (typeof PRICED)[number];

/** What one point of each costs. Awards are spent at these prices even while the budget is off. */
export interface Budget extends Record<Priced, number> {
  isOn: boolean;
  /** A new character's points. */
  start: number;
}

export const DEFAULT_BUDGET: Budget = { isOn: false, start: 20, stat: 3, group: 2, skill: 1 };
