import { describe, expect, test } from "vitest";
import { accessFaults } from "../harness/access.ts";
import { GAMES, openGame, PDB6, STARDUST } from "./cast.ts";
import {
  dragToToken,
  GEAR,
  giveByButton,
  heldBy,
  openGear,
  releaseLoot,
  rowOf,
  stock,
  takeButton,
  tickOf,
} from "./goods.ts";

const USERS = { users: ["gm", "player1", "player2"] };

describe.each(GAMES)("$id", (played) => {
  const gear = (name, system = {}) => ({ name, type: GEAR[played.id].type, system });

  test("a player stows, gives by drag and by button, splits credits, and shares through the stash", async () => {
    const { gm, player1, player2 } = await openGame(played, USERS);
    await stock(gm, "Ada", [gear("Stim", { quantity: 6, price: 20 }), gear("Rope")]);
    await openGear(player1, played, "Ada");
    expect(await player1.sheet.locator("[name='system.credits']").count()).toBe(0);
    await gm.update("Ada", { "system.credits": 151 });
    await player1.click(rowOf(player1, "Rope").getByRole("button", { name: "In use: Rope", pressed: true }));
    expect(await player1.run(() => who("Ada").items.getName("Rope").system.isInUse)).toBe(false);

    await dragToToken(player1, "Stim", "Bo");
    await player1.submit({ count: "7" });
    expect(await player1.read(player1.dialog)).toMatch(/Give Stim to Bo.*How many must be .*6/);
    await player1.submit({ count: " 2 " });
    expect(await player2.read()).toContain("2 × Stim: Ada → Bo");
    await giveByButton(player1, "Stim", 1, "Bo");
    await player1.click(player1.sheet.getByRole("button", { name: "Give or split" }));
    for (const name of ["Bo", "Party stash", "Ada keeps a share"])
      await player1.set(player1.dialog, tickOf(player1, name), true);
    expect(await player1.read(player1.dialog)).toContain("Each gets 50 credits, and 1 is left over.");
    expect(await accessFaults(player1.client)).toEqual([]);
    await player1.submit();
    await giveByButton(player1, "Rope", 1, "Party stash");

    await player2.open("Party stash");
    expect(await accessFaults(player2.client)).toEqual([]);
    await giveByButton(player2, "Rope", 1, "Bo");
    expect(await player1.action("undoTransfer").count()).toBe(0);
    const all = async () => [await heldBy(gm, "Ada"), await heldBy(gm, "Bo"), await heldBy(gm, "Party stash")];
    expect(await all()).toEqual([["Stim ×3", 51], ["Rope ×1", "Stim ×3", 50], [50]]);
    await player1.closeAll();
    await player1.onCard("undoTransfer", player1.cardWith("2 × Stim"));
    expect(await player2.read(player2.cardWith("2 × Stim"))).toContain("Undone by");
    expect(await all()).toEqual([["Stim ×5", 51], ["Rope ×1", "Stim ×1", 50], [50]]);
  });

  test("the GM releases what the fallen carried, and players take from the card", async () => {
    const { gm, player1, player2 } = await openGame(played, USERS);
    await stock(gm, "Guard", [gear("Key"), gear("Stim", { quantity: 3 }), gear("Implant")]);
    await gm.update("Guard 1", { "system.credits": 40 });
    await gm.startFight("Ada", "Guard 1", "Guard 2");
    await gm.run(async () => void (await who("Guard 1").toggleStatusEffect("dead", { active: true })));
    await gm.endFight();
    await releaseLoot(gm, "1 × Implant");
    expect(await player1.read()).toBe("Loot All to the stash Guard 1 1 × Key Take 3 × Stim Take 40 credits Take");

    await player1.click(takeButton(player1, "Key"));
    await player2.click(takeButton(player2, "Stim"));
    await player2.submit({ count: 2 });
    expect(await accessFaults(player2.client)).toEqual([]);
    await gm.onCard("toggle");
    expect(await player1.action("take").count()).toBe(0);
    await gm.onCard("toggle");
    await player1.onCard("stash");
    await player1.onCard("undoTransfer");
    const names = ["Ada", "Bo", "Party stash", "Guard 1", "Guard 2"];
    expect(await Promise.all(names.map((name) => heldBy(gm, name)))).toEqual([
      [0],
      ["Stim ×2", 0],
      ["Stim ×1", 40],
      ["Implant ×1", "Key ×1", 0],
      ["Implant ×1", "Key ×1", "Stim ×3", 0],
    ]);
    expect(await takeButton(player2, "Key").count()).toBe(1);
  });
});

async function dragToSheet(seat, item, sheet) {
  const dataTransfer = await seat.page.evaluateHandle(() => new DataTransfer());
  await rowOf(seat, item).dispatchEvent("dragstart", { dataTransfer });
  await seat.step(sheet.locator(".sp-sheet").dispatchEvent("drop", { dataTransfer }));
}

test("a drop on a sheet that the giver may only look at gives, and the GM can copy instead", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  await stock(gm, "Ada", [{ name: "Stim", type: "stardustGear", system: { quantity: 4 } }]);
  await gm.update("Bo", { "ownership.default": 1 });
  for (const seat of [player1, gm]) {
    await openGear(seat, STARDUST, "Ada");
    await seat.run(async () => void (await who("Bo").sheet.render({ force: true })));
    await dragToSheet(seat, "Stim", seat.sheet);
  }
  expect(await player1.dialog.locator("[data-action=copy]").count()).toBe(0);
  await player1.submit({ count: 1 });
  await gm.set(gm.dialog, "count", 3);
  await gm.click(gm.dialog.locator("[data-action=copy]"));
  expect([await heldBy(gm, "Ada"), await heldBy(gm, "Bo")]).toEqual([
    ["Stim ×3", 0],
    ["Stim ×4", 0],
  ]);
});

test("gear from the sidebar stacks, and is for sale once the party has credits", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  const rope = { name: "Rope", type: "stardustGear", system: { price: 15 } };
  await openGear(player1, STARDUST, "Ada");
  await player1.drop(rope);
  await player1.drop(rope);
  expect(await player1.read(rowOf(player1, "Rope"))).not.toContain("credits");
  await gm.update("Ada", { "system.credits": 40 });
  expect(await player1.read(rowOf(player1, "Rope"))).toContain("15 credits");
  await player1.drop(rope);
  await player1.submit({ count: 2 });
  expect([await heldBy(gm, "Ada"), await gm.read()]).toEqual([["Rope ×4", 10], "Ada buys 2 × Rope for 30 credits"]);
  expect(await gm.card.getByRole("button", { name: "Undo" }).count()).toBe(1);
  await gm.onCard("undoTransfer");
  expect(await heldBy(gm, "Ada")).toEqual(["Rope ×2", 40]);
});

test("equipment that is dropped on a PDB-6 character is paid for with points or credits, or found", async () => {
  const { gm, player1 } = await openGame(PDB6, { users: ["gm", "player1"] });
  await gm.setting("pdb6-creditsPerPoint", 100);
  await gm.update("Ada", { "system.credits": 300, "system.level": "low" });
  const equipment = (name, grade) => ({
    name,
    type: "pdbFeat",
    system: { kind: "equipment", grade, boost: "defense" },
  });
  await openGear(player1, PDB6, "Ada");
  await player1.drop(equipment("Vest", 1));
  await player1.submit({ way: "points" });
  await player1.drop(equipment("Plate", 3));
  await player1.set(player1.dialog, "way", "points");
  expect(await player1.read(player1.dialog)).toMatch(/10 points, of 8 unspent.*That overspends by 2 points/);
  await player1.submit({ way: "found" });
  await player1.drop(equipment("Shield", 2));
  await player1.set(player1.dialog, "way", "credits");
  expect(await player1.read(player1.dialog)).toContain("That leaves a debt of 200 credits.");
  expect(await accessFaults(player1.client)).toEqual([]);
  await player1.submit({ price: "250" });

  expect(await player1.sheet.locator(".sp-belonging .sp-item-name").allInnerTexts()).toEqual([
    "Plate",
    "Shield",
    "Vest",
  ]);
  const paid = await gm.run(() => who("Ada").items.map(({ name, system }) => [name, system.free]));
  expect([paid, await heldBy(gm, "Ada")]).toEqual([
    [
      ["Vest", false],
      ["Plate", true],
      ["Shield", true],
    ],
    ["Plate ×1", "Shield ×1", "Vest ×1", 50],
  ]);
});
