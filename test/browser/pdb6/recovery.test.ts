import { expect, test } from "vitest";
import { feat, openPdb6 } from "./table.ts";

const regeneration = (per) =>
  feat("Regrowth", { kind: "trait", trait: "regeneration", regeneration: { amount: 1, per } });

test("the party rests under one receipt and one Undo", async () => {
  const { gm } = await openPdb6({ ada: { life: { lost: 3 }, stamina: { lost: 2 }, sanity: { lost: 1 } } });
  await gm.setting("pdb6-healing", "atRest");
  await gm.update("Bo", { "system.life.value": 3 });
  await gm.open("Ada");
  await gm.roll("heal", [6, 6, 4], { adding: { label: "Bo" } });
  await gm.onCard("apply");
  expect(await gm.state("Bo")).toMatchObject({ life: 3 });

  await gm.tool("rest");
  await gm.submit({ hours: "soon" });
  expect(await gm.read(gm.dialog.locator(".sp-problems"))).toContain("must be a number");
  await gm.set(gm.dialog, "hours", 8);
  await gm.set(gm.dialog, "rows.0.life", 2);
  expect(await gm.read(gm.dialog.locator("tbody"))).toBe(
    "Ada 3 lost 1 lost Life 1 → 3 Stamina 2 → 4 No longer Crippled No longer Tired Bo 2 lost Life 3 → 4",
  );
  await gm.submit();
  await gm.closeAll();
  expect(await gm.state("Ada")).toMatchObject({ life: 3, stamina: 4, sanity: 2, icons: [] });
  expect(await gm.run(() => game.time.worldTime)).toBe(8 * 3600);

  await gm.onCard("undoAll");
  expect(await gm.state("Ada")).toMatchObject({ life: 1, stamina: 2, icons: ["crippled", "tired"] });
  expect(await gm.run(() => [game.time.worldTime, who("Bo").system.life.value, who("Bo").system.mending])).toEqual([
    0, 3, 1,
  ]);
});

test("a passed death save leaves a character unconscious until the next wound", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"] });
  await player1.open("Ada");
  const hurt = (life) => gm.run((life) => game.system.api.apply(who("Ada"), { life }).then(() => null), life);
  const button = player1.sheet.locator("[data-roll=deathSave]");
  await hurt(4);
  expect(await button.count()).toBe(0);
  await gm.setting("pdb6-deathSave", true);
  await player1.roll("deathSave", [4, 1, 1, 1]);
  expect(await gm.state("Ada")).toMatchObject({ icons: ["dead"] });
  expect(await button.count()).toBe(0);
  await gm.onCard("undo");
  await player1.roll("deathSave", [4, 4, 1, 1]);
  expect(await gm.state("Ada")).toMatchObject({ life: 0, icons: ["unconscious"] });
  expect(await button.count()).toBe(0);
  await hurt(1);
  expect(await gm.read()).toContain("May make a death save");
  expect(await gm.state("Ada")).toMatchObject({ icons: ["dead"] });
});

test("a Doctor check cannot raise the dead, and a weak one does not stop bleeding", async () => {
  const { gm } = await openPdb6();
  await gm.update("Bo", { "system.life.value": 4, "system.conditions": ["bleeding"] });
  await gm.open("Ada");
  await gm.roll("heal", [4, 4, 1], { adding: { label: "Bo" }, needed: 3 });
  await gm.onCard("apply");
  expect(await gm.state("Bo")).toMatchObject({ life: 5, icons: ["bleeding"] });
  await gm.update("Bo", { "system.life.value": 0 });
  await gm.roll("heal", [6, 6, 6], { adding: { label: "Bo" } });
  await gm.onCard("apply");
  expect(await gm.read()).toContain("past help");
  expect(await gm.state("Bo")).toMatchObject({ life: 0 });
});

test("healing leaves out a targeted foe, and asks for a difficulty only when someone bleeds", async () => {
  const { gm } = await openPdb6({ scene: true });
  const difficulties = gm.dialog.locator(".pdb-difficulties");
  await gm.open("Ada");
  await gm.target("Guard 1", "Bo");
  await gm.begin("doctor");
  expect(await gm.dialog.locator(".pdb-chip strong").allInnerTexts()).toEqual(["Bo"]);
  expect(await gm.read(gm.dialog)).toContain("50% to heal at all");
  expect(await difficulties.count()).toBe(0);
  await gm.update("Bo", { "system.conditions": ["bleeding"] });
  await gm.set(gm.dialog, "check.extraDice", 1);
  expect(await gm.read(gm.dialog)).toContain("68.8% to stop bleeding");
  expect(await difficulties.count()).toBe(1);
});

test("a power has a button that warns while untrained, and spends no action once the fight is over", async () => {
  const { gm } = await openPdb6({ items: [feat("Mend", { kind: "power", use: "heal" })] });
  const button = gm.sheet.locator(".pdb-weapon");
  await gm.open("Ada");
  expect(await gm.read(gm.sheet)).toContain("no dice until its skill is raised");
  await gm.run(() => who("Ada").items.getName("Mend").update({ "system.value": 3 }));
  expect(await gm.read(gm.sheet)).not.toContain("no dice until");
  expect(await gm.read(button)).toBe("Mend 3 dice");
  await gm.startFight("Ada", "Guard");
  await gm.click(button);
  await gm.endFight();
  await gm.submit();
  expect(await gm.read()).toMatch(/^Mend Heal/);
  expect(await gm.state("Ada")).toMatchObject({ actions: 3 });
});

test("regeneration by the turn runs as each turn starts, and the fight's end asks for Stamina", async () => {
  const { gm } = await openPdb6({ items: [regeneration("turn")], ada: { life: { lost: 3 } } });
  await gm.startFight("Guard", "Ada");
  await gm.nextTurn();
  expect(await gm.read()).toContain("Regenerates: Life 1 → 2");
  await gm.endFight();
  await gm.click(gm.card.getByRole("button", { name: "Stamina check" }));
  await gm.submit();
  await gm.queueDice(4, 4, 1, 1);
  await gm.onCard("answer");
  await gm.onCard("apply");
  expect(await gm.state("Ada")).toMatchObject({ stamina: 3 });
});

test("house rules change the sheet and where harm lands", async () => {
  const { gm } = await openPdb6({ ada: { stamina: { lost: 3 }, conditions: ["confused", "distracted"] } });
  await gm.open("Ada");
  const penalty = () => gm.read(gm.sheet.locator(".sp-heading .sp-warning"));
  expect(await penalty()).toBe("−3 successes");
  await gm.setting("pdb6-conditionsStack", false);
  await gm.setting("pdb6-fatigue", "ladder");
  expect(await penalty()).toBe("−1 die, −1 success");
  expect(await gm.state("Ada")).toMatchObject({ actions: 1, icons: ["confused", "distracted"] });

  await gm.setting("pdb6-trackStamina", false);
  await gm.setting("pdb6-trackSanity", false);
  expect(await gm.sheet.locator(".pdb-vital-name").allTextContents()).toEqual(["Life", "Actions", "Defense"]);
  await gm.open("Guard");
  await gm.drop({ name: "Baton", type: "pdbGear", system: { attack: { enabled: true, pool: "stamina" } } });
  await gm.roll("Baton", [4, 1, 1], { adding: { label: "Ada" } });
  expect(await gm.read()).toContain("Ada Physical −1 Life 1 success against Defense 0");
  await gm.onCard("apply");
  expect(await gm.state("Ada")).toMatchObject({ life: 3, stamina: 1 });
});

test("a rest that was undone regenerates again when it is taken again", async () => {
  const { gm } = await openPdb6({ items: [regeneration("hour")], ada: { life: { lost: 3 } } });
  for (const attempt of ["first", "second"]) {
    await gm.open("Ada");
    await gm.onSheet("rest");
    await gm.submit({ hours: 2 });
    expect(await gm.state("Ada"), attempt).toMatchObject({ life: 3 });
    await gm.onCard("undoAll");
    expect(await gm.state("Ada"), attempt).toMatchObject({ life: 1 });
  }
});
