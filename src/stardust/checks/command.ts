// From the words after `/sd` to a draft.
import { Refusal, t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { limitRefusal } from "../dice/modifiers.ts";
import { type CheckCommand, type Command, parseCommand } from "../rules/command.ts";
import { type Draft, findSkill, newDraft, usualStat } from "./draft.ts";
import { loadSampleSkills, untrained } from "./known-skills.ts";
import { careFor, type CheckDraft, withCare } from "./treatment.ts";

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

function draftFromCommand(creature: CreatureModel | null, command: CheckCommand): Draft {
  const { skill: name, stat, pool, bonus = 0, rerolls = 0, ...numbers } = command;
  const skill = name ? findSkill(creature, name) : "";
  if (name && !skill && (creature ?? pool !== undefined)) throw new Refusal("STARDUST.Command.NoSuchSkill", { name });
  if (!creature && (stat ?? name)) throw new Refusal("STARDUST.Command.NoCharacter");
  const dice = pool === undefined ? { stat: stat ?? usualStat(creature, skill) } : { pool };
  return newDraft({ ...numbers, ...dice, skill, extraDice: bonus, extraRerolls: rerolls });
}

export async function commandDraft(creature: CreatureModel | null, check: CheckCommand): Promise<CheckDraft> {
  const { skill: name = "" } = check;
  if (!creature || !name || findSkill(creature, name)) return withCare(creature, draftFromCommand(creature, check));
  await loadSampleSkills();
  const known = untrained(creature, name);
  if (!known) throw new Refusal("STARDUST.Command.NoSuchSkill", { name });
  const draft = draftFromCommand(creature, { stat: known.stat, ...check, skill: "" });
  return { ...draft, skill: known.skill, care: known.treatment ? careFor(known.treatment, null) : null };
}
