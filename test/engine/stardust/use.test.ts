import { expect, test } from "vitest";
import { apply, command, edit, effectsOf, roll, target } from "../stage/cards.ts";
import { deal, undo } from "../stage/intents.ts";
import { done, who } from "../stage/world.ts";
import { modifier, openStardust, stateOf } from "./cast.ts";

const give = (name, type, system) => done(who("Kel").createEmbeddedDocuments("Item", [{ name, type, system }]));

const LASH = {
  cost: { stress: 10 },
  roll: { subject: "dex", aid: "pistol", dials: { effort: 4, needed: 1 } },
  on: "targets",
  deals: { stress: 20 },
};

test("a psychic trait costs Stress once, and its effect follows a reroll and the GM's correction", async () => {
  await openStardust({ scene: true });
  await give("Lash", "stardustTrait", { usage: LASH });
  target("Guard 1");
  const card = await roll("Kel", "Lash", Array(9).fill(1));
  expect([card.system.data.label, stateOf("Kel"), effectsOf(card).length]).toEqual(["Lash", [10, 0], 1]);
  await edit(card, "reroll", [{ index: 0, faces: [6] }]);
  await apply(card);
  expect([stateOf("Kel"), stateOf("Guard 1")]).toEqual([
    [10, 0],
    [20, 0],
  ]);
  await edit(card, "correct", { part: "target", value: 2 });
  expect([stateOf("Kel"), stateOf("Guard 1")]).toEqual([
    [10, 0],
    [0, 0],
  ]);
});

test("a reroll of an attack spends no more ammunition", async () => {
  await openStardust({ scene: true });
  const pistol = who("Kel").items.getName("Pistol");
  await done(pistol.update({ "system.charges.max": 6, "system.usage": { spends: "use" } }));
  target("Guard 1");
  await edit(await roll("Kel", "Pistol", Array(9).fill(1)), "reroll", [{ index: 0, faces: [6] }]);
  expect(pistol.system.chargesLeft).toBe(5);
});

test("a skill with a cost takes it by every road", async () => {
  await openStardust();
  await give("Telepathy", "stardustSkill", { usage: { cost: { stress: 3 } } });
  await roll("Kel", "Telepathy", []);
  await command("/sd int telepathy", [], "Kel");
  expect(stateOf("Kel")).toEqual([6, 0]);
});

test("an item gives the library's status and harm, and one that the library lacks spends nothing", async () => {
  await openStardust();
  const modifiers = [modifier("dex", 1)];
  const presets = [
    { name: "Stimulated", type: "stardustStatus", system: { modifiers } },
    { name: "Winded", type: "stardustHarm", system: { modifiers } },
  ];
  await done(Item.createDocuments(presets));
  const usage = { spends: "itself", status: "stimulated", harm: " WINDED" };
  const [dose] = await give("Dose", "stardustGear", { usage });
  const card = await roll("Kel", "Dose", []);
  const { statuses, harms } = who("Kel").system;
  expect([...statuses, ...harms].map(({ name, modifiers }) => [name, modifiers.length > 0])).toEqual([
    ["Stimulated", true],
    ["Winded", true],
  ]);
  await undo(card);
  await done(dose.update({ "system.usage.status": "Giddy" }));
  await expect(roll("Kel", "Dose", [])).rejects.toThrow("Dose gives “Giddy”");
  expect([dose.system.quantity, who("Kel").system.statuses, stateOf("Kel")]).toEqual([1, [], [0, 0]]);
});

test("a kit rolled with First Aid adds to that treatment, and follows its patient", async () => {
  await openStardust({ scene: true });
  const usage = { spends: "use", roll: { subject: "int", aid: "First Aid" }, on: "ally", heals: { strain: 5 } };
  await give("Kit", "stardustGear", { charges: { max: 5 }, usage });
  await deal([who("Kel"), who("Guard 1")], { strain: 20 });
  target("Guard 2");
  const card = await roll("Kel", "Kit", [6, 1, 1, 1, 1, 1]);
  expect(effectsOf(card).map(({ name }) => name)).toEqual(["Kel", "Kel"]);
  await edit(card, "aim", { uuid: who("Guard 1").uuid });
  await apply(card);
  await apply(card);
  expect([stateOf("Kel"), stateOf("Guard 1")]).toEqual([
    [0, 20],
    [0, 14],
  ]);
});
