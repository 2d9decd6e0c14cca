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

export function t(key: string, data?: PhraseData): string {
  if (!data) return game.i18n.localize(key);
  const values: Record<string, string> = {};
  for (const name in data) {
    const value = data[name];
    values[name] = typeof value === "object" ? say(value) : `${value}`;
  }
  return game.i18n.format(key, values);
}

export const say = ({ key, data }: Phrase): string => t(key, data);

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A chance as a percentage, never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 - 1e-12 && chance > 0.999) return ">99.9%";
  return `${Math.round(chance * 1000) / 10}%`;
}
