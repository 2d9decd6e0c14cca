import { expect, test } from "vitest";
import { command } from "../stage/cards.ts";
import { deal, undo } from "../stage/intents.ts";
import { createActor, openStage, ownedBy, rejoinAs, who, writes } from "../stage/world.ts";

test("a hook can cancel a roll, and another hears its result", async () => {
  await openStage();
  const totals = [];
  const hook = Hooks.on("stardust-pdb6.roll", ({ roll }) => void totals.push(roll.total));
  Hooks.once("stardust-pdb6.preRoll", () => false);
  const cancelled = await command("/pdb 3");
  await command("/pdb 3", [6, 6, 2]);
  Hooks.off("stardust-pdb6.roll", hook);
  expect({ cancelled, totals, cards: game.messages.size }).toEqual({ cancelled: null, totals: [3], cards: 1 });
});

test.each([
  ["stardustCharacter", "strain"],
  ["pdbCharacter", "life"],
])("a %s who took two killing blows lives only once both are undone", async (type, pool) => {
  await openStage();
  const actor = await createActor({ type });
  const receipts = [await deal(actor, { [pool]: 300 }), await deal(actor, { [pool]: 300 })];
  const isDead = [actor.system.statusIds().includes("dead")];
  for (const receipt of receipts) {
    await undo(receipt);
    isDead.push(actor.system.statusIds().includes("dead"));
  }
  expect(isDead).toEqual([true, true, false]);
});

test("the API refuses a player with the reason and changes nothing", async () => {
  await openStage();
  await createActor({ name: "Ada", type: "stardustCharacter", ownership: ownedBy("player1") });
  await createActor({ name: "Bo", type: "stardustCharacter", ownership: ownedBy("player2") });
  await rejoinAs("player1");
  const { api } = game.system;
  const [ada, bo] = [who("Ada"), who("Bo")];
  for (const [call, cause] of [
    [() => api.apply([ada, bo], { stress: 5 }), /owner/],
    [() => api.apply(ada, { stress: "lots" }), /must be a number/],
    [() => api.apply(ada, { stress: 10_001 }), /10000/],
    [() => api.apply(ada, { life: 1 }), /Stress, Strain/],
    [() => api.apply("Actor.nobody", { stress: 1 }), /not exist/],
    [() => api.roll(bo, "dex"), /owner/],
    [() => api.roll(ada, "luck"), /“luck”/],
    [() => api.command("/r 2d6"), /\/sd, \/pdb/],
    [() => api.passTime({ hours: 1 }), /GM/],
    [() => api.passTime({ hours: -1 }), /from 0/],
  ]) {
    await expect(call()).rejects.toThrow(cause);
  }
  expect(writes()).toEqual([]);
});
