// Every folder of lang/ is held to English.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { languageCodes, mergedLanguage } from "../../scripts/build/language.ts";
import { listFiles, readJson } from "../../scripts/files.ts";
import { DIST, ROOT } from "../../scripts/paths.ts";

const flatten = (strings, prefix = ""): [string, string][] =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "object" ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );

const sorted = (text, pattern) => (text.match(pattern) ?? []).sort().join(" ");

/** What a translation must keep as it is. A stray brace counts too. */
const KEPT = {
  placeholders: (text) => sorted(text, /{[^{}]*}|[{}]/g),
  markup: (text) => sorted(text, /<\/?[a-z][^>]*>|&#?\w+;|@\w+\[[^\]]*\]/gi),
  formulas: (text) => sorted(text, /\d+d6[a-z]\w*/g),
};

function differences(english, translated) {
  const [wanted, found] = [new Map(flatten(english)), new Map(flatten(translated))];
  const faults = [...wanted].flatMap(([key, original]) => {
    const text = found.get(key);
    if (typeof text !== "string" || text.trim() === "") return `${key} is missing`;
    return Object.entries(KEPT).flatMap(([what, kept]) =>
      kept(text) === kept(original) ? [] : `${key} has the ${what} "${kept(text)}", not "${kept(original)}"`,
    );
  });
  return [...faults, ...[...found.keys()].flatMap((key) => (wanted.has(key) ? [] : `${key} is not in English`))];
}

const filesOf = (code) => listFiles(join(ROOT, "lang", code), ".json");

describe.each(languageCodes().slice(1))("lang/%s", (code) => {
  test("has the keys, placeholders and markup of English", () => {
    expect(differences(mergedLanguage(), mergedLanguage(code))).toEqual([]);
  });

  test("has the files of English", () => expect(filesOf(code)).toEqual(filesOf("en")));
});

test("the manifest lists each language under its own name, with its file", () => {
  const { languages } = readJson(join(DIST, "system.json"));
  expect(languages.map(({ lang }) => lang)).toEqual(languageCodes());
  expect(languages).toContainEqual({ lang: "tr", name: "Türkçe (yapay zekâ çevirisi)", path: "lang/tr.json" });
  for (const { name, path } of languages) expect(readJson(join(DIST, path)).POOL.Language.Name).toBe(name);
});

test("Turkish puts no ending on a placeholder, whose vowels nobody knows", () => {
  expect(flatten(mergedLanguage("tr")).filter(([, text]) => /\}['’]?\p{L}/u.test(text))).toEqual([]);
});

describe("the check itself", () => {
  const english = { A: { Hit: "<b>{name}</b> hits {target}", Try: "Try 5d6pdb6." } };
  const turkish = { Hit: "{target} vuruldu: <b>{name}</b>", Try: "Deneyin: 5d6pdb6." };

  test.each([
    ["nothing in another word order", {}, []],
    ["a blank text", { Try: " " }, ["A.Try is missing"]],
    ["a family in a text's place", { Try: { One: "x" } }, ["A.Try is missing", "A.Try.One is not in English"]],
    ["a spare key", { Miss: "Iska" }, ["A.Miss is not in English"]],
    ["a translated placeholder", { Hit: "<b>{ad}</b> {target}" }, [expect.stringContaining("placeholders")]],
    ["a broken placeholder", { Hit: "<b>{name}</b> {target} {" }, [expect.stringContaining("placeholders")]],
    ["an unclosed tag", { Hit: "<b>{name} {target}" }, [expect.stringContaining("markup")]],
    ["a translated formula", { Try: "Deneyin: 5z6pdb6." }, [expect.stringContaining("formulas")]],
  ])("finds %s", (_, changes, faults) => {
    expect(differences(english, { A: { ...turkish, ...changes } })).toEqual(faults);
  });
});
