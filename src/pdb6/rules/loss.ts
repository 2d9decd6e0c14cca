import { clamp } from "../../math/numbers.ts";
import type { TurnState } from "./actions.ts";
import { type HarmedMeter, harmedMeter } from "./attack.ts";
import type { House } from "./house.ts";
import type { Condition, Meter } from "./vitals.ts";

/** All that harm changes. */
export interface Harmable extends Record<Meter, { lost: number }> {
  spared: boolean;
  turn: TurnState;
}

/** What was left in a pool and what is now, or for actions the damage that waits for the next turn. */
export interface Loss {
  pool: HarmedMeter;
  from: number;
  to: number;
}

/** Edits `state`. A condition does not stack. */
export function takeCondition(state: { conditions: Condition[] }, condition: Condition | ""): void {
  if (condition && !state.conditions.includes(condition)) state.conditions.push(condition);
}

/** Edits `state`: takes `amount` from a pool, or gives it back if negative. Null for a pool that is not tracked. */
export function takeLoss(
  state: Harmable,
  sizes: Readonly<Record<Meter, { max: number }>>,
  aimedAt: HarmedMeter,
  amount: number,
  house: House,
): Loss | null {
  const pool = amount > 0 ? harmedMeter(aimedAt, house) : aimedAt;
  if (pool === null) return null;
  if (pool === "actions") {
    const from = state.turn.pending;
    state.turn.pending = Math.max(0, from + amount);
    return { pool, from, to: state.turn.pending };
  }
  const { max } = sizes[pool];
  const from = Math.max(0, max - state[pool].lost);
  if (amount === 0) return { pool, from, to: from };
  // Any wound undoes a death save, and any healing makes it needless.
  if (pool === "life") state.spared = false;
  const to = clamp(from - amount, 0, max);
  state[pool].lost = max - to;
  return { pool, from, to };
}
