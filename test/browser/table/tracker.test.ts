import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { openGame, PDB6 } from "./cast.ts";

const order = (seat) => seat.run(() => game.combat.turns.map(({ name }) => name));
const current = (seat) => seat.run(() => game.combat.combatant.name);

async function gather(options = {}) {
  const table = await openGame(PDB6, options);
  await table.gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const entrants = canvas.scene.tokens.contents.slice(0, 3).map(({ id, actorId }, at) => {
      return { _id: `entrant${at}`.padEnd(16, "0"), tokenId: id, sceneId: canvas.scene.id, actorId };
    });
    await combat.createEmbeddedDocuments("Combatant", entrants, { keepId: true });
  });
  for (const seat of table.seats) await seat.show("combat");
  return table;
}

test("a row shows wounds to those who may see them", async () => {
  const { world, gm, player1 } = await gather({ users: ["gm", "player1"] });
  const wounds = (seat) => seat.trackerRow("Guard 1").locator(".sp-tracker-meters").allInnerTexts();
  expect(await wounds(gm)).toEqual([]);
  await gm.run(() => game.system.api.apply(canvas.scene.tokens.getName("Guard 1"), { life: 1 }));
  await expect.poll(() => wounds(gm)).toEqual([expect.stringMatching(/^Life \d+\/\d+/)]);
  await world.settle();
  expect(await wounds(player1)).toEqual([]);
});

test.each(CORES)("a fight is ordered by hand, and anyone may wait until last, on v%i", async (core) => {
  const { world, gm, player1 } = await gather({ core, users: ["gm", "player1"] });
  expect(await order(gm)).toEqual(["Ada", "Bo", "Guard 1"]);

  await gm.trackerRow("Guard 1").dragTo(gm.trackerRow("Ada"));
  await expect.poll(() => order(player1)).toEqual(["Guard 1", "Ada", "Bo"]);
  await world.settle();
  await gm.trackerRow("Ada").getByRole("button", { name: "Move up the order" }).click();
  await expect.poll(() => order(player1)).toEqual(["Ada", "Guard 1", "Bo"]);

  await gm.run(async () => {
    await who("Ada").update({ "system.skills.endurance": 4, "system.conditions": ["bleeding"] });
    await game.combat.startCombat();
  });
  const ordering = (name) =>
    gm
      .trackerRow(name)
      .locator(".sp-tracker-order")
      .evaluate((buttons) => getComputedStyle(buttons).opacity);
  await gm.page.mouse.move(0, 0);
  await expect.poll(async () => [await ordering("Ada"), await ordering("Bo")]).toEqual(["1", "0"]);
  await gm.trackerRow("Bo").hover();
  expect(await ordering("Bo")).toBe("1");
  const life = () => gm.run(() => who("Ada").system.life.value);
  const pips = () => player1.trackerRow("Ada").locator("[data-tracker=spend]").count();
  await expect.poll(pips).toBe(2);
  await player1.trackerRow("Ada").locator("[data-tracker=spend]").last().click();
  await expect.poll(pips).toBe(1);
  expect(await player1.trackerRow("Guard 1").locator("[data-tracker]").count()).toBe(0);

  await player1.click(player1.trackerRow("Ada").getByRole("button", { name: "Wait until last" }));
  expect([await order(gm), await current(gm), await life()]).toEqual([["Guard 1", "Bo", "Ada"], "Guard 1", 4]);

  for (const expected of ["Bo", "Ada"]) {
    await gm.nextTurn();
    expect(await current(gm)).toBe(expected);
  }
  // Her turn had begun before she waited, so it refills nothing.
  await expect.poll(pips).toBe(1);
  await gm.nextTurn();
  await expect.poll(life).toBe(3);
  await world.settle();
  expect([await order(gm), await current(gm)]).toEqual([["Ada", "Guard 1", "Bo"], "Ada"]);
  await expect.poll(pips).toBe(2);

  await gm.run(async () => void (await game.combat.delete(), ui.chat.activate()));
  await gm.message.locator("[data-card-action=offer]").first().click();
  await expect.poll(() => gm.page.locator(".sp-window", { hasText: "Ada" }).count()).toBe(1);
});

test("turns passed quickly over a slow connection all count", async () => {
  const { world, gm } = await gather();
  await gm.run(() => game.combat.startCombat());
  await gm.client.hold();
  const passing = gm.client.run(async () => {
    for (let turns = 0; turns < 7; turns++) await game.combat.nextTurn();
  });
  // The slowest connection: the GM's tab does all that it can before each message leaves.
  await world.settle();
  while ((await gm.client.held()).length > 0) await gm.step(gm.client.releaseOne());
  await passing;
  expect(await gm.run(() => [game.combat.round, game.combat.turn])).toEqual([3, 1]);
});
