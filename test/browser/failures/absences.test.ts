import { expect, test } from "vitest";
import { CARDS, challenge, hurtOf, openStage, postAll, press, request } from "./cards.ts";

test("with no GM, an owner applies and undoes a card, and is told what has to wait", async () => {
  const { world, gm, player1, join } = await openStage({ users: ["gm", "player1"] });
  const [{ post, amount }] = CARDS;
  const card = await post(gm);
  const unanswered = [await challenge(gm), await request(gm)];
  await world.leave("gm");
  for (const action of ["apply", "undo", "apply"]) {
    await press(player1, card, action);
    expect(await hurtOf(player1, "Kel"), action).toBe(action === "apply" ? 20 + amount : 20);
  }
  expect(await player1.notifications()).toEqual([]);

  await world.writes();
  for (const id of unanswered) {
    await press(player1, id, "answer");
    expect([await player1.notifications(), await world.writes()]).toEqual([[expect.stringMatching(/needs a GM/)], []]);
  }

  const back = await join("gm");
  expect(await back.page.locator("#chat [data-card-action=apply]").count()).toBe(0);
  expect(await back.page.locator("#chat [data-card-action=undo]").count()).toBe(1);
  expect(await back.run((id) => game.messages.get(id).system.receipts.length, card)).toBe(1);
});

test("when everyone on them is deleted, every card still draws and every button answers without a crash", async () => {
  const { gm } = await openStage();
  const [waiting, applied] = [await postAll(gm), await postAll(gm)];
  for (const { id } of applied) await press(gm, id, "apply");
  await challenge(gm);
  await request(gm);
  await gm.run(async () => {
    await game.system.api.apply([who("Kel"), who("Guard 1")], { stress: 1 });
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    await game.scenes.active.delete();
  });
  await gm.reload();

  for (const { name, id, victim } of waiting) {
    await press(gm, id, "apply");
    expect(await gm.notifications(), name).toEqual([expect.stringContaining(`${victim} no longer exists`)]);
  }
  const buttons = gm.page.locator("#chat [data-card-action]:not([data-card-action=apply])");
  expect(await buttons.count()).toBeGreaterThan(5);
  for (let at = (await buttons.count()) - 1; at >= 0; at--) {
    await gm.clickUnseen(buttons.nth(at));
    if (await gm.page.locator(".sp-panel").count()) await gm.key("Escape");
  }
  expect((await gm.notifications()).filter((notice) => /went wrong/.test(notice))).toEqual([]);
});
