// The same dice under other figures, for the GM's corrections.
import { canReroll, countedFaces, isSuccess, type Plan } from "./check.ts";
import type { House } from "./house.ts";

export interface Reroll {
  index: number;
  /** The new face, or both at Pool 0. */
  faces: number[];
}

/** Everything that was thrown for a check, in order. */
export interface Throws {
  first: number[];
  rerolls: Reroll[];
}

/** How many faces the first throw of a check has. */
export const facesNeeded = ({ dice, keepLower }: Plan): number => (keepLower ? 2 : dice);

/**
 * Our ruling: a corrected check uses as many of the first faces as it needs, and only the rerolls that could have been
 * spent under its new figures. The others return to the roller.
 */
export function throwsThatCount(throws: Throws, plan: Plan, rerollsAllowed: number, house: House): Throws {
  const first = throws.first.slice(0, facesNeeded(plan));
  const succeeds = (faces: readonly number[]): boolean =>
    countedFaces(faces, plan.keepLower).every((face) => isSuccess(face, plan.effort));
  const thrownDice = plan.keepLower ? [first] : first.map((face) => [face]);
  const dice = thrownDice.map((faces) => ({ success: succeeds(faces), rerolled: false }));
  const rerolls: Reroll[] = [];
  for (const { index, faces } of throws.rerolls) {
    const die = dice[index];
    const isSameDie = faces.length === thrownDice[index]?.length;
    if (!die || !isSameDie || !canReroll(die, house) || rerolls.length >= rerollsAllowed) continue;
    dice[index] = { success: succeeds(faces), rerolled: true };
    rerolls.push({ index, faces });
  }
  return { first, rerolls };
}
