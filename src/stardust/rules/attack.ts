import { among } from "../../math/arguments.ts";
import { DEFAULT_EFFORT } from "./check.ts";
import { type Bracket, BRACKETS, bracketsOutside } from "./range.ts";
import type { WeaponProperties } from "./weapon.ts";

export const MOVEMENTS = ["normal", "quick"] as const;
type Movement = (typeof MOVEMENTS)[number];

export interface Attack {
  weapon?: WeaponProperties;
  bracket?: Bracket | null;
  cover?: "weak" | "strong" | null;
  /** The attacker's, or that of the faster combatant. */
  movement?: Movement | null;
  targetMovement?: Movement | null;
  visibility?: "lowForTarget" | "low" | "unseen" | null;
  awareness?: "onEdge" | "unsuspecting" | null;
  attackerProne?: boolean;
  /** Prone or crouching. */
  targetLow?: boolean;
  targetHelpless?: boolean;
  targetLit?: boolean;
  highGround?: boolean;
  /** Our ruling: it cancels the attacker's. */
  targetHighGround?: boolean;
  limbCrippled?: boolean;
  strainThresholds?: number;
  /** The target's Silhouette minus the attacker's. */
  silhouetteDifference?: number;
}

/** The rows that differ from target to target. The others belong to the weapon, the attacker or the scene. */
export const TARGET_ROWS = [
  "bracket",
  "cover",
  "targetMovement",
  "awareness",
  "silhouetteDifference",
  "targetLow",
  "targetLit",
  "targetHighGround",
  "targetHelpless",
] as const;
export type TargetSituation = Required<Pick<Attack, (typeof TARGET_ROWS)[number]>>;
export type OwnSituation = Required<Omit<Attack, keyof TargetSituation | "weapon">>;

/** Our ruling, for when there is no distance to measure. */
export function assumedBracket({ ranged, effective }: WeaponProperties = {}): Bracket | null {
  const [near = null, far = null] = effective ?? [];
  return ranged ? far : near;
}

export type EffortChange = number | "critical";
export type AppliesTo = "all" | "ranged" | "melee" | "rifles" | "notSnipers";

export interface EffortRow {
  appliesTo: AppliesTo;
  /** The change for a tick or for each step, or a change for each choice. */
  change: EffortChange | Readonly<Record<string, EffortChange>>;
}

/** Our ruling: the printed entries are grouped into rows, and only one entry of a row applies. */
export const EFFORT_TABLE = {
  outOfRange: { appliesTo: "ranged", change: +1 },
  bracket: { appliesTo: "notSnipers", change: { pointBlank: -2, close: -1 } },
  cover: { appliesTo: "ranged", change: { weak: +1, strong: +2 } },
  movement: { appliesTo: "ranged", change: { normal: +1, quick: +2 } },
  attackerProne: { appliesTo: "ranged", change: -1 },
  homing: { appliesTo: "ranged", change: -2 },
  scope: { appliesTo: "rifles", change: -1 },
  targetLow: { appliesTo: "melee", change: -2 },
  visibility: { appliesTo: "all", change: { lowForTarget: -1, low: +1, unseen: +2 } },
  targetLit: { appliesTo: "all", change: -1 },
  highGround: { appliesTo: "all", change: -1 },
  alien: { appliesTo: "all", change: { samePlan: +1, otherPlan: +2 } },
  wear: { appliesTo: "all", change: { mild: +1, damaged: +2 } },
  limbCrippled: { appliesTo: "all", change: +2 },
  strainThresholds: { appliesTo: "all", change: +1 },
  silhouetteDifference: { appliesTo: "all", change: -1 },
  awareness: { appliesTo: "all", change: { onEdge: -2, unsuspecting: "critical" } },
  targetHelpless: { appliesTo: "all", change: "critical" },
} as const satisfies Record<string, EffortRow>;

export type EffortRowId = keyof typeof EFFORT_TABLE;
export const EFFORT_ROWS = Object.keys(EFFORT_TABLE) as EffortRowId[];
/** Our ruling: Strain's steps above the cap add no Effort. */
export const MOST_STRAIN_THRESHOLDS = 3;

export function rowApplies(row: EffortRowId, weapon: WeaponProperties): boolean {
  const { ranged = false, rifle = false, sniper = false } = weapon;
  const applies = { all: true, ranged, melee: !ranged, rifles: rifle || sniper, notSnipers: ranged && !sniper };
  return applies[EFFORT_TABLE[row].appliesTo];
}

export interface EffortFactor {
  row: EffortRowId;
  /** The entry chosen, in a row that has several. */
  choice: string | null;
  change: EffortChange;
}

export interface AttackEffort {
  /** Before Effort off the die is worked in. */
  effort: number;
  /** An automatic critical hit: no dice are rolled. */
  critical: boolean;
  factors: EffortFactor[];
}

export function attackEffort(attack: Attack): AttackEffort {
  const { weapon = {}, bracket, strainThresholds = 0 } = attack;
  if (bracket) among(BRACKETS)("bracket", bracket);
  const answers: Partial<Record<EffortRowId, string | number | boolean | null>> = {
    ...attack,
    ...weapon,
    movement: attack.targetMovement === "quick" ? "quick" : attack.movement || attack.targetMovement,
    highGround: attack.highGround && !attack.targetHighGround,
    outOfRange: bracket && weapon.effective ? bracketsOutside(weapon.effective, bracket) : 0,
    strainThresholds: Math.min(MOST_STRAIN_THRESHOLDS, Math.max(0, strainThresholds)),
  };
  const factors = EFFORT_ROWS.filter((row) => rowApplies(row, weapon)).flatMap((row) => factorOf(row, answers[row]));
  return {
    effort: factors.reduce((sum, { change }) => (change === "critical" ? sum : sum + change), DEFAULT_EFFORT),
    critical: factors.some(({ change }) => change === "critical"),
    factors,
  };
}

function factorOf(row: EffortRowId, answer: string | number | boolean | null | undefined): EffortFactor[] {
  if (!answer || answer === "none") return [];
  const { change }: EffortRow = EFFORT_TABLE[row];
  if (change === "critical") return [{ row, choice: null, change }];
  if (typeof change === "number") return [{ row, choice: null, change: change * Number(answer) }];
  const choice = String(answer);
  if (row !== "bracket") among(Object.keys(change))(row, choice);
  const chosen = change[choice];
  return chosen === undefined ? [] : [{ row, choice, change: chosen }];
}
