// A character or an enemy as plain data, for rehearsing a fight.
import type { Spend, Supplies } from "../../../math/forecast/supplies.ts";
import type { TurnState } from "../actions.ts";
import type { HarmedMeter } from "../attack.ts";
import type { HarmType, House } from "../house.ts";
import type { Harmable } from "../loss.ts";
import type { PowerUse, UsePeriod } from "../powers.ts";
import type { Regained } from "../turn.ts";
import {
  type Body,
  type Condition,
  type ConditionCost,
  type Gauge,
  type Meter,
  type Vitals,
  vitals,
} from "../vitals.ts";

/** A negative one heals. */
export interface Amount {
  pool: HarmedMeter;
  amount: number;
}

export interface FightPower extends Omit<PowerUse, "usesLeft" | "margin">, Record<UsePeriod, string | null> {}

export interface FightAttack {
  id: string;
  /** With feats, gear and the scene, but before conditions and fatigue. */
  dice: number;
  harm: HarmType;
  pool: HarmedMeter;
  condition: Condition | "";
  /** For each period it names the supply that holds its uses, or null for no limit. */
  power: FightPower | null;
  spends: Spend[];
  costs: Amount[];
}

export interface Fighter extends Record<Meter, Gauge> {
  name: string;
  /** Before Veteran and conditions. */
  baseActions: number;
  veteran: boolean;
  /** Those set by hand. */
  conditions: Condition[];
  spared: boolean;
  turn: TurnState;
  /** With no defensive action, against any harm that `defenseAgainst` does not name. */
  defense: number;
  defenseAgainst: Record<string, number>;
  /** What its defensive actions add, until its next turn. */
  guard: number;
  attacks: FightAttack[];
  supplies: Supplies;
  /** The supplies that each give one more action a turn. */
  actionPools: string[];
  /** What it gets back as each turn starts. */
  regeneration: Regained[];
  /** The dice of its death save, before conditions and fatigue. */
  saveDice: number;
}

/** All that a fight changes. */
export interface FightState extends Harmable, Pick<Fighter, "conditions" | "guard" | "supplies"> {}

export interface Step {
  amounts?: Amount[];
  condition?: Condition | "";
  actions?: number;
  spends?: Spend[];
  spared?: boolean;
}

export interface Stance extends Pick<Vitals, "dicePenalty" | "successPenalty"> {
  actionsLeft: number;
  /** For each attack, null if too little is left for it, or else the uses that its power would draw on. */
  ready: ({ supply: string | null; usesLeft: number | null } | null)[];
}

export interface Guard extends Pick<Fighter, "defense" | "defenseAgainst" | "guard" | "conditions"> {
  left: Record<Meter, number>;
}

export interface Shapes {
  fighter: Fighter;
  state: FightState;
  step: Step;
  stance: Stance;
  guard: Guard;
}

/** The world that a fight is in. */
export interface Setting {
  house: House;
  /** The conditions that the GM made. */
  own: readonly ConditionCost[];
}

export const leftIn = (fighter: Fighter, state: FightState, meter: Meter): number =>
  Math.max(0, fighter[meter].max - state[meter].lost);

export function bodyOf(fighter: Fighter, state: FightState): Body {
  const gauge = (meter: Meter): Gauge => ({ max: fighter[meter].max, value: leftIn(fighter, state, meter) });
  const { baseActions, veteran } = fighter;
  const { conditions, spared } = state;
  return {
    life: gauge("life"),
    stamina: gauge("stamina"),
    sanity: gauge("sanity"),
    conditions,
    spared,
    baseActions,
    veteran,
  };
}

export const vitalsOf = (fighter: Fighter, state: FightState, { house, own }: Setting): Vitals =>
  vitals(bodyOf(fighter, state), house, own);
