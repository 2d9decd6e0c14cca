import { expect, test } from "vitest";
import { apply, effectsOf, lastCard, linesOf, roll, target } from "../stage/cards.ts";
import { deal, order, undo } from "../stage/intents.ts";
import { done, rejoinAs, setRule, update, who } from "../stage/world.ts";
import { harms, openStardust, stateOf } from "./cast.ts";

const typeIntoBar = (name, bar, amount) => done(who(name).modifyTokenAttribute(bar, amount, true));

test("token bars go through the rules, and Undo leaves a later edit alone", async () => {
  const guard = { stress: { value: 95 }, strain: { value: 95 } };
  await openStardust({ scene: true, kel: { stress: { value: 95 } }, guard });
  await typeIntoBar("Guard 1", "strain", 30);
  await typeIntoBar("Guard 2", "stress", 10);
  expect(stateOf("Guard 1")).toEqual([95, 125, "critical Body giving out", "critical Body giving out"]);
  expect(stateOf("Guard 2")).toEqual([100, 100, "critical At breaking point", "critical Body giving out"]);
  const [kel, guard1] = canvas.scene.tokens.map((token) => [token.actorLink, token.getBarAttribute("bar2").max]);
  expect({ kel, guard1 }).toEqual({ kel: [true, 100], guard1: [false, 100] });

  await typeIntoBar("Kel", "stress", 10);
  expect(stateOf("Kel")).toEqual([100, 5, "critical At breaking point"]);
  await update("Kel", { "system.activity": "resting" });
  await undo(lastCard());
  expect([stateOf("Kel"), who("Kel").system.activity]).toEqual([[95, 0], "resting"]);
});

test("overfilling takes control or asks the GM, and thresholds can be left to the GM", async () => {
  await openStardust({ kel: { harms: harms("critical", 3) } });
  const overfill = (kind) => order(who("Kel"), "stardust.blow", { harm: { tier: "critical", kind } });
  expect(linesOf(await overfill("abstract")).join()).toContain("the GM decides");
  await overfill("mental");
  expect(who("Kel").system.conditions).toEqual(["outOfControl"]);
  await order(who("Kel"), "stardust.condition", { id: "outOfControl", active: false });
  expect([...who("Kel").statuses]).toEqual(["criticalHarm"]);

  await setRule("stardust-thresholdHarms", false);
  expect(linesOf(await deal(who("Kel"), { strain: 30 })).join()).toContain("Strain reaches its Minor threshold at 30");
  expect(stateOf("Kel")).toHaveLength(5);
  await setRule("stardust-thresholdHarms", true);
  expect(linesOf(await deal(who("Kel"), { strain: 10_000 })).length).toBeLessThan(10);
  expect(who("Kel").statuses.has("dead")).toBe(true);
});

test("an injury remembers a failed First Aid, and Counseling waits for the GM", async () => {
  const hurt = { stress: { value: 20 }, strain: { value: 20 }, harms: harms("minor", 1) };
  await openStardust({ scene: true, kel: hurt, guard: hurt });
  target("Guard 1");
  const failed = await roll("Kel", "firstAid", [1, 1, 1, 1]);
  expect(effectsOf(failed).filter(({ applied }) => !applied)).toEqual([]);
  expect(["Guard 1", "Guard 2"].map((name) => who(name).system.harms[0].treated)).toEqual([true, false]);

  target();
  expect(await apply(await roll("Kel", "firstAid", [6, 6, 1, 1]), { from: "player1" })).toBeNull();
  const counseling = await roll("Kel", "counseling", [6, 6, 6, 1]);
  expect(await apply(counseling, { from: "player1" })).toBe("POOL.Refusal.NotYours");
  await apply(counseling);
  expect(stateOf("Kel")).toEqual([17, 18, "minor Old minor 0"]);
});

test("First Aid given with no GM online spends its attempt when the GM applies it", async () => {
  await openStardust({ scene: true, guard: { strain: { value: 20 }, harms: harms("minor", 1) } });
  await rejoinAs("player1");
  target("Guard 1");
  await expect(roll("Kel", "firstAid", [6, 6, 1, 1])).rejects.toThrow("needs a GM");
  await rejoinAs("gm");
  await apply(lastCard(), { slot: "relief" });
  expect(who("Guard 1").system).toMatchObject({ strain: { value: 18 }, harms: [{ treated: true }] });
});
