// Our rule: the rulebook names armour, and gives it no figures.
import { sum } from "../../math/numbers.ts";
import { type Harm, type Tier, TIERS } from "./harms.ts";
import { type ArmourPart, hasScope, type Modifier } from "./modifiers.ts";
import type { Blow } from "./suffer.ts";

/** The kinds of attack that armour tells apart. They are the ids of the weapons' skill groups. */
export const ATTACK_KINDS = ["ranged", "melee"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export function armourAgainst(modifiers: readonly Modifier[], part: ArmourPart, attack: AttackKind): number {
  const holds = (one: Modifier): boolean => one.affects === part && (!hasScope(one) || one.subject === attack);
  return sum(modifiers.filter(holds).map(({ value }) => value));
}

/** Null when nothing is left of the harm. Only a physical one is changed, and none that kills outright. */
function tierThroughArmour({ tier, kind, lethal }: Harm, steps: number): Tier | null {
  if (kind !== "physical" || lethal) return tier;
  return TIERS[Math.min(TIERS.length - 1, TIERS.indexOf(tier) + steps)] ?? null;
}

/** What armour adds to the Strain of a hit. It makes none out of none, and heals nothing. */
const strainChange = (modifiers: readonly Modifier[], attack: AttackKind, strain: number): number =>
  strain > 0 ? Math.max(-strain, armourAgainst(modifiers, "strainTaken", attack)) : 0;

/** What gets through of a weapon's hit. What is `written` on its harm was for the wound that it would have been. */
export function throughArmour<Dealt extends Blow & { written?: object }>(
  dealt: Dealt,
  modifiers: readonly Modifier[],
  attack: AttackKind,
): Dealt {
  const { harm, strain = 0 } = dealt;
  const passed = { ...dealt, strain: strain + strainChange(modifiers, attack, strain) };
  const tier = harm && tierThroughArmour(harm, armourAgainst(modifiers, "harmTaken", attack));
  return harm && tier !== harm.tier ? { ...passed, harm: tier && { ...harm, tier }, written: {} } : passed;
}
