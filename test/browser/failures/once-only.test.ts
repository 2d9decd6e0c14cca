import { expect, test } from "vitest";
import { clickAtOnce } from "../driver/table.ts";
import { button, hurtOf, openStage, postAll, press } from "./cards.ts";

const warnings = (seat) =>
  seat.run(() =>
    ui.notifications.history.splice(0).flatMap(({ type, message }) => (type === "warning" ? message : [])),
  );

test("every card is applied and undone once when two GMs and the owner all press, and never by a stranger", async () => {
  const { world, gm, gm2, player1, player2 } = await openStage({ users: ["gm", "gm2", "player1", "player2"] });
  const byHand = async (intent, input) => {
    await world.writes();
    await player2.sendIntent(intent, input);
    return world.writes();
  };
  for (const { name, id, victim, amount } of await postAll(gm)) {
    const before = await hurtOf(gm, victim);
    const { slot, stamp } = await gm
      .cardOf(id)
      .locator("[data-slot]")
      .first()
      .evaluate(({ dataset }) => ({ ...dataset }));
    const request = { message: id, slot, stamp, attempt: 0, name: "" };
    expect(await byHand("apply", request), name).toEqual([]);

    await clickAtOnce(world, ...[gm, gm2, player1].map((seat) => button(seat, id, "apply")));
    expect(await hurtOf(player2, victim), name).toBe(before + amount);
    expect(await player2.cardOf(id).locator("[data-card-action], [data-card-change]").count(), name).toBe(0);
    expect(await byHand("undo", request), name).toEqual([]);

    await clickAtOnce(world, ...[gm, gm2, player1].map((seat) => button(seat, id, "undo")));
    expect(await hurtOf(player2, victim), name).toBe(before);
  }

  const receipt = await player1.run(async () => (await game.system.api.apply(who("Kel"), { strain: 5 })).id);
  expect(await byHand("undoAll", receipt)).toEqual([]);
  await clickAtOnce(world, ...[gm, gm2, player1].map((seat) => button(seat, receipt, "undoAll")));
  expect(await hurtOf(player2, "Kel")).toBe(20);
});

test("on every card, a failed write changes nothing and a failed receipt doubles nothing", async () => {
  const { gm, player1 } = await openStage({ users: ["gm", "player1"] });
  const cards = await postAll(gm);
  for (const { name, id, victim, amount } of cards) {
    const before = await hurtOf(gm, victim);
    await gm.client.failWrites("Actor");
    await press(player1, id, "apply");
    expect([await hurtOf(gm, victim), await warnings(player1)], name).toEqual([
      before,
      [expect.stringMatching(/could not be saved/)],
    ]);

    await gm.client.failWrites("ChatMessage", 99);
    await press(player1, id, "apply");
    expect(await button(player1, id, "undo").count(), name).toBe(1);
    expect([await hurtOf(gm, victim), await warnings(player1)], name).toEqual([before + amount, []]);
  }

  // The receipts are written before the ledger forgets them, so no Apply comes back.
  await gm.client.failWrites("ChatMessage", 0);
  await gm.run(async () => {
    for (let blow = 0; blow < 31; blow++) await game.system.api.apply(who("Kel"), { stress: blow % 2 ? -1 : 1 });
  });
  await player1.reload();
  const [{ id }] = cards;
  expect(await player1.page.locator("#chat [data-card-action=apply]").count()).toBe(0);
  await press(player1, id, "undo");
  expect(await warnings(player1)).toEqual([expect.stringMatching(/Only the latest 30 changes/)]);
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
