// Things done in an unusual order, or to the wrong one.
import { expect, test } from "vitest";
import { harms, openStardust } from "./table.ts";

test("a hit that the GM cannot see does not apply itself", async () => {
  const { gm, player1: kel } = await openStardust({ users: ["gm", "player1"], scene: true });
  await gm.setting("automation", "automatic");
  await kel.target("Guard 1");
  for (const [mode, strain] of [
    ["self", 0],
    ["public", 20],
  ]) {
    await kel.queueDice(6, 6, 6, 6);
    await kel.run((mode) => game.system.api.roll(who("Kel"), "Pistol", { mode }), mode);
    expect((await gm.state("Guard 1"))[1], mode).toBe(strain);
  }
});

test("the original of unlinked tokens is not offered as a target", async () => {
  const { gm } = await openStardust({ scene: true });
  await gm.run(() => game.system.api.roll(who("Kel"), "Pistol"));
  if (await gm.dialog.count()) await gm.submit();
  await gm.press(gm.action("aim"));
  expect((await gm.dialog.locator("option").allTextContents()).sort()).toEqual([
    "Guard 1",
    "Guard 2",
    "Guard 3",
    "Kel",
  ]);
});

test("saving a harm's editor keeps what changed while it was open", async () => {
  const { gm } = await openStardust({ kel: { harms: harms("minor", 1) } });
  await gm.open("Kel");
  await gm.press(gm.sheet.locator("[data-action=editHarm]"));
  await gm.run(() => game.system.api.roll(who("Kel"), "firstAid"));
  await gm.fill(gm.dialog.locator("[name=name]"), "Cut");
  await gm.submit();
  expect(await gm.run(() => who("Kel").system.harms)).toMatchObject([{ name: "Cut", treated: true }]);
});

test("a new skill's points are read as people write them", async () => {
  const { gm } = await openStardust();
  await gm.open("Kel");
  const box = gm.sheet.locator("[data-enter=addSkill]");
  for (const typed of ["Rifles 10", "Juggling (2)", "Whistling+3", "Area 51", "Knitting: 101"]) {
    await gm.type(box, typed, "Enter");
  }
  const skills = await gm.run(() => who("Kel").items.map(({ name, system }) => `${name} = ${system.points}`));
  expect(skills.slice(2)).toEqual(["Rifles = 10", "Juggling = 2", "Whistling = 3", "Area 51 = 1"]);
  expect([await box.inputValue(), await gm.notifications()]).toEqual([
    "Knitting: 101",
    [expect.stringContaining("100")],
  ]);
});

test("the HUD refuses an emptied bar, and names whoever it did not roll for", async () => {
  const { gm } = await openStardust({ scene: true, kel: { stress: { value: 20 }, strain: { value: 20 } } });
  await gm.run(async () => {
    for (const token of canvas.tokens.placeables.slice(0, 2)) token.control({ releaseOthers: false });
    await canvas.tokens.hud.bind(canvas.tokens.placeables[0]);
  });
  await gm.type(gm.page.locator("input[name=bar1]"), "");
  expect(await gm.notifications()).toEqual(["The amount must be a number."]);
  expect(await gm.state("Kel")).toEqual([20, 20]);
  await gm.click(await gm.onHud("[data-hud=roll]", { hasText: "Pistols" }));
  expect(await gm.notifications()).toEqual(["Did not roll, having no Pistols: Guard 1."]);
});

test("a request for a skill that one lacks uses its stat and groups, and keeps a hidden Effort", async () => {
  const { gm, player1: kel } = await openStardust({
    users: ["gm", "player1"],
    kel: { groups: [{ id: "ranged", points: 1 }] },
  });
  await gm.run(() => ChatMessage.create({ content: "[[/sd rifles e8]]" }));
  await gm.click(gm.page.locator("#chat [data-pool-link=request]"));
  await gm.choose(gm.dialog.locator("[name=secrecy]"), "hidden");
  await gm.submit();
  await kel.onCard("answer");
  await kel.unfold(kel.card.locator("[data-row]", { hasText: "Kel" }));
  const shown = await kel.card.innerText();
  expect(shown).toMatch(/Dexterity · rifles.*Ranged Rerolls \+1/is);
  expect(shown).not.toContain("Effort");

  await gm.page.keyboard.press("Shift+G");
  await gm.click(gm.page.locator("#sp-screen [data-game=stardust] [data-bar=request]"));
  const [subject, aid] = ["subject", "aid"].map((name) => gm.dialog.locator(`[name=${name}]`));
  await gm.choose(aid, "Pistols");
  expect(await subject.inputValue()).toBe("dex");
  await gm.choose(subject, "per");
  await gm.choose(aid, "Ranged");
  expect(await subject.inputValue()).toBe("per");
});
