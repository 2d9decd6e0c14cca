import { spawnSync } from "node:child_process";
import { ROOT } from "../scripts/paths.ts";

/** Brings `dist/` and the preview up to date, so no test runs against an old build. */
export default function buildFirst() {
  if (process.env.NO_BUILD) return;
  // Vitest's NODE_ENV would give a development build.
  const options = { cwd: ROOT, stdio: "inherit", env: { ...process.env, NODE_ENV: "production" } } as const;
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "scripts/build.ts", "--fast"], options);
  if (status !== 0) throw new Error("The build failed; its message is above.");
  // Each project that needs the build calls this.
  process.env.NO_BUILD = "1";
}
