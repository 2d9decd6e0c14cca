// Parsers for what arrives from another client, a macro or a text box. Unlike data fields, they refuse and never clamp.
import { changeIn, parseNumber, parseWhole, withoutEquals } from "../../math/typed-numbers.ts";
import { Refusal } from "./refusal.ts";
import { phrase } from "./text.ts";

export type Parser<T> = (value: unknown) => T;

export const MAX_AMOUNT = 10_000;
export const MAX_NAME_LENGTH = 200;

const when =
  <T>(accepts: (value: unknown) => boolean): Parser<T> =>
  (value) => {
    if (!accepts(value)) throw new Refusal("POOL.Refusal.Malformed");
    return value as T;
  };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const anything: Parser<unknown> = (value) => value;

export const boolean: Parser<boolean> = when((value) => typeof value === "boolean");

export const oneOf = <T extends string>(choices: readonly T[]): Parser<T> =>
  when((value) => choices.some((one) => one === value));

export const string =
  (max = MAX_NAME_LENGTH): Parser<string> =>
  (value) => {
    const words = when<string>((given) => typeof given === "string")(value);
    if (words.length > max) throw new Refusal("POOL.Refusal.TooLong", { max });
    return words;
  };

export interface NumberRule {
  min?: number;
  max?: number;
  fractions?: boolean;
  /** What to call the number in a refusal, already translated. */
  label?: string;
}

/** A number, or one as people type it: ` +3 `, `−2`, `1,000`, `1,5`. */
export function readNumber(value: unknown, rule: NumberRule = {}): number {
  const { min = -MAX_AMOUNT, max = MAX_AMOUNT, fractions = false } = rule;
  const label = rule.label || phrase("POOL.Amount");
  const amount = typeof value === "string" ? parseNumber(value) : Number.isFinite(value) ? Number(value) + 0 : null;
  if (amount === null) throw new Refusal("POOL.Refusal.NotANumber", { label });
  const isWhole = typeof value === "string" ? parseWhole(value) !== null : Number.isInteger(amount);
  if (!fractions && !isWhole) throw new Refusal("POOL.Refusal.NotWhole", { label });
  if (amount < min || amount > max) throw new Refusal("POOL.Refusal.OutOfRange", { label, min, max });
  return amount;
}

/** Reads a box that takes either a new value or a change to the one it showed. */
export function readEntry(
  box: { value: string; defaultValue: string },
  rule: NumberRule = {},
): { amount: number; isChange: boolean } {
  const change = changeIn(box.value, box.defaultValue);
  return { amount: readNumber(change ?? withoutEquals(box.value), rule), isChange: change !== null };
}

export const integer =
  (min = -MAX_AMOUNT, max = MAX_AMOUNT): Parser<number> =>
  (value) =>
    readNumber(value, { min, max });

export const number =
  (min = -MAX_AMOUNT, max = MAX_AMOUNT): Parser<number> =>
  (value) =>
    readNumber(value, { min, max, fractions: true });

/** `fallback` when the value is missing or null. */
export const optional =
  <T, F>(parse: Parser<T>, fallback: F): Parser<T | F> =>
  (value) =>
    value === undefined || value === null ? fallback : parse(value);

export const optionalString = optional(string(), "");

/** A reading of the world clock, in seconds. */
export const worldTime = number(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

export const arrayOf =
  <T>(parse: Parser<T>, max = 100): Parser<T[]> =>
  (value) => {
    const elements = when<unknown[]>(Array.isArray)(value);
    if (elements.length > max) throw new Refusal("POOL.Refusal.TooMany", { max });
    return elements.map((element) => parse(element));
  };

/** An object with these members; any others are dropped. */
export const shape =
  <T>(parsers: { [K in keyof T]-?: Parser<T[K]> }): Parser<T> =>
  (value) => {
    const given = when<Record<string, unknown>>(isRecord)(value);
    const members = {} as T;
    for (const name in parsers) members[name] = parsers[name](given[name]);
    return members;
  };
