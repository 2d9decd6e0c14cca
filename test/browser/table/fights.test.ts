// Two GMs and two players fight with the token HUD, the GM screen, the tracker and the cards. No sheet is opened.
import { expect, test } from "vitest";
import { clickAtOnce, openTable } from "../driver/table.ts";
import { CORES } from "../harness/index.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const AWKWARD_NAME = `Kel's "Big" <Gun> & [Co]`;
const LONG_FIGHT = { timeout: 200_000 };

const icons = (seat, name) =>
  seat
    .token(name)
    .locator("img[data-status-id]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
const harms = (seat, name) => seat.run((name) => who(name).system.harms.map(({ tier }) => tier), name);
const openSheets = (seat) => seat.page.locator(".sp-sheet").count();

async function quickRoll(seat, name, id, faces) {
  await seat.queueDice(faces);
  await seat.openHud(name);
  await seat.shiftClick(await seat.onHud(`[data-hud=roll][data-id="${id}"]`));
}

async function tracker(seat, action) {
  await seat.show("combat");
  await seat.click(seat.page.locator(`#combat [data-action=${action}]`));
  if (action === "endCombat") await seat.click(seat.page.locator("dialog [data-action=yes]"));
  await seat.show("chat");
}

/** The first GM works the tokens and the tracker, and the second has the screen open. */
async function startFight(core, played, prepare) {
  const table = await openGame(played, { core, users: ["gm", "gm2", "player1", "player2"] });
  const { gm, gm2 } = table;
  await gm.run(prepare, AWKWARD_NAME);
  const tokens = await gm.run(() => canvas.scene.tokens.contents);
  expect(tokens.map(({ actorLink }) => actorLink)).toEqual([true, true, false, false, false]);
  expect(tokens.every(({ bar1, bar2 }) => bar1.attribute && bar2.attribute)).toBe(true);

  for (const { name } of tokens) await gm.token(name).click({ modifiers: ["Shift"] });
  await gm.click((await gm.openHud("Ada")).locator("[data-action=combat]"));
  await gm.run(() => canvas.tokens.releaseAll());
  await tracker(gm, "startCombat");
  await gm2.screen.toggle();
  return table;
}

/** The first player hits the second guard. Only a GM can apply it; both do at once, one from another scene. */
async function hitSecondGuard({ world, gm, gm2, player1, player2 }, id, faces) {
  await player1.closeHud();
  await player1.token("Guard 2").hover();
  await player1.page.keyboard.press("t");
  await quickRoll(player1, "Ada", id, faces);
  const apply = (seat) => seat.message.locator("[data-card-action=apply]");
  expect(await player2.message.locator("[data-card-action]").count()).toBe(0);

  const effect = await apply(gm).evaluate((button) => ({ ...button.closest("[data-slot]").dataset }));
  await world.writes();
  const message = await gm.card.getAttribute("data-card");
  await player2.sendIntent("apply", { ...effect, message, attempt: 0, name: "" });
  expect(await world.writes()).toEqual([]);

  await gm.run(async () => void (await (await Scene.create({ name: "Elsewhere" })).view()));
  await clickAtOnce(world, apply(gm), apply(gm2));
  await gm.run(async () => void (await game.scenes.active.view()));
}

/** One player sets a status on the HUD and a GM clears it on the screen; then the other way round. */
async function passStatus({ gm2, player2 }, played, id, expectStatus) {
  await gm2.screen.tick("Bo");
  await gm2.screen.bar(played.id).locator("[data-entry=status]").selectOption(id);
  await player2.openHud("Bo");
  const toggle = await player2.onHud(`[data-hud=status][data-id=${id}]`);
  const [set, clear] = ["set", "clear"].map((action) => gm2.screen.bar(played.id).locator(`[data-bar=${action}]`));
  for (const [step, control] of [toggle, clear, set, toggle].entries()) {
    const isOn = step % 2 === 0;
    await gm2.step(control.click());
    await expect.poll(() => toggle.getAttribute("aria-pressed")).toBe(`${isOn}`);
    expect((await icons(player2, "Bo")).includes(id)).toBe(isOn);
    await expectStatus(await gm2.screen.row("Bo").innerText(), isOn);
  }
}

test.each(CORES)("a Stardust fight needs no sheet, on v%i", LONG_FIGHT, async (core) => {
  const table = await startFight(core, STARDUST, async (name) => {
    const weapons = [9, 3].map((accuracy) => ({ name, type: "stardustWeapon", system: { accuracy } }));
    await who("Ada").createEmbeddedDocuments("Item", weapons);
    await who("Ada").update({ "system.stress.value": 25 });
    await who("Bo").update({ "system.stress.value": 95 });
    await who("Guard 1").update({ "system.strain.value": 95 });
  });
  const { seats, gm, gm2, player1, player2 } = table;

  const weapons = (await player1.openHud("Ada")).locator("[data-hud=roll]", { hasText: AWKWARD_NAME });
  expect(await weapons.count()).toBe(2);
  await hitSecondGuard(table, await weapons.last().getAttribute("data-id"), [6, 6, 6, 1]);
  expect(await player2.message.innerText()).toContain(AWKWARD_NAME);
  expect(await Promise.all([1, 2, 3].map((number) => harms(gm, `Guard ${number}`)))).toEqual([[], ["major"], []]);
  expect(await gm2.screen.row("Guard 2").innerText()).toContain("Major");

  await tracker(gm, "nextTurn");
  await gm2.screen.tick("Ada");
  expect(await gm2.screen.bar("stardust").getByRole("option", { name: AWKWARD_NAME }).count()).toBe(2);
  await gm2.screen.deal("stardust", "10", "stress");
  expect([(await player1.pools("stress")).Ada, await harms(player1, "Ada")]).toEqual([35, ["minor"]]);

  await gm.typeIntoBar("Guard 1", "bar2", "+30");
  expect([(await gm.pools("strain"))["Guard 1"], await harms(gm, "Guard 1")]).toEqual([125, ["critical", "critical"]]);
  await player2.typeIntoBar("Bo", "bar1", "+10");
  expect(await gm2.screen.row("Bo").innerText()).toMatch(/Stress\s+100\/100\s+Strain\s+5\/100/);
  await passStatus(table, STARDUST, "prone", (text, isOn) => expect(text.includes("Prone")).toBe(isOn));

  await gm.typeIntoBar("Guard 1", "bar2", "+40");
  expect(await gm.trackerRow("Guard 1").getAttribute("class")).toContain("defeated");
  await tracker(gm, "endCombat");
  expect(await gm.run(() => game.combats.size)).toBe(0);
  expect(await Promise.all(seats.map(openSheets))).toEqual([0, 0, 0, 0]);
});

test.each(CORES)("a PDB-6 fight needs no sheet, on v%i", LONG_FIGHT, async (core) => {
  const table = await startFight(core, PDB6, async (name) => {
    for (const hero of ["Ada", "Bo"])
      await game.actors.getName(hero).update({ "system.skills": { combat: 3, endurance: 5 } });
    const weapons = ["stamina", "life"].map((pool) => ({
      name,
      type: "pdbGear",
      system: { attack: { enabled: true, pool } },
    }));
    await who("Ada").createEmbeddedDocuments("Item", weapons);
  });
  const { world, seats, gm, gm2, player1, player2 } = table;
  const actionsOf = (name) => gm2.screen.row(name).locator("[data-column=actions]").innerText();
  const pips = (seat, name) => seat.trackerRow(name).locator("[data-tracker=spend]").count();

  const weapons = (await player1.openHud("Ada")).locator("[data-hud=roll]", { hasText: AWKWARD_NAME });
  await hitSecondGuard(table, await weapons.last().getAttribute("data-id"), [5, 4, 1]);
  expect(await player2.message.innerText()).toContain(AWKWARD_NAME);
  expect(await gm.pools("life")).toEqual({ Ada: 5, Bo: 5, "Guard 1": 2, "Guard 2": 1, "Guard 3": 2 });
  expect([await actionsOf("Ada"), await actionsOf("Guard 2")]).toEqual(["2/3", "1/1"]);
  await expect.poll(() => pips(player1, "Ada")).toBe(2);

  await tracker(gm, "nextTurn");
  await gm2.screen.tick("Guard 3");
  await gm2.click(gm2.screen.row("Bo").locator("[data-row=target]"));
  await gm2.queueDice(6, 1);
  await gm2.shiftClick(gm2.screen.bar("pdb6").locator("[data-bar=roll]"));
  await player2.click(player2.message.locator("[data-card-action=apply]"));
  expect(await gm2.screen.row("Bo").innerText()).toMatch(/Life\s+4\/5/);

  await passStatus(table, PDB6, "stunned", async (text, isOn) => {
    expect([text.includes("Stunned"), await actionsOf("Bo")]).toEqual([isOn, isOn ? "2/2" : "3/3"]);
    await expect.poll(() => pips(player2, "Bo")).toBe(isOn ? 2 : 3);
  });
  await gm.typeIntoBar("Guard 2", "bar1", "-1");
  expect(await gm.trackerRow("Guard 2").getAttribute("class")).toContain("defeated");

  await tracker(gm, "endCombat");
  expect(await actionsOf("Ada")).toBe("3/3");
  await gm.click(gm.page.locator("#chat").getByRole("button", { name: "Stamina check" }));
  await gm.submit({}, gm.page.locator("#sp-request"));
  await player1.queueDice(4, 4, 1, 1, 1);
  await player2.queueDice(4, 1, 1, 1, 1);
  await clickAtOnce(
    world,
    ...[player1, player2].map(({ message }) => message.getByRole("button", { name: /^Roll for/ })),
  );
  await player2.click(player2.message.locator("[data-card-action=apply]"));
  expect(await gm.pools("stamina")).toMatchObject({ Ada: 5, Bo: 4 });
  expect(await Promise.all(seats.map(openSheets))).toEqual([0, 0, 0, 0]);
});

test.each(["no scene", "the canvas off"])("with %s the screen rolls, rerolls, damages and rests", async (lack) => {
  const { gm } = await openTable();
  await gm.run(async (isOff) => {
    const items = [{ name: "Stealth", type: "stardustSkill", system: { points: 1, stat: "dex" } }];
    await Actor.createDocuments([
      { name: "Kel", type: "stardustCharacter", items },
      { name: "Rat", type: "pdbEnemy" },
    ]);
    if (!isOff) return;
    await Scene.create({ name: "Unseen", active: true });
    await game.settings.set("core", "noCanvas", true);
  }, lack === "the canvas off");
  await gm.reload();
  await gm.screen.toggle();
  expect([await gm.run(() => canvas.ready), await gm.screen.names()]).toEqual([false, ["Kel", "Rat"]]);

  await gm.screen.tick("Kel", "Rat");
  await gm.screen.bar("stardust").locator("[data-entry=roll]").selectOption({ label: "Stealth" });
  await gm.queueDice(6, 1, 1, 1, 5);
  await gm.shiftClick(gm.screen.bar("stardust").locator("[data-bar=roll]"));
  await gm.click(gm.message.locator("button.sp-die").first());
  expect(await gm.run(() => game.messages.contents.at(-1).rolls[0].total)).toBe(2);

  await gm.screen.deal("stardust", "20", "strain");
  await gm.screen.deal("pdb6", "1", "stamina");
  expect(await gm.screen.row("Rat").innerText()).toMatch(/Stamina\s+1\/2.*Tired/s);
  await gm.screen.tool("stardust", "passTime");
  await gm.submit({ hours: "3" }, gm.page.locator("form.sp-window"));
  await gm.screen.tool("pdb6", "rest");
  await gm.submit({}, gm.page.locator("form.sp-window"));
  expect(await gm.screen.row("Kel").innerText()).toMatch(/Strain\s+17\/100/);
  expect(await gm.screen.row("Rat").innerText()).toMatch(/Stamina\s+2\/2/);
});
