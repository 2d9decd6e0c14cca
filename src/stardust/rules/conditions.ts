import type { OwnSituation, TargetSituation } from "./attack.ts";
import type { Bracket } from "./range.ts";

/** What a token can be marked with: the situations of the attack table, and the ends to which harms lead. */
export const CONDITIONS = [
  "prone",
  "crouching",
  "weakCover",
  "strongCover",
  "moving",
  "movingQuickly",
  "highGround",
  "highlighted",
  "onEdge",
  "unsuspecting",
  "immobilised",
  "crippledLimb",
  "outOfControl",
  "defeated",
  "dead",
] as const;
export type Condition = (typeof CONDITIONS)[number];

const EXCLUSIVE: readonly (readonly Condition[])[] = [
  ["prone", "crouching"],
  ["weakCover", "strongCover"],
  ["moving", "movingQuickly"],
  ["onEdge", "unsuspecting"],
];

export function isCondition(text: string): text is Condition {
  return CONDITIONS.some((condition) => condition === text);
}

/** The conditions that cannot hold together with this one. */
export function rivalsOf(condition: Condition): Condition[] {
  return (EXCLUSIVE.find((pair) => pair.includes(condition)) ?? []).filter((other) => other !== condition);
}

/** With this condition gained, in place of its rivals, or lost. */
export function withCondition(held: readonly Condition[], condition: Condition, active: boolean): Condition[] {
  if (held.includes(condition) === active) return [...held];
  const cleared = active ? rivalsOf(condition) : [condition];
  return [...held.filter((one) => !cleared.includes(one)), ...(active ? [condition] : [])];
}

export interface Combatant {
  conditions: readonly string[];
  silhouette: number;
  strainThresholds: number;
}

/** What matters about the one who is attacked. */
export type Mark = Pick<Combatant, "conditions" | "silhouette">;

function movementOf(conditions: readonly string[]): OwnSituation["movement"] {
  if (conditions.includes("movingQuickly")) return "quick";
  return conditions.includes("moving") ? "normal" : null;
}

/** All that the attacker's own state says about an attack. */
export const ownSituation = ({ conditions, strainThresholds }: Combatant): OwnSituation => ({
  movement: movementOf(conditions),
  visibility: null,
  attackerProne: conditions.includes("prone"),
  highGround: conditions.includes("highGround"),
  limbCrippled: conditions.includes("crippledLimb"),
  strainThresholds,
});

/** All that the target's state says about an attack by someone of this Silhouette. */
export function targetSituation(target: Mark | null, silhouette: number, bracket: Bracket | null): TargetSituation {
  const has = (condition: Condition): boolean => target?.conditions.includes(condition) ?? false;
  return {
    bracket,
    cover: has("strongCover") ? "strong" : has("weakCover") ? "weak" : null,
    targetMovement: movementOf(target?.conditions ?? []),
    awareness: has("unsuspecting") ? "unsuspecting" : has("onEdge") ? "onEdge" : null,
    silhouetteDifference: target ? target.silhouette - silhouette : 0,
    targetLow: has("prone") || has("crouching"),
    targetLit: has("highlighted"),
    targetHighGround: has("highGround"),
    targetHelpless: has("immobilised"),
  };
}

/** The character is in no state to act. */
export const isGrave = (condition: Condition): boolean => ["dead", "defeated", "outOfControl"].includes(condition);
