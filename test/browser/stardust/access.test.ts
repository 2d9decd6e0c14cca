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
    const pdf = await gm.page.pdf({ format: "A4", margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
