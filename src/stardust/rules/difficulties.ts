// Ours: the rulebook names no difficulties.
import { isSameName } from "../../math/names.ts";

export interface Difficulty {
  effort: number;
  target: number;
}

/** Four dice with no rerolls pass them in 89, 69, 31, 11 and 1 rolls of a hundred. */
export const STARTER_DIFFICULTIES = {
  easy: { effort: 3, target: 2 },
  fair: { effort: 4, target: 2 },
  hard: { effort: 4, target: 3 },
  daunting: { effort: 5, target: 3 },
  extreme: { effort: 5, target: 4 },
} as const satisfies Record<string, Difficulty>;

/** The Efforts at which a die can go either way, the most usual first. */
export const USUAL_EFFORTS = [4, 5, 3, 6, 2] as const;

/** Takes the longest of the choices' names off the end or the start of some words: "rifles very hard". */
export function withoutName<T>(
  words: string,
  choices: readonly T[],
  namesOf: (choice: T) => readonly string[],
): { named: T; rest: string } | null {
  const all = words.split(" ");
  for (let length = all.length; length > 0; length--) {
    const splits = [
      { name: all.slice(-length), rest: all.slice(0, -length) },
      { name: all.slice(0, length), rest: all.slice(length) },
    ];
    for (const { name, rest } of splits) {
      const named = choices.find((choice) => namesOf(choice).some((one) => isSameName(one, name.join(" "))));
      if (named) return { named, rest: rest.join(" ") };
    }
  }
  return null;
}
