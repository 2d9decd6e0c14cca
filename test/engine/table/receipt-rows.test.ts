import { expect, test } from "vitest";
import { createActor, done, openStage, system, who } from "../stage/world.ts";

async function rowsAfter(names, amounts) {
  await done(game.system.api.apply(names.map(who), amounts));
  const { rows } = await system().viewOf(game.messages.contents.at(-1));
  return rows.map((row) => [...row.names, ...row.lines]);
}

test("a receipt names each actor once, and those who fared alike share a row", async () => {
  await openStage();
  for (const name of ["Kel", "Bo", "Cy"]) await createActor({ name, type: "stardustCharacter" });
  expect(await rowsAfter(["Kel"], { stress: 3, strain: 2 })).toEqual([["Kel", "Stress 0 → 3", "Strain 0 → 2"]]);
  expect(await rowsAfter(["Kel", "Bo", "Cy"], { stress: 1, strain: 1 })).toEqual([
    ["Kel", "Stress 3 → 4", "Strain 2 → 3"],
    ["Bo", "Cy", "Stress 0 → 1", "Strain 0 → 1"],
  ]);
});
