// A check while it is being set up: what the dialog edits, and what a macro or a command fills in.
import { DEFAULT_EFFORT, DEFAULT_TARGET } from "../rules/check.ts";
import { HUMAN_STAT, type Pool, type Stat } from "../rules/stats.ts";

export interface Draft {
  /** Blank when the check sets its own `pool`. */
  stat: Stat | "";
  pool: Pool;
  /** A skill or group as `skills.ts` names it, or blank. */
  skill: string;
  effort: number;
  target: number;
  partial: number | null;
  extraDice: number;
  extraRerolls: number;
  stress: number;
  strain: number;
  /** Modifiers ticked or unticked by hand, by id. */
  ticks: Record<string, boolean>;
  /** The name of the item that it is the use of, which heads its card. */
  item?: string;
}

export const newDraft = (given: Partial<Draft> = {}): Draft => ({
  stat: "",
  pool: HUMAN_STAT,
  skill: "",
  effort: DEFAULT_EFFORT,
  target: DEFAULT_TARGET,
  partial: null,
  extraDice: 0,
  extraRerolls: 0,
  stress: 0,
  strain: 0,
  ticks: {},
  ...given,
});
