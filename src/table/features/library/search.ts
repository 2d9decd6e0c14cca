// The picker's rows, and which of them a search means.
import { nameKey, withoutCaseOrAccents } from "../../../math/names.ts";
import { itemModelOf } from "../../engine/index.ts";
import { translationsOf } from "../words/translations.ts";
import type { LibraryRules } from "./rules.ts";

export interface Listing {
  entry: Item;
  facts: string;
  /** These two are prepared once, so that a keystroke only compares. */
  key: string;
  text: string;
}

export function listingsOf(entries: readonly Item[], rules: LibraryRules): Listing[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return entries
    .toSorted((a, b) => compare(a.name, b.name))
    .map((entry) => {
      const model = itemModelOf(entry);
      const facts = model?.facts().join(" · ") ?? "";
      const details = [facts, ...rules.details(entry)];
      const translated = details.flatMap((one) => one.split(/ [·–-] |, /)).flatMap(translationsOf);
      const words = [entry.name, ...(model?.otherNames() ?? []), ...details, ...translated];
      return { entry, facts, key: nameKey(entry.name), text: withoutCaseOrAccents(words.join(" ")) };
    });
}

/** So that "knives" finds a knife. */
const withoutPlural = (word: string): string => word.replace(/(?<=...)(?:ies|ves|es|s|l[ae]r)$/, "");

/** The very name first, then names that begin with it, names that hold it, and those with each word anywhere. */
export function search(listings: readonly Listing[], typed: string): Listing[] {
  if (typed.trim() === "") return [...listings];
  const key = nameKey(typed);
  const words = withoutCaseOrAccents(typed).split(" ").map(withoutPlural);
  const ways: ((listing: Listing) => boolean)[] = [
    (one) => one.key === key,
    (one) => one.key.startsWith(key),
    (one) => one.key.includes(withoutPlural(key)),
    ({ text }) => words.every((word) => text.includes(word)),
  ];
  return [...new Set(ways.flatMap((way) => listings.filter(way)))];
}
