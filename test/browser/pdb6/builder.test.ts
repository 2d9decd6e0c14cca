import { expect, test } from "vitest";
import { feat, openPdb6 } from "./table.ts";

const warnings = (seat) =>
  seat.sheet
    .locator(".sp-warning")
    .allInnerTexts()
    .then((all) => all.join("|"));
const spent = async (seat) => Number(await seat.read(seat.sheet.locator("[data-points=spent]")));
const buy = (seat, skill, value) => seat.onSheet("buySkill", `[data-skill="${skill}"][data-value="${value}"]`);

test("the builder prices each step and warns without blocking", async () => {
  const { gm } = await openPdb6({ ada: { skills: {} } });
  await gm.open("Ada");
  expect(await warnings(gm)).toMatch(/keeps at most 2.*With Life 1/);
  const steps = () => gm.sheet.locator(".sp-steps strong").allTextContents();
  expect(await steps()).toEqual(["Role", "Skills and feats", "Personality", "Gear"]);
  await gm.onSheet("goToStep", "[data-step=personality]");
  await gm.key("Enter");
  expect(await gm.run(() => who("Ada").system.personality.motivation)).toBe("curiosity");
  await gm.onSheet("goToStep", "[data-step=role]");
  await gm.step(gm.page.keyboard.type("Medic\t"));
  await buy(gm, "endurance", 3);
  expect(await gm.sheet.locator("li[data-skill=endurance] .pdb-step").allInnerTexts()).toEqual([
    "",
    "",
    "",
    "3 pts",
    "7 pts",
    "12 pts",
  ]);
  await gm.onSheet("addFeat", "[data-kind=veteran]");
  await gm.onSheet("addFeat", "[data-kind=veteran]");
  expect(await warnings(gm)).toMatch(/Veteran needs.*only counts once/);
  expect(await gm.state("Ada")).toMatchObject({ life: 3, actions: 4 });

  await gm.set(gm.sheet, "system.level", "low");
  await buy(gm, "combat", 4);
  expect(await warnings(gm)).toMatch(/^ ?Overspent by 1.\| ?Veteran only counts once.$/);
  expect(await steps()).toEqual(["Personality", "Gear"]);

  await gm.onSheet("addFeat", "[data-kind=equipment]");
  await gm.set(gm.itemSheet, "system.grade", "3");
  expect(await spent(gm)).toBe(21);
  await gm.set(gm.itemSheet, "system.discount", 4);
  expect(await spent(gm)).toBe(17);
  await gm.set(gm.itemSheet, "system.free", true);
  await gm.set(gm.itemSheet, "system.kind", "trait");
  expect(await spent(gm)).toBe(11);
  expect(await gm.run(() => who("Ada").items.contents.at(-1).img)).toMatch(/pdb6\/trait.svg$/);
});

test("wounds follow a change of Endurance, and bad numbers change nothing", async () => {
  const { gm } = await openPdb6({ ada: { life: { lost: 1 } } });
  await gm.open("Ada");
  await gm.onSheet("toggleEditing");
  await buy(gm, "endurance", 6);
  for (const typed of ["", "=-3", "-30", "2.5", "7"]) {
    await gm.set(gm.sheet, "system.life.value", typed);
    expect(await gm.notifications(), typed).toHaveLength(1);
    expect(await gm.sheet.locator('[name="system.life.value"]').inputValue()).toBe("5");
  }
  await gm.set(gm.sheet, "system.life.value", 4);
  await gm.set(gm.sheet, "system.life.bonus", 2);
  expect(await gm.state("Ada")).toMatchObject({ life: 6, stamina: 6 });
});

test("a species raises values, discounts feats, and brings and takes its free ones", async () => {
  const { gm } = await openPdb6({ items: [feat("Telepathy", { kind: "power" })] });
  await gm.run(
    async (claws) => {
      await Item.create(claws);
      await (await Item.create({ name: "Saurian", type: "pdbSpecies" })).sheet.render({ force: true });
    },
    feat("Talons", { kind: "trait", trait: "appendages" }),
  );
  for (const list of ["bonuses", "discounts"])
    await gm.click(gm.itemSheet.locator(`[data-action=addEntry][data-name="system.${list}"]`));
  await gm.set(gm.itemSheet, gm.itemSheet.getByLabel("Discount in points"), 2);
  await gm.set(gm.itemSheet, gm.itemSheet.getByLabel("Free feats"), { label: "Talons" });
  await gm.run(() => who("Ada").createEmbeddedDocuments("Item", [game.items.getName("Saurian").toObject()]));

  await gm.open("Ada");
  await gm.onSheet("toggleEditing");
  expect(await spent(gm)).toBe(18 + 4);
  expect(await gm.state("Ada")).toMatchObject({ life: 5, stamina: 5 });
  expect(await gm.read(gm.sheet.locator("[data-item-id]", { hasText: "Talons" }).first())).toContain("Free");
  await gm.run(() => who("Ada").items.getName("Saurian").delete());
  expect(await gm.run(() => who("Ada").items.map(({ name }) => name))).toEqual(["Telepathy"]);
});

test("a world skill is bought and rolled, and outlives its removal", async () => {
  const { gm } = await openPdb6();
  const openEditor = async () => {
    await gm.closeAll();
    await gm.run(() => void new (game.settings.menus.get("stardust-pdb6.pdb6-skills").type)().render(true));
  };
  await openEditor();
  await gm.submit({ "skills.0.name": " COMBAT" });
  expect(await gm.read(gm.dialog.locator(".sp-problems"))).toContain("already a skill called COMBAT");
  await gm.submit({ "skills.0.name": "Zero-G Piloting" });
  await gm.open("Ada");
  await gm.onSheet("toggleEditing");
  await gm.click(gm.sheet.getByRole("button", { name: "Zero-G Piloting, Apprentice: costs 3 pts" }));
  expect(await spent(gm)).toBe(21);

  await openEditor();
  await gm.click(gm.dialog.locator("[data-action=remove]"));
  await gm.submit();
  await gm.queueDice(4, 4, 4);
  await gm.run(() => game.system.api.command("/pdb zero g piloting", { actor: who("Ada") }).then(() => null));
  expect(await gm.read()).toMatch(/^Zero-G Piloting 3 successes/);
});

test("skills whose names now count as one still save, and a new twin is refused", async () => {
  const { gm } = await openPdb6();
  const stored = () => gm.run(() => game.settings.get("stardust-pdb6", "pdb6-worldSkills").map(({ name }) => name));
  await gm.setting("pdb6-worldSkills", [
    { id: "plusplus", name: "C++" },
    { id: "sharp", name: "C#" },
    { id: "basic", name: "Basic" },
  ]);
  await gm.run(() => void new (game.settings.menus.get("stardust-pdb6.pdb6-skills").type)().render(true));
  await gm.submit({ "skills.2.name": "c" });
  expect(await gm.read(gm.dialog.locator(".sp-problems"))).toContain("already a skill called c");
  await gm.submit({ "skills.2.name": "Fortran" });
  expect(await stored()).toEqual(["C++", "C#", "Fortran"]);
  await gm.run(() => game.system.api.roll(who("Ada"), "c#").then(() => null));
  expect(await gm.read()).toMatch(/^C# /);
});

test("personality pickers keep their limits", async () => {
  const { gm } = await openPdb6();
  await gm.open("Ada");
  await gm.onSheet("tab", "[data-tab=personality]");
  expect(await gm.sheet.getByText("Press Edit to choose.").count()).toBe(3);
  await gm.onSheet("toggleEditing");
  for (const name of [
    "Fame",
    "Cunning",
    "Family",
    "Nature",
    "Self",
    "Swap the main bond",
    "Kind",
    "Neat",
    "Humble",
    "Rude",
    "Austere",
  ]) {
    await gm.click(gm.sheet.getByRole("button", { name: new RegExp(`^\\W*${name}$`) }));
  }
  expect(await gm.notifications()).toEqual(["The limit is 2. Drop one first.", "The limit is 3. Drop one first."]);
  expect(await gm.run(() => who("Ada").system.personality)).toMatchObject({
    motivation: "fame",
    honor: "cunning",
    bonds: ["nature", "family"],
    characteristics: ["neat", "humble", "rude"],
  });
});

test("the GM awards points, and a player reveals a talent and spends the rest", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"] });
  await gm.tool("award");
  await gm.submit({ points: 3, reason: "Saved <the> station" });
  expect(await player1.read()).toBe("Points awarded: Saved <the> station Ada Bo 3 points");

  await player1.open("Ada");
  await player1.onSheet("reveal");
  await player1.submit({ name: "Old Martian", story: "From my aunt" });
  expect(await player1.read()).toBe("A hidden talent: From my aunt Undo Proficiency Old Martian 2 points");
  await player1.onSheet("grow");
  await player1.submit({ choice: "computers" });
  expect(await player1.read()).toContain("Computers is now Novice, for 1 point");
  expect(await player1.read(player1.sheet.locator("[data-action=grow]"))).toContain("Spend points 2");
  await player1.onCard("undoAll");
  expect(await player1.run(() => who("Ada").system.skills.computers)).toBe(1);
});

test("an enemy takes its tier's figures and rolls its primary skills", async () => {
  const { gm } = await openPdb6();
  await gm.open("Guard");
  await gm.onSheet("toggleEditing");
  await gm.set(gm.sheet, gm.sheet.locator("[data-change=tier]"), "veryHigh");
  await gm.set(gm.sheet, "system.primarySkills", "doctor");
  await gm.onSheet("toggleEditing");
  expect(await gm.state("Guard")).toMatchObject({ life: 7, stamina: 7, sanity: 5, actions: 3, defense: 4 });
  expect(await gm.sheet.locator(".pdb-main-skill").allTextContents()).toEqual(["Combat 7", "Doctor 7"]);
});

test("credits appear once tracked, and price equipment", async () => {
  const { gm } = await openPdb6({ items: [feat("Jetpack", { kind: "equipment", grade: 2 })] });
  await gm.open("Ada");
  await gm.onSheet("tab", "[data-tab=gear]");
  expect(await gm.sheet.locator('[name="system.credits"]').count()).toBe(0);
  await gm.setting("pdb6-trackCredits", true);
  await gm.setting("pdb6-creditsPerPoint", 500);
  await gm.set(gm.sheet, "system.credits", "25,000");
  expect(await gm.run(() => who("Ada").system.credits)).toBe(25_000);
  await gm.run(() => void who("Ada").items.getName("Jetpack").sheet.render({ force: true }));
  expect(await gm.read(gm.itemSheet.locator(".pdb-subtitle"))).toBe("Equipment · 5 points or 2500 credits");
});
