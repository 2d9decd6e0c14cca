// A fighter's attacks, as a quick roll would make them with every reroll spent.
import { expectation } from "../../../math/distribution.ts";
import { type Die, throwFaces } from "../../../math/forecast/dice.ts";
import type { Move } from "../../../math/forecast/rules.ts";
import { namesSituation } from "../../../math/situations.ts";
import { armourAgainst } from "../armour.ts";
import { assumedBracket, attackEffort } from "../attack.ts";
import { countedFaces, exceededLimit, isSuccess, type Plan, planCheck, rerollRounds } from "../check.ts";
import { type Condition, isGrave, ownSituation, targetSituation } from "../conditions.ts";
import { tiersAbove } from "../harms.ts";
import { weaponGroup } from "../hit.ts";
import type { House } from "../house.ts";
import { THRESHOLD_PERCENT } from "../meters.ts";
import { adjustCheck, type CheckNumbers, modifiedPart } from "../modified-check.ts";
import { modifiedStat, type Modifier } from "../modifiers.ts";
import { successDistribution } from "../odds.ts";
import { attackQuality, strainWith } from "../outcome.ts";
import type { Fighter, FightOutcome, FightWeapon, Guard, Hit, Stance, Step } from "./fighter.ts";
import { blowOf } from "./suffering.ts";

/** Ours: whoever is immobilised is unable to attack, and so is left alone like the fallen. */
export const putsOut = (condition: Condition): boolean => isGrave(condition) || condition === "immobilised";

/** Ours, for choosing a weapon, in points of Stress or Strain. A harm is worth its threshold. */
const WORTH = { puttingOut: 300, ailment: 10 };

function worthOf(hit: Hit, { armour, outAt, conditions }: Guard): number {
  const { harm, stress = 0, strain = 0 } = blowOf(hit, armour);
  const { status, condition } = hit;
  const isFinal = harm && (harm.lethal || (outAt && tiersAbove(harm.tier, outAt) >= 0));
  if (isFinal || (condition && putsOut(condition))) return WORTH.puttingOut;
  const ails = status || (condition && !conditions.includes(condition));
  return (harm ? THRESHOLD_PERCENT[harm.tier] : 0) + stress + strain + (ails ? WORTH.ailment : 0);
}

function succeeds(die: Die, { keepLower, effort }: Plan): boolean {
  return isSuccess(keepLower ? (countedFaces(throwFaces(die, 2), true)[0] ?? 0) : die(), effort);
}

/** Gives the successes. Only the dice that failed at first are kept, as no other is thrown again. */
function throwCheck(die: Die, plan: Plan, rerolls: number, house: House): number {
  const failed: { success: boolean; rerolled: boolean }[] = [];
  for (let thrown = 0; thrown < plan.dice; thrown++) {
    if (!succeeds(die, plan)) failed.push({ success: false, rerolled: false });
  }
  let successes = plan.dice - failed.length;
  if (rerolls === 0) return successes;
  for (const indexes of rerollRounds(() => failed, rerolls, house)) {
    for (const index of indexes) {
      const success = succeeds(die, plan);
      failed[index] = { success, rerolled: true };
      if (success) successes++;
    }
  }
  return successes;
}

function checkFor(fighter: Fighter, weapon: FightWeapon, modifiers: readonly Modifier[], effort: number): CheckNumbers {
  const changes = [...modifiers, ...weapon.modifiers].flatMap((modifier) => {
    const part = modifiedPart(modifier, weapon.context);
    const holds = part && (modifier.scope !== "situational" || namesSituation(modifier.subject, fighter.situations));
    return holds ? { part, value: modifier.value } : [];
  });
  return adjustCheck({ pool: weapon.pool, effort, target: weapon.accuracy, rerolls: weapon.rerolls }, changes);
}

function attackWith(weapon: FightWeapon, fighter: Fighter, stance: Stance, guard: Guard, house: House): Move<Step>[] {
  const { id, properties, spends, costs } = weapon;
  const { silhouette, visibility } = fighter;
  const by = weaponGroup(!!properties.ranged);
  const { effort, critical } = attackEffort({
    weapon: properties,
    ...ownSituation({ ...stance, silhouette }),
    ...targetSituation(guard, silhouette, weapon.bracket ?? assumedBracket(properties)),
    visibility,
  });
  const modifiers = [...fighter.modifiers, ...stance.modifiers];
  const check = checkFor(fighter, weapon, modifiers, effort + armourAgainst(guard.armour, "effortAgainst", by));
  if (exceededLimit(check, house)) return [];
  const plan = planCheck(check, house);

  const hitFor = ({ strainStat, ...outcome }: FightOutcome): Hit => {
    const stat = strainStat ? modifiedStat(fighter.stats[strainStat], modifiers, strainStat) : 0;
    return { ...outcome, strain: strainWith(outcome.strain, stat), by };
  };
  const hitOn = (successes: number): Hit => hitFor(weapon.outcomes[attackQuality(plan, successes, critical, house)]);
  const chances = critical ? [1] : successDistribution(check, house);
  const move: Move<Step> = {
    id,
    worth: expectation(chances, (successes) => worthOf(hitOn(successes), guard)),
    // Ours: the rulebook counts no actions, so a turn is one attack.
    endsTurn: true,
    roll: (die) => (critical ? 0 : throwCheck(die, plan, check.rerolls, house)),
    onTarget: (successes) => ({ hit: hitOn(successes) }),
    onRoller: () => (spends.length + costs.length > 0 ? { spends, costs } : null),
  };
  return [move];
}

export const attacksOf = (fighter: Fighter, stance: Stance, guard: Guard, house: House): Move<Step>[] =>
  fighter.weapons.flatMap((weapon, at) => (stance.loaded[at] ? attackWith(weapon, fighter, stance, guard, house) : []));
