import { expect, test } from "vitest";
import { apply, command, edit, effectsOf, roll, target } from "../stage/cards.ts";
import { deal, undo } from "../stage/intents.ts";
import { startFight } from "../stage/time.ts";
import { who } from "../stage/world.ts";
import { feat, itemId, openPdb6, rollWith, stateOf } from "./cast.ts";

const gear = (name, system) => ({ name, type: "pdbGear", system });
const PASS = [5, 5, 5, 5, 5];

test("an item's actions are spent only in a fight, and take the place of its roll's own", async () => {
  const drink = gear("Drink", { usage: { cost: { actions: 1 } } });
  const kit = gear("Kit", { usage: { cost: { actions: 2 }, roll: { subject: "doctor" } } });
  await openPdb6({ items: [drink, kit], scene: true });
  expect(effectsOf(await roll("Ada", "Drink", []))).toEqual([]);
  await startFight("Ada");
  await roll("Ada", "Kit", PASS);
  expect(stateOf("Ada").actions).toBe(1);
  const card = await roll("Ada", "Drink", []);
  expect(stateOf("Ada").actions).toBe(0);
  await undo(card);
  expect(stateOf("Ada").actions).toBe(1);
});

test("a power with a use pays its own uses, Sanity and action once, by click or by command", async () => {
  const usage = { cost: { actions: 2, sanity: 1, stamina: 1 }, on: "targets", gives: "confused" };
  const power = { kind: "power", value: 3, sanityCost: 1, uses: { rest: { limited: true, max: 3 } }, usage };
  await openPdb6({ items: [feat("Befuddle", power)], scene: true });
  await startFight("Ada");
  target("Guard 1");
  const before = stateOf("Ada");
  for (const start of [() => roll("Ada", "Befuddle", PASS), () => command("/pdb befuddle", PASS, "Ada")]) {
    const card = await start();
    expect(stateOf("Ada")).toMatchObject({ actions: 2, sanity: before.sanity - 1, stamina: before.stamina - 1 });
    expect(who("Ada").system.uses).toHaveLength(1);
    await apply(card);
    expect(stateOf("Guard 1").icons).toEqual(["confused"]);
    await undo(card);
    expect(stateOf("Ada")).toEqual(before);
  }
});

test("a kit's healing follows the GM's change of difficulty, and does not raise the dead", async () => {
  const usage = { roll: { subject: "doctor" }, on: "ally", heals: { life: 1 } };
  await openPdb6({ items: [gear("Kit", { usage })], scene: true });
  await deal(who("Bo"), { life: 2 });
  target("Bo");
  const card = await roll("Ada", "Kit", [5, 5, 1]);
  await apply(card);
  expect(stateOf("Bo").life).toBe(4);
  await edit(card, "needed", 3);
  expect([stateOf("Bo").life, effectsOf(card)]).toEqual([3, []]);
  await edit(card, "correction", 1);
  await deal(who("Bo"), { life: 3 });
  await apply(card);
  expect(stateOf("Bo").life).toBe(0);
});

test("the weapon chosen in the dialog is the one that is spent, in a contest too", async () => {
  const thrown = (name) => gear(name, { quantity: 2, attack: { enabled: true }, usage: { spends: "itself" } });
  await openPdb6({ items: [thrown("Dart"), thrown("Knife")], scene: true });
  await rollWith("Ada", `item:${itemId("Dart")}`, PASS, { weapon: itemId("Knife"), at: ["Guard 1"] });
  await rollWith("Ada", "attack", PASS, { purpose: "opposed", harms: true, weapon: itemId("Knife"), at: ["Guard 1"] });
  expect(who("Ada").items.map(({ name, system }) => [name, system.quantity])).toEqual([
    ["Dart", 2],
    ["Knife", 0],
  ]);
});
