import { plainTyping } from "../../math/names.ts";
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
  | { type: "roll"; command: Command }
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

const plain = (text: string): string => plainTyping(text).toLowerCase();

function squeezed(text: string): string {
  return plain(text).replace(/[\s_-]/g, "");
}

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

function readTerm(rest: string, terms: readonly Term[]): Reading | undefined {
  const readings = terms.map(({ text, means }) => ({ length: spelledLength(rest, text), means }));
  const word = /^[\p{L}\d]*/u.exec(rest)?.[0] ?? "";
  const started = terms.filter(({ text }) => squeezed(text).startsWith(word)).map(({ means }) => means);
  const isUnique = new Set(started.map((means) => JSON.stringify(means))).size === 1;
  if (started[0] && isUnique && word.length >= SHORTEST_ABBREVIATION)
    readings.push({ length: word.length, means: started[0] });
  return readings.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length)[0];
}

function readPart(rest: string, terms: readonly Term[]): Reading | Failure | undefined {
  const term = readTerm(rest, terms);
  for (const { key, pattern, min, max } of NUMBERED) {
    const [part, digits = ""] = pattern.exec(rest) ?? [];
    if (part === undefined || part.length <= (term?.length ?? 0)) continue;
    if (/[.,]/.test(digits)) return { type: "error", error: "fraction", part };
    const value = Number(digits.replace(/\s/g, ""));
    if (key === "dice" && value > max) return { type: "error", error: "tooManyDice", part, max };
    if (value < min || value > max) return { type: "error", error: "range", part, min, max };
    return { length: part.length, means: { [key]: value } };
  }
  return term;
}

function wordAround(text: string, at: number): string {
  return `${/\S*$/.exec(text.slice(0, at))?.[0]}${/^\S*/.exec(text.slice(at))?.[0]}`;
}

/** Reads what follows `/pdb`. `terms` names the skills on offer, and any translated difficulties. */
export function parseCommand(input: string, terms: readonly Term[] = []): ParsedCommand {
  if (input.length > MAX_COMMAND_LENGTH) return { type: "error", error: "tooLong", part: "", max: MAX_COMMAND_LENGTH };
  const [head = "", ...tail] = input.split("#");
  const text = plain(head).replace(/\.$/, "");
  if (["", "help", "?"].includes(text)) return { type: "help" };

  const vocabulary = [...terms, ...BUILT_IN];
  const label = tail.join("#").trim();
  const command: Command = label ? { label } : {};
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
