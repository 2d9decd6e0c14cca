import { expect, test } from "vitest";
import { CORES, USER_IDS } from "../browser/harness/index.ts";
import { openSampleWorld } from "./sample-system.ts";

test.each(CORES)("writes reach every client and survive a reload, on v%i", async (core) => {
  // In the warm profile the server outlives the last tab, and would not have to read the world back.
  const world = await openSampleWorld({ core, users: ["gm", "player1"], warm: false });
  await world.gm.run(async () => {
    const hero = await createHero({ items: [{ name: "Rope", type: "tool" }] });
    await hero.update({ "system.life.value": 3 });
    const [lamp] = await hero.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "tool" }]);
    await lamp.update({ name: "Torch" });
    await hero.items.getName("Rope").delete();
    const change = { key: "system.life.max", mode: 2, value: "2" };
    await lamp.createEmbeddedDocuments("ActiveEffect", [{ name: "Bright", changes: [change] }]);
    await hero.toggleStatusEffect("prone");
  });
  await world.settle();
  const read = () =>
    game.actors.map((hero) => [hero.system.life, hero.items.map(({ name }) => name), [...hero.statuses]]);
  const expected = [[{ value: 3, max: 7 }, ["Torch"], ["prone"]]];
  expect(await world.player1.run(read)).toEqual(expected);
  await world.leave("player1");
  await world.gm.reload();
  expect(await world.gm.run(read)).toEqual(expected);
});

test.each(CORES)("an unlinked token keeps its own changes and follows its base in the rest, on v%i", async (core) => {
  const world = await openSampleWorld({ core, users: ["gm", "gm2"] });
  const uuid = await world.gm.run(async () => {
    const base = await createHero({ items: [{ name: "Rope", type: "tool" }] });
    const [, { actor }] = await placeTokens(base, 2);
    await actor.update({ "system.life.value": 1 });
    await actor.items.contents[0].delete();
    await actor.toggleStatusEffect("dead");
    await base.update({ "system.life.max": 9 });
    return actor.uuid;
  });
  await world.settle();
  const read = () =>
    game.scenes.active.tokens.map(({ actor }) => [actor.system.life, actor.items.size, [...actor.statuses]]);
  const expected = [
    [{ value: 5, max: 9 }, 1, []],
    [{ value: 1, max: 9 }, 0, ["dead"]],
  ];
  expect(await world.gm2.run(read)).toEqual(expected);
  await world.gm.reload();
  expect(await world.gm.run(read)).toEqual(expected);
  expect(await world.gm.run((uuid) => fromUuidSync(uuid).system.life.value, uuid)).toBe(1);
});

test("the socket names the sender, and the active GM changes when one leaves", async () => {
  const world = await openSampleWorld({ users: ["gm", "gm2", "player1"] });
  for (const client of world.clients) {
    await client.run(() => {
      globalThis.heard = [];
      game.socket.on("system.stardust-pdb6", (...args) => heard.push(args));
    });
  }
  await world.player1.run(() => game.socket.emit("system.stardust-pdb6", { lost: undefined, set: new Set([1]) }));
  await world.settle();
  expect(await world.gm2.run(() => heard)).toEqual([[{ set: {} }, USER_IDS.player1]]);
  expect(await world.player1.run(() => [heard, game.users.activeGM.id])).toEqual([[], USER_IDS.gm]);
  await world.leave("gm");
  expect(await world.player1.run(() => game.users.activeGM.id)).toBe(USER_IDS.gm2);
});

test("formulas are read, thrown, saved and shown", async () => {
  const { gm } = await openSampleWorld();
  const cases = [
    ["2d6 + 3 * 2 - -1", [4, 5], 16],
    ["(@n)d6r1cs>=5", [1, 5, 2, 6], 2],
    ["4d6kh3[fire] + floor(5 / 2)", [1, 2, 3, 4], 11],
    ["1d6x + (1d4 + 1) * 2", [6, 2, 3], 16],
  ] as const;
  for (const [formula, faces, total] of cases) {
    await gm.queueDice(...faces);
    const saved = await gm.run(
      async (formula) => (await Roll.create(formula, { n: 3 }).toMessage()).rolls[0].total,
      formula,
    );
    expect(saved, formula).toBe(total);
  }
  await expect(gm.page.locator("#chat .dice-total").allInnerTexts()).resolves.toHaveLength(cases.length);
});

test("the turn stays with its combatant when the order changes", async () => {
  const { gm } = await openSampleWorld();
  await gm.queueDice(6, 4, 2);
  const turns = await gm.run(async () => {
    await TokenDocument.createCombatants(await placeTokens(await createHero(), 3));
    const { combat } = game;
    await combat.rollAll();
    await combat.startCombat();
    await combat.nextTurn();
    await combat.setInitiative(combat.turns[2].id, 9);
    return [combat.turn, combat.combatant.initiative];
  });
  expect(turns).toEqual([2, 4]);
});

test("a world's own compendium is stored, and a broken document is set aside", async () => {
  const broken = { _id: "broken0000000000", name: "Broken", type: "hero", system: { life: { value: "x" } } };
  const world = await openSampleWorld({ saved: { Actor: [broken] } });
  await world.gm.run(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ label: "Spares", type: "Actor" });
    const hero = await Actor.create({ name: "Spare", type: "hero" }, { pack: pack.collection });
    await hero.update({ "system.title": "Kept" });
  });
  await world.gm.reload();
  const read = async () => (await game.packs.get("world.spares").getDocuments()).map(({ system }) => system.title);
  expect(await world.gm.run(read)).toEqual(["Kept"]);
  expect(await world.gm.run(() => [game.actors.size, ...game.actors.invalidDocumentIds])).toEqual([0, broken._id]);
  expect(world.takeErrors().join()).toContain("must be a finite number");
});
