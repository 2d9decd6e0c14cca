// The rules as macros and other programs call them, with every argument checked. Sheets and cards skip these checks,
// since an Active Effect or an old card may hold what a caller should not pass.
import {
  type ArgumentCheck,
  aCount,
  aFace,
  aFlag,
  among,
  aWhole,
  listOf,
  objectOf,
  wholeFrom,
  wholeWithin,
} from "../../math/arguments.ts";
import { damage } from "./attack.ts";
import { MAX_DICE, odds, type OddsQuery, type Pool, type Score, scoreCheck } from "./check.ts";
import { defense, type DefenseFigures } from "./defense.ts";
import { enemy, ENEMY_ROWS, ENEMY_TIERS, type EnemyFigures, type EnemyTier } from "./enemies.ts";
import { HARM_TYPES, type House, INITIATIVE_CHOICES } from "./house.ts";
import { isOwnId } from "./own.ts";
import { EQUIPMENT_GRADES, FEAT_KINDS, type FeatPrice, pointsSpent, type Purchases } from "./points.ts";
import { type Body, type ConditionCost, CONDITIONS, type Gauge, MOST_PENALTY, type Vitals, vitals } from "./vitals.ts";

export const aHouse = objectOf<House>({
  requireProficiency: aFlag,
  initiative: among(INITIATIVE_CHOICES),
  trackSanity: aFlag,
  trackStamina: aFlag,
  deathSave: aFlag,
  fatigue: among(["tired", "ladder"]),
  conditionsStack: aFlag,
  healing: among(["instant", "atRest"]),
  commonHarm: (name, value) => (isOwnId(value) ? String(value) : among(HARM_TYPES)(name, value)),
  trackCredits: aFlag,
  sightHinders: aFlag,
  countMoves: aFlag,
});

type Thrown = Pool & { faces?: readonly number[] };
type Query = OddsQuery & { needed?: number };

const aCheck = objectOf<Thrown & Query>({
  dice: wholeWithin(MAX_DICE),
  bonus: wholeWithin(MAX_DICE),
  faces: listOf(aFace),
  needed: aWhole,
  criticals: aFlag,
});

export const checkedScoreCheck = (check: Thrown): Score => scoreCheck(aCheck("check", check));

export const checkedOdds = (check: Query): number => odds(aCheck("check", check));

export const checkedDamage = (successes: number, against = 0): number =>
  damage(aCount("successes", successes), aWhole("defense", against ?? 0));

const aDefense = objectOf<DefenseFigures>({
  base: aWhole,
  equipment: listOf(aWhole),
  traits: listOf(aWhole),
  actions: listOf(aWhole),
});

export const checkedDefense = (figures: DefenseFigures = {}): number => defense(aDefense("figures", figures));

const aGauge = objectOf<Gauge>({ value: aWhole, max: aWhole }, ["value", "max"]);

const aBody = (conditions: readonly string[]): ArgumentCheck<Body> =>
  objectOf<Body>({
    life: aGauge,
    stamina: aGauge,
    sanity: aGauge,
    conditions: listOf(among(conditions)),
    veteran: aFlag,
    baseActions: aWhole,
    spared: aFlag,
  });

const aName: ArgumentCheck<string> = (name, value) => {
  if (typeof value !== "string" || value === "") throw new RangeError(`${name} must be text`);
  return value;
};

export const aCost = objectOf<ConditionCost>(
  { id: aName, actionPenalty: wholeWithin(MOST_PENALTY), successPenalty: wholeWithin(MOST_PENALTY) },
  ["id", "actionPenalty", "successPenalty"],
);

export function checkedVitals(body: Body, house: House = {}, own: readonly ConditionCost[] = []): Vitals {
  const costs = listOf(aCost)("own", own);
  const ids = [...CONDITIONS, ...costs.map(({ id }) => id)];
  const twice = ids.find((id, at) => ids.indexOf(id) < at);
  if (twice) throw new RangeError(`own names "${twice}", which is already a condition`);
  return vitals(aBody(ids)("body", body), aHouse("house", house), costs);
}

const aFeat = objectOf<FeatPrice>(
  { kind: among(FEAT_KINDS), grade: wholeFrom(1, EQUIPMENT_GRADES.length), free: aFlag, discount: aWhole },
  ["kind"],
);

const aBuild = objectOf<Purchases>({ skills: listOf(aCount), feats: listOf(aFeat) });

export const checkedPointsSpent = (build: Purchases): number => pointsSpent(aBuild("build", build));

const aShift = objectOf<Partial<EnemyFigures>>(Object.fromEntries(ENEMY_ROWS.map((row) => [row, aWhole])));

export const checkedEnemy = (tier: EnemyTier, shifts: Partial<EnemyFigures> = {}): EnemyFigures =>
  enemy(among(ENEMY_TIERS)("tier", tier), aShift("shifts", shifts));
