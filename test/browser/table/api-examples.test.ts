import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { openGame, STARDUST } from "./cast.ts";

/** Every block of code on the page, whatever its language, so that none goes untried. */
const EXAMPLES = [...readFileSync("docs/api.md", "utf8").matchAll(/```\w*\r?\n(.*?)```/gs)].map(([, code]) => code);

test.each(CORES)("every example of the API page does what it says on v%i", async (core) => {
  const { gm } = await openGame(STARDUST, { core });
  await gm.token("Ada").click();
  const unrun = [...EXAMPLES];
  const runNext = () =>
    gm.run((command) => new Macro({ name: "Example", type: "script", command }).execute(), unrun.shift());

  await gm.queueDice(6, 5, 4, 1);
  await runNext();
  expect(await gm.notifications()).toEqual(["3 successes"]);

  await runNext();
  expect(await gm.run(() => game.messages.contents.at(-1).whisper)).toContain(gm.id);

  await gm.run(() => {
    globalThis.heard = [];
    for (const name of ["apply", "undo", "prePassTime", "passTime"]) {
      Hooks.on(`stardust-pdb6.${name}`, () => void heard.push([name, who("Ada").system.harms.length]));
    }
  });
  await runNext();
  expect(await gm.run(() => heard.splice(0))).toEqual([
    ["apply", 1],
    ["undo", 0],
  ]);

  await gm.update("Ada", { "system.stress.value": 20 });
  await runNext();
  expect([await gm.run(() => game.time.worldTime), (await gm.pools("stress")).Ada]).toEqual([4 * 3600, 4]);
  expect(await gm.run(() => heard.map(([name]) => name))).toEqual(["prePassTime", "apply", "passTime"]);
  await gm.click(gm.message.getByRole("button", { name: "Undo" }));
  expect([await gm.run(() => game.time.worldTime), (await gm.pools("stress")).Ada]).toEqual([0, 20]);

  expect(await runNext()).toMatch(/^Name\tStrength\t.*\nDocker\t6\t.*\tBrawling 2\t.*\tStardust NPC$/);
  expect(await gm.notifications()).toEqual([expect.stringMatching(/^Line 3\. Str: “weak” must be a number/)]);

  const outcomes = { graze: { lethal: true }, hit: { lethal: true }, criticalHit: { lethal: true } };
  const blade = { name: "Blade", type: "stardustWeapon", system: { accuracy: 1, outcomes } };
  await gm.run((blade) => who("Ada").createEmbeddedDocuments("Item", [blade]), blade);
  expect(await runNext()).toEqual({ win: 1, rounds: 2, verdict: "trivial" });

  await runNext();
  const outcome = await gm.run(async () => {
    const actor = await Actor.create({ name: "Hologram", type: "stardustNpc" });
    const reason = await game.system.api.apply(actor, { strain: 5 }).catch(({ message }) => message);
    return [reason, actor.system.strain.value];
  });
  expect(outcome).toEqual(["A module or macro stopped that change.", 0]);

  await runNext();
  await gm.say("/sd 2 r1", [6, 1, 5]);
  expect(await gm.read(gm.message)).toMatch(/Total: 1$/);
  await gm.onCard("reroll");
  expect((await gm.read(gm.message)).match(/Total: \d/g)).toEqual(["Total: 2"]);

  await runNext();
  await gm.open("Bo");
  await gm.queueDice(6);
  await gm.onSheet("toggleControls");
  await gm.click(gm.sheet.getByRole("button", { name: "Try your luck" }));
  expect(await gm.faces()).toEqual([6]);

  expect(await runNext()).toEqual([0.6875, 2]);
  expect(unrun).toEqual([]);
});
