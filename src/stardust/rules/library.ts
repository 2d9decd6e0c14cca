// The rules as macros and other programs call them, with every argument checked. Sheets and cards skip these checks,
// since an Active Effect or an old card may hold what a caller should not pass.
import {
  aCount,
  aFace,
  aFlag,
  aMeasure,
  among,
  aWhole,
  listOf,
  objectOf,
  wholeFrom,
  wholeWithin,
} from "../../math/arguments.ts";
import { type Attack, type AttackEffort, attackEffort, MOVEMENTS } from "./attack.ts";
import { type Check, planCheck, type Score, scoreCheck } from "./check.ts";
import { type Harm, HARM_KINDS, TIERS } from "./harms.ts";
import { type HitQuality, hitQuality } from "./hit.ts";
import type { House } from "./house.ts";
import { LIMITS, MOST_ON_METER } from "./limits.ts";
import { odds } from "./odds.ts";
import { type Bracket, BRACKETS, rangeBracket } from "./range.ts";
import { ACTIVITIES, type Downtime, type Meters, recover, type Recovery } from "./recovery.ts";
import { type Aftermath, type Blow, suffer, type Victim } from "./suffer.ts";
import type { WeaponProperties } from "./weapon.ts";

export const aHouse = objectOf<House>({
  groupRerolls: among(["best", "all"]),
  repeatRerolls: aFlag,
  effortOverflow: among(["extraDice", "extraTarget"]),
  zeroSuccessesMiss: aFlag,
  thresholdHarms: aFlag,
  harmDefaults: aFlag,
  recoverWithClock: aFlag,
});

const anAmount = wholeWithin(LIMITS.amount);

const aCheck = objectOf<Check & { faces?: readonly number[] }>(
  {
    pool: (name, value) => (value === "X" ? value : anAmount(name, value)),
    effort: aWhole,
    target: aWhole,
    partial: aWhole,
    rerolls: aWhole,
    faces: listOf(aFace),
  },
  ["pool"],
);

export function checkedScoreCheck(check: Check & { faces?: readonly number[] }, house: House = {}): Score {
  const [given, rules] = [aCheck("check", check), aHouse("house", house)];
  const { dice, keepLower } = planCheck(given, rules);
  if (given.pool !== "X") wholeFrom(0, keepLower ? 2 : dice)("check.faces.length", given.faces?.length ?? 0);
  return scoreCheck(given, rules);
}

export const checkedOdds = (check: Check, house: House = {}): number =>
  odds(aCheck("check", check), aHouse("house", house));

const aBracket = among(BRACKETS);

export const aWeapon = objectOf<WeaponProperties>({
  ranged: aFlag,
  rifle: aFlag,
  sniper: aFlag,
  scope: aFlag,
  homing: aFlag,
  effective(name, value) {
    const [near, far = near] = listOf(aBracket)(name, value);
    return [aBracket(`${name}[0]`, near), aBracket(`${name}[1]`, far)];
  },
});

/** The rule itself checks the other rows that have choices. */
const anAttack = objectOf<Attack>({
  weapon: aWeapon,
  attackerProne: aFlag,
  targetLow: aFlag,
  targetHelpless: aFlag,
  targetLit: aFlag,
  highGround: aFlag,
  targetHighGround: aFlag,
  targetMovement: among(MOVEMENTS),
  limbCrippled: aFlag,
  strainThresholds: aWhole,
  silhouetteDifference: aWhole,
});

export const checkedAttackEffort = (attack: Attack): AttackEffort => attackEffort(anAttack("attack", attack));

export const checkedRangeBracket = (metres: number): Bracket =>
  metres === Infinity ? "horizon" : rangeBracket(aMeasure("metres", metres));

export const checkedHitQuality = (successes: number, accuracy: number, house: House = {}): HitQuality =>
  hitQuality(aCount("successes", successes), anAmount("accuracy", accuracy), aHouse("house", house));

const METER_CHECKS = { stress: wholeFrom(0, MOST_ON_METER), strain: wholeFrom(0, MOST_ON_METER) };
const HARM_CHECKS = { tier: among(TIERS), kind: among(HARM_KINDS), lethal: aFlag };

const aVictim = objectOf<Victim>({
  ...METER_CHECKS,
  stressCap: wholeFrom(1),
  strainCap: wholeFrom(1),
  harms: listOf(objectOf<Harm>(HARM_CHECKS, ["tier"])),
});

const aBlow = objectOf<Blow>({
  harm: objectOf<Harm>(HARM_CHECKS, ["tier", "kind"]),
  stress: anAmount,
  strain: anAmount,
});

export const checkedSuffer = (victim: Victim, blow: Blow, house: House = {}): Aftermath =>
  suffer(aVictim("victim", victim), aBlow("blow", blow), aHouse("house", house));

const aState = objectOf<Partial<Recovery>>({
  ...METER_CHECKS,
  carry: objectOf<Meters>({ stress: aCount, strain: aCount }),
});

const aDowntime = objectOf<Downtime>({
  hours: aMeasure,
  activity: among(ACTIVITIES),
  danger: aFlag,
  woke: aFlag,
  hospital: aFlag,
});

export const checkedRecover = (state: Partial<Recovery>, downtime: Downtime): Recovery =>
  recover(aState("state", state), aDowntime("downtime", downtime));
