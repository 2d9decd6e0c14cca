import { cpSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../files.ts";
import { DIST, ROOT } from "../paths.ts";

function copy(paths: string[]): void {
  for (const path of paths) cpSync(join(ROOT, path), join(DIST, path));
}

function below(folder: string, ending: string): string[] {
  return listFiles(join(ROOT, folder), ending).map((path) => join(folder, path));
}

export function copyPictures(): void {
  copy(below("assets", ".svg"));
}

export function copyTours(): void {
  copy(below("tours", ".json"));
}

export function copyLicences(): void {
  copy(["LICENSE", "CREDITS.md"]);
}
