import { defineConfig } from "vitest/config";

const inFolder = (name: string) => ({ name, include: [`test/${name}/**/*.test.ts`] });

const inNode = { testTimeout: 30_000 };
const onTheBuild = { globalSetup: "test/build-first.ts", testTimeout: 90_000, hookTimeout: 90_000 };
// The files of a worker share one Chromium, which ends with the worker.
const inBrowser = { ...onTheBuild, isolate: false, expect: { poll: { timeout: 10_000 } } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...inFolder("rules"), ...inNode } },
      // Its files share one started client.
      { test: { ...inFolder("engine"), ...inNode, isolate: false } },
      { test: { ...inFolder("project"), ...onTheBuild } },
      { test: { ...inFolder("preview"), ...inBrowser } },
      { test: { ...inFolder("browser"), ...inBrowser } },
      { test: { ...inFolder("properties"), ...inBrowser } },
    ],
  },
});
