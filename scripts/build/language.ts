import { join } from "node:path";
import { isRecord, listFiles, readJson, writeJson } from "../files.ts";
import { DIST, ROOT } from "../paths.ts";

type Strings = Record<string, unknown>;

function mergeInto(merged: Strings, added: Strings, file: string, prefix = ""): void {
  for (const [key, value] of Object.entries(added)) {
    const present = merged[key];
    if (present === undefined) merged[key] = value;
    else if (isRecord(present) && isRecord(value)) mergeInto(present, value, file, `${prefix}${key}.`);
    else if (present !== value) throw new Error(`lang/en/${file} gives ${prefix}${key} a second meaning.`);
  }
}

/** All of `lang/en/` as the one nested object that Foundry loads. */
export function mergedLanguage(): Strings {
  const merged: Strings = {};
  for (const file of listFiles(join(ROOT, "lang/en"), ".json")) {
    mergeInto(merged, readJson<Strings>(join(ROOT, "lang/en", file)), file);
  }
  return merged;
}

export function writeLanguage(): void {
  writeJson(join(DIST, "lang/en.json"), mergedLanguage());
}
