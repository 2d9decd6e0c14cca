import { plainTyping, withoutCaseOrAccents } from "../../math/names.ts";
import { sum } from "../../math/numbers.ts";
import { parseWhole } from "../../math/typed-numbers.ts";
import { LIMITS } from "./limits.ts";
import type { Pool, Stat } from "./stats.ts";

/** What `/sd` asks for. Whatever is left out comes from the character or the defaults. */
export interface CheckCommand {
  pool?: Pool;
  stat?: Stat;
  /** A skill or skill group, by name. */
  skill?: string;
  /** Dice added to a stat or skill, as in `dex+1`. */
  bonus?: number;
  effort?: number;
  target?: number;
  partial?: number;
  rerolls?: number;
  stress?: number;
  strain?: number;
}

export type CommandProblem = "noPool" | "unknown" | "noNumber" | "notWhole" | "negative" | "repeated" | "twoPools";

export type Command =
  | { kind: "check"; check: CheckCommand }
  | { kind: "help" }
  | { kind: "coin" }
  | { kind: "error"; problem: CommandProblem; text: string }
  | { kind: "limit"; limit: keyof typeof LIMITS };

type Part = "effort" | "target" | "partial" | "rerolls" | "stress" | "strain";

const PART_NAMES = new Map<string, Part>([
  ["effort", "effort"],
  ["target", "target"],
  ["partial", "partial"],
  ["rerolls", "rerolls"],
  ["reroll", "rerolls"],
  ["stress", "stress"],
  ["strain", "strain"],
  ["e", "effort"],
  ["t", "target"],
  ["p", "partial"],
  ["r", "rerolls"],
]);
export const STAT_NAMES: Readonly<Record<Stat, string>> = {
  str: "strength",
  dex: "dexterity",
  int: "intelligence",
  per: "perception",
  cha: "charisma",
};
const PART_LIMITS = {
  effort: "effort",
  target: "target",
  partial: "target",
  rerolls: "rerolls",
  stress: "amount",
  strain: "amount",
} as const;

const PART = [...PART_NAMES.keys()].join("|");
const NUMBER = String.raw`(?:[+-]\s?)?\d+(?:[.,]\d+)?`;
const TOKEN = new RegExp(
  [
    `["“](?<quoted>[^"”]+)["”]`,
    String.raw`(?<part>${PART})\s?(?:[=:]\s?)?(?<value>${NUMBER})`,
    String.raw`(?<dice>${NUMBER})(?:\s?(?:d6(?!\d)|dice|d\b))?`,
    String.raw`(?<pool>${Object.entries(STAT_NAMES).flat().join("|")}|x)(?=$|[\s,;+-]|(?:${PART})\s?[-=:\d])`,
    String.raw`(?<word>[^\s,;+]+|\+)`,
  ].join("|"),
  "gu",
);

/** Letter for letter, so that a place in it is the same place in what was typed. */
const forMatching = (text: string): string =>
  text.replace(/\p{L}/gu, (letter) => {
    const plain = withoutCaseOrAccents(letter);
    return plain.length === letter.length ? plain : letter;
  });

/** Reads what follows `/sd`, in any letter case, spacing and order. */
export function parseCommand(typed: string): Command {
  const text = plainTyping(typed).replace(/ ?\.$/, "");
  const plain = forMatching(text);
  if (/^(help|\?|)$/.test(plain)) return { kind: "help" };
  if (/^(coin|flip)$/.test(plain)) return { kind: "coin" };
  const check: CheckCommand = {};
  const signed: number[] = [];
  for (const token of plain.matchAll(TOKEN)) {
    const spelled = text.slice(token.index, token.index + token[0].length);
    const problem = readToken(check, signed, spelled, token.groups ?? {});
    if (problem) return { kind: "error", problem, text: spelled };
  }
  const bonus = sum(signed);
  if (typeof check.pool === "number") check.pool += bonus;
  else if (signed.length > 0 && (check.pool ?? check.stat ?? check.skill)) check.bonus = bonus;
  else if (signed.length > 0) check.pool = bonus;
  if ((check.pool ?? check.stat ?? check.skill) === undefined) return { kind: "error", problem: "noPool", text };
  return pastLimit(check) ?? { kind: "check", check };
}

function readToken(
  check: CheckCommand,
  signed: number[],
  spelled: string,
  { quoted, part, value, dice, pool, word }: Partial<Record<string, string>>,
): CommandProblem | null {
  const number = parseWhole(value ?? dice ?? "0");
  if (number === null) return "notWhole";
  const name = PART_NAMES.get(part ?? "");
  if (name) {
    if (name in check) return "repeated";
    if (number < 0 && name !== "effort") return "negative";
    check[name] = number;
  } else if (dice && /^[+-]/.test(dice)) {
    signed.push(number);
  } else if (dice ?? pool) {
    if ("pool" in check || "stat" in check) return "twoPools";
    const stat = (Object.keys(STAT_NAMES) as Stat[]).find((id) => pool?.startsWith(id));
    if (stat) check.stat = stat;
    else check.pool = pool ? "X" : number;
  } else {
    if (word && PART_NAMES.has(word.replace(/[=:]$/, ""))) return "noNumber";
    if (word && /\d|^\P{L}+$/u.test(word)) return "unknown";
    check.skill = [check.skill, quoted ? spelled.slice(1, -1) : spelled].join(" ").trim();
  }
  return null;
}

function pastLimit(check: CheckCommand): Command | null {
  const dice = typeof check.pool === "number" ? check.pool : (check.bonus ?? 0);
  if (Math.abs(dice) > LIMITS.dice) return { kind: "limit", limit: "dice" };
  const part = [...PART_NAMES.values()].find((name) => Math.abs(check[name] ?? 0) > LIMITS[PART_LIMITS[name]]);
  return part ? { kind: "limit", limit: PART_LIMITS[part] } : null;
}
