import { expect, test } from "vitest";
import { openStage } from "./world.ts";

test("the client's script runs in strict mode, as modules do in a browser", async () => {
  await openStage();
  expect(() => foundry.utils.setProperty(Object.freeze({ value: 1 }), "value", 2)).toThrow(TypeError);
});
