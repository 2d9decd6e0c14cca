import { expect, test } from "vitest";
import { accessFaults, lengthenLanguage, spills } from "../harness/access.ts";
import { openCrowdedTable, visitScreens } from "./screens.ts";
import { openStardust } from "./table.ts";

const SLOW = 300_000;

async function faultsOnEveryScreen(gm, find) {
  const found = [];
  await visitScreens(gm, async (name) => found.push(...(await find(gm.client)).map((fault) => `${name}: ${fault}`)));
  return found;
}

test("axe finds nothing on any Stardust screen, in any theme", { timeout: SLOW }, async () => {
  const { gm } = await openCrowdedTable();
  expect(await faultsOnEveryScreen(gm, accessFaults)).toEqual([]);
});

test("every Stardust screen holds words 40% longer", { timeout: SLOW }, async () => {
  const { gm } = await openCrowdedTable();
  await lengthenLanguage(gm.client);
  expect(await faultsOnEveryScreen(gm, spills)).toEqual([]);
});

test("an attack, a reroll and Apply need only the keyboard", async () => {
  const { gm } = await openStardust({ scene: true });
  const tabTo = (selector) => gm.tabTo(selector, { most: 30 });
  await gm.target("Guard 1");
  await gm.open("Kel");
  await gm.queueDice(6, 6, 1, 1, 6);
  await gm.sheet.locator("[data-roll=str]").focus();
  await tabTo("[data-roll]:has(.sp-icon)");
  await tabTo("[type=submit]");
  await gm.card.focus();
  await tabTo("[data-card-action=reroll]");
  await expect.poll(() => gm.card.evaluate((card) => card.matches(":focus-within"))).toBe(true);
  await tabTo("[data-card-action=apply]");
  expect(await gm.state("Guard 1")).toEqual([0, 20, "major Bullet wound"]);
  await expect.poll(() => gm.card.locator(":focus").getAttribute("data-card-action")).toBe("undo");
});

test("the sheet prints filled or blank, with the reference tables, on two pages", async () => {
  const { gm } = await openCrowdedTable();
  await gm.open("Kel");
  await gm.run(() => void (window.print = () => {}));
  for (const isBlank of [false, true]) {
    await gm.click(gm.sheet.locator("[data-action=print]").nth(Number(isBlank)));
    const text = await gm.page.locator(".sp-print").textContent();
    expect(text).toContain("Attack Effort");
    for (const own of ["Wilhelmina", "Sprained ankle", "xenolinguistics", "Bullet wound", "125"])
      expect(text.includes(own), own).toBe(!isBlank);
    for (const format of ["A4", "Letter"]) {
      await gm.click(gm.sheet.locator("[data-action=print]").nth(Number(isBlank)));
      const pdf = await gm.page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
    }
  }
});

test("notes and descriptions are printed, and secrets only by a GM for a creature of their own", async () => {
  const { gm, player1 } = await openStardust({ users: ["gm", "player1"] });
  await gm.run(async () => {
    const secret = (words) => `<section class="secret" id="secret-1"><p>${words}</p></section>`;
    const description = `<p>Sees in the dark</p>${secret("Is cursed")}`;
    for (const actor of [who("Kel"), who("Guard")]) {
      await actor.update({ system: { notes: `<p>Diary</p>${secret("Was cloned")}`, gmNotes: "<p>Is a spy</p>" } });
      await actor.createEmbeddedDocuments("Item", [{ name: "Eyes", type: "stardustTrait", system: { description } }]);
    }
  });
  const [open, secrets] = [
    ["Diary", "Sees in the dark"],
    ["Is cursed", "Was cloned", "Is a spy"],
  ];
  async function printedBy(seat, name, button = 0) {
    await seat.run(
      () => void (window.print = () => (globalThis.paper = document.querySelector(".sp-print").innerHTML)),
    );
    await seat.run(() => closeWindows());
    await seat.open(name);
    await seat.click(seat.sheet.locator("[data-action=print]").nth(button));
    const paper = await seat.run(() => globalThis.paper);
    return [...open, ...secrets].filter((words) => paper.includes(words));
  }
  expect(await printedBy(player1, "Kel")).toEqual(open);
  expect(await printedBy(gm, "Kel")).toEqual(open);
  expect(await printedBy(gm, "Guard")).toEqual([...open, ...secrets]);
  expect(await printedBy(gm, "Guard", 1)).toEqual([]);
});
