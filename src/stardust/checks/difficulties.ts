// The world's named difficulties, and "just count", which is a check with no Target.
import { t, wordsFor } from "../../table/base/index.ts";
import { DEFAULT_EFFORT } from "../rules/check.ts";
import { STARTER_DIFFICULTIES } from "../rules/difficulties.ts";
import { difficulties, type NamedDifficulty } from "../settings.ts";

export const JUST_COUNT = "count";

/** What can be chosen by name. */
export interface Level {
  id: string;
  label: string;
  effort: number;
  target: number | null;
}

/** Blank for one that the GM added. */
export const starterName = (id: string): string => (id in STARTER_DIFFICULTIES ? t(`STARDUST.Difficulty.${id}`) : "");

/** With those that are removed. */
export function listedDifficulties(): NamedDifficulty[] {
  const stored = difficulties.get();
  const starters = Object.entries(STARTER_DIFFICULTIES).map(([id, one]) => ({ id, name: "", ...one, removed: false }));
  return (stored.length > 0 ? stored : starters).map((one) => ({ ...one, name: one.name || starterName(one.id) }));
}

export const worldDifficulties = (): NamedDifficulty[] => listedDifficulties().filter(({ removed }) => !removed);

export const levels = (): Level[] => [
  { id: JUST_COUNT, label: t("STARDUST.Difficulties.Count"), effort: DEFAULT_EFFORT, target: null },
  ...worldDifficulties().map(({ id, name, effort, target }) => ({ id, label: name, effort, target })),
];

/** What a command may call it. One that the GM has not renamed goes by its name in every language. */
export function namesOfLevel({ id, label }: Level): string[] {
  if (id === JUST_COUNT)
    return [...wordsFor("STARDUST.Difficulties.Count"), ...wordsFor("STARDUST.Command.Word.count")];
  return label === starterName(id) ? wordsFor(`STARDUST.Difficulty.${id}`) : [label];
}

/** Successes can be counted at any Effort. */
export const levelOf = (effort: number, target: number | null): Level | undefined =>
  levels().find((level) => level.target === target && (target === null || level.effort === effort));
