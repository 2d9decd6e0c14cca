// Plays the rules of hits, costs and turns on a copy of a fighter's state.
import { afterSpending } from "../../../math/forecast/supplies.ts";
import { gainAction } from "../actions.ts";
import { takeCondition, takeLoss } from "../loss.ts";
import { closeTurn, openTurn, type TurnTaker } from "../turn.ts";
import { canAct } from "../vitals.ts";
import { type Fighter, type FightState, type Setting, type Step, vitalsOf } from "./fighter.ts";

const copyOf = (state: FightState): FightState => ({
  ...state,
  life: { ...state.life },
  stamina: { ...state.stamina },
  sanity: { ...state.sanity },
  turn: { ...state.turn },
  conditions: [...state.conditions],
});

const takerOf = (fighter: Fighter, state: FightState, setting: Setting): TurnTaker<unknown> => ({
  state,
  conditions: () => vitalsOf(fighter, state, setting).conditions,
  lose: (pool, amount) => [takeLoss(state, fighter, pool, amount, setting.house)],
});

export function afterStep(fighter: Fighter, state: FightState, step: Step, { house }: Setting): FightState {
  const { amounts = [], condition = "", actions = 0, spends = [], spared = state.spared } = step;
  const next = { ...copyOf(state), spared, supplies: afterSpending(state.supplies, spends) ?? state.supplies };
  next.turn.spent += actions;
  takeCondition(next, condition);
  for (const { pool, amount } of amounts) takeLoss(next, fighter, pool, amount, house);
  return next;
}

export function atStartOfTurn(fighter: Fighter, state: FightState, setting: Setting): FightState {
  const next = copyOf(state);
  openTurn(takerOf(fighter, next, setting), fighter.regeneration, (turn) => Object.assign(next, { turn, guard: 0 }));
  if (fighter.actionPools.length === 0 || !canAct(vitalsOf(fighter, next, setting).conditions)) return next;
  // A tactic: it draws on every action pool that has something left.
  return fighter.actionPools.reduce((before, supply) => {
    const supplies = afterSpending(before.supplies, [{ supply, count: 1 }]);
    return supplies ? { ...before, supplies, turn: gainAction(before.turn) } : before;
  }, next);
}

export function atEndOfTurn(fighter: Fighter, state: FightState, setting: Setting): FightState {
  const next = copyOf(state);
  closeTurn(takerOf(fighter, next, setting));
  return next;
}
