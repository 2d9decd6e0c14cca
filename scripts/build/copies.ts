import { cpSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { listFiles, writeFile } from "../files.ts";
import { DIST, ROOT } from "../paths.ts";

function copy(paths: string[]): void {
  for (const path of paths) cpSync(join(ROOT, path), join(DIST, path));
}

function below(folder: string, ending: string): string[] {
  return listFiles(join(ROOT, folder), ending).map((path) => join(folder, path));
}

/** Foundry loads the frames of windows by itself. Each other folder becomes one file, for `src/foundry/templates.ts`. */
export function writeTemplates(): void {
  const FRAMES = "table/frames";
  copy(below(`templates/${FRAMES}`, ".hbs"));
  const files = listFiles(join(ROOT, "templates"), ".hbs");
  for (const folder of new Set(files.map(posix.dirname))) {
    if (folder === FRAMES) continue;
    const sources = files
      .filter((file) => posix.dirname(file) === folder)
      .map((file) => [file.replace(/\.hbs$/, ""), readFileSync(join(ROOT, "templates", file), "utf8")]);
    writeFile(join(DIST, "templates", `${folder}.json`), JSON.stringify(Object.fromEntries(sources)));
  }
}

export function copyPictures(): void {
  copy(below("assets", ".svg"));
}

export function copyLicences(): void {
  copy(["LICENSE", "CREDITS.md"]);
}
