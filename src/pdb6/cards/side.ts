// One side of a check on a card: its correction, and what it costs its roller.
import { counted, phrase } from "../../table/base/index.ts";
import type { Effect } from "../../table/cards/index.ts";
import { pay } from "../changes/actions.ts";
import { poolOf, type Side } from "../checks/check.ts";
import { Pdb6Roll } from "../dice/roll.ts";
import { powerCost } from "../rules/powers.ts";

export function correct(check: Side, roll: unknown, correction: number): void {
  check.correction = correction;
  if (roll instanceof Pdb6Roll) roll.withPool(poolOf(check), correction);
}

const FREE = { actions: 0, ambush: "", item: "", use: "", stamina: 0, sanity: 0 } as const;

/** What a check costs its roller. Actions and the power are apart, so that a change of margin leaves actions alone. */
export function costEffects(check: Side, actor: string, margin: number | null, side = 0): Effect[] {
  const { name, actions, ambush, power } = check;
  const shared = { actor, name, timing: "now", isCost: true } as const;
  const effects: Effect[] = [];
  if (actor && (actions > 0 || ambush)) {
    const label = actions > 0 ? counted("PDB6.Receipt.Spent", actions) : phrase("PDB6.Ambush.Title");
    const order = pay.order({ ...FREE, actions, ambush });
    effects.push({ ...shared, slot: `actions${side}`, label, order, isRoutine: true });
  }
  if (!actor || !power) return effects;
  const { uses, stamina, sanity } = powerCost({ ...power, margin });
  if (uses + stamina + sanity > 0) {
    const order = pay.order({ ...FREE, item: power.item, use: uses > 0 ? power.period : "", stamina, sanity });
    effects.push({
      ...shared,
      slot: `power${side}`,
      label: phrase("PDB6.Card.PowerCost", { power: check.skill }),
      order,
    });
  }
  return effects;
}
