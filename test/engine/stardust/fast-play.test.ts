import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { command, edit, roll, target } from "../stage/cards.ts";
import { done, setRule } from "../stage/world.ts";
import { facesOn, openStardust, stateOf } from "./cast.ts";

const UNHURT = [0, 0];
const SHOT = [0, 20, "major Bullet wound"];

/** Two of the three successes needed, and a third from the rerolls. */
async function shootWith(automation) {
  await openStardust({ scene: true });
  if (automation) await setRule("automation", automation);
  target("Guard 1");
  return roll("Kel", "Pistol", [6, 6, 1, 1, 6, 1]);
}

test.each([undefined, "automatic"])("a world set to %s keeps the rerolls for the roller, and waits", async (value) => {
  const card = await shootWith(value);
  expect([facesOn(card), stateOf("Guard 1")]).toEqual([[6, 6, 1, 1], UNHURT]);
});

test("fast play rerolls and hits, and the GM's corrections and Undo follow", async () => {
  const card = await shootWith("fast");
  expect([facesOn(card), stateOf("Guard 1")]).toEqual([[6, 6, 6, 1], SHOT]);
  await edit(card, "correct", { part: "target", value: 4 });
  expect(stateOf("Guard 1")).toEqual([0, 5, "minor Nick"]);
  await edit(card, "correct", { part: "target", value: null });
  expect(stateOf("Guard 1")).toEqual(SHOT);
  await done(game.system.api.undo(card));
  expect(stateOf("Guard 1")).toEqual(UNHURT);
});

test("a correction that gives a reroll back holds the hit until that is spent", async () => {
  await openStardust({ scene: true });
  await setRule("automation", "fast");
  target("Guard 1");
  const card = await roll("Kel", "Pistol", [6, 6, 2, 1, 1, 1]);
  expect(stateOf("Guard 1")).toEqual([0, 5, "minor Nick"]);
  await edit(card, "correct", { part: "effort", value: 2 });
  expect(stateOf("Guard 1")).toEqual(UNHURT);
  await edit(card, "reroll", [{ index: 3, faces: [1] }]);
  expect(stateOf("Guard 1")).toEqual(SHOT);
});

test("fast play never loses a success, even at Pool 0 or with Effort off the die", async () => {
  await openStardust();
  const upTo = (min, max) => fc.integer({ min, max });
  const faces = fc.array(upTo(1, 6), { minLength: 24, maxLength: 24 });
  const neverWorse = fc.asyncProperty(
    upTo(0, 6),
    upTo(0, 8),
    upTo(0, 6),
    faces,
    async (pool, effort, rerolls, dice) => {
      const successesWith = async (automation) => {
        await setRule("automation", automation);
        return (await command(`/sd ${pool} e${effort} r${rerolls}`, dice)).rolls[0].total;
      };
      expect(await successesWith("fast")).toBeGreaterThanOrEqual(await successesWith("manual"));
    },
  );
  await fc.assert(neverWorse, { numRuns: rounds(40) });
});
