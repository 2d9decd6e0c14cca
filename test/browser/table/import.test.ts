import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { accessFaults, spills } from "../harness/access.ts";
import { CORES } from "../harness/index.ts";
import { openStardust } from "../stardust/table.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const windowOf = (seat) => seat.page.locator("#sp-import");
const button = (seat, name) => windowOf(seat).getByRole("button", { name, exact: true });
const outcomes = (seat) => windowOf(seat).locator("tbody tr > :nth-child(2)").allInnerTexts();

async function openImport(seat, tab) {
  await seat.show(tab);
  await seat.press(seat.page.locator(`#${tab} [data-import]`));
}

async function paste(seat, text, expected) {
  await seat.fill(windowOf(seat).locator("textarea"), text);
  await expect.poll(() => outcomes(seat)).toEqual(expected);
}

/** The browser's own needs a permission and the focus. */
const watchClipboard = (seat) =>
  seat.run(() => void (game.clipboard.copyPlainText = async (text) => void (globalThis.copied = text)));

const DOZEN = [
  "Name\tStr\tDex\tSkills\tWeapons\tGear\tOut at",
  ...Array.from({ length: 12 }, (_, index) => `Raider ${index + 1}\t4\t5\tHandguns 1\tService Pistol\tStim x2\tmajor`),
].join("\n");

test.each(CORES)("the GM pastes a dozen NPCs, and one of them fights, on v%i", async (core) => {
  const { gm } = await openStardust({ core, scene: true });
  const before = await gm.run(() => game.actors.size);
  await openImport(gm, "actors");
  await paste(gm, DOZEN, Array(12).fill("New"));
  expect(await gm.run(() => game.actors.size)).toBe(before);
  await gm.doubleClick(button(gm, "Import"));
  expect(await gm.run(() => game.actors.size)).toBe(before + 12);
  await gm.closeAll();

  await gm.run(async () => {
    const token = await game.actors.getName("Raider 7").getTokenDocument({ x: 900, y: 400 });
    const [placed] = await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    await placed.update({ name: "Raider" });
  });
  await gm.startFight("Kel", "Raider");
  await gm.show("chat");
  await gm.open("Raider");
  await gm.target("Kel");
  await gm.attack(6, 6, 6, 6, 6);
  await gm.click(gm.action("apply"));
  expect((await gm.state("Kel")).slice(1)).toEqual([expect.any(Number), expect.stringMatching(/^major /)]);

  await gm.closeAll();
  await gm.open("Kel");
  await gm.target("Raider");
  await gm.attack(6, 6, 6, 6);
  await gm.click(gm.action("apply"));
  expect(await gm.run(() => game.combat.combatants.getName("Raider").isDefeated)).toBe(true);
});

test("an unknown column is assigned by hand, a bad row is explained, and the import is undone", async () => {
  const { gm } = await openTable();
  await openImport(gm, "items");
  const text = "Name;Precision;Range;Hit\n<b>Zıpkın</b>;5;Close;major Delik, 9 Strain\nNet;2;Clse;";
  await paste(gm, text, ["Not taken", "Not taken", "New"]);
  expect(await windowOf(gm).locator("[name=type]").inputValue()).toBe("stardustWeapon");
  expect(await gm.read(windowOf(gm))).toMatch(/Range: “Clse” is none of these.*Did you mean Close\?.*<b>Zıpkın<\/b>/s);
  expect(await button(gm, "Import").isDisabled()).toBe(true);
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);

  await gm.choose(windowOf(gm).getByRole("combobox", { name: "Precision" }), "accuracy");
  await gm.press(button(gm, "Import"));
  expect(await gm.run(() => game.items.map(({ name, system }) => [name, system.accuracy]))).toEqual([
    ["<b>Zıpkın</b>", 5],
  ]);
  expect([await windowOf(gm).locator("textarea").inputValue(), await outcomes(gm)]).toEqual([
    text,
    ["Not taken", "No change"],
  ]);
  await gm.press(button(gm, "Undo the import"));
  expect(await gm.run(() => game.items.size)).toBe(0);
});

test("a file is opened, a template copied, and a folder exported", async () => {
  const { gm } = await openGame(PDB6);
  await watchClipboard(gm);
  await openImport(gm, "actors");
  const choose = (encoding) => {
    const buffer = Buffer.from("Name,Tier\r\nZoë,High\r\nYan,Low\r\n", encoding);
    return gm.step(
      windowOf(gm).locator("[type=file]").setInputFiles({ name: "foes.csv", mimeType: "text/csv", buffer }),
    );
  };
  await choose("latin1");
  await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining("CSV UTF-8")]);
  await choose("utf8");
  await expect.poll(() => outcomes(gm)).toEqual(["New", "New"]);
  await gm.click(button(gm, "Import"));
  await gm.click(button(gm, "Copy a template"));
  expect(await gm.run(() => globalThis.copied)).toMatch(/^Name\tTier\t.*\nRoad Warden\t/);

  const folder = await gm.run(async () => {
    const { id } = await Folder.create({ name: "Marsh", type: "Actor" });
    for (const name of ["Zoë", "Yan"]) await who(name).update({ folder: id });
    return id;
  });
  await gm.click(button(gm, "Export"));
  const exporting = gm.page.locator("#sp-export");
  await gm.choose(exporting.locator("[name=folder]"), folder);
  await gm.click(exporting.getByRole("checkbox", { name: "Yan" }));
  expect(await accessFaults(gm.client)).toEqual([]);
  const saving = gm.page.waitForEvent("download");
  await gm.click(exporting.getByRole("button", { name: "Save a file" }));
  await gm.click(exporting.getByRole("button", { name: "Copy as rows" }));
  const copied = await gm.run(() => globalThis.copied);
  expect(copied.split("\n").map((line) => line.split("\t", 2).join())).toEqual(["Name,Tier", "Zoë,High"]);
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(`\ufeff${copied}`);
});

test.each([
  [STARDUST, "Tamsin\nSpecies: Heavyworlder\nStr 5\nGear: Stim x2", ["Heavyworlder", "Stim"]],
  [PDB6, "Tamsin\nCombat 4\nFeats: Veteran\nGear: Rope x2", ["Rope", "Veteran"]],
])("a player pastes into their own sheet, and has no button on the tabs (%#)", async (played, text, items) => {
  const { gm, player1 } = await openGame(played, { users: ["gm", "player1"] });
  await player1.show("actors");
  expect(await player1.page.locator("[data-import]").count()).toBe(0);
  await player1.open("Ada");
  await player1.onSheet("paste");
  await paste(player1, text, ["Update"]);
  expect(await accessFaults(player1.client)).toEqual([]);
  await player1.press(button(player1, "Import"));
  const held = () => gm.run(() => game.actors.getName("Tamsin").items.map(({ name }) => name));
  expect(await held()).toEqual(expect.arrayContaining(items));
  expect(await gm.run(() => game.actors.size)).toBe(3);
});

test("the skill box takes a list, and adds none of it if one is there twice", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.open("Ada");
  const box = gm.page.locator("[data-enter=addSkill]");
  await gm.type(box, "Stealth 1, stealth 2", "Enter");
  expect([await gm.notifications(), await box.inputValue()]).toEqual([
    ["Stealth is listed twice."],
    "Stealth 1, stealth 2",
  ]);
  await gm.type(box, "Stealth 1, Hacking 3", "Enter");
  expect(await gm.run(() => who("Ada").items.map(({ name, system }) => `${name} ${system.points}`))).toEqual([
    "Stealth 1",
    "Hacking 3",
  ]);
});

test("the skill box gives a group its points and does without commas, as a paste does", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.open("Ada");
  await gm.type(gm.page.locator("[data-enter=addSkill]"), "ranged 2, Stealth 1 Hacking 3", "Enter");
  const held = await gm.run(() => [
    who("Ada").system.groupPoints("ranged"),
    ...who("Ada").items.map(({ name, system }) => `${name} ${system.points}`),
  ]);
  expect(held).toEqual([2, "Stealth 1", "Hacking 3"]);
});

test("the compendia are exported where they are, and their rows make the same entries in the world", async () => {
  const { gm } = await openTable();
  const { count, problems, before, after } = await gm.run(async () => {
    const { exportText, importText } = game.system.api;
    const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
    const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const text = await exportText(entries);
    const result = await importText(text);
    const copies = entries.map(({ name, type }) =>
      result.created.find((one) => one.name === name && one.type === type),
    );
    return {
      count: entries.length,
      problems: result.problems,
      before: text,
      after: await exportText(copies.filter(Boolean)),
    };
  });
  expect([count > 200, problems]).toEqual([true, []]);
  expect(after).toBe(before);
});

test("a paste into a token's own sheet leaves its original alone", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.open("Guard 2");
  await gm.onSheet("paste");
  await paste(gm, "Str 9\nWeapons: Shotgun", ["Update"]);
  await gm.click(button(gm, "Import"));
  const states = () =>
    gm.run(() =>
      ["Guard 2", "Guard 1", "Guard"].map((name) => [who(name).system.stats.str.value, who(name).items.size].join()),
    );
  expect(await states()).toEqual(["9,1", "4,0", "4,0"]);
  await gm.click(button(gm, "Undo the import"));
  expect(await states()).toEqual(["4,0", "4,0", "4,0"]);
});
