import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mergedLanguage } from "../../scripts/build/language.ts";
import { listFiles, readJson } from "../../scripts/files.ts";
import { DIST, ROOT } from "../../scripts/paths.ts";
import { flatKeys, keysNamedIn, literalText, missingKeys, unusedKeys } from "./language.ts";

const read = (folder, ending) =>
  listFiles(join(ROOT, folder), ending).map((file) => [
    `${folder}/${file}`,
    readFileSync(join(ROOT, folder, file), "utf8"),
  ]);

describe("the system", () => {
  const keys = flatKeys(mergedLanguage());
  const templates = read("templates", ".hbs");
  const { documentTypes } = readJson(join(DIST, "system.json"));
  const typeLabels = Object.entries(documentTypes).flatMap(([document, types]) =>
    Object.keys(types).map((type) => `TYPES.${document}.${type}`),
  );
  const named = [...read("src", ".ts"), ...read("tours", ".json"), ...templates]
    .flatMap(([, text]) => keysNamedIn(text))
    .concat(typeLabels);

  test("names no key that lang/ lacks", () => expect(missingKeys(named, keys)).toEqual([]));

  test("uses every key in lang/", () => expect(unusedKeys(named, keys)).toEqual([]));

  test("has no literal text in a template", () => {
    expect(templates.flatMap(([file, text]) => literalText(text).map((words) => `${file}: ${words}`))).toEqual([]);
  });
});

describe("the check itself", () => {
  const keys = flatKeys({ POOL: { Apply: "", Stat: { str: "" }, Dice: { One: "", Other: "" }, Spare: "" } });

  test("follows whole keys, plurals and a variable last part", () => {
    const named = keysNamedIn('t("POOL.Apply"); t(`POOL.Stat.${id}`); counted("POOL.Dice", 2)');
    expect(missingKeys(named, keys)).toEqual([]);
    expect(unusedKeys(named, keys)).toEqual(["POOL.Spare"]);
  });

  test("finds a misspelt key, an empty family, and a family used as a key", () => {
    const named = keysNamedIn(`{{localize "POOL.Aply"}} {{localize (concat 'POOL.Tag.' id)}} t("POOL.Stat")`);
    expect(missingKeys(named, keys)).toEqual(["POOL.Aply", "POOL.Tag.", "POOL.Stat"]);
  });

  test.each([
    ["<b>Roll</b>", ["Roll"]],
    ["{{#if a}}{{b}}{{else}}none{{/if}}", ["none"]],
    ['<a title="Edit {{name}}" class="edit"></a>', ["Edit"]],
    ['{{ifThen on "Yes" "No"}}', ["Yes", "No"]],
    ['<a data-tooltip="POOL.Apply" {{#if a}}disabled{{/if}}>{{localize "POOL.Apply"}} &times; 2</a>{{! note }}', []],
  ])("in %s the literal text is %j", (template, words) => expect(literalText(template)).toEqual(words));
});
