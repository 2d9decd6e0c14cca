// Plays the rules of blows, costs and turns on a copy of a fighter's state.
import { afterSpending } from "../../../math/forecast/supplies.ts";
import { throughArmour } from "../armour.ts";
import { withCondition } from "../conditions.ts";
import { type Effects, effectsOfHarm, type Found } from "../consequences.ts";
import { drainDue } from "../drains.ts";
import { namesakeOf, startTimer } from "../duration.ts";
import { tiersAbove } from "../harms.ts";
import type { House } from "../house.ts";
import { type Modifier, modifiedCap } from "../modifiers.ts";
import { harmDealt } from "../outcome.ts";
import { type Bearer, closeTurn, landBlow } from "../sequence.ts";
import { type Blow, conditionsFrom, suffer } from "../suffer.ts";
import { type Fighter, type FightState, type GivenStatus, type Hit, modifiersOf, type Step } from "./fighter.ts";

/** The world that a fight is in. Its clock stands still. */
export interface Setting {
  house: House;
  /** The library's harms for thresholds, and the GM's own defaults. */
  found: Found;
  now: number;
}

interface WrittenBlow extends Blow {
  written?: Partial<Effects>;
}

function struck(fighter: Fighter, state: FightState, blow: WrittenBlow, { house, found }: Setting): FightState {
  const modifiers = modifiersOf(fighter, state);
  const victim = {
    stress: state.stress,
    strain: state.strain,
    stressCap: modifiedCap(fighter.stressCap, modifiers, "stress"),
    strainCap: modifiedCap(fighter.strainCap, modifiers, "strain"),
    harms: state.harms,
  };
  const after = suffer(victim, blow, house);
  const harms = [...state.harms];
  for (const event of after.events) {
    if (event.type !== "harm") continue;
    const { tier, kind } = event.harm;
    harms.push({
      tier,
      kind,
      modifiers: effectsOfHarm(event, { written: blow.written ?? {} }, found, house).modifiers,
    });
  }
  // No rule reads their order, and fewer different states are quicker to play.
  harms.sort((one, other) => tiersAbove(one.tier, other.tier));
  const conditions = [...state.conditions, ...conditionsFrom(after, state.conditions, fighter.outAt)];
  return { ...state, stress: after.stress, strain: after.strain, harms, conditions };
}

/** What is left of a hit once it has met these modifiers. */
export function blowOf(hit: Hit, modifiers: readonly Modifier[]): WrittenBlow {
  const { by, stress, strain, effects } = hit;
  const written = effects ? { modifiers: effects } : {};
  return throughArmour({ harm: harmDealt({ ...hit, name: "" }), stress, strain, written }, modifiers, by);
}

/** Its steps edit `state`, and a forecast tells nothing of them. */
const bearerOf = (fighter: Fighter, state: FightState, setting: Setting): Bearer<WrittenBlow, GivenStatus, never> => ({
  strike(blow) {
    Object.assign(state, struck(fighter, state, blow, setting));
    return [];
  },
  giveStatus(given) {
    const { name, modifiers } = given;
    const renewed = namesakeOf(state.statuses, name);
    const others = state.statuses.filter((status) => status !== renewed);
    state.statuses = [...others, { name, modifiers, ...startTimer(given, setting.now) }];
    return [];
  },
  setCondition(condition, isOn) {
    state.conditions = withCondition(state.conditions, condition, isOn);
    return [];
  },
});

export function afterStep(fighter: Fighter, state: FightState, step: Step, setting: Setting): FightState {
  const next = { ...state };
  const bearer = bearerOf(fighter, next, setting);
  if ("hit" in step) {
    const { status, condition } = step.hit;
    const dealt = blowOf(step.hit, modifiersOf(fighter, state));
    landBlow(bearer, { dealt, status, ends: null, condition: condition || null });
  } else {
    next.supplies = afterSpending(state.supplies, step.spends) ?? state.supplies;
    for (const cost of step.costs) bearer.strike(cost);
  }
  return next;
}

export function afterTurn(fighter: Fighter, state: FightState, setting: Setting): FightState {
  const next = { ...state };
  closeTurn(next, setting.now, (drain) => {
    const due = drainDue([...next.harms, ...next.statuses], drain, next);
    return due ? bearerOf(fighter, next, setting).strike({ strain: due.strain }) : [];
  });
  return next;
}
