import { isNamed } from "../../math/names.ts";
import { type HarmType, type House, houseRule } from "./house.ts";
import type { FeatKind } from "./points.ts";

export const TRAIT_KINDS = ["resistance", "regeneration", "appendages", "senses", "other"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];

/** What a piece of equipment's grade adds to. */
export const EQUIPMENT_BOOSTS = ["dice", "defense", "none"] as const;

export const POWER_USES = ["utility", "harm", "heal", "defend"] as const;

/** The part of a feat that changes checks and Defense. */
export interface FeatEffect {
  kind: FeatKind;
  grade: number;
  trait: TraitKind;
  boost: (typeof EQUIPMENT_BOOSTS)[number];
  /** The skills it helps; none named means any. */
  skills: readonly string[];
  /** The harm types it stops; equipment that names none stops them all. */
  stops: readonly HarmType[];
  /** Appendages give advantage, unless they give this restricted extra action instead. */
  restrictedAction: string;
}

/** The dice that a feat adds wherever it applies. */
export function featBonus(feat: FeatEffect): number {
  if (feat.kind === "focus") return 1;
  if (feat.kind === "equipment") return feat.boost === "dice" ? feat.grade : 0;
  if (feat.kind !== "trait") return 0;
  return feat.trait === "senses" || (feat.trait === "appendages" && !feat.restrictedAction) ? 1 : 0;
}

/** The dice that a feat offers to one skill. Senses that name no skill help Perception. */
export function featDice(feat: FeatEffect, skill: string): number {
  const isSense = feat.kind === "trait" && feat.trait === "senses";
  const skills = isSense && feat.skills.length === 0 ? ["perception"] : feat.skills;
  return skills.length === 0 || skills.includes(skill) ? featBonus(feat) : 0;
}

/** A feat's worth as Defense, and whether it stops this harm type. Null if it is no protection at all. */
export function featDefense(
  feat: FeatEffect,
  harm: HarmType,
  house: House = {},
): { value: number; relevant: boolean } | null {
  if (feat.kind === "equipment" && feat.boost === "defense") {
    return { value: feat.grade, relevant: feat.stops.length === 0 || feat.stops.includes(harm) };
  }
  if (feat.kind !== "trait" || feat.trait !== "resistance") return null;
  const common = houseRule(house, "commonHarm");
  const resisted = feat.stops.length === 0 ? [common] : feat.stops;
  const relevant = resisted.includes(harm);
  return { value: (relevant ? harm === common : resisted.includes(common)) ? 1 : 2, relevant };
}

export function lacksProficiency(required: string, known: readonly string[], house: House = {}): boolean {
  return houseRule(house, "requireProficiency") && required !== "" && !isNamed(required, known);
}

export interface Discount {
  kind: FeatKind;
  /** Limits the discount to the feat of this name. */
  name: string;
  points: number;
}

/** The best of a species' discounts for one feat. `held` names the character's feats, of which a closer one takes it. */
export function speciesDiscount(
  discounts: readonly Discount[],
  feat: { kind: FeatKind; name: string },
  held: readonly string[] = [],
): number {
  const ofKind = discounts.filter(({ kind }) => kind === feat.kind);
  const names = ofKind.map(({ name }) => name);
  const isMeant = (name: string): boolean => isNamed(name, [feat.name], held) && isNamed(feat.name, [name], names);
  const matching = ofKind.filter(({ name }) => !name || isMeant(name));
  return Math.max(0, ...matching.map(({ points }) => points));
}
