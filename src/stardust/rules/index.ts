export {
  checkedAttackEffort as attackEffort,
  checkedHitQuality as hitQuality,
  checkedOdds as odds,
  checkedRangeBracket as rangeBracket,
  checkedRecover as recover,
  checkedScoreCheck as scoreCheck,
  checkedSuffer as suffer,
} from "./library.ts";

export type { Attack, AttackEffort } from "./attack.ts";
export type { Check, Score } from "./check.ts";
export type { Harm, HarmKind, Tier } from "./harms.ts";
export type { HitQuality } from "./hit.ts";
export type { House } from "./house.ts";
export type { Bracket } from "./range.ts";
export type { Activity, Downtime, Recovery } from "./recovery.ts";
export type { Aftermath, Blow, Victim } from "./suffer.ts";
export type { WeaponProperties } from "./weapon.ts";
