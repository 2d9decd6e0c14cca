import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { fingerprint } from "./build/run.ts";
import { findSystemsFolder } from "./cli/data-folder.ts";
import { install } from "./cli/install.ts";
import { runCommand } from "./command.ts";
import { writeFile } from "./files.ts";
import { DIST, ROOT } from "./paths.ts";
import { systemFiles } from "./system-files.ts";

const WATCHED = ["src", "templates", "styles", "lang", "assets"];
const POLL_MILLISECONDS = 500;

/** In a new process, because the build imports the data models and Node would keep the old ones. */
function rebuild(): boolean {
  const args = ["--import", "tsx", "scripts/build.ts", "--fast"];
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" }).status === 0;
}

/** Writes in place, which is what Foundry's hot reload watches for. A running world holds its packs open. */
function copyChanges(target: string): void {
  for (const file of systemFiles(DIST).filter((path) => !path.startsWith("packs/"))) {
    const content = readFileSync(join(DIST, file));
    const installed = join(target, file);
    if (existsSync(installed) && content.equals(readFileSync(installed))) continue;
    writeFile(installed, content);
    console.log(`Updated ${file}`);
  }
}

await runCommand(() => {
  const systems = findSystemsFolder(parseArgs({ options: { data: { type: "string" } } }).values.data);
  let built = fingerprint(WATCHED);
  if (!rebuild()) throw new Error("Nothing was installed.");
  const target = install(systems).folder;
  // Polled, because Node's recursive watcher loses a file that an editor saves by renaming.
  const rebuildIfChanged = (): void => {
    const current = fingerprint(WATCHED);
    if (current === built) return;
    built = current;
    if (rebuild()) copyChanges(target);
  };
  setInterval(() => void runCommand(rebuildIfChanged), POLL_MILLISECONDS);
  console.log(`Installed in ${target}\nWatching ${WATCHED.join(", ")}. Stop with Ctrl+C.`);
});
