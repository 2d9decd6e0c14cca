import { defineConfig } from "vitest/config";

const inFolders = (...names: string[]) => ({
  name: names[0],
  include: names.map((name) => `test/${name}/**/*.test.ts`),
});

// The rules keep no state, and the engine's files share one client, which the first test starts.
const inNode = { isolate: false, testTimeout: 90_000 };
const onTheBuild = { globalSetup: "test/build-first.ts", testTimeout: 90_000, hookTimeout: 90_000 };
// The files of a worker share one Chromium, which ends with the worker.
const inBrowser = { ...onTheBuild, isolate: false, expect: { poll: { timeout: 10_000 } } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...inFolders("rules"), ...inNode } },
      { test: { ...inFolders("engine"), ...inNode } },
      { test: { ...inFolders("project"), ...onTheBuild } },
      { test: { ...inFolders("browser", "properties", "preview"), ...inBrowser } },
    ],
  },
});
