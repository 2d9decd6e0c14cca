// From the words after `/sd` to a draft.
import { inEnglish } from "../../math/command-words.ts";
import { isNamed } from "../../math/names.ts";
import { Refusal, t, wordsFor } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import { limitRefusal } from "../dice/modifiers.ts";
import { DEFAULT_TARGET } from "../rules/check.ts";
import { type CheckCommand, type Command, type CommandProblem, parseCommand, STAT_NAMES } from "../rules/command.ts";
import { withoutName } from "../rules/difficulties.ts";
import { STATS } from "../rules/stats.ts";
import { levels, namesOfLevel } from "./difficulties.ts";
import { skillCalled, usualStat } from "./skills.ts";
import { type CheckDraft, draftCheck } from "./treatment.ts";

const typed = (key: string): string => t(key).toLocaleLowerCase(game.i18n.lang);
const dex = (): string => typed("STARDUST.Command.Word.dex");

export const commandHelp = (): { example: string; meaning: string }[] => [
  { example: "/sd 5 e4 t2 r1", meaning: t("STARDUST.Help.Pool") },
  { example: `/sd ${dex()} e5 t2`, meaning: t("STARDUST.Help.Stat") },
  { example: `/sd ${dex()} ${typed("STARDUST.Difficulty.hard")}`, meaning: t("STARDUST.Difficulties.Help") },
  { example: `/sd ${dex()}+1 pistols`, meaning: t("STARDUST.Help.Skill") },
  {
    example: `/sd ${typed("STARDUST.Command.Word.str")} t3 p1 ${typed("STARDUST.Meter.strain")}5`,
    meaning: t("STARDUST.Help.Cost"),
  },
  { example: "/sd 0", meaning: t("STARDUST.Help.Zero") },
  { example: `/sd ${typed("STARDUST.Command.Word.coin")}`, meaning: t("STARDUST.Coin.Title") },
];

const mistyped = (problem: CommandProblem, text: string): Refusal =>
  new Refusal("STARDUST.Command.Mistyped", { problem: t(`STARDUST.Problem.${problem}`, { text }) });

function parseInAnyLanguage(words: string, isSkill: (name: string) => boolean): Command {
  if (isNamed(words, wordsFor("POOL.Command.Word.help"))) return { kind: "help" };
  if (isNamed(words, wordsFor("STARDUST.Command.Word.coin"))) return { kind: "coin" };
  const asTyped = parseCommand(words);
  // A skill's name may hold another language's word for a stat.
  const skill = asTyped.kind === "check" && asTyped.check.skill;
  if (skill && (isSkill(skill) || isSkill(withoutName(skill, levels(), namesOfLevel)?.rest ?? ""))) return asTyped;
  const stats = STATS.flatMap((id) => [
    [id, wordsFor(`STARDUST.Command.Word.${id}`)],
    [STAT_NAMES[id], wordsFor(`STARDUST.Stat.${id}`)],
  ]);
  const beforeNumber = {
    effort: wordsFor("STARDUST.Affects.effort"),
    target: wordsFor("STARDUST.Affects.target"),
    partial: wordsFor("STARDUST.Command.Word.partial"),
    rerolls: wordsFor("STARDUST.Command.Word.rerolls"),
    stress: wordsFor("STARDUST.Meter.stress"),
    strain: wordsFor("STARDUST.Meter.strain"),
  };
  const afterNumber = { dice: wordsFor("POOL.Command.Word.dice") };
  return parseCommand(inEnglish(words, { anywhere: Object.fromEntries(stats), beforeNumber, afterNumber }));
}

/** What the words after `/sd` ask for. Throws a Refusal with the cause and an example. */
export function readCommand(
  words: string,
  isSkill: (name: string) => boolean,
): Exclude<Command, { kind: "limit" | "error" }> {
  const parsed = parseInAnyLanguage(words, isSkill);
  if (parsed.kind === "limit") throw limitRefusal(parsed.limit);
  if (parsed.kind !== "error") return parsed;
  throw mistyped(parsed.problem, parsed.text);
}

/** A null `target` just counts. */
type LevelledCommand = Omit<CheckCommand, "target"> & { target?: number | null };

/** Works in a difficulty that is among its words. A skill of that name comes first, and so do figures beside it. */
export function withLevel(command: CheckCommand, isSkill: (name: string) => boolean): LevelledCommand {
  const { skill: words = "", ...others } = command;
  const found = !isSkill(words) && withoutName(words, levels(), namesOfLevel);
  // An Effort alone sets a check, at the usual Target.
  if (!found || (found.rest && !isSkill(found.rest)))
    return command.effort === undefined ? command : { target: DEFAULT_TARGET, ...command };
  const { named, rest } = found;
  if (!rest && (command.pool ?? command.stat) === undefined) throw mistyped("noPool", words);
  return { effort: named.effort, target: named.target, ...others, ...(rest && { skill: rest }) };
}

export function commandDraft(creature: CreatureModel | null, given: CheckCommand): CheckDraft {
  const command = withLevel(given, (words) => skillCalled(creature, words) !== "");
  const { skill: name, stat, pool, bonus = 0, rerolls = 0, ...numbers } = command;
  const skill = name ? skillCalled(creature, name) : "";
  if (name && !skill && (creature ?? pool !== undefined)) throw new Refusal("STARDUST.Command.NoSuchSkill", { name });
  if (!creature && (stat ?? name)) throw new Refusal("STARDUST.Command.NoCharacter");
  const dice = pool === undefined ? { stat: stat ?? usualStat(creature, skill) } : { pool };
  return draftCheck(creature, { ...numbers, ...dice, skill, extraDice: bonus, extraRerolls: rerolls });
}
