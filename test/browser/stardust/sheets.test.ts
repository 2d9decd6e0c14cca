import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { harms, openStardust } from "./table.ts";

test.each(CORES)("an effect on a stat is shown and rolled, and never saved, on v%i", async (core) => {
  const { gm } = await openStardust({ core });
  await gm.run(() => {
    const change = { key: "system.stats.dex.value", value: "1" };
    const changes =
      game.release.generation >= 14
        ? { system: { changes: [{ ...change, type: "add" }] } }
        : { changes: [{ ...change, mode: 2 }] };
    return who("Kel").createEmbeddedDocuments("ActiveEffect", [{ name: "Boost", ...changes }]);
  });
  await gm.open("Kel");
  const shown = () => gm.sheet.locator("[data-id=dex] .sd-stat-value").textContent();
  for (const name of ["Kell", "Kelly", "Kel"]) {
    await gm.edit();
    await gm.type(gm.sheet.locator("[name=name]"), name);
    await gm.edit();
    expect(await shown()).toBe("5");
  }
  await gm.shiftClick(gm.sheet.locator("[data-roll=dex]"));
  expect(await gm.faces()).toHaveLength(5);
  await gm.run(() => who("Kel").effects.getName("Boost").delete());
  expect(await shown()).toBe("4");
});

test("a skill is typed with its points, in the singular too, and a new trait is named at once", async () => {
  const { gm } = await openStardust();
  await gm.open("Kel");
  await gm.edit();
  const box = gm.sheet.locator("[data-enter=addSkill]");
  for (const text of ["handgun  3", "Lockpicking: +2", "Area 51", "HANDGUNS 1"]) {
    await gm.type(box, text, "Enter");
  }
  expect(await gm.notifications()).toEqual([expect.stringContaining("already has the skill “Handguns”")]);
  await gm.choose(gm.sheet.getByRole("combobox", { name: "Lockpicking" }), "per");
  const skills = await gm.run(() =>
    who("Kel").itemTypes.stardustSkill.map(({ name, system }) => `${name}/${system.stat}/${system.points}`),
  );
  expect(skills.sort()).toEqual(["Area 51/int/1", "Handguns/dex/3", "Lockpicking/per/2", "Pistols/dex/2"]);

  await gm.click(gm.sheet.locator("nav [data-tab=kit]"));
  await gm.press(gm.sheet.locator("[data-type=stardustTrait]"));
  await gm.step(gm.page.keyboard.type("Steady hands\n"));
  expect(await gm.run(() => who("Kel").itemTypes.stardustTrait.map(({ name }) => name))).toEqual(["Steady hands"]);
});

const stepsOf = (seat) => seat.sheet.locator(".sp-steps strong").allTextContents();

test("only a blank character opens in Edit, with steps that lead to their places and go when done", async () => {
  const { gm, player1 } = await openStardust({ users: ["gm", "player1"] });
  await gm.run(() => void Actor.create({ name: "Newcomer", type: "stardustCharacter", ownership: { default: 2 } }));
  for (const [name, boxes] of [
    ["Kel", 0],
    ["Newcomer", 5],
  ]) {
    await gm.open(name);
    expect(await gm.sheet.locator(".sd-stats input").count()).toBe(boxes);
    expect(await stepsOf(gm)).toHaveLength(boxes && 4);
  }
  await player1.open("Newcomer");
  expect(await stepsOf(player1), "an observer").toEqual([]);

  await gm.onSheet("goToStep", "[data-step=species]");
  await expect.poll(() => gm.dialog.innerText()).toContain("Heavyworlder");
  await gm.closeAll(".sp-panel");
  await gm.edit();
  for (const [step, typed] of [
    ["stats", "6\t"],
    ["skills", "Rifles 2\n"],
  ]) {
    await gm.onSheet("goToStep", `[data-step=${step}]`);
    await gm.step(gm.page.keyboard.type(typed));
  }
  expect(await gm.run(() => who("Newcomer").system.stats.str.value)).toBe(6);
  await expect.poll(() => stepsOf(gm)).toEqual(["Pick a species", "Take a weapon"]);
  await gm.edit();
  expect(await stepsOf(gm), "once it has skills and is done").toEqual([]);

  await gm.run(() => who("Newcomer").items.getName("Rifles").delete());
  expect(await stepsOf(gm)).toHaveLength(3);
  await gm.onSheet("hideSteps");
  expect(await stepsOf(gm)).toEqual([]);
});

test("bad numbers are refused and fire no harm; x and X are one thing, and not 0", async () => {
  const { gm } = await openStardust({ kel: { stress: { value: 29 } } });
  await gm.open("Kel");
  await gm.edit();
  const [dex, stress] = ["Dexterity", "Stress"].map((name) => gm.sheet.getByRole("textbox", { name, exact: true }));
  const bad = [
    [dex, "4", ["", "-3", "2.5", "abc"]],
    [stress, "29", ["", "2.5", "abc", "+", "+10001", "101"]],
  ];
  for (const [box, kept, texts] of bad) {
    for (const text of texts) {
      await gm.type(box, text);
      expect([await box.inputValue(), await gm.notifications()], text).toEqual([kept, [expect.any(String)]]);
    }
  }
  await gm.type(stress, "70");
  expect(await gm.state("Kel")).toEqual([70, 0]);
  for (const [text, pool] of [
    ["x", "X"],
    ["0", 0],
    [" X", "X"],
    ["13", 13],
  ]) {
    await gm.type(dex, text);
    expect(await gm.run(() => who("Kel").system.pools().dex)).toBe(pool);
  }
  expect(await gm.sheet.innerText()).toContain("above 12");
});

test("gauges and token bars take +N and -N, and Undo leaves a later edit alone", async () => {
  const { gm } = await openStardust({
    scene: true,
    kel: { stress: { value: 95 } },
    guard: { stress: { value: 95 }, strain: { value: 95 } },
  });
  await gm.typeIntoBar("Guard 1", "bar2", "+30");
  await gm.typeIntoBar("Guard 2", "bar1", "+10");
  await gm.closeHud();
  expect(await gm.state("Guard 1")).toEqual([95, 125, "critical Body giving out", "critical Body giving out"]);
  expect(await gm.state("Guard 2")).toEqual([100, 100, "critical At breaking point", "critical Body giving out"]);
  expect(
    await gm.run(() =>
      canvas.scene.tokens.map((token) => [token.actorLink, token.getBarAttribute("bar2").max]).slice(0, 2),
    ),
  ).toEqual([
    [true, 100],
    [false, 100],
  ]);

  await gm.open("Kel");
  const stress = gm.sheet.getByRole("textbox", { name: "Stress" });
  await gm.type(stress, " + 10");
  expect(await gm.state("Kel")).toEqual([100, 5, "critical At breaking point"]);
  await gm.choose(gm.sheet.getByLabel("Activity"), "resting");
  await gm.press(gm.action("undoAll"));
  expect([await gm.state("Kel"), await gm.sheet.getByLabel("Activity").inputValue()]).toEqual([[95, 0], "resting"]);
  await gm.type(stress, "95−20");
  expect(await gm.state("Kel")).toEqual([75, 0]);
});

test("harms are typed, dropped, edited, downgraded and removed, and their modifiers can be unticked", async () => {
  const { player1: kel } = await openStardust({ users: ["gm", "player1"], kel: { harms: harms("minor", 2) } });
  await kel.open("Kel");
  await kel.click(kel.sheet.getByRole("button", { name: "Add a harm: Minor" }));
  await kel.fill(kel.dialog.locator("[name=name]"), "Stubbed <toe>");
  await kel.press(kel.dialog.locator("[name=name]"));
  await kel.drop({ name: "Limp", type: "stardustHarm", system: { modifiers: [{ affects: "dex", value: -2 }] } });
  expect((await kel.state("Kel")).slice(4)).toEqual(["minor Stubbed <toe>", "major Limp"]);
  expect(await kel.run(() => [who("Kel").items.size, [...who("Kel").statuses]])).toEqual([2, ["majorHarm"]]);

  await kel.click(kel.sheet.locator(".sd-harm", { hasText: "Limp" }));
  await kel.click(kel.dialog.getByRole("button", { name: "Add a modifier" }));
  await kel.choose(kel.dialog.getByLabel("What it changes").last(), "rerolls");
  await kel.choose(kel.dialog.getByLabel("When it applies").last(), "skill");
  await kel.fill(kel.dialog.getByLabel("Skill's name"), "pistols");
  await kel.submit();
  await kel.click(kel.sheet.locator(".sd-skills [data-roll]"));
  // Limp costs one more die for having moved up, and the toe costs a reroll by default.
  expect(await kel.readout()).toEqual(["1", "4", "–", "0"]);
  await kel.reveal(kel.dialog.getByLabel("Limp"));
  await kel.click(kel.dialog.getByLabel("Limp").first());
  expect(await kel.readout()).toEqual(["3", "4", "–", "0"]);
  await kel.submit();

  await kel.click(kel.sheet.getByRole("button", { name: "Downgrade: Limp" }));
  expect(await kel.notifications()).toEqual([expect.stringContaining("Minor track is full")]);
  await kel.click(kel.sheet.getByRole("button", { name: "Remove: Old minor 0" }));
  await kel.click(kel.sheet.getByRole("button", { name: "Downgrade: Limp" }));
  expect(await kel.state("Kel")).toEqual([0, 0, "minor Old minor 1", "minor Stubbed <toe>", "minor Limp"]);
});

test("a dropped harm that overfills takes control, and a click on the sheet gives it back", async () => {
  const { gm } = await openStardust({ kel: { harms: harms("critical", 3) } });
  await gm.open("Kel");
  await gm.drop({ name: "Terror", type: "stardustHarm", system: { tier: "critical", kind: "mental" } });
  expect(await gm.run(() => who("Kel").system.conditions)).toEqual(["outOfControl"]);
  await gm.click(gm.sheet.getByRole("button", { name: "Out of control" }));
  expect(await gm.run(() => [...who("Kel").statuses])).toEqual(["criticalHarm"]);
  expect(await gm.sheet.locator("[data-action=toggleCondition]:visible").count()).toBe(0);
  await gm.switchCondition("prone");
  expect(await gm.run(() => who("Kel").system.conditions)).toEqual(["prone"]);
});

test("the book button lists the samples, and a sample's name fills in a typed harm", async () => {
  const { gm } = await openStardust();
  await gm.open("Kel");
  const { height } = await gm.sheet.locator(".sd-harms").boundingBox();
  expect(height, "with no harm, the slots take one line").toBeLessThan(45);
  await gm.click(gm.sheet.locator("[data-action=addHarm]").first());
  for (const [name, tier] of [
    ["concussion", "major"],
    ["concussions", "major"],
    ["concussion grenade", "minor"],
  ]) {
    await gm.fill(gm.dialog.locator("[name=name]"), name);
    expect(await gm.dialog.getByLabel("Tier").inputValue()).toBe(tier);
  }
  await gm.submit();
  await gm.click(gm.sheet.locator("[data-action=browse][data-list=stardustWeapon]"));
  await expect.poll(() => gm.dialog.innerText()).toContain("Shotgun");
});

test("renaming or removing a group, or renaming a skill, loses nothing", async () => {
  const { gm } = await openStardust({ kel: { groups: [{ id: "ranged", points: 3 }] } });
  await gm.open("Kel");
  await gm.edit();
  const editGroups = async (change) => {
    await gm.click(gm.sheet.getByRole("button", { name: "Edit skill groups" }));
    await change(gm.dialog.locator("li").nth(2));
    await gm.submit();
  };
  const rerolls = async () => (await gm.sheet.locator(".sd-badge").innerText()).trim();
  await editGroups((row) => gm.fill(row.locator("input"), "Guns & <Things>"));
  expect([await rerolls(), await gm.sheet.getByLabel("Guns & <Things>").inputValue()]).toEqual(["5", "3"]);
  await editGroups((row) => gm.click(row.getByRole("button", { name: "Remove" })));
  expect(await rerolls()).toBe("2");
  await editGroups((row) => gm.click(row.getByRole("button", { name: "Restore" })));
  expect(await rerolls()).toBe("5");

  await gm.run(() => who("Kel").items.getName("Pistols").update({ name: "Sidearms" }));
  await gm.attack(1, 1, 1, 1);
  expect(await gm.card.innerText()).toContain("Rerolls left: 5 of 5");
});

test("every item has a sheet that saves and posts, and a new species replaces the old", async () => {
  const { gm } = await openStardust();
  const sheet = gm.page.locator(".application:has(.sd-item-head)");
  for (const kind of ["Skill", "Trait", "Species", "Weapon", "Gear", "Harm", "Status"]) {
    await gm.run(
      async (kind) => void (await Item.create({ name: kind, type: `stardust${kind}` })).sheet.render({ force: true }),
      kind,
    );
    if (kind !== "Skill") {
      await gm.click(sheet.getByRole("button", { name: "Add a modifier" }));
      await gm.choose(sheet.getByLabel("When it applies"), "group");
      await gm.choose(sheet.getByLabel("Which one"), "science");
    }
    await gm.click(sheet.locator("[data-action=post]"));
    expect(await gm.card.innerText(), kind).toContain(kind === "Skill" ? "1 reroll" : "Pool +1 (Science)");
    await gm.closeAll();
  }
  await gm.open("Kel");
  await gm.drop({ name: "Giant", type: "stardustSpecies", system: { silhouette: 2 } });
  await gm.drop({ name: "Sprite", type: "stardustSpecies", system: { silhouette: -1 } });
  expect(await gm.sheet.locator(".sd-subtitle").innerText()).toMatch(/^Sprite\s+Silhouette −1$/);
});

test("a sheet keeps what was chosen, and says what will do nothing", async () => {
  const { gm } = await openStardust({ users: ["gm"], kel: { groups: [{ id: "ranged", points: 3 }] } });
  await gm.run((bow) => who("Kel").createEmbeddedDocuments("Item", [bow]), {
    name: "Bow",
    type: "stardustWeapon",
    system: { skill: "Archery" },
  });
  await gm.openInPlay("Kel");
  await gm.onSheet("addHarm", "[data-tier=critical]");
  await gm.submit({ name: "gunshot wound" });
  expect(await gm.state("Kel")).toEqual([0, 0, "critical gunshot wound"]);
  expect(await gm.run(() => who("Kel").system.harms[0].modifiers.length)).toBeGreaterThan(0);

  for (const name of ["Archery", "Whistling"]) await gm.type(gm.sheet.locator("[data-enter=addSkill]"), name, "Enter");
  const skills = await gm.read(gm.sheet.locator(".sd-skills .sd-list"));
  expect(skills).toMatch(/Archery Dexterity 4 .*Whistling Intelligence \(no group\) 1/);

  // A skill that Babele translated is added by its original name too.
  await gm.run(async () => {
    const flags = { babele: { originalName: "Falconry" } };
    await Item.create({ name: "Beizjagd", type: "stardustSkill", flags });
  });
  await gm.type(gm.sheet.locator("[data-enter=addSkill]"), "Falconry", "Enter");
  expect(await gm.run(() => who("Kel").items.getName("Beizjagd")?.system.originalName)).toBe("Falconry");

  await gm.run(async () => void (await who("Kel").items.getName("Bow").sheet.render({ force: true })));
  const bow = gm.page.locator(".application:has([name='system.ranged'])");
  const reach = () => gm.run(() => Object.values(who("Kel").items.getName("Bow").system.effective));
  await gm.set(bow, "system.effective.far", "far");
  for (const ranged of [false, true]) await gm.set(bow, "system.ranged", ranged);
  expect(await reach()).toEqual(["pointBlank", "far"]);

  await gm.click(bow.locator("[data-action=addEntry]"));
  await gm.set(bow, bow.getByLabel("When it applies"), "stat");
  expect(await gm.read(bow)).toContain("This does nothing until");
  await gm.set(bow, bow.getByLabel("Which one"), "dex");
  expect(await gm.read(bow)).not.toContain("This does nothing until");
});
