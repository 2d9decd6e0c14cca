import { wholeWithin } from "../../math/arguments.ts";
import { type House, houseRule } from "./house.ts";
import { LIMITS } from "./limits.ts";
import type { Pool } from "./stats.ts";

export const DEFAULT_EFFORT = 4;
export const DEFAULT_TARGET = 1;
const LOWEST_FACE = 1;
const HIGHEST_FACE = 6;

export interface Check {
  pool: Pool;
  effort?: number;
  target?: number;
  /** A lower Target that gives a partial success. */
  partial?: number | null;
  rerolls?: number;
}

/** A check as it meets the dice, once Effort off the die and Pool 0 are worked in. */
export interface Plan {
  /** Dice that can succeed: 1 at Pool 0, none for an X stat. */
  dice: number;
  /** Pool 0: the one die is thrown twice and the lower face kept. */
  keepLower: boolean;
  effort: number;
  target: number;
  partial: number | null;
  addedDice: number;
  addedTarget: number;
}

export type Result = "success" | "partial" | "failure";

/** Our ruling: dice added by Effort join the Pool, even a negative one, before the Pool 0 test. */
export function planCheck(check: Check, house: House = {}): Plan {
  const { pool, effort = DEFAULT_EFFORT, target = DEFAULT_TARGET, partial = null } = check;
  const above = Math.max(0, effort - HIGHEST_FACE);
  const addedTarget = houseRule(house, "effortOverflow") === "extraTarget" ? above : 0;
  const addedDice = pool === "X" ? 0 : Math.max(0, LOWEST_FACE - effort) + above - addedTarget;
  return {
    dice: pool === "X" ? 0 : Math.max(1, pool + addedDice),
    keepLower: pool !== "X" && pool + addedDice <= 0,
    effort: Math.min(HIGHEST_FACE, Math.max(LOWEST_FACE, effort)),
    target: Math.max(0, target + addedTarget),
    partial: partial !== null && partial < target ? Math.max(0, partial + addedTarget) : null,
    addedDice,
    addedTarget,
  };
}

/** The first limit that a check is past, if any. */
export function exceededLimit(check: Check, house: House = {}): "dice" | "rerolls" | "effort" | "target" | null {
  if (Math.abs(check.effort ?? 0) > LIMITS.effort) return "effort";
  if (planCheck(check, house).dice > LIMITS.dice) return "dice";
  if ((check.rerolls ?? 0) > LIMITS.rerolls) return "rerolls";
  return (check.target ?? 0) > LIMITS.target ? "target" : null;
}

/** The limits keep the working of odds short. */
export function requireWithinLimits(check: Check, house: House): void {
  for (const name of ["effort", "target", "rerolls"] as const) wholeWithin(LIMITS[name])(name, check[name] ?? 0);
  wholeWithin(LIMITS.dice)("dice", planCheck(check, house).dice);
}

export const isOnDie = (effort: number): boolean => effort >= LOWEST_FACE && effort <= HIGHEST_FACE;

export const isSuccess = (face: number, effort: number): boolean => face >= effort;

/** The faces that count out of one throw: all of them, or at Pool 0 the lower. */
export const countedFaces = (faces: readonly number[], keepLower: boolean): readonly number[] =>
  keepLower && faces.length > 0 ? [Math.min(...faces)] : faces;

export function resultOf(plan: Plan, successes: number): Result {
  if (plan.dice === 0) return "failure";
  if (successes >= plan.target) return "success";
  return plan.partial !== null && successes >= plan.partial ? "partial" : "failure";
}

export interface Score {
  successes: number;
  passed: boolean;
  result: Result;
}

/** Counts the final faces of a check: one for each die, or two at Pool 0. */
export function scoreCheck(check: Check & { faces?: readonly number[] }, house: House = {}): Score {
  requireWithinLimits(check, house);
  const plan = planCheck(check, house);
  const faces = plan.dice === 0 ? [] : (check.faces ?? []);
  const successes = countedFaces(faces, plan.keepLower).filter((face) => isSuccess(face, plan.effort)).length;
  const result = resultOf(plan, successes);
  return { successes, passed: result === "success", result };
}

/** Our ruling: only a failed die can be rerolled. */
export function canReroll(die: { success: boolean; rerolled: boolean }, house: House = {}): boolean {
  return !die.success && (!die.rerolled || houseRule(house, "repeatRerolls"));
}

/** The positions of the dice to throw next, when spending up to `rerolls` at once. */
export function nextRerolls(
  dice: readonly { success: boolean; rerolled: boolean }[],
  rerolls: number,
  house: House = {},
): number[] {
  // A plain loop, since a forecast comes here for every attack.
  const next: number[] = [];
  for (let index = 0; index < dice.length && next.length < rerolls; index++) {
    const die = dice[index];
    if (die && canReroll(die, house)) next.push(index);
  }
  return next;
}

/** Each handful to throw again, until the rerolls or the failed dice run out. `dice` gives them as they now lie. */
export function* rerollRounds(
  dice: () => readonly { success: boolean; rerolled: boolean }[],
  rerolls: number,
  house: House,
): Generator<number[]> {
  for (let left = rerolls; left > 0;) {
    const indexes = nextRerolls(dice(), left, house);
    if (indexes.length === 0) return;
    left -= indexes.length;
    yield indexes;
  }
}

/** The chance that one die of the plan succeeds on one throw. */
export function dieChance(plan: Plan): number {
  const chance = (HIGHEST_FACE + 1 - plan.effort) / HIGHEST_FACE;
  return plan.keepLower ? chance * chance : chance;
}
