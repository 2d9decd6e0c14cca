// Random changes to random actors, through the writer, the ledger and Undo.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { order, undo } from "../stage/intents.ts";
import { clearStage, createActor, openStage } from "../stage/world.ts";
import { GAMES, TIERS } from "./orders.ts";

/** The actor's data at first, after each change that was not refused, and after each Undo. */
async function playCase({ type, system, orders, undoOldestFirst }) {
  await clearStage();
  const actor = await createActor({ type, system });
  const state = () => {
    const { ledger: _, conditions, ...stored } = actor.system.toObject();
    return { ...stored, conditions: conditions.sort() };
  };
  const [applied, undone, receipts, refusals] = [[state()], [], [], []];
  const noteRefusal = (error) => void refusals.push(error.reason.key);
  for (const { change, input } of orders) {
    const receipt = await order(actor, change, input).catch(noteRefusal);
    if (!receipt) continue;
    receipts.push(receipt);
    applied.push(state());
  }
  for (const receipt of undoOldestFirst ? receipts : receipts.toReversed()) {
    await undo(receipt).catch(noteRefusal);
    undone.push(state());
  }
  return { applied, undone, refusals };
}

function expectLimits({ harms = [], stress, strain, life }) {
  for (const tier of TIERS) expect(harms.filter((one) => one.tier === tier).length).toBeLessThanOrEqual(3);
  expect(new Set(harms.map(({ id }) => id)).size).toBe(harms.length);
  if (stress) expect([stress.value >= 0, stress.value <= stress.cap, strain.value >= 0]).toEqual([true, true, true]);
  if (life) expect([life.lost >= 0, life.lost <= life.size]).toEqual([true, true]);
}

test.each(GAMES)("Undo restores a $type exactly in either order, and breaks no limit on the way", async (played) => {
  await openStage({ core: played.core });
  const orders = fc.array(played.order, { minLength: 1, maxLength: 4, size: "max" });
  const cases = fc.record({ system: played.system, orders, undoOldestFirst: fc.boolean() });
  const holds = fc.asyncProperty(cases, async (given) => {
    const { applied, undone, refusals } = await playCase({ type: played.type, ...given });
    expect(refusals.filter((key) => !/Gone|TrackFull/.test(key))).toEqual([]);
    [...applied, ...undone].forEach(expectLimits);
    if (!given.undoOldestFirst) expect(undone).toEqual(applied.slice(0, -1).reverse());
    expect(undone.at(-1) ?? applied[0]).toEqual(applied[0]);
  });
  await fc.assert(holds, { seed: 1, numRuns: rounds(50) });
});
