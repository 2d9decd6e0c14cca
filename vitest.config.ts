import { defineConfig } from "vitest/config";

const inFolder = (name: string) => ({ name, include: [`test/${name}/**/*.test.ts`] });

// The rules keep no state, and the engine's files share one started client.
const inNode = { isolate: false, testTimeout: 30_000 };
const onTheBuild = { globalSetup: "test/build-first.ts", testTimeout: 90_000, hookTimeout: 90_000 };
// The files of a worker share one Chromium, which ends with the worker.
const inBrowser = { ...onTheBuild, isolate: false, expect: { poll: { timeout: 10_000 } } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...inFolder("rules"), ...inNode } },
      { test: { ...inFolder("engine"), ...inNode } },
      { test: { ...inFolder("project"), ...onTheBuild } },
      { test: { ...inFolder("preview"), ...inBrowser } },
      { test: { ...inFolder("browser"), ...inBrowser } },
      { test: { ...inFolder("properties"), ...inBrowser } },
    ],
  },
});
