// The small values that cells are made of.
import { findNamed, nameKey, plainTyping, withoutCaseOrAccents } from "../../../../math/names.ts";
import { MAX_NAME_LENGTH, type NumberRule, readNumber, Refusal, t } from "../../../base/index.ts";
import type { Heading } from "../../../rolls/index.ts";
import { textsOf, translationsOf } from "../../words/translations.ts";
import { excerpt } from "../text/grid.ts";
import { splitList, unquoted } from "../text/lists.ts";
import { nearestName } from "../text/nearest.ts";

export const MAX_LISTED = 200;

/** The words under a language key, which has commas between them, in every language. The first is the one that we write. */
export const wordsOf = (key: string): string[] =>
  game.i18n.has(key) ? textsOf(key).flatMap((text) => text.split(/\s*,\s*/)) : [];

/** Also an option of a cell. `label` is translated, and `aliases` is a key for `wordsOf`. */
export const heading = (id: string, label: string, aliases = ""): Heading => ({
  id,
  label,
  aliases: aliases ? wordsOf(aliases) : [],
});

export const keyedHeading = (id: string, key: string, aliases: string): Heading => ({
  ...heading(id, t(key), aliases),
  key,
});

/** With no key, by what else has that label. That may be another thing, as one word can have two translations. */
export const otherLabelsOf = ({ key, label }: Heading): string[] =>
  key ? textsOf(key).slice(1) : translationsOf(label);

/** For a label that is made of a sentence and another label, such as "{what} bonus". */
export function filledHeading(id: string, key: string, label: string): Heading {
  const labels = [label, ...translationsOf(label)];
  const [own = "", ...aliases] = textsOf(key).flatMap((text) => labels.map((one) => text.replace(/{\w+}/, () => one)));
  return { id, label: own, aliases };
}

export const noneWord = (): string => wordsOf("POOL.Import.Word.None")[0] ?? "";

export const isWord = (cell: string, key: string): boolean =>
  wordsOf(key).some((word) => withoutCaseOrAccents(word) === withoutCaseOrAccents(cell));

/** "Close to Far" as "Close - Far". */
export const withDashForTo = (text: string): string =>
  text.replace(/(?<= )\p{L}+(?= )/gu, (word) => (isWord(word, "POOL.Import.Word.To") ? "-" : word));

export const isNone = (cell: string): boolean => cell.length < 20 && isWord(cell, "POOL.Import.Word.None");

export const withHint = (message: string, nearest: string | undefined): string =>
  nearest === undefined ? message : `${message} ${t("POOL.Import.Nearest", { name: nearest })}`;

/** For text that a sentence of ours already explains. */
export const refusalOf = (message: string): Refusal => new Refusal("POOL.Import.Says", { message });

/** By its label in any language before another's alias, and by an id last, since the GM may have renamed things. */
export function findOption<O extends Heading>(typed: string, options: readonly O[]): O | undefined {
  if (typed.length > MAX_NAME_LENGTH) return undefined;
  const asked = unquoted(typed);
  return (
    options.find(({ label }) => label === asked) ??
    options.find((option) => otherLabelsOf(option).includes(asked)) ??
    findNamed(asked, options, (option) => [option.label, ...option.aliases, ...otherLabelsOf(option)]) ??
    options.find(({ id }) => id !== "" && nameKey(id) === nameKey(asked))
  );
}

export function readOption<O extends Heading>(typed: string, options: readonly O[]): O {
  const option = findOption(typed, options);
  if (option) return option;
  const labels = options.map(({ label }) => label);
  const message = t("POOL.Import.Problem.Choice", { text: excerpt(typed), choices: labels.join(", ") });
  throw refusalOf(withHint(message, nearestName(typed, labels)));
}

export const labelOf = (id: unknown, options: readonly Heading[]): string =>
  options.find((option) => option.id === id)?.label ?? String(id);

export function readList(cell: string): string[] {
  const members = isNone(cell) ? [] : splitList(cell);
  if (members.length > MAX_LISTED) throw new Refusal("POOL.Import.Problem.TooMany", { max: MAX_LISTED });
  return members;
}

export function readWords(cell: string, max = MAX_NAME_LENGTH): string {
  if (cell.length > max) throw new Refusal("POOL.Refusal.TooLong", { max });
  return cell.replace(/\s+/g, " ");
}

/** Points or apostrophes that can only be between thousands: `1.250,00`, `1.250.000`, `1'250`. */
const THOUSANDS = /^[+-]?[1-9]\d{0,2}(?:(?:\.\d{3})+(?=,\d)|(?:\.\d{3}){2,}$|(?:['’]\d{3})+)/;

/** A number as a spreadsheet shows it, with a currency sign or one of `units` if it likes. */
export function readFigure(cell: string, rule: NumberRule, units: readonly string[] = []): number {
  const plain = plainTyping(cell.slice(0, 100).replace(/\p{Sc}/gu, ""));
  const unit = /\p{L}+\.?$/u.exec(plain)?.[0] ?? "";
  const bare = units.some((one) => nameKey(one) === nameKey(unit)) ? plain.slice(0, -unit.length).trim() : plain;
  const text = excerpt(cell);
  if (!rule.fractions && /^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(bare))
    throw new Refusal("POOL.Import.Problem.Thousands", { text, plain: bare.replace(".", "") });
  const digits = bare.replace(THOUSANDS, (grouped) => grouped.replace(/[.'’]/g, ""));
  const isScientific = /^[+-]?\d+(?:[.,]\d+)?E[+-]\d\d$/i.test(digits);
  return readNumber(isScientific ? Number(digits.replace(",", ".")) : digits, {
    ...rule,
    label: t("POOL.Import.Quoted", { text }),
  });
}

export const signedFigure = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

/** `10 Strain`, `Strain 10` or `Pool +1`: a number and its words. */
export function splitAmount(typed: string): [words: string, number: string] | null {
  const text = plainTyping(typed.slice(0, MAX_NAME_LENGTH * 2));
  const before = /^([+-]? ?\d[\d.,]*) ?(\D.*)$/.exec(text);
  const after = /^(.*?[^\d\s:+-]):? ?([+-]? ?\d[\d.,]*)$/.exec(text);
  if (before) return [before[2] ?? "", before[1] ?? ""];
  return after && [after[1] ?? "", after[2] ?? ""];
}

/** An amount of one of `options`. */
export function readAmount<O extends Heading>(typed: string, options: readonly O[], rule: NumberRule): [O, number] {
  const amount = splitAmount(typed);
  if (!amount)
    throw new Refusal("POOL.Import.Problem.Amount", { text: excerpt(typed), example: options[0]?.label ?? "" });
  return [readOption(amount[0], options), readFigure(amount[1], rule)];
}

/** With ids by their place, so that the same cell always gives the same data. */
export const asEntries = <E extends object>(entries: readonly E[]): (E & { id: string })[] =>
  entries.map((entry, index) => ({ id: `m${index + 1}`, ...entry }));
