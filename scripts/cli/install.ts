import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DIST, SYSTEM_ID } from "../paths.ts";
import { systemFiles } from "../system-files.ts";

/** An install works in such a folder, which holds the `new` system and then the `old`. */
const STAGING_PREFIX = `.${SYSTEM_ID}-`;

export interface Installed {
  folder: string;
  /** Staging folders that could not be deleted. */
  leftovers: string[];
}

function isStaging(folder: string): boolean {
  try {
    return readdirSync(folder).every((name) => name === "new" || name === "old");
  } catch {
    return false;
  }
}

/** This run's, and those of runs that were interrupted. */
const stagingFolders = (systems: string): string[] =>
  readdirSync(systems)
    .filter((name) => name.startsWith(STAGING_PREFIX))
    .map((name) => join(systems, name))
    .filter(isStaging);

/** Whether it is gone. Tidying up never decides how an install went. */
function discard(folder: string): boolean {
  try {
    rmSync(folder, { recursive: true, force: true });
    return true;
  } catch {
    return false;
  }
}

/** Moves `fresh` to `target`. If that fails, what was at `target` is put back. */
function swap(fresh: string, target: string, aside: string): void {
  const replacing = existsSync(target);
  if (replacing) renameSync(target, aside);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (replacing) renameSync(aside, target);
    throw error;
  }
}

function replace(target: string, staging: string, dist: string, files: string[]): void {
  const [fresh, aside] = [join(staging, "new"), join(staging, "old")];
  try {
    for (const file of files) cpSync(join(dist, file), join(fresh, file));
    if (!files.every((file) => existsSync(join(fresh, file)))) throw new Error("another install ran at the same time");
    swap(fresh, target, aside);
  } catch (error) {
    const holdsTheOnlyCopy = existsSync(aside) && !existsSync(target);
    if (!holdsTheOnlyCopy) discard(staging);
    throw error;
  }
}

/** Installs a build in Foundry's `Data/systems`, whole or not at all. */
export function install(systems: string, dist = DIST): Installed {
  const files = systemFiles(dist);
  const target = join(systems, SYSTEM_ID);
  if ([".git", "package.json"].some((name) => existsSync(join(target, name)))) {
    throw new Error(`${target} holds source code, which installing would delete. Move it elsewhere first.`);
  }
  try {
    // Beside the target, since a rename cannot cross disks.
    replace(target, mkdtempSync(join(systems, STAGING_PREFIX)), dist, files);
  } catch (cause) {
    const advice = "Nothing was changed. Close Foundry, check that you may write there, and try again.";
    throw new Error(`Could not install in ${systems}: ${(cause as Error).message}\n${advice}`, { cause });
  }
  const leftovers: string[] = [];
  for (const staging of stagingFolders(systems)) if (!discard(staging)) leftovers.push(staging);
  return { folder: target, leftovers };
}
