import { expect, test } from "vitest";
import { command, effectsOf, roll, target } from "../stage/cards.ts";
import { order, undo } from "../stage/intents.ts";
import { advance, HOUR } from "../stage/time.ts";
import { done, notices, update, who } from "../stage/world.ts";
import { harms, openStardust } from "./cast.ts";

const give = async (item) => (await done(who("Kel").createEmbeddedDocuments("Item", [item])))[0];
const skill = (name, system) => give({ name, type: "stardustSkill", system });

test("a treatment is the same from its button, its skill and a command, and passes over a dead target", async () => {
  await openStardust({ scene: true, kel: { groups: [{ id: "science", points: 1 }] } });
  await update("Guard 1", { "system.conditions": ["dead"] });
  await update("Guard 2", { "system.harms": harms("minor", 1), "system.strain.value": 20 });
  const aid = await skill("First Aid", { points: 2, stat: "dex", groups: ["science"] });
  target("Guard 1", "Guard 2");
  const faces = Array(12).fill(6);
  const cards = [
    await roll("Kel", "firstAid", faces),
    await roll("Kel", `item:${aid.id}`, faces),
    await command("/sd first aid", faces, "Kel"),
    await command("/sd dex first aid", faces, "Kel"),
  ];
  const [first, ...others] = cards.map((card) => [
    card.system.toObject().data,
    effectsOf(card).map(({ order }) => order),
  ]);
  expect(others).toEqual([first, first, first]);
  expect(first[0]).toMatchObject({
    rerolls: 3,
    subject: { uuid: who("Guard 2").uuid },
    treatment: { kind: "firstAid", injury: "minor0" },
  });
  expect(first[1].map(({ change }) => change)).toEqual(["stardust.treat", "stardust.spendAttempt"]);

  target("Guard 1");
  expect((await roll("Kel", "counseling", faces)).system.data.subject.uuid).toBe(who("Kel").uuid);
});

test("learning a weapon's skill never costs the rerolls of its group", async () => {
  await openStardust({ kel: { groups: [{ id: "ranged", points: 3 }] } });
  await give({ name: "Bow", type: "stardustWeapon", system: { skill: "Archery" } });
  expect((await roll("Kel", "Bow", [])).system.data.rerolls).toBe(3);
  await skill("Archery", { points: 1 });
  expect((await roll("Kel", "Bow", [])).system.data.rerolls).toBe(4);
});

test("range is measured between the nearest squares of large tokens", async () => {
  await openStardust({ scene: true });
  const [kel, guard] = ["Kel", "Guard 1"].map((name) => canvas.scene.tokens.getName(name));
  const bracket = async () => (await roll("Kel", "Pistol", [])).system.data.attack.aim.bracket;
  target("Guard 1");
  await done(guard.update({ x: 200, y: 0, width: 5, height: 5 }));
  expect(await bracket()).toBe("pointBlank");
  await done(guard.update({ x: 300 }));
  expect(await bracket()).toBe("close");
  await done(kel.update({ width: 2, height: 2 }));
  expect(await bracket()).toBe("pointBlank");
});

test("a status given again starts afresh, and no other can take its name", async () => {
  await openStardust();
  const give = (name, more) => order(who("Kel"), "stardust.status", { name, value: 4, ...more });
  const ends = () => who("Kel").system.statuses.map(({ endsAt }) => endsAt / HOUR);
  await give("Painkillers");
  await advance(HOUR);
  const again = await give(" painkillers");
  expect(ends()).toEqual([5]);
  await undo(again);
  expect(ends()).toEqual([4]);

  await give("Stim");
  const { id } = who("Kel").system.statuses[1];
  await expect(give("Painkillers", { id })).rejects.toThrow("already has the status “Painkillers”");
});

test("a skill cannot be renamed to another of its owner's", async () => {
  await openStardust();
  const stealth = await skill("Stealth");
  await done(stealth.update({ name: "pistols" }));
  expect([stealth.name, notices()]).toEqual(["Stealth", [expect.stringContaining("already has the skill")]]);
  await done(stealth.update({ name: "STEALTH" }));
  expect(stealth.name).toBe("STEALTH");
});

test("a weapon's range never ends before it begins", async () => {
  await openStardust();
  const pistol = who("Kel").items.getName("Pistol");
  const after = async (effective) => {
    await done(pistol.update({ system: { effective } }));
    return Object.values(pistol.system.effective);
  };
  expect(await after({ near: "far" })).toEqual(["far", "far"]);
  expect(await after({ far: "close" })).toEqual(["close", "close"]);
  expect(await after({ near: "far", far: "medium" })).toEqual(["medium", "far"]);
});
