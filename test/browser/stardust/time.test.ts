import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { openGame, STARDUST } from "../table/cast.ts";
import { harms, openStardust } from "./table.ts";

const HOUR = 3600;
const advance = (seconds) => game.time.advance(seconds);

test("with two GMs online, an hour of the clock is recovered once", async () => {
  const { world, gm, gm2 } = await openStardust({ users: ["gm", "gm2"], kel: { stress: { value: 20 } } });
  await world.writes();
  await gm2.run(advance, HOUR);
  expect((await world.writes()).filter((write) => !write.endsWith("Setting"))).toEqual(["update Actor"]);
  expect(await gm.state("Kel")).toEqual([16, 0]);
});

test("Pass Time refuses bad hours, previews, moves the clock once, and is undone whole", async () => {
  const { gm } = await openStardust({ kel: { stress: { value: 81 }, strain: { value: 40 } } });
  const clock = () => gm.run(() => game.time.worldTime);
  await gm.open("Kel");
  await gm.click(gm.sheet.getByRole("button", { name: "Pass time" }));
  for (const hours of ["", "abc", "-1", "10001"]) {
    await gm.fill(gm.dialog.getByLabel("Hours"), hours);
    await gm.submit();
    expect(await gm.dialog.getByRole("alert").innerText(), hours).toContain("Hours");
  }
  expect([await clock(), await gm.state("Kel")]).toEqual([0, [81, 40]]);
  await gm.click(gm.dialog.getByRole("button", { name: "A night's sleep" }));
  expect(await gm.dialog.getByLabel("Hours").inputValue()).toBe("8");
  expect(await gm.dialog.getByRole("alert").innerText()).toBe("");
  expect(await gm.dialog.innerText()).toMatch(/Stress 81 → 24\s+Strain 40 → 8/);
  await gm.choose(gm.dialog.getByLabel("Kel: Activity"), "favorite");
  await gm.click(gm.dialog.getByLabel("Everyone: Hospital"));
  await gm.fill(gm.dialog.getByLabel("Hours"), "1,5");
  await gm.submit();
  expect([await clock(), await gm.state("Kel"), await gm.run(() => game.messages.size)]).toEqual([
    1.5 * HOUR,
    [63, 0],
    1,
  ]);
  await gm.press(gm.action("undoAll"));
  expect([await clock(), await gm.state("Kel")]).toEqual([0, [81, 40]]);
  expect(await gm.read()).toContain("Undone by Gamemaster");
  await gm.run(advance, HOUR);
  expect(await gm.state("Kel")).toEqual([77, 39]);
  await gm.click(gm.sheet.getByRole("button", { name: "Pass time" }));
  await gm.submit({ hours: "0,250" });
  expect(await clock()).toBe(1.25 * HOUR);
});

test.each(CORES)("a timed status counts down by the clock or by turns, and ends, on v%i", async (core) => {
  const { gm } = await openStardust({ core, scene: true });
  const statuses = () => gm.sheet.locator("[data-action=editStatus] .sd-badge").allTextContents();
  await gm.open("Kel");
  await gm.drop({
    name: "Stimmed",
    type: "stardustStatus",
    system: { duration: { value: 2, unit: "hours" }, modifiers: [{ affects: "stressCap", value: 50 }] },
  });
  await gm.click(gm.sheet.getByRole("button", { name: "Add a status" }));
  await gm.fill(gm.dialog.getByLabel("Lasts"), 2);
  await gm.choose(gm.dialog.getByLabel("Unit of time"), "rounds");
  await gm.submit();
  await gm.run(advance, HOUR);
  expect(await statuses()).toEqual(["1 hour", "2 rounds"]);
  expect(await gm.run(() => who("Kel").system.stress.max)).toBe(150);
  await gm.run(advance, HOUR);
  expect([await statuses(), await gm.run(() => who("Kel").system.stress.max)]).toEqual([["2 rounds"], 100]);

  await gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const { id, actorId } = canvas.scene.tokens.getName("Kel");
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: canvas.scene.id }]);
    await combat.rollAll();
    await combat.startCombat();
  });
  for (const step of ["nextTurn", "previousTurn", "nextTurn"]) await gm.run((step) => game.combat[step](), step);
  expect(await statuses()).toEqual(["1 round"]);
  await gm.nextTurn();
  expect(await statuses()).toEqual([]);
});

test("editing a status keeps its timer, and Pass Time ends one that counts rounds, on an NPC too", async () => {
  const statuses = [
    { name: "Inoculated", endsAt: 240 * HOUR - 1800 },
    { name: "Braced", rounds: 2 },
  ];
  const { gm } = await openStardust({ guard: { statuses } });
  await gm.open("Guard");
  await gm.click(gm.sheet.locator("[data-action=editStatus]").first());
  await gm.fill(gm.dialog.locator("[name=name]"), "Immune");
  await gm.submit();
  await gm.click(gm.sheet.locator("summary", { hasText: "Recovery" }));
  await gm.click(gm.sheet.getByRole("button", { name: "Pass time" }));
  await gm.submit();
  expect(await gm.run(() => who("Guard").system.statuses)).toMatchObject([{ ...statuses[0], name: "Immune" }]);
});

test("the treatments have their stats with no compendium", async () => {
  const { player1: kel } = await openStardust({ users: ["gm", "player1"], manifest: { packs: [], packFolders: [] } });
  await kel.say("/sd first aid");
  expect(await kel.card.innerText()).toMatch(/First Aid\s+Kel[^]*Intelligence/);
  await kel.open("Kel");
  await kel.sheet.locator("[data-enter=addSkill]").fill("Counselling");
  await kel.press(kel.sheet.locator("[data-enter=addSkill]"));
  await kel.click(kel.sheet.locator("[data-roll=counseling]"));
  expect(await kel.read(kel.dialog.locator(".sp-applies"))).toBe("Charisma 4 dice Counselling +1 reroll");
});

test("an injury remembers a failed First Aid, and Counseling waits for a GM who can see it", async () => {
  const hurt = { stress: { value: 20 }, strain: { value: 20 }, harms: harms("minor", 1) };
  const { gm, player1: kel } = await openStardust({ users: ["gm", "player1"], scene: true, kel: hurt, guard: hurt });
  await kel.open("Kel");
  await kel.target("Guard 1");
  await kel.queueDice(1, 1, 1, 1);
  await kel.shiftClick(kel.sheet.locator("[data-roll=firstAid]"));
  expect(await gm.action("apply").count()).toBe(0);
  expect(await gm.run(() => ["Guard 1", "Guard 2"].map((name) => who(name).system.harms[0].treated))).toEqual([
    true,
    false,
  ]);
  await kel.click(kel.sheet.locator("[data-roll=firstAid]"));
  expect(await kel.dialog.innerText()).toContain("has had its one attempt");
  expect(await kel.read(kel.dialog.locator(".sp-applies"))).toContain("First Aid 0 rerolls");
  await kel.choose(kel.dialog.getByLabel("Patient"), { label: "Kel" });
  expect(await kel.dialog.innerText()).not.toContain("has had its one attempt");
  await kel.queueDice(6, 6, 1, 1);
  await kel.submit();
  await kel.press(kel.action("apply"));

  await kel.target();
  await kel.queueDice(6, 6, 6, 1);
  await kel.shiftClick(kel.sheet.locator("[data-roll=counseling]"));
  expect(await kel.action("apply").count()).toBe(0);
  await gm.click(gm.action("apply"));
  expect(await kel.state("Kel")).toEqual([17, 18, "minor Old minor 0"]);

  await kel.chooseMode("self");
  await kel.queueDice(6, 6, 6, 1);
  await kel.shiftClick(kel.sheet.locator("[data-roll=counseling]"));
  expect(await kel.read()).toContain("The GM cannot see this card");
});

test("Pass Time lists the whole party, says where they differ, and puts a night after the fight", async () => {
  const { gm } = await openGame(STARDUST);
  for (const name of ["Ada", "Bo"]) await gm.update(name, { "system.stress.value": 60 });
  const listed = () => gm.dialog.locator("tbody th").allTextContents();
  const inDanger = () =>
    Promise.all(["Everyone", "Ada", "Bo"].map((name) => gm.dialog.getByLabel(`${name}: In danger`).isChecked()));
  const everyone = gm.dialog.locator(".sp-everyone");
  const night = gm.dialog.getByRole("button", { name: "A night's sleep" });

  await gm.startFight("Ada", "Guard 1");
  await gm.screen.toggle();
  await gm.screen.tick("Guard 2");
  await gm.screen.tool("stardust", "passTime");
  expect(await listed()).toEqual(["Everyone", "Ada", "Bo", "Guard 2"]);
  expect([await inDanger(), await gm.read(everyone)]).toEqual([[false, true, false], expect.stringContaining("Some")]);
  await gm.click(night);
  expect([await inDanger(), await everyone.getByText("Some").count()]).toEqual([[false, false, false], 0]);
  await gm.click(gm.dialog.getByLabel("Everyone: In danger"));
  expect(await inDanger()).toEqual([true, true, true]);
  await gm.click(gm.dialog.getByLabel("Bo: In danger"));
  expect(await inDanger()).toEqual([false, true, false]);
  await gm.choose(gm.dialog.getByLabel("Bo: Activity"), "resting");
  expect(await everyone.locator("option:checked").innerText()).toBe("Various");
  await gm.choose(gm.dialog.getByLabel("Everyone: Activity"), "sleeping");
  expect(await gm.dialog.getByLabel("Bo: Proper sleep").isChecked()).toBe(true);

  await gm.closeAll();
  await gm.endFight();
  await gm.onCard("offer");
  expect(await listed()).toEqual(["Everyone", "Ada", "Bo"]);
  await gm.click(night);
  await gm.submit();
  expect(await gm.pools("stress")).toMatchObject({ Ada: 14, Bo: 14 });
});
