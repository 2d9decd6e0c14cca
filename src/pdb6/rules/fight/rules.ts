import type { FightRules } from "../../../math/forecast/rules.ts";
import { actionsLeft } from "../actions.ts";
import { maySaveFromDeath } from "../recovery.ts";
import { type Meter, trackedMeters } from "../vitals.ts";
import { attacksOf, deathSaveOf, putsOut, usesFor } from "./attacks.ts";
import { bodyOf, leftIn, type Setting, type Shapes, vitalsOf } from "./fighter.ts";
import { afterStep, atEndOfTurn, atStartOfTurn } from "./suffering.ts";

const byMeter = <T>(each: (meter: Meter) => T): Record<Meter, T> => ({
  life: each("life"),
  stamina: each("stamina"),
  sanity: each("sanity"),
});

export const fightRules = (setting: Setting): FightRules<Shapes> => ({
  stateOf(fighter) {
    const { spared, turn, conditions, guard, supplies } = fighter;
    const losses = byMeter((meter) => ({ lost: Math.max(0, fighter[meter].max - fighter[meter].value) }));
    return { ...losses, spared, turn, conditions, guard, supplies };
  },
  after: (fighter, state, step) => afterStep(fighter, state, step, setting),
  atTurn: (fighter, state, phase) => (phase === "start" ? atStartOfTurn : atEndOfTurn)(fighter, state, setting),
  standing(fighter, state) {
    const { conditions } = vitalsOf(fighter, state, setting);
    if (conditions.includes("dead")) return "dead";
    return putsOut(conditions) ? "out" : "fighting";
  },
  wounds: (fighter, state) =>
    Object.fromEntries(
      trackedMeters(setting.house).map((meter) => [meter, fighter[meter].value - leftIn(fighter, state, meter)]),
    ),
  stance(fighter, state) {
    const { actions, dicePenalty, successPenalty } = vitalsOf(fighter, state, setting);
    const ready = fighter.attacks.map((attack) => usesFor(attack, state.supplies));
    return { actionsLeft: actionsLeft(actions, state.turn), dicePenalty, successPenalty, ready };
  },
  guard: (fighter, state) => ({
    defense: fighter.defense,
    defenseAgainst: fighter.defenseAgainst,
    guard: state.guard,
    conditions: state.conditions,
    left: byMeter((meter) => leftIn(fighter, state, meter)),
  }),
  attacks: (fighter, stance, guard) => attacksOf(fighter, stance, guard, setting.house),
  save: (fighter, state) =>
    maySaveFromDeath(bodyOf(fighter, state), setting.house)
      ? deathSaveOf(fighter, vitalsOf(fighter, state, setting))
      : null,
});
