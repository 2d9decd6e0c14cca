// Mistakes in a system's interface that a lenient stand-in would let through, and Foundry would not.
import { expect, test } from "vitest";
import { CORES } from "../browser/harness/index.ts";
import { openSheet } from "./sample-sheet.ts";
import { openSampleWorld } from "./sample-system.ts";

test.each(CORES)("typed chat arrives as text in v13 and as a paragraph in v14, on v%i", async (core) => {
  const { gm } = await openSampleWorld({ core });
  await gm.run(() => Hooks.on("chatMessage", (_log, typed) => ((globalThis.typed = typed), false)));
  await gm.say("/cmd 1 > 0");
  expect(await gm.run(() => typed)).toBe(core === 14 ? "<p>/cmd 1 &gt; 0</p>" : "/cmd 1 > 0");
});

test("an async chat or hotbar handler cancels nothing", async () => {
  const world = await openSampleWorld();
  const { gm } = world;
  await gm.run(async () => {
    for (const hook of ["chatMessage", "hotbarDrop"]) Hooks.on(hook, async () => false);
    await createHero();
    ui.actors.activate();
  });
  await gm.page.locator("#actors [data-entry-id]").dragTo(gm.page.locator('#hotbar [data-slot="1"]'));
  await gm.say("/cmd");
  await world.settle();
  expect(await gm.notifications()).toEqual(["/cmd is not a valid chat message command."]);
  expect(await gm.run(() => game.macros.map(({ name }) => name))).toEqual(["Display Hero"]);
});

test.each(CORES)("a card that does not check its visibility leaks a blind roll, on v%i", async (core) => {
  const world = await openSampleWorld({ core, users: ["player1"] });
  const { player1 } = world;
  await player1.run(() => Hooks.on("renderChatMessageHTML", ({ rolls }, html) => (html.dataset.leak = rolls[0].total)));
  await player1.queueDice(5);
  await player1.say("/br 1d6");
  const card = player1.page.locator("#chat .chat-message");
  expect(await card.locator(".dice-total").textContent()).toBe("?");
  expect(await card.getAttribute("data-leak")).toBe("5");
});

test("two roots, an unloaded partial or a helper that Foundry lacks stop a sheet opening", async () => {
  const { gm } = await openSampleWorld();
  await expect(openSheet(gm, "<p></p><p></p>")).rejects.toThrow("must render a single HTML element");
  await expect(openSheet(gm, "<p>{{> unloaded}}</p>")).rejects.toThrow("partial unloaded could not be found");
  await expect(openSheet(gm, "<p>{{add 1 2}}</p>")).rejects.toThrow('Missing helper: "add"');
  await expect(openSheet(gm, "<p>{{#select 1}}{{/select}}</p>")).rejects.toThrow('Missing helper: "select"');
  expect(await gm.page.locator(".application").count()).toBe(0);
});

test.each(CORES)(
  "a sheet saves only with submitOnChange, and then writes back values raised by effects, on v%i",
  async (core) => {
    const world = await openSampleWorld({ core });
    const { gm } = world;
    const template = `<div><input name="name" value="{{source.name}}">
    <input type="number" name="system.life.max" value="{{document.system.life.max}}"></div>`;
    const effects = [{ name: "Tough", changes: [{ key: "system.life.max", mode: 2, value: "1" }] }];
    const rename = async (submitOnChange) => {
      await openSheet(gm, template, { form: { submitOnChange } }, { effects });
      await gm.page.locator(".sheet [name=name]").fill("Renamed");
      await gm.page.keyboard.press("Tab");
      await world.settle();
      return gm.run(() => sheet.close().then(() => [hero.name, hero.toObject().system.life.max]));
    };
    expect(await rename(false)).toEqual(["Hero", 5]);
    expect(await rename(true)).toEqual(["Renamed", 6]);
  },
);

test("the canvas has no grid or tokens without a scene, or when it is turned off", async () => {
  const { gm } = await openSampleWorld();
  const read = () => [canvas.ready, canvas.grid === null, canvas.tokens === undefined];
  expect(await gm.run(read)).toEqual([false, true, true]);
  await gm.run(async () => placeTokens(await createHero(), 1));
  expect(await gm.run(read)).toEqual([true, false, false]);
  await gm.run(() => game.settings.set("core", "noCanvas", true));
  await gm.reload();
  expect(await gm.run(read)).toEqual([false, true, true]);
});

test("a global query misses a sheet that v14 has popped out", async () => {
  const { gm } = await openSampleWorld({ core: 14 });
  await openSheet(gm, '<p class="mine">{{document.name}}</p>');
  const found = await gm.run(async () => {
    await sheet.detachWindow();
    await hero.update({ name: "Moved" });
    await sheet.render();
    return [document.querySelector(".mine"), sheet.element.querySelector(".mine").textContent];
  });
  expect(found).toEqual([null, "Moved"]);
});
