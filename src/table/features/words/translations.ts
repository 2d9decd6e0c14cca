// Any label in every language, for what reads a file or a macro that another user wrote. Fetched on first use.
import { type Language, languageAddress, languages } from "../../../foundry/languages.ts";
import { isRecord, t } from "../../base/index.ts";

type Texts = [key: string, text: string][];

const byKey = new Map<string, string[]>();
const byLabel = new Map<string, string[]>();
let loading: Promise<void> | undefined;

const flatten = (strings: unknown, key: string): Texts =>
  isRecord(strings)
    ? Object.entries(strings).flatMap(([part, inner]) => flatten(inner, key ? `${key}.${part}` : part))
    : [[key, String(strings)]];

const fetchTexts = async (language: Language): Promise<Texts> =>
  flatten(await (await fetch(languageAddress(language))).json(), "");

function add(map: Map<string, string[]>, key: string, text: string): void {
  const known = map.get(key) ?? [];
  if (!known.includes(text)) map.set(key, [...known, text]);
}

async function load(): Promise<void> {
  const others = languages().filter(({ lang }) => lang !== game.i18n.lang);
  for (const [key, text] of (await Promise.all(others.map(fetchTexts))).flat()) {
    if (!game.i18n.has(key) || t(key) === text) continue;
    add(byKey, key, text);
    add(byLabel, t(key), text);
  }
}

/** If it fails, this user's own language still works, and the next call tries again. */
export const loadTranslations = (): Promise<void> =>
  (loading ??= load().catch((error) => {
    loading = undefined;
    console.warn(error);
  }));

/** A key's text in each language, this user's first. */
export const textsOf = (key: string): string[] => [t(key), ...(byKey.get(key) ?? [])];

/** What the other languages have for a label in this user's. None for a name that somebody typed. */
export const translationsOf = (label: string): string[] => byLabel.get(label) ?? [];
