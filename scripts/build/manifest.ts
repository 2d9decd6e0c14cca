import { join } from "node:path";
import { readJson, writeJson } from "../files.ts";
import { documentTypes } from "../models/describe.ts";
import { loadModels } from "../models/load.ts";
import { listPacks, packFolders } from "../packs/catalogue.ts";
import { DIST, ROOT } from "../paths.ts";
import { listLanguages } from "./language.ts";

/** `system.json`, with the parts that follow from other sources brought up to date. */
export async function currentManifest(): Promise<Record<string, unknown>> {
  return {
    ...readJson<Record<string, unknown>>(join(ROOT, "system.json")),
    languages: listLanguages(),
    documentTypes: documentTypes(await loadModels()),
    packs: listPacks().map(({ entry }) => entry),
    packFolders: packFolders(),
  };
}

export async function writeManifest(): Promise<void> {
  writeJson(join(DIST, "system.json"), await currentManifest());
}
