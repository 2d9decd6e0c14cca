import { arrayOf, integer, oneOf, optional, phrase, shape } from "../../table/base/index.ts";
import { aConditionOrNone } from "../data/conditions.ts";
import { HARMED_METERS, type HarmedMeter } from "../rules/attack.ts";
import type { Condition } from "../rules/vitals.ts";
import { spend } from "./actions.ts";
import { creatureChange } from "./define.ts";
import { lose } from "./harm.ts";

export interface ItemEffect {
  /** Negative ones heal. */
  amounts: { pool: HarmedMeter; amount: number }[];
  /** Spent from this turn, where an amount drains the next. */
  actions: number;
  gives: Condition;
  ends: Condition;
}

const condition = optional(aConditionOrNone, "");

/** What an item costs or does. Ruling: no Defense counts against it, and it heals at once, but not the dead. */
export const useItem = creatureChange<ItemEffect>(
  "use",
  {
    amounts: arrayOf(shape({ pool: oneOf(HARMED_METERS), amount: integer() })),
    actions: optional(integer(0), 0),
    gives: condition,
    ends: condition,
  },
  (data, { amounts, actions, gives, ends }, { creature }) => {
    const isDead = ends !== "dead" && creature.vitals().conditions.includes("dead");
    if (isDead && amounts.some(({ amount }) => amount < 0)) return [phrase("PDB6.Receipt.PastHelp")];
    data.conditions = data.conditions.filter((held) => held !== ends);
    if (gives && !data.conditions.includes(gives)) data.conditions.push(gives);
    return [
      ...spend(data, creature, actions),
      ...amounts.flatMap(({ pool, amount }) => lose(data, creature, pool, amount)),
    ];
  },
);
