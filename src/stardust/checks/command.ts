// From the words after `/sd` to a draft.
import { Refusal, t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { limitRefusal } from "../dice/modifiers.ts";
import { type CheckCommand, type Command, parseCommand } from "../rules/command.ts";
import { skillCalled, usualStat } from "./skills.ts";
import { type CheckDraft, draftCheck } from "./treatment.ts";

export const commandHelp = (): { example: string; meaning: string }[] => [
  { example: "/sd 5 e4 t2 r1", meaning: t("STARDUST.Help.Pool") },
  { example: "/sd dex e5 t2", meaning: t("STARDUST.Help.Stat") },
  { example: "/sd dex+1 pistols", meaning: t("STARDUST.Help.Skill") },
  { example: "/sd str t3 p1 strain5", meaning: t("STARDUST.Help.Cost") },
  { example: "/sd 0", meaning: t("STARDUST.Help.Zero") },
  { example: "/sd coin", meaning: t("STARDUST.Coin.Title") },
];

/** What the words after `/sd` ask for. Throws a Refusal with the cause and an example. */
export function readCommand(words: string): Exclude<Command, { kind: "limit" | "error" }> {
  const parsed = parseCommand(words);
  if (parsed.kind === "limit") throw limitRefusal(parsed.limit);
  if (parsed.kind !== "error") return parsed;
  throw new Refusal("STARDUST.Command.Mistyped", {
    problem: t(`STARDUST.Problem.${parsed.problem}`, { text: parsed.text }),
  });
}

export function commandDraft(creature: CreatureModel | null, command: CheckCommand): CheckDraft {
  const { skill: name, stat, pool, bonus = 0, rerolls = 0, ...numbers } = command;
  const skill = name ? skillCalled(creature, name) : "";
  if (name && !skill && (creature ?? pool !== undefined)) throw new Refusal("STARDUST.Command.NoSuchSkill", { name });
  if (!creature && (stat ?? name)) throw new Refusal("STARDUST.Command.NoCharacter");
  const dice = pool === undefined ? { stat: stat ?? usualStat(creature, skill) } : { pool };
  return draftCheck(creature, { ...numbers, ...dice, skill, extraDice: bonus, extraRerolls: rerolls });
}
