import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { GAMES, openGame, STARDUST } from "./cast.ts";

test("the API passes the GM's refusal on to a player, and changes nothing", async () => {
  const { world, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  await world.writes();
  const reasons = await player1.run(async () => {
    const { apply, passTime } = game.system.api;
    const reasonOf = (call) => call.catch(({ message }) => message);
    return [await reasonOf(apply([who("Ada"), who("Bo")], { stress: 5 })), await reasonOf(passTime({ hours: 1 }))];
  });
  expect(reasons).toEqual([expect.stringMatching(/owner/), expect.stringMatching(/GM/)]);
  expect(await world.writes()).toEqual([]);
});

test("a weapon on the hotbar is that weapon, whatever it is called", async () => {
  const name = `Kel's "Big" <Gun> & [Co]`;
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  const id = await player1.run(async (name) => {
    const weapon = { name, type: "stardustWeapon" };
    return (await game.user.character.createEmbeddedDocuments("Item", [weapon, weapon]))[1].id;
  }, name);
  const sheet = await player1.openInPlay("Ada");
  await player1.run(() => void game.user.character.sheet.setPosition({ left: 0, top: 0, height: 640 }));
  const slot = player1.page.locator('#hotbar [data-slot="9"]');
  await player1.step(sheet.locator(`[data-roll="item:${id}"]`).first().dragTo(slot));
  expect(await player1.run(() => game.macros.map((macro) => macro.name))).toEqual([name]);

  const renamed = `${name} [[/r 1d6]] <b>II</b>`;
  await player1.run(([id, name]) => game.user.character.items.get(id).update({ name }), [id, renamed]);
  await player1.shiftClick(slot);
  expect(await gm.message.innerText()).toContain(renamed);
  expect(await sheet.innerText()).toContain(renamed);

  await player1.run((id) => game.user.character.items.get(id).delete(), id);
  await player1.shiftClick(slot);
  expect(await player1.notifications()).toHaveLength(1);
  expect(await player1.run(() => game.messages.size)).toBe(1);
});

test("the pool roller needs no actor, and is offered for the games that are played", async () => {
  const { gm, player1 } = await openTable({ users: ["gm", "player1"] });
  for (const { id } of GAMES) {
    await player1.show("actors");
    await player1.page.locator(`[data-pool-roller=${id}]`).click();
    await player1.click(player1.page.locator(".sp-window [type=submit]"));
  }
  expect(await player1.run(() => game.messages.map(({ rolls }) => rolls[0].constructor.name))).toEqual([
    "StardustRoll",
    "Pdb6Roll",
  ]);
  await gm.setting("game", "stardust");
  expect(await player1.page.locator("[data-pool-roller]").allTextContents()).toEqual(["Roll Stardust RPG"]);
});
