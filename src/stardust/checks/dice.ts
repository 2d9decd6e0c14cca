import type { Dice } from "../../table/rolls/index.ts";
import { spendRerolls } from "../dice/rerolls.ts";
import { StardustRoll } from "../dice/roll.ts";
import { type CheckData, thrownPlan } from "./check.ts";

/** `spendsRerolls`: all of them, as the dice are thrown. */
export function diceFor(check: CheckData, spendsRerolls: boolean): Dice & { roll: StardustRoll } {
  const roll = StardustRoll.fromPlan(thrownPlan(check));
  if (!spendsRerolls) return { roll };
  return { roll, reroll: (throwMore) => spendRerolls(roll, check.rerolls, check.house, throwMore) };
}
