import { findNamed, plainTyping, withoutCase, withoutCaseOrAccents } from "../../math/names.ts";
import { parseWhole } from "../../math/typed-numbers.ts";
import { DIFFICULTIES, DIFFICULTY_NAMES, MAX_ADVANTAGE, MAX_DICE } from "./check.ts";

export const MAX_COMMAND_LENGTH = 500;

/** What `/pdb` asks for. Exactly one of `dice` and `skill` is set. */
export interface Command {
  dice?: number;
  skill?: string;
  needed?: number;
  advantage?: number;
  extraDice?: number;
  bonus?: number;
  label?: string;
}

export type CommandError =
  "unknown" | "repeated" | "twoPools" | "noPool" | "fraction" | "tooManyDice" | "range" | "tooLong";

export type ParsedCommand =
  | { type: "help" }
  /** `readsD6AsDifficulty` when, as in `4d6`, the dice's sides may have been meant. */
  | { type: "roll"; command: Command; readsD6AsDifficulty?: true }
  | { type: "error"; error: CommandError; part: string; min?: number; max?: number };

/** A word or phrase that stands for part of a command, such as a skill's name. */
export interface Term {
  text: string;
  means: Command;
}

const BUILT_IN: readonly Term[] = [
  ...DIFFICULTY_NAMES.map((name) => ({ text: name, means: { needed: DIFFICULTIES[name] } })),
  ...["adv", "advantage"].map((text) => ({ text, means: { advantage: 1 } })),
  ...["dis", "disadvantage"].map((text) => ({ text, means: { advantage: -1 } })),
];

const NUMBER = String.raw`\s*[:=]?\s*([+-]?\s*\d+(?:[.,]\d+)?)`;
const NUMBERED = [
  { key: "needed", pattern: new RegExp(`^(?:difficulty|diff|d)${NUMBER}`), min: 1, max: MAX_DICE },
  { key: "advantage", pattern: new RegExp(`^(?:advantage|adv|a)${NUMBER}`), min: -MAX_ADVANTAGE, max: MAX_ADVANTAGE },
  { key: "bonus", pattern: new RegExp(`^(?:successes|success|s)${NUMBER}`), min: -MAX_DICE, max: MAX_DICE },
  { key: "extraDice", pattern: /^([+-]\s*\d+(?:[.,]\d+)?)/, min: -MAX_DICE, max: MAX_DICE },
  { key: "dice", pattern: /^(\d+(?:\.\d+)?)(?:\s*(?:dice|die)\b)?/, min: 0, max: MAX_DICE },
] as const;

const SEPARATORS = /^[\s,;]+/;
const SHORTEST_ABBREVIATION = 3;

type Failure = Extract<ParsedCommand, { type: "error" }>;
interface Reading {
  length: number;
  means: Command;
}

const squeezed = (text: string): string => text.replace(/[\s_-]/g, "");

/** How much of `rest` spells the phrase, whatever spaces or hyphens sit inside it. */
function spelledLength(rest: string, term: string): number {
  let at = 0;
  for (const letter of squeezed(term)) {
    while (at > 0 && /[\s_-]/.test(rest.charAt(at))) at++;
    if (!rest.startsWith(letter, at)) return 0;
    at += letter.length;
  }
  return at;
}

function readAbbreviation(rest: string, terms: readonly Term[]): Reading[] {
  const word = /^[\p{L}\d]*/u.exec(rest)?.[0] ?? "";
  const started = terms.filter(({ text }) => squeezed(text).startsWith(word)).map(({ means }) => means);
  const isUnique = new Set(started.map((means) => JSON.stringify(means))).size === 1;
  const [means] = started;
  return means && isUnique && word.length >= SHORTEST_ABBREVIATION ? [{ length: word.length, means }] : [];
}

/** A word's end. No number may follow, since the `s` of `combats1` or `combat s +1` adds successes. */
const WORD_END = /(?<=\p{L}[\p{L}\p{M}]\)?)(?=$|[,;]| (?![:=\d]))/gu;
const MOST_WORDS_IN_NAME = 8;

function readWholeWords(rest: string, terms: readonly Term[]): Reading[] {
  return [...rest.matchAll(WORD_END)].slice(0, MOST_WORDS_IN_NAME).flatMap(({ index: length }) => {
    const term = findNamed(rest.slice(0, length), terms, ({ text }) => [text]);
    return term ? { length, means: term.means } : [];
  });
}

/** The term that accounts for the most of `rest`. */
function readTerm(rest: string, terms: readonly Term[]): Reading | undefined {
  const spelled = terms.map(({ text, means }) => ({ length: spelledLength(rest, text), means }));
  const readings = [...spelled, ...readAbbreviation(rest, terms), ...readWholeWords(rest, terms)];
  return readings.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length)[0];
}

function readPart(rest: string, terms: readonly Term[]): Reading | Failure | undefined {
  const term = readTerm(rest, terms);
  for (const { key, pattern, min, max } of NUMBERED) {
    const [part, digits = ""] = pattern.exec(rest) ?? [];
    if (part === undefined || part.length <= (term?.length ?? 0)) continue;
    const value = parseWhole(digits);
    if (value === null) return { type: "error", error: "fraction", part };
    if (key === "dice" && value > max) return { type: "error", error: "tooManyDice", part, max };
    if (value < min || value > max) return { type: "error", error: "range", part, min, max };
    return { length: part.length, means: { [key]: value } };
  }
  return term;
}

function wordAround(text: string, at: number): string {
  return `${/\S*$/.exec(text.slice(0, at))?.[0]}${/^\S*/.exec(text.slice(at))?.[0]}`;
}

function readParts(text: string, vocabulary: readonly Term[]): ParsedCommand {
  const command: Command = {};
  for (let rest = text.replace(SEPARATORS, ""); rest;) {
    const reading = readPart(rest, vocabulary);
    if (!reading) return { type: "error", error: "unknown", part: wordAround(text, text.length - rest.length) };
    if ("error" in reading) return reading;
    const part = rest.slice(0, reading.length);
    if (Object.keys(reading.means).some((key) => key in command)) return { type: "error", error: "repeated", part };
    Object.assign(command, reading.means);
    if ("dice" in command && "skill" in command) return { type: "error", error: "twoPools", part };
    rest = rest.slice(reading.length).replace(SEPARATORS, "");
  }
  if (!("dice" in command || "skill" in command)) return { type: "error", error: "noPool", part: text };
  return { type: "roll", command };
}

const SIDES = /(?<=\d)d6(?!\d)/;

/** `4d6` is four dice at difficulty 6, unless the command gives another difficulty. */
function readSpelled(typed: string, terms: readonly Term[], spell: (text: string) => string): ParsedCommand {
  const text = spell(typed).replace(/\.$/, "");
  if (["", "help", "?"].includes(text)) return { type: "help" };
  const vocabulary = [...terms, ...BUILT_IN].map((term) => ({ ...term, text: spell(term.text) }));
  const asTyped = readParts(text, vocabulary);
  if (!SIDES.test(text)) return asTyped;
  const asDice = readParts(text.replace(SIDES, " "), vocabulary);
  if (asTyped.type !== "roll") return asDice;
  return asDice.type === "roll" ? { ...asTyped, readsD6AsDifficulty: true } : asTyped;
}

/** A part that was read without its accents, with the letters that were typed. */
function withAccents(part: string, typed: string): string {
  const [text, plain] = [plainTyping(typed), withoutCaseOrAccents(typed)];
  const at = plain.indexOf(part);
  return at >= 0 && text.length === plain.length ? text.slice(at, at + part.length) : part;
}

/** Reads what follows `/pdb`. `terms` names the skills on offer, and any translated difficulties. */
export function parseCommand(input: string, terms: readonly Term[] = []): ParsedCommand {
  if (input.length > MAX_COMMAND_LENGTH) return { type: "error", error: "tooLong", part: "", max: MAX_COMMAND_LENGTH };
  const [head = "", ...tail] = input.split("#");
  const label = tail.join("#").trim();
  // Accents count at first, so that of two names the one spelled as typed wins.
  const strict = readSpelled(head, terms, withoutCase);
  const parsed = strict.type === "error" ? readSpelled(head, terms, withoutCaseOrAccents) : strict;
  if (parsed.type === "error") return { ...parsed, part: withAccents(parsed.part, head) };
  return parsed.type === "roll" && label ? { ...parsed, command: { ...parsed.command, label } } : parsed;
}
