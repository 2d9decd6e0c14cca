import { expect, test } from "vitest";
import { openTable, ownedBy } from "../driver/table.ts";
import { accessFaults } from "../harness/access.ts";

const open = (type, items = []) =>
  openTable({
    users: ["gm", "player1"],
    cast: { actors: [{ name: "Ada", type, items, ...ownedBy("player1") }], character: "Ada" },
  });

const create = (gm, items) => gm.run(async (items) => void (await Item.createDocuments(items)), items);
const itemsOf = (seat) => seat.run(() => who("Ada").items.map(({ name, system }) => `${name} ${system.count}`));
const listed = (seat) => seat.dialog.locator("[data-action=unfold]").allInnerTexts();
const search = (seat, words) => seat.fill(seat.dialog.locator("[name=search]"), words);

async function openEntry(gm, name) {
  await gm.closeAll();
  await gm.run(async (name) => void (await game.items.getName(name).sheet.render({ force: true })), name);
}

test("a player picks the GM's weapon by keyboard, and the GM hides it, edits it and updates the copy", async () => {
  const { gm, player1 } = await open("stardustCharacter");
  await create(gm, [{ name: "Arc <b>Lance", type: "stardustWeapon", system: { accuracy: 4, price: 120 } }]);
  await player1.open("Ada");
  await player1.onSheet("browse", "[data-list=stardustWeapon]");
  expect(await listed(player1)).toEqual(expect.arrayContaining(["Arc <b>Lance", "Shotgun"]));
  await player1.step(player1.page.keyboard.type("arc lance"));
  expect(await player1.read(player1.dialog.locator("li").first())).toMatch(/Accuracy 4.*120 credits/);
  await player1.key("Enter");
  await player1.key("ArrowDown");
  await player1.key("Enter");
  expect(await itemsOf(player1)).toEqual(["Arc <b>Lance 2"]);
  expect(await accessFaults(player1.client)).toEqual([]);

  await search(player1, "");
  await gm.setting("useSamples", false);
  await expect.poll(() => listed(player1)).toEqual(["Arc <b>Lance"]);
  await openEntry(gm, "Arc <b>Lance");
  await gm.click(gm.sheet.getByLabel("Keep from players"));
  await expect.poll(() => player1.read(player1.dialog)).toContain("has none of these");

  await gm.set(gm.sheet, "system.accuracy", 6);
  await gm.onSheet("push");
  expect(await gm.read(gm.dialog)).toContain("Was Accuracy 4 Becomes Accuracy 6 Ada");
  expect(await accessFaults(gm.client)).toEqual([]);
  await gm.click(gm.dialog.getByLabel("Ada"));
  expect(await gm.dialog.locator("[data-action=update]").count()).toBe(0);
  await gm.click(gm.dialog.getByLabel("Ada"));
  await gm.click(gm.dialog.getByRole("button", { name: "Update 1 copy" }));
  expect(await player1.read(player1.sheet)).toContain("Accuracy 6");
  await gm.click(gm.dialog.getByRole("button", { name: "Undo" }));
  expect(await player1.read(player1.sheet)).toContain("Accuracy 4");
});

test("Add takes a drop's road: a harm lands, and a species replaces the last with its claws", async () => {
  const { gm, player1 } = await open("stardustCharacter");
  await create(gm, [
    { name: "Claws", type: "stardustWeapon" },
    { name: "Catfolk", type: "stardustSpecies" },
  ]);
  await openEntry(gm, "Catfolk");
  await gm.choose(gm.sheet.locator("[data-change=grant]"), { label: "Claws" });
  await player1.open("Ada");
  const add = async (type, name) => {
    await player1.clickUnseen(player1.sheet.locator(`[data-action=browse][data-list=${type}]`));
    await player1.type(player1.dialog.locator("[name=search]"), name, "Enter");
  };
  await add("stardustHarm", "concussion");
  expect(await player1.run(() => who("Ada").system.harms.map(({ name }) => name))).toEqual(["Concussion"]);
  expect(await player1.dialog.count()).toBe(1);
  await add("stardustSpecies", "cat");
  await expect.poll(() => itemsOf(player1)).toEqual(["Catfolk 1", "Claws 1"]);
  expect(await player1.dialog.count(), "one species is enough").toBe(0);
  expect(await player1.sheet.locator("[data-action=stow]").count()).toBe(0);
  await add("stardustSpecies", "human");
  await expect.poll(() => itemsOf(player1)).toEqual(["Human 1"]);
});

test("PDB-6's picker draws a page of 2,000 entries, and asks how equipment is paid for", async () => {
  const { gm, player1 } = await open("pdbCharacter");
  await gm.run(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Shop",
      type: "Item",
    });
    const wares = Array.from({ length: 2000 }, (_, at) => ({ name: `Ware ${at}`, type: "pdbGear" }));
    await Item.createDocuments(wares, { pack: pack.collection });
  });
  await player1.open("Ada");
  await player1.clickUnseen(player1.sheet.locator("[data-action=browse][data-list=gear]"));
  expect((await listed(player1)).length).toBe(40);
  await search(player1, "ware 1999");
  expect(await listed(player1)).toEqual(["Ware 1999"]);
  await search(player1, "body armor");
  expect(await player1.read(player1.dialog.locator("li").first())).toMatch(/\d points?/);
  await player1.click(player1.dialog.getByRole("button", { name: "Add Body armor" }));
  await player1.submit({ way: "points" });
  expect(await player1.run(() => who("Ada").items.map(({ name, system }) => [name, system.free]))).toEqual([
    ["Body armor", false],
  ]);
  expect(await player1.read(player1.dialog)).toContain("Added Body armor.");
});
