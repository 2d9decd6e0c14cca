import { expect, test } from "vitest";
import { CORES } from "../browser/harness/index.ts";
import { openSheet } from "./sample-sheet.ts";
import { openSampleWorld } from "./sample-system.ts";

test.each(CORES)(
  "a token is dropped, moved, targeted, hurt, marked and sent to fight by clicking, on v%i",
  async (core) => {
    const world = await openSampleWorld({ core });
    const { gm } = world;
    const { page } = gm;
    await gm.run(async () => {
      await placeTokens(await createHero(), 0);
      ui.actors.activate();
    });
    await page
      .locator("#actors [data-entry-id]")
      .dragTo(page.locator("#stage"), { targetPosition: { x: 330, y: 270 } });
    const token = page.locator(".token");
    await token.dragTo(page.locator("#stage"), { targetPosition: { x: 480, y: 288 } });
    await world.settle();
    expect(await gm.run(() => canvas.tokens.controlled.map(({ x, y }) => [x, y]))).toEqual([[700, 400]]);

    await token.hover();
    await page.keyboard.press("t");
    expect(await gm.run(() => game.user.targets.size)).toBe(1);

    await token.click({ button: "right" });
    await page.locator("#token-hud [name=bar1]").fill("-2");
    await page.keyboard.press("Enter");
    await world.settle();
    await page.click("#token-hud [data-action=togglePalette]");
    await page.click("#token-hud [data-status-id=prone]");
    await world.settle();
    await page.click("#token-hud [data-action=combat]");
    await world.settle();
    expect(await token.locator(".bar1").getAttribute("data-value")).toBe("3");
    expect(await token.locator("[data-status-id=prone]").count()).toBe(1);

    await page.click("#sidebar-tabs [data-tab=combat]");
    for (const action of ["rollAll", "startCombat", "nextTurn", "toggleDefeated"]) {
      await page.click(`#combat [data-action=${action}]`);
      await world.settle();
    }
    expect(await page.locator("#combat .encounter-title").innerText()).toBe("Round 2");
    expect(await page.locator(".token.defeated, .combatant.defeated").count()).toBe(2);
  },
);

test("a redraw keeps focus and listed scroll positions, and loses typed text", async () => {
  const { gm } = await openSampleWorld();
  const box = (name) => `<div class="${name}" style="height: 20px; overflow: auto"><p style="height: 99px"></p></div>`;
  await openSheet(gm, `<div><input name="name" value="{{source.name}}">${box("listed")}${box("unlisted")}</div>`);
  await gm.page.locator(".sheet [name=name]").fill("Half-typed");
  const after = await gm.run(async () => {
    const boxes = () => [...sheet.element.querySelectorAll(".listed, .unlisted")];
    for (const each of boxes()) each.scrollTop = 30;
    await sheet.render();
    return [document.activeElement.value, ...boxes().map(({ scrollTop }) => scrollTop)];
  });
  expect(after).toEqual(["Hero", 30, 0]);
});

test("rich text is saved from its editor", async () => {
  const world = await openSampleWorld();
  const { page } = world.gm;
  const editor =
    '<prose-mirror name="system.notes" value="{{source.system.notes}}" style="height: 99px" toggled></prose-mirror>';
  await openSheet(world.gm, `<div>${editor}</div>`, { form: { submitOnChange: true } });
  await page.click("prose-mirror .toggle");
  await page.keyboard.type("a < b");
  await page.click("prose-mirror [data-action=save]");
  await world.settle();
  expect(await world.gm.run(() => hero.system.notes)).toBe("<p>a &lt; b</p>");
});

test("a dialog gives its form's data, or null on Escape", async () => {
  const { gm } = await openSampleWorld();
  const ask = async (key) => {
    const content = '<input type="number" name="count" autofocus><input type="checkbox" name="sure">';
    const answer = gm.run((content) => foundry.applications.api.DialogV2.input({ content }), content);
    await gm.page.locator("dialog [name=count]").fill("4");
    await gm.page.keyboard.press(key);
    return answer;
  };
  expect(await ask("Enter")).toEqual({ count: 4, sure: false });
  expect(await ask("Escape")).toBeNull();
});

test("players are offered neither world settings nor restricted menus", async () => {
  const world = await openSampleWorld({ users: ["gm", "player1"] });
  const offered = async (client) => {
    await client.run(() => {
      game.settings.register("sample", "rule", {
        name: "Rule",
        scope: "world",
        config: true,
        type: Boolean,
        default: false,
      });
      game.settings.registerMenu("sample", "menu", {
        name: "Menu",
        label: "Open",
        type: foundry.applications.api.ApplicationV2,
        restricted: true,
      });
      return game.settings.sheet.render({ force: true }).then(() => null);
    });
    return client.page.locator('[name="sample.rule"], [data-key="sample.menu"]').count();
  };
  expect([await offered(world.gm), await offered(world.player1)]).toEqual([2, 0]);
  await world.gm.page.check('[name="sample.rule"]');
  await world.gm.page.click("#settings-config [type=submit]");
  await world.settle();
  expect(await world.player1.run(() => game.settings.get("sample", "rule"))).toBe(true);
});

test("dice thrown by hand are typed in", async () => {
  const { gm } = await openSampleWorld();
  await gm.run(() => game.settings.set("core", "diceConfiguration", { d6: "manual" }));
  await gm.say("/r 2d6 + 1");
  await gm.page.getByLabel("Die 1").fill("6");
  await gm.page.getByLabel("Die 2").fill("3");
  await gm.page.keyboard.press("Enter");
  expect(await gm.page.locator("#chat .dice-total").textContent()).toBe("10");
});
