import { expect, onTestFailed, onTestFinished } from "vitest";
import { CORES, World, type WorldOptions } from "./world.ts";

export { type Client, USER_IDS } from "./client.ts";
export { CORES, World } from "./world.ts";

/** For a test that names no Foundry version: v13 if its name has an even length, and v14 if not. */
function coreByRule(): number {
  const name = expect.getState().currentTestName ?? "";
  return Number(process.env.FOUNDRY_VERSION) || CORES[name.length % 2];
}

/** Opens a world for the running test, which then fails on any console error or uncaught exception. */
export async function openWorld({ core = coreByRule(), ...options }: WorldOptions = {}): Promise<World> {
  onTestFailed(() => console.error(`This test ran on Foundry v${core}.`));
  const world = await World.open({ core, warm: !options.name && !options.context, ...options });
  onTestFinished(async () => {
    await world.settle().finally(() => world.close());
    expect(world.errors).toEqual([]);
  });
  return world;
}
