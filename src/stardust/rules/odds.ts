import { atLeast, binomial, type Distribution } from "../../math/distribution.ts";
import { type Check, dieChance, planCheck, requireWithinLimits } from "./check.ts";
import { type House, houseRule } from "./house.ts";

/** The exact chance of each number of successes, for a player who spends every reroll they can. */
export function successDistribution(check: Check, house: House = {}): Distribution {
  requireWithinLimits(check, house);
  const plan = planCheck(check, house);
  const spread = houseRule(house, "repeatRerolls") ? withRepeatedRerolls : withOneRerollEach;
  return spread(plan.dice, Math.max(0, check.rerolls ?? 0), dieChance(plan));
}

/** The exact chance to pass, from 0 to 1. */
export function odds(check: Check, house: House = {}): number {
  const distribution = successDistribution(check, house);
  return check.pool === "X" ? 0 : atLeast(distribution, planCheck(check, house).target);
}

/** Each reroll is one more throw, until every die has succeeded. */
function withRepeatedRerolls(dice: number, rerolls: number, chance: number): Distribution {
  const throws = binomial(dice + rerolls, chance);
  return [...throws.slice(0, dice), atLeast(throws, dice)];
}

function withOneRerollEach(dice: number, rerolls: number, chance: number): Distribution {
  const totals = Array.from({ length: dice + 1 }, () => 0);
  binomial(dice, chance).forEach((firstChance, first) => {
    binomial(Math.min(rerolls, dice - first), chance).forEach((secondChance, second) => {
      totals[first + second] = (totals[first + second] ?? 0) + firstChance * secondChance;
    });
  });
  return totals;
}
