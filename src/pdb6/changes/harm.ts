import { boolean, counted, integer, oneOf, optional, type Phrase, phrase, Refusal } from "../../table/base/index.ts";
import { aCondition, aConditionOrNone, conditionPhrase } from "../data/conditions.ts";
import type { CreatureData } from "../data/creature-data.ts";
import type { CreatureModel } from "../data/creature.ts";
import { HARMED_METERS, type HarmedMeter } from "../rules/attack.ts";
import { takeCondition, takeLoss } from "../rules/loss.ts";
import type { TurnTaker } from "../rules/turn.ts";
import { type Condition, derivedConditions, METER_RULES, METERS } from "../rules/vitals.ts";
import { houseRules } from "../settings.ts";
import { creatureChange } from "./define.ts";

/** Takes `amount` from a pool, or gives it back if negative. */
export function lose(data: CreatureData, creature: CreatureModel, aimedAt: HarmedMeter, amount: number): Phrase[] {
  const loss = takeLoss(data, creature, aimedAt, amount, houseRules.read());
  if (!loss) return [phrase("PDB6.Receipt.Untracked")];
  const { pool, from, to } = loss;
  if (from === to) return [];
  if (pool === "actions") return [counted("PDB6.Receipt.Drained", to)];
  return [phrase("PDB6.Receipt.Pool", { pool: phrase(`PDB6.Pool.${pool}`), from, to })];
}

export const turnTaker = (data: CreatureData, creature: CreatureModel): TurnTaker<Phrase> => ({
  state: data,
  conditions: () => creature.vitals(data).conditions,
  lose: (pool, amount) => lose(data, creature, pool, amount),
});

export const harm = creatureChange<{ pool: HarmedMeter; amount: number; condition: Condition | "" }>(
  "harm",
  { pool: oneOf(HARMED_METERS), amount: integer(), condition: optional(aConditionOrNone, "") },
  (data, { pool, amount, condition }, { creature }) => {
    takeCondition(data, condition);
    return lose(data, creature, pool, amount);
  },
);

export const setCondition = creatureChange<{ condition: Condition; active: boolean }>(
  "condition",
  { condition: aCondition, active: boolean },
  (data, { condition, active }, { creature }) => {
    const isDerived = derivedConditions(creature.body(), houseRules.read()).includes(condition);
    if (!active && isDerived && !data.conditions.includes(condition)) {
      const isCause = (pool: (typeof METERS)[number]) => Object.values<string>(METER_RULES[pool]).includes(condition);
      const pool = data.spared && condition === "unconscious" ? "life" : METERS.find(isCause);
      throw new Refusal("PDB6.Refusal.Derived", {
        condition: conditionPhrase(condition),
        pool: phrase(`PDB6.Pool.${pool}`),
      });
    }
    const isNewlyHeld = active && isDerived && !data.conditions.includes(condition);
    data.conditions = [...data.conditions.filter((held) => held !== condition), ...(active ? [condition] : [])];
    return isNewlyHeld ? [phrase("PDB6.Receipt.Held", { condition: conditionPhrase(condition) })] : [];
  },
);

/** A passed death save. */
export const spare = creatureChange<object>("spare", {}, (data, _input, { creature }) => {
  data.spared = creature.life.value === 0;
  return [];
});
