// A card that waits for somebody reaches them, or says why it cannot.
import { expect, test } from "vitest";
import { furnish } from "../driver/table.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const users = ["gm", "player1"];
const rollButton = (seat, name) => seat.card.getByRole("button", { name: `Roll for ${name}` });
const giveTo = (gm, name, { id }) => gm.update(name, { ownership: { [id]: 3 } });
const remove = (gm, name) => gm.run(async (name) => void (await (who(name).token ?? who(name)).delete()), name);

async function ask(gm, who, values = {}) {
  await gm.screen.toggle();
  await gm.choose(gm.screen.window.locator("select:has([value=world])"), "world");
  await gm.screen.tick(...who);
  await gm.click(gm.screen.bar(STARDUST.id).locator("[data-bar=request]"));
  await gm.submit({ "dials.needed": "1", ...values });
  await gm.closeAll();
}

test("a request shows players the GM's friendly characters, but not their wounds or one who is hidden", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users });
  const friends = ["Cy", "Di", "Spy"];
  const system = { stats: { str: { unusable: true } } };
  await furnish(gm, {
    actors: [...friends, "Unmet"].map((name) => ({ name, type: STARDUST.hero, system })),
    scene: { tokens: friends.map((name, at) => [name, at * 100, 300]) },
  });
  await gm.run(async () => void (await canvas.scene.tokens.getName("Spy").update({ hidden: true })));
  await ask(gm, friends, { subject: "str", secrecy: "blind" });
  await gm.onCard("answerRest");
  expect(await player1.read()).toMatch(/Cy Rolled in secret Di Rolled in secret 2 of 2 rolled/);
  await gm.onCard("reveal");
  expect(await player1.read()).toMatch(/Cy 0 successes Failed Di 0 successes Failed 2 failed$/);
  await gm.unfold(gm.card.locator("[data-row]").first());
  await gm.onCard("askAgain");
  await gm.click(rollButton(gm, "Cy"));
  expect(await gm.read()).toContain("Cy 0 successes Failed The stat is X");
  expect(await player1.read()).toContain("Cy 0 successes Failed Di");

  await ask(gm, ["Unmet"], { subject: "str" });
  expect(await gm.read(), "a lone row needs no tally, and no button for the rest").not.toMatch(/to roll|the rest/);
  await gm.onCard("answer");
  expect(await player1.read()).toContain("Someone unknown 0 successes Failed");
  expect(await player1.page.locator("#chat").innerHTML()).not.toMatch(/Spy|Unmet/);
});

test("a request follows its actors when they are given to a player or deleted", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users });
  await ask(gm, ["Guard 1", "Guard 2"], { secrecy: "blind" });
  expect([await player1.card.count(), await gm.action("reveal").count()]).toEqual([0, 0]);
  await giveTo(gm, "Guard 1", player1);
  expect(await player1.read()).toMatch(/Guard 1 Roll/);
  await player1.click(rollButton(player1, "Guard 1"));
  await gm.run(async () => void (await canvas.scene.tokens.getName("Guard 2").delete()));
  expect(await gm.read()).toMatch(/Guard 2 Deleted 1 (passed|failed) Show players/);

  await ask(gm, ["Ada", "Bo"]);
  expect(await rollButton(player1, "Bo").count()).toBe(0);
  await giveTo(gm, "Bo", player1);
  expect(await rollButton(player1, "Bo").count()).toBe(1);
  await remove(gm, "Bo");
  for (const seat of [gm, player1]) expect(await seat.read()).toMatch(/Bo Deleted 1 to roll/);
});

test("a card says when whoever it waits for cannot see it, or is gone", async () => {
  const { gm, player1 } = await openGame(PDB6, { users });
  async function challenge(seat, name, mode, opponent?) {
    await seat.chooseMode(mode);
    await seat.openInPlay(name);
    await seat.click(seat.sheet.locator('[data-roll="endurance"]').first());
    await seat.submit({ "check.purpose": "opposed", ...(opponent && { "check.adding": { label: opponent } }) });
    await seat.closeAll();
    return seat.read();
  }
  expect(await challenge(player1, "Ada", "self")).toContain("The GM cannot see this card");
  expect(await challenge(player1, "Ada", "gm", "Bo")).toContain("Bo's player cannot see this card");
  await gm.run(async () => void (await game.messages.contents.at(-1).update({ whisper: [] })));
  expect(await player1.read()).toMatch(/Waiting for Bo$/);
  await remove(gm, "Bo");
  expect(await player1.read()).toContain("Bo no longer exists");

  await gm.update("Ada", { "system.skills.combat": 3 });
  await player1.target("Guard 1");
  const waiting = { self: "The GM cannot see this card", gm: "Waiting to be applied" };
  for (const [mode, words] of Object.entries(waiting)) {
    await player1.queueDice(6, 6, 6);
    await player1.run(async (mode) => void (await game.system.api.roll(who("Ada"), "attack", { mode })), mode);
    expect(await player1.read(player1.card.locator(".sp-effect").first())).toContain(words);
  }
  await remove(gm, "Guard 1");
  expect(await player1.read()).toContain("Guard 1 no longer exists");

  // An open challenge is answered by one: a player's only character, and never the first of several tokens.
  await challenge(gm, "Guard 2", "public");
  await gm.run(() => canvas.tokens.placeables.forEach((token) => token.control({ releaseOthers: false })));
  await gm.onCard("answer");
  expect(await gm.notifications()).toEqual([expect.stringContaining("Several tokens are selected")]);
  await player1.run(async () => void (canvas.tokens.releaseAll(), await game.user.update({ character: null })));
  await player1.shiftClick(player1.action("answer"));
  expect(await gm.read()).toContain("Ada Endurance");
});
