// `5d6effort4skill2` in Foundry's own formulas.
import { Refusal } from "../../table/base/index.ts";
import type { DieModifier } from "../../table/rolls/index.ts";
import { DEFAULT_EFFORT, isOnDie, isSuccess, nextRerolls } from "../rules/check.ts";
import { LIMITS } from "../rules/limits.ts";
import { houseRules } from "../settings.ts";

type Die = Parameters<DieModifier>[0];

export const limitRefusal = (limit: keyof typeof LIMITS): Refusal =>
  new Refusal(`STARDUST.Limit.${limit}`, { max: LIMITS[limit] });

function count(die: Die, effort: number): void {
  if (die.faces !== 6) throw new Refusal("STARDUST.Formula.NotD6");
  if (die.results.filter(({ active }) => active).length > LIMITS.dice) throw limitRefusal("dice");
  // Foundry throws a negative number of dice as if it were positive. It is no dice.
  if ((die.number ?? 0) < 0)
    for (const result of die.results) Object.assign(result, { active: false, discarded: true });
  for (const result of die.results.filter(({ active }) => active)) {
    result.success = isSuccess(result.result, effort);
    result.count = Number(result.success);
  }
}

function readEffort(argument: number | null): number {
  if (argument === null || !isOnDie(argument)) throw new Refusal("STARDUST.Formula.Effort");
  return argument;
}

export const effortModifier: DieModifier = (die, argument) => count(die, readEffort(argument));

export const skillModifier: DieModifier = async (die, rerolls) => {
  if (rerolls === null) throw new Refusal("STARDUST.Formula.Skill");
  if (rerolls > LIMITS.rerolls) throw limitRefusal("rerolls");
  // The table applies `effort` first, so it is in the formula by now.
  const [, written] = /effort(\d+)/i.exec(die.formula) ?? [];
  const needed = written ? readEffort(Number(written)) : DEFAULT_EFFORT;
  const firstThrow = new Set(die.results);
  count(die, needed);
  for (let left = rerolls; left > 0; left--) {
    const active = die.results.filter((result) => result.active);
    const dice = active.map((result) => ({ success: !!result.success, rerolled: !firstThrow.has(result) }));
    const failed = active[nextRerolls(dice, 1, houseRules.read())[0] ?? -1];
    if (!failed) return;
    Object.assign(failed, { active: false, rerolled: true });
    await die.roll();
    count(die, needed);
  }
};
