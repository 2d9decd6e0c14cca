import { clamp } from "../../math/numbers.ts";
import type { Condition } from "./conditions.ts";
import { type Harm, type HarmKind, landingTier, type Tier, tiersAbove } from "./harms.ts";
import { type House, houseRule } from "./house.ts";
import { MOST_ON_METER } from "./limits.ts";
import { crossings, DEFAULT_CAP, type Meter, THRESHOLD_HARM_KIND } from "./meters.ts";

export interface Victim {
  stress?: number;
  strain?: number;
  stressCap?: number;
  strainCap?: number;
  harms?: readonly Harm[];
}

/** Negative Stress or Strain heals. */
export interface Blow {
  harm?: Harm | null;
  stress?: number;
  strain?: number;
}

/** One link in the chain that a blow sets off. `cause` is the meter whose threshold gave the harm, if one did. */
export type BlowEvent =
  | { type: "harm"; harm: Harm; dealtAs: Tier; cause: Meter | null }
  | { type: "overflow"; harm: Harm; cause: Meter | null }
  | { type: "killed" }
  | { type: "meter"; meter: Meter; from: number; to: number }
  | { type: "spill"; amount: number }
  | { type: "threshold"; meter: Meter; at: number; tier: Tier };

export interface Aftermath {
  stress: number;
  strain: number;
  /** New harms come last. */
  harms: Harm[];
  /** The kind of each harm that overfilled the critical track, in order. */
  overflows: HarmKind[];
  /** Whether this blow kills. */
  dead: boolean;
  events: BlowEvent[];
}

/** Our ruling: a blow resolves in the order harm, Stress, Strain, and death does not stop it. */
export function suffer(victim: Victim, blow: Blow, house: House = {}): Aftermath {
  const { stress = 0, strain = 0, stressCap = DEFAULT_CAP, strainCap = DEFAULT_CAP, harms = [] } = victim;
  const { harm, stress: stressDealt = 0, strain: strainDealt = 0 } = blow;
  const state: Aftermath = { stress, strain, harms: [...harms], overflows: [], dead: false, events: [] };
  if (harm) takeHarm(state, harm, null);
  const spill = Math.max(0, stressDealt - Math.max(0, stressCap - stress));
  moveMeter(state, "stress", stressDealt - spill, stressCap, house);
  if (spill > 0) state.events.push({ type: "spill", amount: spill });
  moveMeter(state, "strain", strainDealt + spill, strainCap, house);
  return state;
}

/** The conditions that a blow adds to those `held`. Our rule: a harm of `outAt` or worse puts a minion out of the fight. */
export function conditionsFrom(after: Aftermath, held: readonly Condition[], outAt: Tier | ""): Condition[] {
  const putsOut = (event: BlowEvent): boolean =>
    outAt !== "" && (event.type === "overflow" || (event.type === "harm" && tiersAbove(event.harm.tier, outAt) >= 0));
  const brought: Condition[] = after.overflows.includes("mental") ? ["outOfControl"] : [];
  if (after.dead) brought.push("dead");
  else if (!held.includes("dead") && after.events.some(putsOut)) brought.push("defeated");
  return brought.filter((condition) => !held.includes(condition));
}

function takeHarm(state: Aftermath, harm: Harm, cause: Meter | null): void {
  const tier = landingTier(state.harms, harm.tier);
  if (tier) {
    const landed = { ...harm, tier };
    state.harms.push(landed);
    state.events.push({ type: "harm", harm: landed, dealtAs: harm.tier, cause });
  } else {
    state.overflows.push(harm.kind);
    state.events.push({ type: "overflow", harm, cause });
    state.dead ||= harm.kind === "physical";
  }
  if (!harm.lethal) return;
  state.dead = true;
  state.events.push({ type: "killed" });
}

function moveMeter(state: Aftermath, meter: Meter, amount: number, cap: number, house: House): void {
  const from = state[meter];
  const to = clamp(from + amount, 0, MOST_ON_METER);
  if (to === from) return;
  state[meter] = to;
  state.events.push({ type: "meter", meter, from, to });
  for (const { at, tier } of crossings(meter, from, to, cap)) {
    state.events.push({ type: "threshold", meter, at, tier });
    if (houseRule(house, "thresholdHarms")) takeHarm(state, { tier, kind: THRESHOLD_HARM_KIND[meter] }, meter);
  }
}
