import { expect, test } from "vitest";
import { clickAtOnce } from "../driver/table.ts";
import { diceThatLandAtOnce, thrownIn3d } from "../harness/dice-so-nice.ts";
import { CORES } from "../harness/index.ts";
import { openStardust } from "./table.ts";

test.each(CORES)("a blind roll stays blind through the GM's reroll, with or without dice, on v%i", async (core) => {
  const { gm, player1: kel } = await openStardust({ core, users: ["gm", "player1"], module: diceThatLandAtOnce });
  await kel.chooseMode("blind");
  await kel.queueDice(2, 1);
  await kel.say("/sd 2 t2 r1");
  await gm.queueDice(6);
  await gm.onCard("reroll");
  expect(await gm.faces()).toEqual([6, 1]);
  await kel.say("/sd x");
  expect(await gm.card.innerText()).toContain("Failure");
  expect(await kel.page.locator("#chat").innerHTML()).not.toMatch(/data-face|Target|Failure|success/i);
  expect(await thrownIn3d(kel.client)).toEqual([]);
  expect(await thrownIn3d(gm.client)).toEqual([[2, 1], [6]]);
});

test("the owner rerolls a card that the GM rolled, and with no GM nothing is spent", async () => {
  const { world, gm, player1: kel, player2: other } = await openStardust({ users: ["gm", "player1", "player2"] });
  await gm.queueDice(1, 2, 3, 3);
  await gm.run(() => game.system.api.roll(who("Kel"), "Pistols"));
  await kel.queueDice(5);
  await kel.onCard("reroll");
  expect(await gm.faces()).toEqual([5, 2, 3, 3]);

  await world.leave("gm");
  await kel.onCard("reroll");
  expect(await kel.notifications()).toEqual([expect.stringMatching(/GM/)]);
  expect(await kel.card.innerText()).toContain("Rerolls left: 1 of 2");
  await kel.queueDice(1, 6);
  await kel.say("/sd 1 r1");
  await kel.click(kel.action("reroll"));
  expect(await other.faces()).toEqual([6]);
});

test("with no GM, a graze applied just as it is rerolled into a hit says so, and can be put right", async () => {
  const {
    world,
    gm,
    player1: kel,
    player2: victim,
  } = await openStardust({ users: ["gm", "player1", "player2"], scene: true });
  await gm.update("Guard", { "ownership.default": 3 });
  await world.leave("gm");
  await kel.open("Kel");
  await kel.target("Guard 1");
  await kel.attack(6, 6, 1, 1);
  await kel.queueDice(6);
  await clickAtOnce(world, victim.action("apply"), kel.action("reroll").first());
  expect(await victim.state("Guard 1")).toEqual([0, 5, "minor Nick"]);
  for (const seat of [kel, victim]) expect(await seat.read()).toContain("Applied just as the roll changed.");

  await victim.onCard("undo");
  await victim.onCard("apply");
  expect(await victim.state("Guard 1")).toEqual([0, 20, "major Bullet wound"]);
  expect(await victim.read()).not.toContain("Applied just as");
});

test("the last reroll, double-clicked in two places at once, is spent once and seen once in 3D", async () => {
  const { world, gm, player1: kel } = await openStardust({ users: ["gm", "player1"], module: diceThatLandAtOnce });
  await kel.queueDice(1, 1, 5, 5);
  await kel.say("/sd 2 r1");
  await gm.queueDice(5, 5);
  await kel.client.hold();
  await kel.step(kel.action("reroll").first().dblclick());
  expect(await kel.client.held()).toContain("emit");
  await gm.step(gm.action("reroll").first().dblclick());
  await kel.step(kel.client.release());
  expect(await kel.faces()).toEqual([5, 1]);
  expect(await kel.card.innerText()).not.toContain("Rerolls left");
  for (const client of world.clients) expect(await thrownIn3d(client)).toEqual([[1, 1], [5]]);
});

test("a 3D module that throws leaves the die and the count changed together", async () => {
  const { gm } = await openStardust({ module: diceThatLandAtOnce });
  await gm.queueDice(1, 6);
  await gm.say("/sd 1 r2");
  await gm.run(() => void (game.dice3d.showForRoll = () => Promise.reject(new Error("No WebGL"))));
  await gm.click(gm.action("reroll"));
  expect(await gm.faces()).toEqual([6]);
  expect(await gm.card.innerText()).toContain("Rerolls left: 1 of 2");
});

test("a user setting spends rerolls at once, and a house rule limits each die to one", async () => {
  const { gm } = await openStardust();
  await gm.setting("stardust-autoReroll", true);
  await gm.queueDice(6, 1, 2, 3, 4);
  await gm.say("/sd 2 r5");
  expect(await gm.faces()).toEqual([6, 4]);
  expect(await gm.card.innerText()).toContain("Rerolls left: 2 of 5");
  await gm.setting("stardust-repeatRerolls", false);
  await gm.queueDice(6, 1, 2, 3, 4);
  await gm.say("/sd 2 r5");
  expect(await gm.faces()).toEqual([6, 2]);
  expect(await gm.action("reroll").count()).toBe(0);
});

test("a harm's name outlasts a reroll made while it is typed, and Enter applies it", async () => {
  const { gm, player1: kel } = await openStardust({ users: ["gm", "player1"], scene: true });
  await kel.open("Kel");
  await kel.target("Guard 1");
  await kel.attack(6, 6, 6, 1);
  await gm.unfold();
  const box = gm.card.locator("[data-naming]");
  await box.pressSequentially("Split lip");
  await box.press("Home");
  await kel.queueDice(1);
  await kel.press(kel.action("reroll").first());
  expect(await gm.read()).toMatch(/Rerolls left: 1 of 2.*Split lip/);
  await gm.page.keyboard.type("Badly ");
  await gm.key("Enter");
  expect(await gm.state("Guard 1")).toEqual([0, 20, "major Badly Split lip"]);
});
