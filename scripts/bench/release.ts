import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { World } from "../../test/browser/harness/world.ts";
import { ROOT, SYSTEM_ID } from "../paths.ts";

/** The release that the benchmark compares with. */
export const RELEASE = { version: "0.1.0", commit: "dd870f6" };

/** Builds the release from git's history, with today's tools, in a folder that lasts as long as `work`. */
export async function withRelease<T>(work: (root: string) => Promise<T>): Promise<T> {
  const root = mkdtempSync(join(tmpdir(), "release-"));
  try {
    execFileSync("git", ["archive", "--output", join(root, "sources.tar"), RELEASE.commit], { cwd: ROOT });
    execFileSync("tar", ["-xf", "sources.tar"], { cwd: root });
    symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
    execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts", "--fast"], { cwd: root, stdio: "pipe" });
    return await work(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Serves the system and packs built in `root` on today's preview, so much late. A routed tab also has no cache. */
export async function serveBuild({ context }: World, root: string, delayMs = 0): Promise<void> {
  const folders = { [`/systems/${SYSTEM_ID}/`]: "dist", "/packs/": "build/packs" };
  await context.route("**/*", async (route) => {
    await sleep(delayMs);
    const { pathname } = new URL(route.request().url());
    const [prefix, folder] = Object.entries(folders).find(([prefix]) => pathname.startsWith(prefix)) ?? [];
    if (!prefix || !folder) return route.continue();
    return route.fulfill({ path: join(root, folder, pathname.slice(prefix.length)) });
  });
}
