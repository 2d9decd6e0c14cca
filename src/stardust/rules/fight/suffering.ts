// What blows, costs and turns do to a fighter, in the order of the table's changes.
import { afterSpending } from "../../../math/forecast/supplies.ts";
import { armourAgainst, strainChange, tierThroughArmour } from "../armour.ts";
import { withCondition } from "../conditions.ts";
import { type Effects, effectsOfHarm, type Found } from "../consequences.ts";
import { canBeDrained, drainOf } from "../drains.ts";
import { afterRound, hasEnded, namesakeOf, startTimer } from "../duration.ts";
import { tiersAbove } from "../harms.ts";
import type { House } from "../house.ts";
import { type Modifier, modifiedCap } from "../modifiers.ts";
import { harmDealt } from "../outcome.ts";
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
export function throughArmour(hit: Hit, modifiers: readonly Modifier[]): WrittenBlow {
  const { by, stress, strain, effects } = hit;
  const dealt = harmDealt({ ...hit, name: "" });
  const tier = dealt && tierThroughArmour(dealt, armourAgainst(modifiers, "harmTaken", by));
  return {
    harm: dealt && tier && { ...dealt, tier },
    stress,
    strain: strain + strainChange(modifiers, by, strain),
    written: effects && tier === dealt?.tier ? { modifiers: effects } : {},
  };
}

function withStatus(state: FightState, given: GivenStatus, now: number): FightState {
  const { name, modifiers } = given;
  const renewed = namesakeOf(state.statuses, name);
  const others = state.statuses.filter((status) => status !== renewed);
  return { ...state, statuses: [...others, { name, modifiers, ...startTimer(given, now) }] };
}

export function afterStep(fighter: Fighter, state: FightState, step: Step, setting: Setting): FightState {
  if (!("hit" in step)) {
    const spent = { ...state, supplies: afterSpending(state.supplies, step.spends) ?? state.supplies };
    return step.costs.reduce<FightState>((before, cost) => struck(fighter, before, cost, setting), spent);
  }
  const { status, condition } = step.hit;
  const hurt = struck(fighter, state, throughArmour(step.hit, modifiersOf(fighter, state)), setting);
  const after = status ? withStatus(hurt, status, setting.now) : hurt;
  return condition ? { ...after, conditions: withCondition(after.conditions, condition, true) } : after;
}

export function afterTurn(fighter: Fighter, state: FightState, setting: Setting): FightState {
  const strain = drainOf([...state.harms, ...state.statuses], "strainPerRound");
  const isDrained = strain > 0 && canBeDrained(state.conditions, state.strain);
  const drained = isDrained ? struck(fighter, state, { strain }, setting) : state;
  if (drained.statuses.length === 0) return drained;
  return { ...drained, statuses: drained.statuses.map(afterRound).filter((status) => !hasEnded(status, setting.now)) };
}
