import { readdirSync } from "node:fs";
import { join } from "node:path";
import { isRecord, listFiles, readJson, writeJson } from "../files.ts";
import { DIST, ROOT } from "../paths.ts";

type Strings = Record<string, unknown>;

/**
 * The keys, or families of keys, whose words people type in play or cards store. Every client needs them in every
 * language, so each language's file has them all, as `WORDS.<code>.<key>`. `wordsFor` reads them.
 */
const SHARED_WORDS = [
  "POOL.Hidden",
  "POOL.Command.Word",
  "POOL.Scene.Implies",
  "STARDUST.Affects.effort",
  "STARDUST.Affects.target",
  "STARDUST.Command.Word",
  "STARDUST.DefaultHarm",
  "STARDUST.Difficulty",
  "STARDUST.Difficulties.Count",
  "STARDUST.Meter",
  "STARDUST.StarterGroup",
  "STARDUST.Stat",
  "STARDUST.StrainHarm",
  "STARDUST.StressHarm",
  "STARDUST.Treatment",
  "PDB6.Difficulty",
  "PDB6.Party.Language",
  "PDB6.Roll.Advantage",
  "PDB6.Roll.Difficulty",
  "PDB6.Roll.Disadvantage",
  "PDB6.Roll.Successes",
  "PDB6.Skill",
];

/** The folders of `lang/`, English first. */
export function languageCodes(): string[] {
  const folders = readdirSync(join(ROOT, "lang"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...new Set(["en", ...folders.map(({ name }) => name).sort()])];
}

function mergeInto(merged: Strings, added: Strings, file: string, prefix = ""): void {
  for (const [key, value] of Object.entries(added)) {
    const present = merged[key];
    if (present === undefined) merged[key] = value;
    else if (isRecord(present) && isRecord(value)) mergeInto(present, value, file, `${prefix}${key}.`);
    else if (present !== value) throw new Error(`${file} gives ${prefix}${key} a second meaning.`);
  }
}

/** All of `lang/<code>/` as one nested object. */
export function mergedLanguage(code = "en"): Strings {
  const merged: Strings = {};
  for (const file of listFiles(join(ROOT, "lang", code), ".json")) {
    mergeInto(merged, readJson<Strings>(join(ROOT, "lang", code, file)), `lang/${code}/${file}`);
  }
  return merged;
}

const valueAt = (strings: Strings, key: string): unknown =>
  key.split(".").reduce<unknown>((inner, part) => (isRecord(inner) ? inner[part] : undefined), strings);

function sharedWordsOf(code: string): Strings {
  const [strings, shared] = [mergedLanguage(code), {}];
  for (const key of SHARED_WORDS) {
    const words = valueAt(strings, key);
    if (words === undefined) throw new Error(`lang/${code}/ lacks ${key}.`);
    const nested = key.split(".").reduceRight((inner, part) => ({ [part]: inner }), words);
    mergeInto(shared, nested as Strings, `lang/${code}`);
  }
  return shared;
}

/** What Foundry loads for a language. */
export const builtLanguage = (code: string): Strings => ({
  ...mergedLanguage(code),
  WORDS: Object.fromEntries(languageCodes().map((one) => [one, sharedWordsOf(one)])),
});

/** The manifest's `languages`. */
export const listLanguages = (): { lang: string; name: unknown; path: string }[] =>
  languageCodes().map((lang) => ({
    lang,
    name: valueAt(mergedLanguage(lang), "POOL.Language.Name"),
    path: `lang/${lang}.json`,
  }));

export function writeLanguages(): void {
  for (const { lang, path } of listLanguages()) writeJson(join(DIST, path), builtLanguage(lang));
}
