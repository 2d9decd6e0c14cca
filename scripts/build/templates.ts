import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles, writeFile } from "../files.ts";
import { DIST, ROOT } from "../paths.ts";

/** The frames of windows, which Foundry fetches by itself. */
const FRAMES = "table/frames";

/** One space stays, since it may be all that parts two attributes. */
const withShortIndents = (source: string): string => source.replaceAll(/^ +/gm, " ");

/** Each folder of templates but the frames becomes one file, which `src/foundry/templates.ts` fetches. */
export function writeTemplates(): void {
  const bundles: Record<string, Record<string, string>> = {};
  for (const file of listFiles(join(ROOT, "templates"), ".hbs")) {
    const source = readFileSync(join(ROOT, "templates", file), "utf8");
    const folder = posix.dirname(file);
    if (folder === FRAMES) writeFile(join(DIST, "templates", file), source);
    else bundles[folder] = { ...bundles[folder], [file.replace(/\.hbs$/, "")]: withShortIndents(source) };
  }
  for (const [folder, bundle] of Object.entries(bundles)) {
    writeFile(join(DIST, "templates", `${folder}.json`), JSON.stringify(bundle));
  }
}
