import { inEnglish } from "../../math/command-words.ts";
import { Refusal, t, wordsFor } from "../../table/base/index.ts";
import { creatureOf } from "../data/creature.ts";
import { commonSkills, itemSkillId } from "../data/skills.ts";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "../rules/check.ts";
import { type Command, parseCommand, type Term } from "../rules/command.ts";
import { type Skill, SKILLS } from "../rules/skills.ts";
import { rulebookName, skillChange } from "../settings.ts";
import { type Draft, newDraft } from "./draft.ts";

const termsFor = (key: string, means: Command): Term[] => wordsFor(key).map((text) => ({ text, means }));

/** A command's own words, in every language. */
export const commandTerms = (): Term[] => [
  ...DIFFICULTY_NAMES.flatMap((name) => termsFor(`PDB6.Difficulty.${name}`, { needed: DIFFICULTIES[name] })),
  ...termsFor("PDB6.Roll.Advantage", { advantage: 1 }),
  ...termsFor("PDB6.Roll.Disadvantage", { advantage: -1 }),
];

const withEnglishParts = (words: string): string =>
  inEnglish(words, {
    afterNumber: { dice: wordsFor("POOL.Command.Word.dice") },
    beforeNumber: {
      difficulty: wordsFor("PDB6.Roll.Difficulty"),
      advantage: wordsFor("PDB6.Roll.Advantage"),
      successes: wordsFor("PDB6.Roll.Successes"),
    },
  });

/** What the words after `/pdb` ask for. A renamed skill also goes by its name in the rulebook. */
export function readCommand(words: string, actor: Actor | null): Command & Pick<Draft, "readsD6AsDifficulty"> {
  const creature = creatureOf(actor);
  const skills = creature?.skillList() ?? commonSkills();
  const parsed = parseCommand(withEnglishParts(words), [
    ...skills.map(({ id, name }) => ({ text: name, means: { skill: id } })),
    ...SKILLS.flatMap((skill) => termsFor(`PDB6.Skill.${skill}`, { skill })),
    ...(creature?.powers ?? []).map(({ id, originalName }) => ({
      text: originalName,
      means: { skill: itemSkillId(id) },
    })),
    ...commandTerms(),
  ]);
  if (parsed.type === "roll") return { ...parsed.command, readsD6AsDifficulty: parsed.readsD6AsDifficulty ?? false };
  const {
    error,
    part,
    min = 0,
    max = 0,
  } = parsed.type === "error" ? parsed : { error: "noPool", part: "", min: 0, max: 0 };
  throw new Refusal("PDB6.Command.Refused", { cause: t(`PDB6.CommandError.${error}`, { part, min, max }) });
}

export function commandDraft(words: string, actor: Actor | null): Draft {
  const {
    skill = "",
    dice = 0,
    needed = null,
    advantage = 0,
    extraDice = 0,
    bonus = 0,
    label = "",
    readsD6AsDifficulty,
  } = readCommand(words, actor);
  if (skill && !actor) throw new Refusal("PDB6.Command.Refused", { cause: t("PDB6.Command.NoActor") });
  // With no difficulty it is whatever a click on that skill would be, such as an attack on those targeted.
  const start = newDraft(actor, skill, needed === null ? undefined : "check");
  return { ...start, dice, needed, advantage, extraDice, extraSuccesses: bonus, label, readsD6AsDifficulty };
}

const lowered = (label: string): string => label.toLocaleLowerCase(game.i18n.lang);
const typed = (skill: Skill): string => skillChange(skill)?.name || lowered(rulebookName(skill));

export const commandHelp = (): { example: string; meaning: string }[] => [
  { example: "/pdb 4 d3", meaning: t("PDB6.Command.Help.Pool") },
  { example: `/pdb ${typed("combat")} ${lowered(t("PDB6.Difficulty.medium"))}`, meaning: t("PDB6.Command.Help.Skill") },
  {
    example: `/pdb ${typed("agility")} ${lowered(t("PDB6.Difficulty.easy"))} a-1`,
    meaning: t("PDB6.Command.Help.Advantage"),
  },
  { example: `/pdb ${typed("doctor")} +2 s1`, meaning: t("PDB6.Command.Help.Modifiers") },
  { example: `/pdb 5 # ${t("PDB6.Command.Help.LabelExample")}`, meaning: t("PDB6.Command.Help.Label") },
  { example: "/r 5d6pdb6", meaning: t("PDB6.Command.Help.Formula") },
];
