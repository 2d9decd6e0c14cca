// What hits, costs and turns do to a fighter, in the order of the table's changes.
import { afterSpending } from "../../../math/forecast/supplies.ts";
import { endTurn, gainAction, startTurn } from "../actions.ts";
import { takeLoss } from "../loss.ts";
import { BLEEDING_DAMAGE, bleeds, canAct } from "../vitals.ts";
import { type Fighter, type FightState, type Setting, type Step, vitalsOf } from "./fighter.ts";

export function afterStep(fighter: Fighter, state: FightState, step: Step, { house }: Setting): FightState {
  const { amounts = [], condition, actions = 0, spends = [], spared = state.spared } = step;
  const { life, stamina, sanity, turn, conditions, supplies } = state;
  const next = {
    ...state,
    life: { ...life },
    stamina: { ...stamina },
    sanity: { ...sanity },
    spared,
    turn: { ...turn, spent: turn.spent + actions },
    conditions: condition && !conditions.includes(condition) ? [...conditions, condition] : conditions,
    supplies: afterSpending(supplies, spends) ?? supplies,
  };
  for (const { pool, amount } of amounts) takeLoss(next, fighter, pool, amount, house);
  return next;
}

export function atStartOfTurn(fighter: Fighter, state: FightState, setting: Setting): FightState {
  const due = fighter.regeneration.filter(({ pool }) => state[pool].lost > 0);
  const amounts = due.map(({ pool, amount }) => ({ pool, amount: -amount }));
  const next = afterStep(fighter, { ...state, turn: startTurn(state.turn), guard: 0 }, { amounts }, setting);
  if (fighter.actionPools.length === 0 || !canAct(vitalsOf(fighter, next, setting).conditions)) return next;
  return fighter.actionPools.reduce((before, supply) => {
    const supplies = afterSpending(before.supplies, [{ supply, count: 1 }]);
    return supplies ? { ...before, supplies, turn: gainAction(before.turn) } : before;
  }, next);
}

export function atEndOfTurn(fighter: Fighter, state: FightState, setting: Setting): FightState {
  const ended = { ...state, turn: endTurn(state.turn) };
  if (!bleeds(vitalsOf(fighter, state, setting).conditions)) return ended;
  return afterStep(fighter, ended, { amounts: [{ pool: "life", amount: BLEEDING_DAMAGE }] }, setting);
}
