// A fighter's attacks and its death save, as a quick roll would make them.
import { type Distribution, expectation } from "../../../math/distribution.ts";
import { throwFaces } from "../../../math/forecast/dice.ts";
import type { Move } from "../../../math/forecast/rules.ts";
import { afterSpending, type Supplies } from "../../../math/forecast/supplies.ts";
import { actionsFor } from "../actions.ts";
import { damage, harmedMeter, successesToHit } from "../attack.ts";
import {
  diceThrown,
  MAX_DICE,
  type Pace,
  PACES,
  type Pool,
  scoreCheck,
  successDistribution,
  totalPool,
} from "../check.ts";
import type { House } from "../house.ts";
import { powerCost, type UsePeriod, usualPeriod } from "../powers.ts";
import { SAVE_DIFFICULTY } from "../recovery.ts";
import { canAct, type Condition, type Vitals } from "../vitals.ts";
import type { FightAttack, Fighter, Guard, Stance, Step } from "./fighter.ts";

type Penalties = Pick<Vitals, "dicePenalty" | "successPenalty">;
type Uses = NonNullable<Stance["ready"][number]>;

/** Ours: the insane have no control, and so take no more part than the fallen. */
export const putsOut = (conditions: readonly Condition[]): boolean =>
  !canAct(conditions) || conditions.includes("insane");

/** Ours: nobody combines checks, but two actions go into one attack where that does more than two attacks. */
const PACES_TRIED: readonly Pace[] = ["normal", "twoActions"];

/** Ours, for choosing an attack: a point of action damage or a new condition is worth this much Life. */
const HINDRANCE_IN_LIFE = 0.5;

/** The share that a hit takes of what keeps its target in the fight. */
function worthOf({ pool, condition }: FightAttack, amount: number, { left, conditions }: Guard, house: House): number {
  if (amount === 0) return 0;
  if (putsOut([condition])) return 1;
  const meter = harmedMeter(pool, house);
  const hindrances = (meter === "actions" ? amount : 0) + (condition && !conditions.includes(condition) ? 1 : 0);
  const taken = meter && meter !== "actions" ? amount / Math.max(1, left[meter]) : 0;
  return Math.min(1, taken + (hindrances * HINDRANCE_IN_LIFE) / Math.max(1, left.life));
}

/** Null if the attack cannot be paid for. */
export function usesFor({ power, spends }: FightAttack, supplies: Supplies): Uses | null {
  if (!afterSpending(supplies, spends)) return null;
  if (!power) return { supply: null, usesLeft: null };
  const left = (period: UsePeriod): number | null => (power[period] === null ? null : (supplies[power[period]] ?? 0));
  const period = usualPeriod(left);
  const usesLeft = left(period);
  if (powerCost({ ...power, usesLeft, margin: null }).overdrawn) return null;
  // How many are left changes no cost, and fewer different stances are quicker to play.
  return { supply: power[period], usesLeft: usesLeft && 1 };
}

function paymentFor({ power, spends, costs }: FightAttack, { supply, usesLeft }: Uses, margin: number): Step {
  if (!power) return { spends, amounts: costs };
  const { uses, stamina, sanity } = powerCost({ ...power, usesLeft, margin });
  return {
    spends: supply && uses > 0 ? [...spends, { supply, count: uses }] : spends,
    amounts: [{ pool: "stamina", amount: stamina }, { pool: "sanity", amount: sanity }, ...costs],
  };
}

const poolFor = (dice: number, { dicePenalty, successPenalty }: Penalties, pace: Pace): Required<Pool> =>
  totalPool(dice, [{ label: "", dice: -dicePenalty, successes: PACES[pace].successes - successPenalty }]);

const rollOf =
  ({ dice, bonus }: Required<Pool>): Move<Step>["roll"] =>
  (die) =>
    scoreCheck({ dice, bonus, faces: throwFaces(die, diceThrown(dice)) }).successes;

const distributions = new Map<string, Distribution>();

function chancesOf(pool: Required<Pool>): Distribution {
  const key = `${pool.dice} ${pool.bonus}`;
  const chances = distributions.get(key) ?? successDistribution(pool);
  distributions.set(key, chances);
  return chances;
}

export function attacksOf({ attacks }: Fighter, stance: Stance, guard: Guard, house: House): Move<Step>[] {
  const paces = PACES_TRIED.filter((pace) => actionsFor(pace, false) <= stance.actionsLeft);
  return paces.flatMap((pace) =>
    attacks.flatMap((attack, at): Move<Step>[] => {
      const [uses, pool] = [stance.ready[at], poolFor(attack.dice, stance, pace)];
      if (!uses || Math.max(pool.dice, Math.abs(pool.bonus)) > MAX_DICE) return [];
      const actions = actionsFor(pace, false);
      const defense = (guard.defenseAgainst[attack.harm] ?? guard.defense) + guard.guard;
      const worth = expectation(chancesOf(pool), (successes) =>
        worthOf(attack, damage(successes, defense), guard, house),
      );
      const move: Move<Step> = {
        id: `${attack.id} ${pace}`,
        worth: worth / actions,
        endsTurn: false,
        roll: rollOf(pool),
        onTarget(successes) {
          const amount = damage(successes, defense);
          return amount > 0 ? { amounts: [{ pool: attack.pool, amount }], condition: attack.condition } : null;
        },
        onRoller: (successes) => ({ actions, ...paymentFor(attack, uses, successes - successesToHit(defense)) }),
      };
      return [move];
    }),
  );
}

export const deathSaveOf = ({ saveDice }: Fighter, penalties: Penalties): Move<Step> => ({
  id: "deathSave",
  worth: 1,
  endsTurn: false,
  roll: rollOf(poolFor(saveDice, penalties, "normal")),
  onTarget: () => null,
  onRoller: (successes) => (successes >= SAVE_DIFFICULTY ? { spared: true } : { condition: "dead" }),
});
