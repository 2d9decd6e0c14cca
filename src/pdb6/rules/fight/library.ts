// A forecast without Foundry.
import {
  aCount,
  aFlag,
  among,
  type ArgumentCheck,
  listOf,
  objectOf,
  wholeFrom,
  wholeWithin,
} from "../../../math/arguments.ts";
import { aText, filledObject, recordFor, type Sketch } from "../../../math/forecast/arguments.ts";
import { checkedForecast, type PlainFight } from "../../../math/forecast/library.ts";
import { someSpends, someSupplies } from "../../../math/forecast/supplies.ts";
import type { Forecast } from "../../../math/forecast/tally.ts";
import type { TurnState } from "../actions.ts";
import { HARMED_METERS } from "../attack.ts";
import { MAX_DICE } from "../check.ts";
import { type House, houseRule } from "../house.ts";
import { aCost, aHouse } from "../library.ts";
import { BASE_ACTIONS, type ConditionCost, CONDITIONS, type Gauge, METERS } from "../vitals.ts";
import type { Amount, FightAttack, Fighter, FightPower, Setting } from "./fighter.ts";
import { fightRules } from "./rules.ts";

const few = wholeFrom(0, MAX_DICE);

/** A number is a full pool of that size. */
const aPool: ArgumentCheck<Gauge> = (name, value) => {
  const given = typeof value === "number" ? { value, max: value } : value;
  const gauge = objectOf<Gauge>({ value: aCount, max: wholeFrom(1) }, ["value", "max"])(name, given);
  return { max: gauge.max, value: wholeFrom(0, gauge.max)(`${name}.value`, gauge.value) };
};

const aPower = filledObject<FightPower>(
  { encounter: aText, rest: aText, refund: aFlag, staminaWhenSpent: aFlag, sanityCost: few },
  { encounter: null, rest: null, refund: false, staminaWhenSpent: false, sanityCost: 0 },
);

const NO_TURN: TurnState = { spent: 0, bonus: 0, drained: 0, pending: 0 };

export function aFighterIn({ house, own }: Setting): ArgumentCheck<Fighter> {
  const conditions = [...CONDITIONS, ...own.map(({ id }) => id)];
  const anAttack = filledObject<FightAttack>(
    {
      id: aText,
      dice: few,
      harm: aText,
      pool: among(HARMED_METERS),
      condition: among(["", ...conditions]),
      power: aPower,
      spends: someSpends,
      costs: listOf(filledObject<Amount>({ pool: among(HARMED_METERS), amount: aCount }, {})),
    },
    { id: "", harm: houseRule(house, "commonHarm"), pool: "life", condition: "", power: null, spends: [], costs: [] },
  );
  return (name, value) => {
    const { life } = objectOf<Pick<Fighter, "life">>({ life: aPool }, ["life"])(name, value);
    const full = { value: life.max, max: life.max };
    return filledObject<Fighter>(
      {
        name: aText,
        life: aPool,
        stamina: aPool,
        sanity: aPool,
        baseActions: few,
        veteran: aFlag,
        conditions: listOf(among(conditions)),
        spared: aFlag,
        turn: filledObject<TurnState>({ spent: few, bonus: few, drained: few, pending: few }, NO_TURN),
        defense: few,
        defenseAgainst: recordFor(few),
        guard: few,
        attacks: listOf(anAttack),
        supplies: someSupplies,
        actionPools: listOf(aText),
        regeneration: listOf(filledObject({ pool: among(METERS), amount: few }, {})),
        saveDice: wholeWithin(MAX_DICE),
      },
      {
        name: "",
        stamina: full,
        sanity: full,
        baseActions: BASE_ACTIONS,
        veteran: false,
        conditions: [],
        spared: false,
        turn: NO_TURN,
        defense: 0,
        defenseAgainst: {},
        guard: 0,
        attacks: [],
        supplies: {},
        actionPools: [],
        regeneration: [],
        saveDice: life.max,
      },
    )(name, value);
  };
}

type GivenFighter = Sketch<Omit<Fighter, (typeof METERS)[number]>> & {
  life: Gauge | number;
  stamina?: Gauge | number;
  sanity?: Gauge | number;
};

export function forecastPdb6(
  fight: PlainFight<GivenFighter>,
  house: House = {},
  own: readonly ConditionCost[] = [],
): Forecast {
  const setting = { house: aHouse("house", house), own: listOf(aCost)("own", own) };
  return checkedForecast(fight, aFighterIn(setting), fightRules(setting));
}
