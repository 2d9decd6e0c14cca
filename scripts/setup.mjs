// Installs the pinned tools in a fresh clone. Plain JavaScript, as nothing that runs TypeScript is there yet.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm writes its own list of packages last, so an interrupted install has none.
if (!existsSync("node_modules/tsx") || !existsSync("node_modules/.package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
