import { expect, test } from "vitest";
import { clickAtOnce } from "../driver/table.ts";
import { button, CARDS, hurtOf, openStage, postAll, press } from "./cards.ts";

const warnings = (seat) =>
  seat.run(() =>
    ui.notifications.history.splice(0).flatMap(({ type, message }) => (type === "warning" ? message : [])),
  );

test("two GMs and the owner who all press apply and undo once, and no card gives a stranger a control", async () => {
  const { world, gm, gm2, player1, player2 } = await openStage({ users: ["gm", "gm2", "player1", "player2"] });
  const allPress = (id, action) => clickAtOnce(world, ...[gm, gm2, player1].map((seat) => button(seat, id, action)));
  const cards = await postAll(gm);
  const [{ id, amount }] = cards;
  await allPress(id, "apply");
  expect(await hurtOf(player2, "Kel")).toBe(20 + amount);
  await allPress(id, "undo");
  expect(await hurtOf(player2, "Kel")).toBe(20);

  const receipt = await player1.run(async () => (await game.system.api.apply(who("Kel"), { strain: 5 })).id);
  await allPress(receipt, "undoAll");
  expect(await hurtOf(player2, "Kel")).toBe(20);

  for (const { name, id, victim, amount } of cards) {
    const before = await hurtOf(player2, victim);
    await press(player1, id, "apply");
    expect(await hurtOf(player2, victim), name).toBe(before + amount);
    expect(await player2.cardOf(id).locator("[data-card-action], [data-card-change]").count(), name).toBe(0);
  }
});

test("a player is told of a failed write, and a card whose receipt failed is drawn as applied", async () => {
  const { gm, player1 } = await openStage({ users: ["gm", "player1"] });
  const [{ post, amount }] = CARDS;
  const id = await post(gm);
  await gm.client.failWrites("Actor");
  await press(player1, id, "apply");
  expect([await hurtOf(gm, "Kel"), await warnings(player1)]).toEqual([
    20,
    [expect.stringMatching(/could not be saved/)],
  ]);

  await gm.client.failWrites("ChatMessage", 99);
  await press(player1, id, "apply");
  expect(await button(player1, id, "undo").count()).toBe(1);
  expect([await hurtOf(gm, "Kel"), await warnings(player1)]).toEqual([20 + amount, []]);
});

/** The GM's tab stalls at its first write of this kind, and is closed while the work is half done. */
async function leaveAt(world, type, work) {
  await world.gm.hold(type);
  const working = world.gm2.run(work);
  await world.gm.until(() => preview.held.length > 0);
  await world.leave("gm");
  await working;
  await world.settle();
}

test("a request that gets no answer is sent again and lands once, and its sender is told when to give up", async () => {
  const { gm, player1 } = await openStage({ users: ["gm", "player1"] });
  const deal = () => void game.system.api.apply(who("Kel"), { strain: 5 }).catch(() => null);
  const waitInVain = () => player1.step(player1.client.endTimers(4000));
  await player1.client.hold();
  await player1.run(deal);
  await waitInVain();
  expect((await player1.client.held()).length).toBeGreaterThan(1);
  await player1.step(player1.client.release());
  expect([await hurtOf(gm, "Kel"), await warnings(player1)]).toEqual([25, []]);

  await player1.client.hold();
  await player1.run(deal);
  for (let waits = 0; waits < 8; waits++) await waitInVain();
  expect([(await player1.client.held()).length, await warnings(player1)]).toEqual([8, [expect.stringMatching(/GM/)]]);
});

test("the next GM finishes what the last one left half done, and repeats none of it", async () => {
  const { world, gm2 } = await openStage({ users: ["gm", "gm2"] });
  await leaveAt(world, "ChatMessage", () => game.system.api.passTime({ hours: 2 }));
  expect(await gm2.run(() => [game.time.worldTime, who("Kel").system.strain.value, game.messages.size])).toEqual([
    7200, 18, 1,
  ]);

  await world.join("gm");
  await leaveAt(world, "ActiveEffect", () => who("Ada").toggleStatusEffect("bleeding"));
  expect(await gm2.run(() => [...who("Ada").statuses])).toEqual(["bleeding"]);

  await gm2.run(async () => {
    const combat = await Combat.create({ scene: null, active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: who("Ada").id }]);
    await combat.startCombat();
  });
  await world.join("gm");
  await leaveAt(world, "Actor", () => game.combats.contents[0].nextTurn().then(() => null));
  expect(await hurtOf(gm2, "Ada")).toBe(21);
});
