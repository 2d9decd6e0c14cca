import { expect, test } from "vitest";
import { feat, openPdb6 } from "../pdb6/table.ts";
import { openGame, STARDUST } from "./cast.ts";

const listed = (seat) => seat.message.locator(".sp-receipt-row > strong").allTextContents();

test("undoing Pass Time restores those who only followed the clock", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  await gm.run(async () => {
    await game.actors.getName("Guard").update({ "system.stress.value": 20 });
    await who("Guard 2").update({ "system.statuses": [{ name: "Wired", endsAt: 3600 }] });
  });
  const statuses = () => gm.run(() => who("Guard 2").system.statuses.length);
  await gm.screen.toggle();
  await gm.screen.tool("stardust", "passTime");
  await gm.submit({ hours: "2" }, gm.page.locator("#sp-stardust-pass-time"));
  expect([await gm.pools("stress"), await statuses()]).toMatchObject([{ "Guard 1": 12, "Guard 2": 12 }, 0]);
  expect(await listed(gm), "nothing changed for the others").toEqual(["Guard 2"]);
  expect(await listed(player1)).toEqual([]);

  await gm.screen.toggle();
  await gm.click(gm.message.locator("[data-card-action=undoAll]"));
  expect([await gm.pools("stress"), await statuses()]).toMatchObject([{ "Guard 1": 20, "Guard 2": 20 }, 1]);
  expect(await gm.run(() => [game.time.worldTime, game.actors.getName("Guard").system.stress.value])).toEqual([0, 20]);
});

test("an enemy and its token, ticked together on the GM screen, each take a blow once", async () => {
  const { gm } = await openGame(STARDUST);
  const stresses = () => gm.run(() => ["Guard", "Guard 1"].map((name) => who(name).system.stress.value));
  await gm.screen.toggle();
  await gm.choose(gm.screen.window.locator("select:has([value=world])"), "world");
  await gm.screen.tick("Guard", "Guard 1");
  await gm.screen.deal("stardust", "20", "stress");
  expect(await stresses()).toEqual([20, 20]);
  await gm.press(gm.action("undoAll"));
  expect(await stresses()).toEqual([0, 0]);
});

test("a receipt names no hidden linked token, and follows the setting on enemies' wounds", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  await gm.run(async () => {
    const spy = await Actor.create({ name: "Spy", type: "stardustCharacter" });
    await canvas.scene.createEmbeddedDocuments("Token", [(await spy.getTokenDocument({ hidden: true })).toObject()]);
    await game.system.api.apply([canvas.scene.tokens.getName("Guard 1"), spy], { strain: 5 });
  });
  expect([await listed(gm), await listed(player1)]).toEqual([["Guard 1", "Spy"], ["Guard 1"]]);

  for (const isRevealed of [true, false]) {
    await gm.setting("revealEnemies", isRevealed);
    expect(await player1.message.locator(".sp-receipt li").count()).toBe(Number(isRevealed));
  }
});

test("whoever answers a player's opposed check pays for their own power, and raises the roll hook", async () => {
  const { gm, player1, player2 } = await openPdb6({ users: ["gm", "player1", "player2"] });
  const power = await gm.run(
    async (item) => (await who("Bo").createEmbeddedDocuments("Item", [item]))[0].id,
    feat("Telekinesis", { kind: "power", value: 3, sanityCost: 1 }),
  );
  await player1.open("Ada");
  await player1.roll("endurance", [4, 1, 1, 1], { purpose: "opposed", adding: { label: "Bo" } });
  await player2.run(() => Hooks.on("stardust-pdb6.roll", ({ actor }) => ui.notifications.info(`${actor.name} rolled`)));
  await player2.onCard("answer");
  await player2.submit({ "check.skill": `item:${power}` });
  expect(await gm.state("Bo")).toMatchObject({ sanity: 0 });
  expect(await player2.notifications()).toEqual(["Bo rolled"]);
});
