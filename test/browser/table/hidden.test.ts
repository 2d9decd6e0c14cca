// What the GM has hidden stays hidden from players, and the GM is still told all of it.
import { describe, expect, test } from "vitest";
import { openTable, ownedBy } from "../driver/table.ts";
import { CORES } from "../harness/index.ts";
import { GAMES, openGame, PDB6, STARDUST } from "./cast.ts";

const users = ["gm", "player1"];
const UNKNOWN = "Someone unknown";

/** The chat and what is read out of it, attributes and all. */
const chatOf = (seat) =>
  seat.client.run(() => ["#chat", ".sp-announcer"].map((part) => document.querySelector(part).outerHTML).join());

const changeToken = (gm, name, changes) =>
  gm.run(async ({ name, changes }) => void (await canvas.scene.tokens.getName(name).update(changes)), {
    name,
    changes,
  });

const hideAsLurker = (gm) => changeToken(gm, "Guard 3", { name: "Lurker", hidden: true });

const deal = (gm, { pool }, ...names) =>
  gm.run(async ({ names, pool }) => void (await game.system.api.apply(names.map(who), { [pool]: 1 })), { names, pool });

async function roll(seat, name, what, options = {}, faces = Array(8).fill(5)) {
  await seat.queueDice(faces);
  await seat.run(({ name, what, options }) => void game.system.api.roll(who(name), what, options), {
    name,
    what,
    options,
  });
}

describe.each(GAMES)("in $id", (played) => {
  test("a receipt does not name a hidden token once it is deleted", async () => {
    const { gm, player1 } = await openGame(played, { users });
    await hideAsLurker(gm);
    await deal(gm, played, "Lurker", "Guard 1");
    await gm.run(async () => void (await canvas.scene.tokens.getName("Lurker").delete()));
    await player1.reload();
    expect(await player1.read()).toContain("Guard 1");
    expect(await chatOf(player1)).not.toContain("Lurker");
    expect(await gm.read(gm.message)).toContain("Lurker");
  });

  test("damage to an actor in the GM's sidebar, or dealt in private, is told to the GM alone", async () => {
    const { gm, player1 } = await openGame(played, { users });
    await gm.run(async (type) => void (await Actor.create({ name: "Lurker", type })), played.foe);
    await deal(gm, played, "Lurker");
    expect(await gm.read(gm.message)).toContain("Lurker");
    await gm.chooseMode("gm");
    await deal(gm, played, "Guard 1");
    expect(await gm.read(gm.message)).toContain("Guard 1");
    expect(await chatOf(player1)).not.toMatch(/Lurker|Guard/);
  });

  test("a hidden token rolls to the GM, or with no name if the GM rolls it in the open", async () => {
    const { gm, player1 } = await openGame(played, { users });
    await hideAsLurker(gm);
    await roll(gm, "Lurker", played.stat);
    expect(await gm.read(gm.message)).toContain("Lurker");
    expect(await player1.read()).toBe("This result is hidden from you.");
    await roll(gm, "Lurker", played.stat, { dialog: true });
    expect(await gm.dialog.locator("[name=mode]").inputValue()).toBe("gm");
    await gm.submit({ mode: "public" });
    expect(await player1.faces()).toContain(5);
    expect(await player1.read(player1.message)).toContain(UNKNOWN);
    expect(await gm.read(gm.message)).toContain("Lurker (hidden)");
    expect(await chatOf(player1)).not.toContain("Lurker");
  });

  test("the cost of a blind request is not read out to players", async () => {
    const { gm, player1 } = await openGame(played, { users });
    await gm.screen.toggle();
    await gm.screen.tick("Ada", "Guard 1");
    await gm.click(gm.screen.bar(played.id).locator("[data-bar=request]"));
    await gm.submit({ secrecy: "blind", "cost.kind": played.pool });
    await gm.closeAll();
    await gm.queueDice(Array(20).fill(1));
    await gm.onCard("answerRest");
    const heard = (seat) => seat.page.locator(".sp-announcer").textContent();
    const before = await heard(player1);
    await gm.onCard("applyHits");
    expect(await heard(gm)).toMatch(/Guard 1|Ada/);
    expect(await heard(player1)).toBe(before);
    expect(await chatOf(player1)).not.toMatch(/Guard|sp-effect/);
  });

  test("with no map, an enemy rolls in the open, and has a name once it joins the fight", async () => {
    const actors = [
      { name: "Ada", type: played.hero, ...ownedBy("player1") },
      { name: "The Duke", type: played.foe, prototypeToken: { name: "Stranger" } },
    ];
    const { gm, player1 } = await openTable({ users, cast: { actors, character: "Ada" } });
    await roll(gm, "The Duke", played.stat);
    expect(await player1.faces()).toContain(5);
    expect(await player1.read(player1.message)).toContain(UNKNOWN);
    await gm.screen.toggle();
    await gm.screen.tick("Ada", "The Duke");
    await gm.click(gm.screen.bar(played.id).locator("[data-bar=fight]"));
    await roll(gm, "The Duke", played.stat);
    expect(await player1.read(player1.message)).toContain("Stranger");
    await deal(gm, played, "The Duke");
    expect(await player1.read()).toContain("Stranger");
    expect(await player1.trackerRow("Stranger").count()).toBe(1);
    expect(await player1.page.locator("body").innerHTML()).not.toContain("Duke");
  });

  test("an enemy's own roll names its wounds only to those who may see them", async () => {
    const { gm, player1 } = await openGame(played, { users });
    const harms = [{ name: "Crippled", tier: "major", modifiers: [{ id: "m", affects: "pool", value: -1 }] }];
    await gm.update("Guard 1", { system: played === STARDUST ? { harms } : { life: { size: 4, lost: 3 } } });
    await roll(gm, "Guard 1", played.stat);
    expect(await gm.card.textContent()).toContain("Crippled");
    expect(await player1.faces()).toEqual(await gm.faces());
    expect(await chatOf(player1)).not.toContain("Crippled");
    // PDB-6 must still account for the success that the dice do not show.
    const folds = await player1.card.locator("details").allTextContents();
    expect(folds).toEqual(played === STARDUST ? [] : [expect.stringMatching(/Other\s*−1 success/)]);
    await gm.setting("revealEnemies", true);
    expect(await player1.card.textContent()).toContain("Crippled");
  });

  test.each(CORES)("an enemy's wound icons follow the setting, on its token and its row, on v%i", async (core) => {
    const { gm, player1 } = await openGame(played, { users, core });
    // Its bars would otherwise change with the setting, and that redraws a token too.
    await changeToken(gm, "Guard 1", { displayBars: 0 });
    await gm.startFight("Ada", "Guard 1");
    const wound = played === STARDUST ? { harms: [{ name: "Cut", tier: "major" }] } : { life: { size: 4, lost: 3 } };
    for (const name of ["Guard 1", "Bo"]) await gm.update(name, { system: wound });
    const icons = async (seat) => [
      await seat.token("Guard 1").locator(".status").count(),
      await seat.trackerRow("Guard 1").locator(".token-effect").count(),
    ];
    expect(await icons(gm)).toEqual([1, 1]);
    expect(await icons(player1)).toEqual([0, 0]);
    expect(await player1.token("Bo").locator(".status").count()).toBe(1);
    await gm.setting("revealEnemies", true);
    expect(await icons(player1)).toEqual([1, 1]);
    await gm.setting("revealEnemies", false);
    expect(await icons(player1)).toEqual([0, 0]);
    await player1.reload();
    expect(await icons(player1)).toEqual([0, 0]);
    await gm.run(async () => void (await who("Guard 1").toggleStatusEffect("dead")));
    expect(await player1.token("Guard 1").locator("[data-status-id=dead]").count()).toBe(1);
  });
});

test("an enemy bleeds for the GM alone while its wounds are hidden, or it is hidden in the tracker", async () => {
  const { gm, player1 } = await openGame(PDB6, { users });
  await gm.update("Guard 1", { "system.life.size": 9 });
  await gm.run(async () => void (await who("Guard 1").toggleStatusEffect("bleeding")));
  await gm.startFight("Ada", "Guard 1");
  await gm.nextTurn(2);
  await gm.setting("revealEnemies", true);
  await gm.run(async () => void (await game.combat.turns[1].update({ hidden: true })));
  await gm.nextTurn(2);
  expect(await gm.read(gm.message)).toMatch(/Guard 1.*Life/);
  expect(await chatOf(player1)).not.toContain("Guard");
  await gm.run(async () => void (await game.combat.turns[1].update({ hidden: false })));
  await gm.nextTurn(2);
  expect(await player1.read(player1.message)).toMatch(/Guard 1.*Life/);
});

test.each([
  { mode: "self", isSeenByRoller: true },
  { mode: "gm", isSeenByRoller: true },
  { mode: "blind", isSeenByRoller: false },
])("an opposed check answered as $mode is secret until the GM shows it", async ({ mode, isSeenByRoller }) => {
  const { gm, player1, player2 } = await openGame(PDB6, { users: [...users, "player2"] });
  await gm.target("Ada");
  await roll(gm, "Guard 1", "agility", { dialog: true }, Array(8).fill(1));
  await gm.submit({ "check.purpose": "opposed", "check.harms": true });
  await player1.queueDice(Array(8).fill(5));
  await player1.onCard("answer");
  await player1.submit({ mode });
  await gm.onCard("apply");
  expect(await gm.read()).toContain("Ada wins");
  expect((await player1.faces()).includes(5)).toBe(isSeenByRoller);
  expect(await player2.read()).toContain("Answered in secret");
  expect(await chatOf(player2)).not.toMatch(/wins|data-face="5"|sp-effect/);
  await gm.onCard("reveal");
  expect(await player2.read()).toContain("Ada wins");
  expect(await player2.faces()).toContain(5);
});

test("against a hidden Defense the dialog gives the chance against each, and no headline", async () => {
  const { gm, player1 } = await openGame(PDB6, { users });
  await gm.update("Ada", { "system.skills.combat": 4 });
  await gm.update("Guard 1", { "system.defense": 1 });
  await player1.target("Guard 1");
  const odds = async () => {
    await player1.closeAll();
    await roll(player1, "Ada", "attack", { dialog: true });
    return player1.dialog.locator(".sp-odds-chance strong, .sp-outcomes > div").allTextContents();
  };
  const hidden = await odds();
  expect(hidden.slice(0, 2)).toEqual(["Defense 093.8%", "Defense 168.8%"]);
  await gm.update("Guard 1", { "system.defense": 3 });
  expect(await odds()).toEqual(hidden);
  await gm.update("Guard 1", { "system.defense": 1 });
  await gm.setting("revealEnemies", true);
  expect((await odds())[0]).toBe("68.8%");
});

test("the GM's dialog and card name a hidden target, and whoever pays a cost", async () => {
  const { gm } = await openGame(STARDUST);
  await hideAsLurker(gm);
  await gm.run(async () => {
    await who("Ada").createEmbeddedDocuments("Item", [{ name: "Pistol", type: "stardustWeapon" }]);
    await game.system.api.command("/sd str strain3", { actor: who("Lurker") });
  });
  expect(await chatOf(gm)).not.toContain(UNKNOWN);
  await gm.target("Lurker");
  await roll(gm, "Ada", "Pistol", { dialog: true });
  expect(await gm.read(gm.dialog)).toContain("Lurker (hidden)");
});

test("the GM's dialog and card name a hidden opponent", async () => {
  const { gm } = await openGame(PDB6);
  await hideAsLurker(gm);
  await gm.target("Lurker");
  await roll(gm, "Ada", "agility", { dialog: true }, Array(8).fill(1));
  await gm.set(gm.dialog, "check.purpose", "opposed");
  expect(await gm.read(gm.dialog)).toContain("Lurker (hidden)");
  await gm.submit();
  expect(await gm.read()).toContain("Waiting for Lurker (hidden)");
  await gm.queueDice(Array(8).fill(5));
  await gm.shiftClick(gm.action("answer"));
  expect(await gm.read()).toContain("Lurker (hidden) wins");
});
