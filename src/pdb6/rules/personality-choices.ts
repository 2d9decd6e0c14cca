// How many bonds and characteristics may be chosen, and which together.
import { CHARACTERISTIC_PAIRS } from "./personality.ts";

export const MOST_BONDS = 2;

export const MOST_CHARACTERISTICS = 3;

export interface Personality {
  motivation: string;
  /** The main bond comes first. */
  bonds: readonly string[];
  characteristics: readonly string[];
}

/** Picks or drops a bond. Null when there is no room for another. */
export function toggleBond(bonds: readonly string[], bond: string): string[] | null {
  if (bonds.includes(bond)) return bonds.filter((held) => held !== bond);
  return bonds.length < MOST_BONDS ? [...bonds, bond] : null;
}

/** Picks or drops a characteristic; picking one drops its opposite. Null when there is no room for another. */
export function toggleCharacteristic(chosen: readonly string[], characteristic: string): string[] | null {
  const pair: readonly string[] = CHARACTERISTIC_PAIRS.find((ends) => ends.some((end) => end === characteristic)) ?? [];
  const others = chosen.filter((held) => !pair.includes(held));
  if (chosen.includes(characteristic)) return others;
  return others.length < MOST_CHARACTERISTICS ? [...others, characteristic] : null;
}

export type PersonalityWarning = "motivation" | "bonds" | "characteristics" | "opposites";

export function personalityWarnings({ motivation, bonds, characteristics }: Personality): PersonalityWarning[] {
  const warnings: PersonalityWarning[] = [];
  if (!motivation) warnings.push("motivation");
  if (bonds.length < 1 || bonds.length > MOST_BONDS) warnings.push("bonds");
  if (characteristics.length < 1 || characteristics.length > MOST_CHARACTERISTICS) warnings.push("characteristics");
  if (CHARACTERISTIC_PAIRS.some((pair) => pair.every((end) => characteristics.includes(end))))
    warnings.push("opposites");
  return warnings;
}
