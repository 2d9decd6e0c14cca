// Text as people type it, and when two names are the same.

/** With full-width characters, pasted dashes and odd spaces made plain. */
export const plainTyping = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s\u200b]+/g, " ")
    .trim();

export const withoutCaseOrAccents = (words: string): string =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");

/** What identifies a name, so that "First Aid" and " first-aid" are one. A name of symbols alone stays as it is. */
export const nameKey = (name: string): string =>
  withoutCaseOrAccents(name).replace(/[\s\p{P}\p{S}]/gu, "") || name.trim();

/** A blank name is nobody's. */
export const isSameName = (one: string, other: string): boolean => one.trim() !== "" && nameKey(one) === nameKey(other);
