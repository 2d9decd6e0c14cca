// Real key presses, since a box may drop characters that a script can still put in it.
import { expect, test } from "vitest";
import { GAMES, openGame, PDB6, STARDUST } from "./cast.ts";

/** Replaces what a box holds key by key, and then presses `key`. */
async function keyIn(seat, box, text, key?) {
  await box.press("ControlOrMeta+a");
  await seat.step(box.pressSequentially(text));
  if (key) await seat.key(key);
}

const stored = (seat, path) => seat.run((path) => foundry.utils.getProperty(who("Ada").system, path), path);

async function openForEditing(seat, name) {
  await seat.openInPlay(name);
  await seat.onSheet("toggleEditing");
}

async function showTabWith(seat, selector) {
  const box = seat.sheet.locator(selector).first();
  const tab = await box.evaluate((element) => element.closest("[data-tab]")?.dataset.tab);
  if (tab) await seat.onSheet("tab", `[data-tab=${tab}]`);
  return box;
}

test.each(GAMES)(
  "$id: Extra dice takes a true minus, refuses 1,5 and 2d6, and steps with the arrows",
  async (played) => {
    const { gm } = await openGame(played);
    await gm.run((stat) => void game.system.api.roll(who("Ada"), stat, { dialog: true }), played.stat);
    const box = gm.dialog.locator('[name="check.extraDice"]');
    if (!(await box.isVisible())) await gm.unfold(gm.dialog);
    for (const [text, reason] of [
      ["1,5", "must be a whole number"],
      ["2d6", "must be a number"],
    ]) {
      await keyIn(gm, box, text, "Enter");
      expect(await box.inputValue()).toBe(text);
      expect(await gm.read(gm.dialog)).toContain(reason);
    }
    await keyIn(gm, box, "−2");
    for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await gm.key(key);
    expect(await box.inputValue()).toBe("-1");
    await keyIn(gm, box, "−2", "Enter");
    const extras = await gm.run(() =>
      game.messages.map(({ system: { data } }) => data.sources?.at(-1).value ?? data.modifiers.at(-1).dice),
    );
    expect(extras).toEqual([-2]);
  },
);

test("credits take a change or a value, while a bonus takes a signed number as it stands", async () => {
  const { gm } = await openGame(PDB6);
  await gm.setting("pdb6-trackCredits", true);
  await gm.update("Ada", { "system.credits": 300, "system.bonuses.defense": 3 });
  await openForEditing(gm, "Ada");
  const box = await showTabWith(gm, '[name="system.credits"]');
  for (const [text, credits] of [
    ["+50", 350],
    ["+50", 400],
    ["−20", 380],
    ["380+1,000", 1380],
    ["7", 7],
    ["=-20", -20],
    ["-20+5", -15],
  ]) {
    await keyIn(gm, box, text, "Enter");
    expect([await stored(gm, "credits"), await box.inputValue()], text).toEqual([credits, `${credits}`]);
  }
  await gm.key("ArrowUp");
  expect([await stored(gm, "credits"), await box.inputValue()]).toEqual([-14, "-14"]);

  await keyIn(gm, box, "+4");
  await gm.update("Ada", { "system.credits": 100 });
  await gm.key("Enter");
  expect(await stored(gm, "credits"), "a change made while typing").toBe(104);

  await keyIn(gm, gm.sheet.locator('[name="system.bonuses.defense"]'), "-2", "Enter");
  expect(await stored(gm, "bonuses.defense")).toBe(-2);
  await keyIn(gm, gm.sheet.locator('[name="system.life.bonus"]'), "+4", "Enter");
  await keyIn(gm, gm.sheet.locator('[name="system.life.value"]'), "-2", "Enter");
  expect(await stored(gm, "life")).toMatchObject({ value: 3, max: 5 });
  expect(await gm.notifications()).toEqual([]);
});

test.each([
  { ...STARDUST, gear: "stardustGear" },
  { ...PDB6, gear: "pdbGear" },
])("$id: a quantity takes a change, and refuses one that would leave less than none", async (played) => {
  const { gm } = await openGame(played);
  await gm.run(
    async (type) =>
      void (await who("Ada").createEmbeddedDocuments("Item", [{ name: "Cell", type, system: { quantity: 6 } }])),
    played.gear,
  );
  await openForEditing(gm, "Ada");
  const box = await showTabWith(gm, '[name="item:system.quantity"]');
  await keyIn(gm, box, "-2", "Enter");
  await keyIn(gm, box, "-5", "Enter");
  expect(await gm.notifications()).toHaveLength(1);
  expect(await box.inputValue()).toBe("4");
  await gm.key("ArrowDown");
  expect(await gm.run(() => who("Ada").items.getName("Cell").system.quantity)).toBe(3);
});

test.each(GAMES)("$id: a token bar reads a true minus, and shows its value again after a refusal", async (played) => {
  const { gm } = await openGame(played);
  await gm.update("Ada", played === PDB6 ? { "system.skills.endurance": 5 } : { "system.stress.value": 5 });
  const box = (await gm.openHud("Ada")).locator("[name=bar1]");
  await keyIn(gm, box, "−2", "Enter");
  expect(await box.inputValue()).toBe("3");
  for (const text of ["abc", "1,5", "+99999"]) {
    await keyIn(gm, box, text, "Enter");
    expect([await box.inputValue(), (await gm.notifications()).length], text).toEqual(["3", 1]);
  }
  expect(await stored(gm, played === PDB6 ? "life.value" : "stress.value")).toBe(3);
});

test("Successes needed shows its value again after a refusal, and steps with the arrows", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.run(() => ChatMessage.create({ content: "[[/stardust dex t2]]" }));
  await gm.click(gm.page.locator("#chat [data-pool-link=request]"));
  await gm.submit();
  await gm.unfold();
  const box = gm.card.locator("[data-card-change=needed]");
  await keyIn(gm, box, "abc", "Enter");
  expect([await box.inputValue(), (await gm.notifications()).length]).toEqual(["2", 1]);
  await gm.key("ArrowUp");
  expect(await box.inputValue()).toBe("3");
  expect(await gm.read()).toContain("Target 3");
});

test.each(GAMES)("$id: every control on a check's card shows its value again after a refusal", async (played) => {
  const { gm } = await openGame(played);
  await gm.say(played.command);
  await gm.unfold();
  const controls = await gm.card.locator("[data-card-change]").all();
  expect(controls.length).toBeGreaterThan(1);
  // What the writer refuses comes back as late as anything can.
  await gm.run(() => void (preview.faults.failWrite = () => true));
  await gm.run(() => void (console.error = console.warn = () => {}));
  for (const control of controls) {
    const before = await control.inputValue();
    const isList = await control.evaluate((element) => element.matches("select"));
    for (const entry of isList ? [{ index: 5 }] : ["abc", "5"]) {
      await (isList ? gm.choose(control, entry) : keyIn(gm, control, entry, "Enter"));
      // Foundry has its own notice of a failed write.
      const notices = entry === "abc" ? 1 : 2;
      expect([await control.inputValue(), (await gm.notifications()).length]).toEqual([before, notices]);
    }
  }
});

test("stepping a card's Target keeps the keyboard in that box", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.say(STARDUST.command);
  await gm.unfold();
  await gm.card.locator("[data-part=target]").focus();
  for (const target of ["3", "4"]) {
    await gm.key("ArrowUp");
    await expect.poll(() => gm.card.locator("[data-part=target]:focus").inputValue()).toBe(target);
  }
});

test("the tracker draws a short row of pips, however many actions a macro grants", async () => {
  const { gm } = await openGame(PDB6);
  await gm.startFight("Ada");
  await gm.update("Ada", { "system.turn.bonus": 100_000 });
  await gm.show("combat");
  await expect.poll(() => gm.trackerRow("Ada").locator("[data-tracker=spend]").count()).toBe(12);
});

test("the skill box takes its own example, and a singular for a sample skill", async () => {
  const { gm } = await openGame(STARDUST);
  await openForEditing(gm, "Ada");
  const box = await showTabWith(gm, "[data-enter=addSkill]");
  const [, example] = (await box.getAttribute("placeholder")).split("such as ");
  for (const text of [example, "HACKİNG", "blade", "Bow", "Bows"]) await keyIn(gm, box, text, "Enter");
  const skills = await gm.run(() => who("Ada").items.map(({ name, system }) => `${name} ${system.points}`));
  expect(skills).toEqual(["Rifles 2", "Hacking 1", "Blades 1", "Bow 1", "Bows 1"]);
});

test("a request and the GM screen's filter take a singular for a plural, and Turkish capitals", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.run(async () => {
    await who("Ada").createEmbeddedDocuments("Item", [{ name: "Rifles", type: "stardustSkill" }]);
    await ChatMessage.create({ content: "[[/sd dex RİFLE]]" });
  });
  await gm.click(gm.page.locator("#chat [data-pool-link=request]"));
  expect(await gm.dialog.locator("[name=aid]").inputValue()).toBe("Rifles");
  await gm.closeAll();
  await gm.screen.toggle();
  await keyIn(gm, gm.screen.window.locator("input[type=search]"), "GUARDS 2");
  await expect.poll(() => gm.screen.names()).toEqual(["Guard 2"]);
});
