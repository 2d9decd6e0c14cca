import { languages } from "../../foundry/languages.ts";

/** Words stored untranslated, so that each reader gets their own language. A value may be another phrase. */
export interface Phrase {
  key: string;
  data?: PhraseData;
}

export type PhraseData = Record<string, string | number | Phrase>;

export const phrase = (key: string, data?: PhraseData): Phrase => (data ? { key, data } : { key });

/** Picks `key.One` or `key.Other`, and fills in `{count}`. */
export const counted = (key: string, count: number, data?: PhraseData): Phrase =>
  phrase(`${key}.${count === 1 ? "One" : "Other"}`, { count, ...data });

/** 1.5 is 1,5 in Turkish. */
const withDecimalMark = (value: number): string =>
  `${value}`.replace(".", () => (0.5).toLocaleString(game.i18n.lang).charAt(1));

export function t(key: string, data?: PhraseData): string {
  if (!data) return game.i18n.localize(key);
  const values: Record<string, string> = {};
  for (const name in data) {
    const value = data[name];
    values[name] =
      typeof value === "object" ? say(value) : typeof value === "number" ? withDecimalMark(value) : `${value}`;
  }
  return game.i18n.format(key, values);
}

export const say = ({ key, data }: Phrase): string => t(key, data);

/** A key's text in one of our languages. Only for the keys that `scripts/build/language.ts` lists as shared. */
export const textIn = (lang: string, key: string): string => t(`WORDS.${lang}.${key}`);

/** Such a key's words in every language, this user's first. A text may list several, with commas between. */
export const wordsFor = (key: string): string[] => [
  ...new Set([t(key), ...languages().map(({ lang }) => textIn(lang, key))].flatMap((text) => text.split(/, ?/))),
];

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

let percentages: Intl.NumberFormat | undefined;

/** 0.125 is 12.5%, and in Turkish %12,5. */
export const asPercent = (share: number): string =>
  (percentages ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 })).format(share);

/** A chance as a percentage, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return `<${asPercent(0.001)}`;
  if (chance < 1 - 1e-12 && chance > 0.999) return `>${asPercent(0.999)}`;
  return asPercent(Math.round(chance * 1000) / 1000);
}
