import { expect, test } from "vitest";
import { CORES, openWorld, USER_IDS } from "../browser/harness/index.ts";

test("every kind of compendium is used by clicking", async () => {
  const world = await openWorld();
  const { gm } = world;
  const { page } = gm;
  const click = (selector) =>
    page
      .locator(selector)
      .first()
      .click()
      .then(() => world.settle());
  const entry = ".compendium-directory [data-entry-id]";
  const openPack = async (kind) => {
    await gm.run(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.hasFrame && app.close())).then(
        () => null,
      ),
    );
    await click(
      `[data-pack="${await gm.run((kind) => game.packs.find((pack) => pack.documentName === kind).collection, kind)}"]`,
    );
  };
  await click("#sidebar-tabs [data-tab=compendium]");

  await openPack("Adventure");
  await click(entry);
  await click("[data-action=import]");
  await click("#sidebar-tabs [data-tab=scenes]");
  await click("#scenes [data-entry-id]");
  const tokens = await page.locator(".token").count();
  expect(tokens).toBeGreaterThan(0);
  await click("#sidebar-tabs [data-tab=compendium]");

  await openPack("Actor");
  await page
    .locator(entry)
    .first()
    .dragTo(page.locator("#board"), { targetPosition: { x: 900, y: 600 } });
  await world.settle();
  expect(await page.locator(".token").count()).toBe(tokens + 1);

  await openPack("RollTable");
  await click(entry);
  await click("[data-action=drawResult]");
  expect(await page.locator("#chat .chat-message").count()).toBe(1);

  await openPack("JournalEntry");
  await click(entry);
  expect(await page.locator(".journal-entry-page").count()).toBeGreaterThan(0);
});

test.each(CORES)("an actor is created, given to a player and deleted by clicking on v%i", async (core) => {
  const world = await openWorld({ core, users: ["gm", "player1"] });
  const { page } = world.gm;
  const listed = () => world.settle().then(() => world.player1.page.locator("#actors .entry-name").allTextContents());
  const choose = async (label) => {
    await page.click("#actors [data-entry-id]", { button: "right" });
    await page.locator("#context-menu").getByText(label).click();
  };
  await page.click("#sidebar-tabs [data-tab=actors]");
  await page.click("#actors [data-action=createEntry]");
  await page.fill("dialog [name=name]", "<b>Zed</b>");
  await page.keyboard.press("Enter");
  await page.click(".sheet [data-action=close]");
  expect(await listed()).toEqual([]);

  await choose("Configure Ownership");
  await page.selectOption(`dialog [name=${USER_IDS.player1}]`, "Owner");
  await page.click("dialog [data-action=ok]");
  expect(await listed()).toEqual(["<b>Zed</b>"]);

  await choose("Delete");
  await page.click("dialog [data-action=yes]");
  expect(await listed()).toEqual([]);
});
