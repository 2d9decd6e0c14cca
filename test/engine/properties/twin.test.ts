// Two worlds play the same run. In one some changes are made and undone, and in the other they are never made.
import fc from "fast-check";
import { expect, test } from "vitest";
import { orderAll, undo } from "../stage/intents.ts";
import { advance, HOUR, nextTurn, previousTurn, startFight } from "../stage/time.ts";
import { clearStage, createActor, done, openStage } from "../stage/world.ts";
import { GAMES } from "./orders.ts";

const RUNS = Number(process.env.TWIN_RUNS ?? 30);

const whole = (min, max) => fc.integer({ min, max });
const kind = (name, members = {}) => fc.record({ kind: fc.constant(name), ...members });

/** `undoAfter`: how many events later it is undone, if it is. */
const undoing = { undoAfter: fc.option(whole(0, 8), { freq: 3 }) };

const eventsFor = (played) =>
  fc.oneof(
    { weight: 8, arbitrary: kind("order", { order: played.order, ...undoing }) },
    { weight: 2, arbitrary: kind("pass", { seconds: whole(1, 9 * HOUR), rest: fc.option(played.rest), ...undoing }) },
    kind("clock", { seconds: whole(1, 3 * HOUR) }),
    { weight: 3, arbitrary: kind("turn", { isTakenBack: fc.boolean() }) },
    { weight: 2, arbitrary: kind("edit", { edit: played.edit }) },
  );

/** All that a player could tell. Ids come of keys, which differ between the worlds. */
function seen(actor) {
  const { ledger: _ledger, recovery: _recovery, regeneratedTo: _to, ...data } = actor.system.toObject();
  const withoutIds = JSON.parse(JSON.stringify(data, (key, value) => (key === "id" ? undefined : value)));
  return { ...withoutIds, time: game.time.worldTime };
}

/** Gives the receipt, or nothing when the change is refused. */
function make(actor, { kind, order, seconds, rest }) {
  const now = game.time.worldTime;
  const { change, input } = kind === "order" ? order : (rest?.(now, now + seconds) ?? {});
  return orderAll(change ? [[actor, change, input]] : [], { seconds }).catch((error) => {
    if (!/Gone|TrackFull|Derived/.test(error.reason?.key)) throw error;
  });
}

/**
 * With `leftOut` this is the twin, which skips those events. A refused change is in neither world, and nor is an edit
 * that types what is already there, since Foundry writes nothing for it.
 */
async function play({ type, items }, { system, events, inFight }, leftOut?) {
  await clearStage();
  const actor = await createActor({ name: "Subject", type, system, items });
  await createActor({ name: "Other", type });
  if (inFight) await startFight("Subject", "Other");
  const skipped = new Set();
  const due = [];
  for (const [at, event] of events.entries()) {
    if (leftOut?.has(at)) continue;
    if (event.kind === "clock") await advance(event.seconds);
    else if (event.kind === "edit") {
      if (foundry.utils.getProperty(actor, event.edit.path) === event.edit.value) skipped.add(at);
      else await done(actor.update({ [event.edit.path]: event.edit.value }));
    } else if (event.kind === "turn" && inFight) {
      await nextTurn();
      if (event.isTakenBack) await previousTurn().then(() => skipped.add(at));
    } else if (event.kind !== "turn") {
      const receipt = await make(actor, event);
      if (!receipt || event.undoAfter !== null) skipped.add(at);
      if (receipt && event.undoAfter !== null)
        due.push({ receipt, at: Math.min(at + event.undoAfter, events.length - 1) });
    }
    for (const { receipt } of due.filter((one) => one.at === at)) await undo(receipt);
  }
  const states = [seen(actor)];
  // What is carried towards the next point of recovery shows only later.
  await advance(2000);
  return { states: [...states, seen(actor)], skipped, undone: due.length };
}

test.each(GAMES)(
  "a $type equals a twin to whom the undone changes never happened",
  { timeout: RUNS * 2000 },
  async (played) => {
    await openStage({ core: played.core });
    const events = fc.array(eventsFor(played), { minLength: 4, maxLength: 14, size: "max" });
    let undone = 0;
    const holds = fc.asyncProperty(fc.record({ system: played.system, events, inFight: fc.boolean() }), async (run) => {
      const real = await play(played, run);
      undone += real.undone;
      expect(real.states).toEqual((await play(played, run, real.skipped)).states);
    });
    await fc.assert(holds, { seed: Number(process.env.TWIN_SEED ?? 1), numRuns: RUNS });
    expect(undone).toBeGreaterThan(RUNS);
  },
);
