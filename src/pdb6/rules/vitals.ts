import { sum } from "../../math/numbers.ts";
import { type House, houseRule } from "./house.ts";
import type { OwnId } from "./own.ts";

export const METERS = ["life", "stamina", "sanity"] as const;
export type Meter = (typeof METERS)[number];

/** Each pool's size is a skill's value. */
export const METER_RULES = {
  life: { skill: "endurance", half: "crippled", empty: "dead" },
  stamina: { skill: "endurance", half: "tired", empty: "unconscious" },
  sanity: { skill: "reasoning", half: "stunned", empty: "insane" },
} as const;

/** Each of these costs one action, and one success on every check. */
const HINDERING = ["bleeding", "confused", "crippled", "distracted", "stunned", "tired"] as const;
/** These leave no actions. */
export const DISABLING = ["paralyzed", "unconscious", "dead"] as const;
export const CONDITIONS = [...HINDERING, "insane", ...DISABLING] as const;
export type Condition = (typeof CONDITIONS)[number] | OwnId;

/** What a condition costs. A negative penalty is a bonus. */
export interface ConditionCost {
  id: Condition;
  actionPenalty: number;
  successPenalty: number;
}

export const MOST_PENALTY = 10;

const HINDRANCES = HINDERING.map((id): ConditionCost => ({ id, actionPenalty: 1, successPenalty: 1 }));

export const BASE_ACTIONS = 3;
export const BLEEDING_DAMAGE = 1;

export function isRulebookCondition(id: string): boolean {
  return CONDITIONS.some((condition) => condition === id);
}

export interface Gauge {
  value: number;
  max: number;
}

export interface Body extends Partial<Record<Meter, Gauge>> {
  /** Those set by hand. */
  conditions?: readonly Condition[];
  veteran?: boolean;
  baseActions?: number;
  /** A passed death save: unconscious at Life 0, instead of dead. */
  spared?: boolean;
}

export interface Vitals {
  conditions: Condition[];
  actions: number;
  successPenalty: number;
  dicePenalty: number;
}

export function trackedMeters(house: House = {}): Meter[] {
  const tracked = { life: true, stamina: houseRule(house, "trackStamina"), sanity: houseRule(house, "trackSanity") };
  return METERS.filter((meter) => tracked[meter]);
}

/** The conditions that follow from the pools alone, and so clear on healing. */
export function derivedConditions(body: Body, house: House = {}): Condition[] {
  return trackedMeters(house).flatMap((meter): Condition[] => {
    const gauge = body[meter];
    if (!gauge || gauge.max <= 0) return [];
    if (gauge.value <= 0) return [meter === "life" && body.spared ? "unconscious" : METER_RULES[meter].empty];
    if (meter === "stamina" && houseRule(house, "fatigue") === "ladder") return [];
    return gauge.value * 2 <= gauge.max ? [METER_RULES[meter].half] : [];
  });
}

/** The fatigue ladder: one die per 2 Stamina lost, one action per 3. */
function fatigue({ stamina }: Body, house: House): { dice: number; actions: number } {
  const applies = stamina && houseRule(house, "trackStamina") && houseRule(house, "fatigue") === "ladder";
  const lost = applies ? Math.max(0, stamina.max - stamina.value) : 0;
  return { dice: Math.floor(lost / 2), actions: Math.floor(lost / 3) };
}

/** The costs of those conditions that have any, the rulebook's first. */
export function costsOf(conditions: readonly Condition[], own: readonly ConditionCost[]): ConditionCost[] {
  return [...HINDRANCES, ...own].filter(({ id }) => conditions.includes(id));
}

/** Ruling: where conditions do not stack, the worst penalty and the best bonus count. */
export function totalPenalty(penalties: readonly number[], house: House): number {
  return houseRule(house, "conditionsStack") ? sum(penalties) : Math.max(0, ...penalties) + Math.min(0, ...penalties);
}

/** Someone's conditions, and what those cost them. `own` are the conditions that the GM made. */
export function vitals(body: Body, house: House = {}, own: readonly ConditionCost[] = []): Vitals {
  const conditions = [...new Set([...(body.conditions ?? []), ...derivedConditions(body, house)])].sort();
  const costs = costsOf(conditions, own);
  const total = (kind: "actionPenalty" | "successPenalty"): number =>
    totalPenalty(
      costs.map((cost) => cost[kind]),
      house,
    );
  const ladder = fatigue(body, house);
  const unhindered = (body.baseActions ?? BASE_ACTIONS) + (body.veteran ? 1 : 0);
  const actions = canAct(conditions) ? Math.max(0, unhindered - total("actionPenalty") - ladder.actions) : 0;
  return { conditions, actions, successPenalty: total("successPenalty"), dicePenalty: ladder.dice };
}

export function canAct(conditions: readonly Condition[]): boolean {
  return !DISABLING.some((condition) => conditions.includes(condition));
}

/** Whether Life is lost as a turn ends. */
export const bleeds = (conditions: readonly Condition[]): boolean =>
  conditions.includes("bleeding") && !conditions.includes("dead");
