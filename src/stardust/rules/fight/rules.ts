import type { FightRules } from "../../../math/forecast/rules.ts";
import { afterSpending } from "../../../math/forecast/supplies.ts";
import { countOn, TIERS } from "../harms.ts";
import { METERS, thresholdsReached } from "../meters.ts";
import { isArmour, modifiedCap } from "../modifiers.ts";
import { attacksOf, putsOut } from "./attacks.ts";
import { ailmentModifiers, modifiersOf, type Shapes } from "./fighter.ts";
import { afterStep, afterTurn, type Setting } from "./suffering.ts";

export const fightRules = (setting: Setting): FightRules<Shapes> => ({
  stateOf: ({ stress, strain, harms, statuses, conditions, supplies }) => ({
    stress,
    strain,
    harms,
    statuses,
    conditions,
    supplies,
  }),
  after: (fighter, state, step) => afterStep(fighter, state, step, setting),
  atTurn: (fighter, state, phase) => (phase === "end" ? afterTurn(fighter, state, setting) : state),
  standing(_fighter, { conditions }) {
    if (conditions.includes("dead")) return "dead";
    return conditions.some(putsOut) ? "out" : "fighting";
  },
  wounds: (fighter, state) =>
    Object.fromEntries([
      ...TIERS.map((tier) => [tier, countOn(state.harms, tier) - countOn(fighter.harms, tier)] as const),
      ...METERS.map((meter) => [meter, state[meter] - fighter[meter]] as const),
    ]),
  stance: (fighter, state) => ({
    modifiers: ailmentModifiers(state),
    conditions: state.conditions,
    strainThresholds: thresholdsReached(
      state.strain,
      modifiedCap(fighter.strainCap, modifiersOf(fighter, state), "strain"),
    ),
    loaded: fighter.weapons.map(({ spends }) => afterSpending(state.supplies, spends) !== null),
  }),
  guard: (fighter, state) => ({
    conditions: state.conditions,
    silhouette: fighter.silhouette,
    armour: modifiersOf(fighter, state).filter(({ affects }) => isArmour(affects)),
    outAt: fighter.outAt,
  }),
  attacks: (fighter, stance, guard) => attacksOf(fighter, stance, guard, setting.house),
});
