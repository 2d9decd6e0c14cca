import { defineConfig } from "vitest/config";
import { SlowestFirst } from "./test/slowest-first.ts";

const inFolders = (...names: string[]) => ({
  name: names[0],
  include: names.map((name) => `test/${name}/**/*.test.ts`),
});

// The rules keep no state, and the engine's files share one client, which each worker's first test starts.
// It makes many short-lived copies of its data, and more room for those saves it time in collecting them.
const inNode = { execArgv: ["--min-semi-space-size=64"], isolate: false, maxWorkers: 2, testTimeout: 90_000 };
const onTheBuild = { globalSetup: "test/build-first.ts", testTimeout: 90_000, hookTimeout: 90_000 };
// The files of a worker share one Chromium, which ends with the worker.
const inBrowser = { ...onTheBuild, isolate: false, sequence: { groupOrder: 1 }, expect: { poll: { timeout: 10_000 } } };

export default defineConfig({
  test: {
    // A browser test often waits for its tabs, so it takes four workers to keep two cores busy.
    maxWorkers: 4,
    sequence: { sequencer: SlowestFirst },
    projects: [
      { test: { ...inFolders("rules"), ...inNode } },
      { test: { ...inFolders("engine"), ...inNode, globalSetup: "test/engine/stage/bundle.ts" } },
      { test: { ...inFolders("project"), ...onTheBuild, maxWorkers: 2 } },
      { test: { ...inFolders("browser", "properties", "preview"), ...inBrowser } },
    ],
  },
});
