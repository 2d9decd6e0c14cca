import { expect, test, vi } from "vitest";
import { createActor, done, failWrites, openStage, placeTokens, rejoinAs, who, writes } from "../stage/world.ts";
import { entry, giveCopy, libraryOf } from "./stage.ts";

const npc = (name, items = []) => createActor({ name, type: "stardustNpc", items });
const held = (name) => who(name).items.contents[0];
const edit = (item, changes) => done(item.update(changes));

async function pushAll(item, gameId?) {
  const { push, copiesOfEntry, rules } = await libraryOf(gameId);
  await done(push(item, copiesOfEntry(item), rules));
}

const undo = async (item) => done((await libraryOf()).undoPush(item));

test("a push reaches actors and tokens as updates of their items, and leaves what is a copy's own", async () => {
  await openStage();
  const gun = await entry("Gun", "stardustWeapon", { accuracy: 3, charges: { max: 6 } });
  const own = { quantity: 4, equipped: false, wear: "mild", charges: { used: 2 } };
  await giveCopy(await npc("Ada"), gun, { name: "Old Betsy", system: own });
  await giveCopy(await npc("Guard"), gun);
  await npc("Elder", [{ name: " gun", type: "stardustWeapon" }]);
  await npc("Other", [{ name: "Gun", type: "stardustGear" }]);
  await placeTokens(["Guard"], ["Guard"]);
  await edit(held("Guard 2"), { "system.quantity": 2 });
  await edit(gun, {
    name: "Blaster",
    system: { accuracy: 5, charges: { max: 8 } },
    "flags.babele.originalName": "Gun",
  });

  const { copiesOfEntry, differenceOf, pushedFace, rules } = await libraryOf();
  expect(copiesOfEntry(gun).length).toBe(4);
  expect(differenceOf(held("Guard"), pushedFace(held("Guard"), gun, rules), rules)).toEqual({
    lost: ["Gun", "Accuracy 3", "Uses: 6"],
    gained: ["Blaster", "Accuracy 5", "Uses: 8"],
    others: [],
  });
  writes();
  await pushAll(gun);
  expect(writes()).toEqual(Array(4).fill("update Item"));
  const all = () =>
    ["Ada", "Guard 1", "Guard 2", "Elder"]
      .map(held)
      .map(({ name, system }) => `${name} ${system.accuracy} ×${system.quantity}`);
  expect(all()).toEqual(["Old Betsy 5 ×4", "Blaster 5 ×1", "Blaster 5 ×2", "Blaster 5 ×1"]);
  expect(held("Ada").system).toMatchObject({ ...own, charges: { max: 8, used: 2 } });

  await edit(held("Ada"), { "system.accuracy": 7 });
  await rejoinAs("gm");
  await undo(game.items.getName("Blaster"));
  expect(all()).toEqual(["Old Betsy 7 ×4", "Gun 3 ×1", "Gun 3 ×2", "gun 3 ×1"]);
  expect((await libraryOf()).lastPushed(game.items.getName("Blaster"))).toEqual([]);
});

test("a copy of another entry of the same name is left alone", async () => {
  await openStage();
  const [first, second] = [await entry("Rope", "stardustGear"), await entry("Rope", "stardustGear")];
  await giveCopy(await npc("Ada"), second);
  const { copiesOfEntry } = await libraryOf();
  expect([first, second].map((one) => copiesOfEntry(one).length)).toEqual([0, 1]);
  await done(second.delete());
  expect(copiesOfEntry(first).length).toBe(1);
});

test("a skill keeps its points, and is not renamed to one that its owner has", async () => {
  await openStage();
  const skill = await entry("Aim", "stardustSkill");
  await giveCopy(await npc("Ada"), skill, { system: { points: 4 } });
  await giveCopy(await npc("Bo"), skill);
  await giveCopy(who("Bo"), await entry("Shooting", "stardustSkill"));
  await edit(skill, { name: "Shooting", "system.stat": "dex" });
  await pushAll(skill);
  expect(held("Ada")).toMatchObject({ name: "Shooting", system: { points: 4, stat: "dex", key: "Aim" } });
  expect(who("Bo").items.map(({ name, system }) => `${name} ${system.stat}`)).toEqual(["Aim dex", "Shooting int"]);
});

test("a power keeps its value and stays free, and a use loses an amount and gets it back", async () => {
  await openStage();
  const power = await entry("Dread", "pdbFeat", { kind: "power", sanityCost: 1, usage: { heals: { life: 1 } } });
  await giveCopy(await createActor({ name: "Ada", type: "pdbCharacter" }), power, { system: { value: 4, free: true } });
  const before = held("Ada").toObject().system;
  await edit(power, { "system.usage": null });
  await edit(power, { system: { sanityCost: 2, usage: { ...before.usage, heals: { stamina: 2 } } } });
  await pushAll(power, "pdb6");
  expect(held("Ada").system).toMatchObject({ value: 4, free: true, sanityCost: 2 });
  expect(held("Ada").system.usage.heals).toEqual({ stamina: 2 });
  await undo(power);
  expect(held("Ada").toObject().system).toEqual(before);
});

test("a push that cannot be written changes nothing, and Undo takes back only the last one", async () => {
  await openStage();
  const rope = await entry("Rope", "stardustGear", { price: 1 });
  await giveCopy(await npc("Ada"), rope);
  await edit(rope, { "system.price": 2 });
  failWrites("Item");
  await expect(pushAll(rope)).rejects.toThrow();
  expect(held("Ada").system.price).toBe(1);
  await pushAll(rope);
  await edit(rope, { "system.price": 3 });
  await pushAll(rope);
  await undo(rope);
  expect(held("Ada").system.price).toBe(2);
});

test("a push that fails part-way leaves the uses of those whom it had not reached", async () => {
  await openStage();
  const salve = await entry("Salve", "stardustGear", { usage: { heals: { strain: 1 } } });
  for (const name of ["Ada", "Bo", "Cy"]) await giveCopy(await npc(name), salve);
  await edit(salve, { "system.usage": null });
  await edit(salve, { "system.usage": { heals: { stress: 2 } } });
  vi.spyOn(console, "warn").mockImplementation(() => {});
  let count = 0;
  preview.faults.failWrite = () => ++count === 3;
  await expect(pushAll(salve)).rejects.toThrow();
  expect(["Ada", "Bo", "Cy"].map((name) => held(name).system.usage?.heals)).toEqual([
    { stress: 2 },
    { strain: 1 },
    { strain: 1 },
  ]);
});

const named = (item) => ({ id: item.id, uuid: item.uuid, name: item.name });
const names = (name) =>
  who(name)
    .items.map((item) => item.name)
    .sort();

test("a Stardust species brings traits and natural weapons, follows a push, and takes them away", async () => {
  await openStage();
  const [claws, eyes] = [await entry("Claws", "stardustWeapon"), await entry("Night Eyes", "stardustTrait")];
  const hide = await entry("Hide", "stardustTrait");
  const cat = await entry("Cat", "stardustSpecies", {
    grants: [named(claws), { id: "a", uuid: "", name: "night eyes" }],
  });
  const species = await giveCopy(await npc("Ada"), cat);
  expect(names("Ada")).toEqual(["Cat", "Claws", eyes.name]);
  const own = who("Ada").items.getName("Claws");
  expect([own.system.isCarried, own.system.isInUse]).toEqual([false, true]);
  const gift = { from: who("Ada"), to: await npc("Bo"), item: own, count: 1 };
  await expect(done(client.system.give([gift]))).rejects.toThrow();

  await edit(claws, { "system.accuracy": 1 });
  await pushAll(claws);
  expect(who("Ada").items.getName("Claws").system).toMatchObject({ accuracy: 1, natural: true, grantedBy: species.id });
  await edit(cat, { "system.grants": [named(claws), named(hide)] });
  await pushAll(cat);
  expect(names("Ada")).toEqual(["Cat", "Claws", "Hide"]);
  await undo(cat);
  expect(names("Ada")).toEqual(["Cat", "Claws", "Night Eyes"]);
  await done(who("Ada").items.getName("Cat").delete());
  expect(names("Ada")).toEqual([]);
});

test("a PDB-6 species finds a feat by name once the one picked is gone, and says what it cannot find", async () => {
  await openStage();
  await entry("Wings", "pdbFeat", { kind: "trait" });
  const feats = ["Wings", "Gills"].map((name) => ({ id: name, name, uuid: "Item.gone000000000000" }));
  await giveCopy(
    await createActor({ name: "Ada", type: "pdbCharacter" }),
    await entry("Bird", "pdbSpecies", { feats }),
  );
  expect([names("Ada"), who("Ada").items.getName("Wings").system.free]).toEqual([["Bird", "Wings"], true]);
  expect(client.notices.join()).toContain("Gills was not granted");
});
