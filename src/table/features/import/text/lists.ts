// Lists as people type them: `Knife, Rope x2, "Nuts, salted", Claws [Accuracy: 4; Range: Melee]`.
import { plainTyping } from "../../../../math/names.ts";

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]" };
const COMMAS = ",;\n，、；،";

/** By where each opens, where brackets and quotes close. One that never closes is ordinary text. */
function spansIn(text: string): Map<number, number> {
  const spans = new Map<number, number>();
  const open: number[] = [];
  const lastQuote = text.lastIndexOf('"');
  for (let at = 0; at < text.length; at++) {
    const letter = text.charAt(at);
    // After a letter or a digit, a quote means inches.
    if (letter === '"' && at < lastQuote && !/[\p{L}\d]/u.test(text.charAt(at - 1))) {
      let end = text.indexOf('"', at + 1);
      while (end + 1 < lastQuote && text[end + 1] === '"') end = text.indexOf('"', end + 2);
      spans.set(at, end);
      at = end;
    } else if (letter in CLOSERS) open.push(at);
    else if (letter === CLOSERS[text.charAt(open.at(-1) ?? -1)]) spans.set(open.pop() ?? 0, at);
  }
  return spans;
}

const groupsThousands = (text: string, at: number): boolean =>
  /^\d,\d{3}(?!\d)/.test(text.slice(Math.max(0, at - 1), at + 5));

/** Cuts after each separator outside brackets and quotes. The pieces add up to the text. */
export function piecesOf(text: string, separators = COMMAS): string[] {
  const spans = spansIn(text);
  const pieces: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at = (spans.get(at) ?? at) + 1) {
    if (!separators.includes(text.charAt(at)) || groupsThousands(text, at)) continue;
    pieces.push(text.slice(start, at + 1));
    start = at + 1;
  }
  return [...pieces, text.slice(start)];
}

export const withoutBullet = (line: string): string => line.replace(/^(?:[-*–]\s+(?!\d+\s*$)|[•·]\s*)/, "");

export function splitList(text: string, separators = COMMAS): string[] {
  return piecesOf(text, separators)
    .map((piece, index, all) => withoutBullet((index < all.length - 1 ? piece.slice(0, -1) : piece).trim()))
    .filter(Boolean);
}

export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

export const isQuoted = (text: string): boolean => text.startsWith('"') && spansIn(text).get(0) === text.length - 1;

export const unquoted = (text: string): string => (isQuoted(text) ? text.slice(1, -1).replaceAll('""', '"') : text);

/** In quotes unless it is plain words, which no list would cut or find a number in. */
export const asMember = (name: string): string =>
  /^(?:\p{L}[\p{L}\p{M} '’.&/!-]*)?$/u.test(name) ? name : quoted(name);

/** Takes the brackets off the end: `Claws [Accuracy: 4]`, `Pool +1 (Stealth)`. */
export function splitBrackets(text: string, opener: "[" | "("): [before: string, inside: string | undefined] {
  const start = [...spansIn(text)].find(([from, to]) => text[from] === opener && to === text.length - 1)?.[0];
  return start === undefined ? [text, undefined] : [text.slice(0, start).trim(), text.slice(start + 1, -1).trim()];
}

/** `Label: value`, if it has a short label. */
export function splitLabel(text: string): [label: string, value: string] | null {
  const [, label, value = ""] = /^([^:：=["]{1,80})[:：=](.*)$/s.exec(text) ?? [];
  return label === undefined ? null : [label.trim(), value.trim()];
}

export interface Numbered {
  name: string;
  /** As typed, for `readNumber` to take or refuse. */
  number?: string;
}

/** What follows a name, and what comes before one. A marked number is never part of a name. */
const NUMBER = String.raw`(?<number>[+\-−]?\d[\d.,]{0,12})`;
const MARKED = [
  new RegExp(String.raw`(?:(?<=[\s"])[xх*]|×)\s?${NUMBER}$`, "i"),
  new RegExp(String.raw`\([xх×]?\s?${NUMBER}\s?[xх×]?\)$`, "i"),
  new RegExp(String.raw`\s${NUMBER}\s?[xх×]$`, "i"),
  new RegExp(String.raw`^${NUMBER}\s?(?:[xх*]\s|×)`, "i"),
  new RegExp(String.raw`[:=]\s?${NUMBER}$`),
];
const BARE = [new RegExp(String.raw`${NUMBER}$`), new RegExp(String.raw`^${NUMBER}\s`)];

/**
 * A name and its number. `Rope x2` and `Rope (2)` always have one. `Rope 2` and `2 Rope` have one if Rope is known, so
 * that `Area 51` stays a name. `isUsual` says which bare numbers count after any name.
 */
export function splitNumber(typed: string, isKnown: (name: string) => boolean, isUsual?: RegExp): Numbered {
  if (isQuoted(typed)) return { name: unquoted(typed) };
  const text = typed.replace(/\s+/g, " ").replace(/[０-９：（）＋]/g, plainTyping);
  const cut = (pattern: RegExp): (Numbered & { rest: string })[] => {
    const number = pattern.exec(text)?.groups?.number;
    const rest = text.replace(pattern, "").trim();
    return number && rest ? [{ name: unquoted(rest), number, rest }] : [];
  };
  const [marked] = MARKED.flatMap(cut);
  if (!marked && isKnown(text)) return { name: text };
  const isNumber = ({ name, number = "", rest }: Numbered & { rest: string }): boolean =>
    isQuoted(rest) || isKnown(name) || (text.endsWith(` ${number}`) && !!isUsual?.test(number));
  const { name, number } = marked ?? BARE.flatMap(cut).find(isNumber) ?? { name: text };
  return number === undefined ? { name } : { name, number };
}
