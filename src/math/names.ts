// Text as people type it, and which name they mean by it.

/** With full-width characters, pasted dashes and odd spaces made plain. */
export const plainTyping = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s\u200b]+/g, " ")
    .trim();

export const withoutCase = (words: string): string => plainTyping(words).toLowerCase();

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = { ı: "i", ß: "ss", ς: "σ", ø: "o", ł: "l", đ: "d" };

export const withoutCaseOrAccents = (words: string): string =>
  withoutCase(words)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ıßςøłđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** What identifies a name, so that "First Aid" and " first-aid" are one. A name of symbols alone stays as it is. */
export const nameKey = (name: string): string =>
  withoutCaseOrAccents(name).replace(/[\s\p{P}\p{S}]/gu, "") || name.trim();

/** Whether two things cannot both have these names. "Rifle" and "Rifles" can. A blank name is nobody's. */
export const isSameName = (one: string, other: string): boolean => one.trim() !== "" && nameKey(one) === nameKey(other);

const PLURAL_ENDINGS: readonly (readonly [singular: RegExp, plural: string])[] = [
  [/(?<=[^s\d])$/, "s"],
  [/(?<=[osxz]|[cs]h)$/, "es"],
  [/y$/, "ies"],
  [/fe?$/, "ves"],
  // Turkish, by the last vowel. Without accents an i, o or u may be of either kind.
  [/(?<=[aiou][^aeiou]*)$/, "lar"],
  [/(?<=[eiou][^aeiou]*)$/, "ler"],
];

const isPluralOf = (plural: string, singular: string): boolean =>
  PLURAL_ENDINGS.some(([end, ending]) => end.test(singular) && singular.replace(end, ending) === plural);

/** The same for any two names that can match, as it lacks the letters of plural endings. For an index. */
export const roughName = (name: string): string =>
  nameKey(name)
    .replace(/[efisvy]/g, "")
    .replace(/(la?r)+$/, "");

const isAlike = (one: string, other: string): boolean => one === other;
const differsByPlural = (one: string, other: string): boolean => isPluralOf(one, other) || isPluralOf(other, one);

/** The ways in which two names can match, closest first: the form that both are put in, and what must then hold. */
const MATCHES = [
  [withoutCase, isAlike],
  [withoutCaseOrAccents, isAlike],
  [nameKey, isAlike],
  [nameKey, differsByPlural],
] as const;

/** The choice with the name closest to what was asked, and of equally close ones the first. */
export function findNamed<T>(
  asked: string,
  choices: readonly T[],
  namesOf: (choice: T) => readonly string[],
): T | undefined {
  if (asked.trim() === "") return undefined;
  for (const [formOf, matches] of MATCHES) {
    const wanted = formOf(asked);
    const found = choices.find((choice) => namesOf(choice).some((name) => matches(wanted, formOf(name))));
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Whether `asked` means one of `names`, with none of `rivals` closer to it. */
export const isNamed = (asked: string, names: readonly string[], rivals: readonly string[] = []): boolean =>
  findNamed(asked, [names, rivals], (list) => list) === names;

/** For a search box: whether each word typed is in one of the texts, whole or in part. */
export function mentions(texts: readonly string[], typed: string): boolean {
  const all = withoutCaseOrAccents(texts.join(" "));
  const words = withoutCaseOrAccents(typed).split(" ");
  return words.every((word) => all.includes(word) || isNamed(word, [...texts, ...all.split(" ")]));
}
