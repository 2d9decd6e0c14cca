// A forecast without Foundry. What a caller leaves out of a fighter is as on a new sheet.
import {
  aCount,
  aFlag,
  among,
  type ArgumentCheck,
  aWhole,
  listOf,
  objectOf,
  wholeFrom,
  wholeWithin,
} from "../../../math/arguments.ts";
import { aText, eachOf, filledObject, type Sketch } from "../../../math/forecast/arguments.ts";
import { checkedForecast, type PlainFight } from "../../../math/forecast/library.ts";
import { someSpends, someSupplies } from "../../../math/forecast/supplies.ts";
import type { Forecast } from "../../../math/forecast/tally.ts";
import { CONDITIONS } from "../conditions.ts";
import type { Listed } from "../consequences.ts";
import { DURATION_UNITS } from "../duration.ts";
import { HARM_KINDS, TIERS } from "../harms.ts";
import { attackStat, HIT_QUALITIES, weaponGroup } from "../hit.ts";
import type { House } from "../house.ts";
import { aHouse, aWeapon } from "../library.ts";
import { LIMITS, MOST_ON_METER } from "../limits.ts";
import { DEFAULT_CAP } from "../meters.ts";
import type { CheckContext } from "../modified-check.ts";
import { MODIFIABLE, SCOPES } from "../modifiers.ts";
import { BRACKETS } from "../range.ts";
import type { Meters } from "../recovery.ts";
import type { SkillName } from "../skills.ts";
import { HUMAN_STAT, type Pool, STATS, TAGS } from "../stats.ts";
import type { Fighter, FightOutcome, FightWeapon, GivenStatus, HeldHarm, HeldStatus } from "./fighter.ts";
import { fightRules } from "./rules.ts";

const anAmount = wholeFrom(0, LIMITS.amount);
const aPool: ArgumentCheck<Pool> = (name, value) => (value === "X" ? value : wholeWithin(LIMITS.dice)(name, value));
const aTierOrNone = among(["", ...TIERS]);

const someModifiers = listOf(
  filledObject<Listed>(
    { id: aText, affects: among(MODIFIABLE), value: wholeWithin(LIMITS.amount), scope: among(SCOPES), subject: aText },
    { id: "", scope: "always", subject: "" },
  ),
);

const anOutcome = filledObject<FightOutcome>(
  {
    tier: aTierOrNone,
    kind: among(HARM_KINDS),
    lethal: aFlag,
    stress: anAmount,
    strain: anAmount,
    strainStat: among(["", ...STATS]),
    effects: someModifiers,
    status: filledObject<GivenStatus>(
      { name: aText, modifiers: someModifiers, value: wholeFrom(1), unit: among(DURATION_UNITS) },
      { modifiers: [], value: null, unit: "rounds" },
    ),
    condition: among(["", ...CONDITIONS]),
  },
  {
    tier: "",
    kind: "physical",
    lethal: false,
    stress: 0,
    strain: 0,
    strainStat: "",
    effects: null,
    status: null,
    condition: "",
  },
);

const aFightWeapon: ArgumentCheck<FightWeapon> = (name, value) => {
  const ranged = !!objectOf<Partial<FightWeapon>>({ properties: aWeapon })(name, value).properties?.ranged;
  const context: CheckContext = {
    stat: attackStat(ranged),
    skill: null,
    groups: [weaponGroup(ranged)],
    tags: ["combat"],
  };
  return filledObject<FightWeapon>(
    {
      id: aText,
      pool: aPool,
      rerolls: wholeFrom(0, LIMITS.rerolls),
      accuracy: wholeFrom(0, LIMITS.target),
      properties: aWeapon,
      bracket: among(BRACKETS),
      context: filledObject<CheckContext>(
        {
          stat: among(STATS),
          skill: filledObject<SkillName>({ name: aText, key: aText }, { key: "" }),
          otherSkills: listOf(aText),
          groups: listOf(aText),
          tags: listOf(among(TAGS)),
        },
        { ...context, otherSkills: [] },
      ),
      modifiers: someModifiers,
      outcomes: eachOf(HIT_QUALITIES, anOutcome, anOutcome("", {})),
      spends: someSpends,
      costs: listOf(filledObject<Meters>({ stress: anAmount, strain: anAmount }, { stress: 0, strain: 0 })),
    },
    {
      id: "",
      pool: HUMAN_STAT,
      rerolls: 0,
      properties: {},
      bracket: null,
      context,
      modifiers: [],
      spends: [],
      costs: [],
    },
  )(name, value);
};

const someStats = eachOf(STATS, aPool, HUMAN_STAT);

export const aFighter = filledObject<Fighter>(
  {
    name: aText,
    stats: someStats,
    stress: wholeFrom(0, MOST_ON_METER),
    strain: wholeFrom(0, MOST_ON_METER),
    stressCap: wholeFrom(1),
    strainCap: wholeFrom(1),
    modifiers: someModifiers,
    harms: listOf(
      filledObject<HeldHarm>(
        { tier: among(TIERS), kind: among(HARM_KINDS), modifiers: someModifiers },
        { kind: "physical", modifiers: [] },
      ),
    ),
    statuses: listOf(
      filledObject<HeldStatus>(
        { name: aText, modifiers: someModifiers, rounds: aCount, endsAt: aWhole },
        { name: "", modifiers: [], rounds: null, endsAt: null },
      ),
    ),
    conditions: listOf(among(CONDITIONS)),
    silhouette: wholeWithin(LIMITS.silhouette),
    outAt: aTierOrNone,
    weapons: listOf(aFightWeapon),
    supplies: someSupplies,
    visibility: among(["lowForTarget", "low", "unseen"]),
    situations: listOf(aText),
  },
  {
    name: "",
    stats: someStats("", {}),
    stress: 0,
    strain: 0,
    stressCap: DEFAULT_CAP,
    strainCap: DEFAULT_CAP,
    modifiers: [],
    harms: [],
    statuses: [],
    conditions: [],
    silhouette: 0,
    outAt: "",
    weapons: [],
    supplies: {},
    visibility: null,
    situations: [],
  },
);

export const forecastStardust = (fight: PlainFight<Sketch<Fighter>>, house: House = {}): Forecast =>
  checkedForecast(fight, aFighter, fightRules({ house: aHouse("house", house), found: {}, now: 0 }));
