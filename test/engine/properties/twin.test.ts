// Two worlds play the same run. In one some changes are made and undone, and in the other they are never made.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { orderAll, undo } from "../stage/intents.ts";
import { advance, HOUR, nextTurn, previousTurn, startFight } from "../stage/time.ts";
import { clearStage, createActor, done, openStage, placeTokens, update, who } from "../stage/world.ts";
import { GAMES } from "./orders.ts";

const RUNS = Number(process.env.TWIN_RUNS ?? rounds(30));

const whole = (min, max) => fc.integer({ min, max });
const kind = (name, members = {}) => fc.record({ kind: fc.constant(name), ...members });

/** `undoAfter`: how many events later it is undone, if it is. */
const undoing = (reach) => ({ undoAfter: fc.option(reach, { freq: 3 }) });

/** Spans of time and turns are taken back within this many events, which any ledger still holds. */
const NEAR = 8;

const eventsFor = (played, reach) =>
  fc.oneof(
    { weight: 8, arbitrary: kind("order", { order: played.order, ...undoing(reach) }) },
    {
      weight: 2,
      arbitrary: kind("pass", {
        seconds: whole(1, 9 * HOUR),
        rest: fc.option(played.rest),
        ...undoing(whole(0, NEAR)),
      }),
    },
    kind("clock", { seconds: whole(1, 3 * HOUR) }),
    { weight: 3, arbitrary: kind("turn") },
    { weight: 2, arbitrary: kind("turnBack", { andOn: fc.boolean() }) },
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

async function createSubject({ type, characterType, items }, { subject, system }) {
  await createActor({ name: "Other", type });
  if (subject !== "token") {
    await createActor({ name: "Subject", type: subject === "character" ? characterType : type, system, items });
    return "Subject";
  }
  // Its original stays unhurt: a token shares that one's recovery until it has values of its own.
  await createActor({ name: "Original", type, items });
  await placeTokens(["Original"]);
  await update("Original 1", { system });
  return "Original 1";
}

/**
 * With `leftOut` this is the twin, which skips those events. A refused change is in neither world, and nor is an edit
 * that types what is already there, since Foundry writes nothing for it.
 */
async function play(played, { events, inFight, ...start }, leftOut?) {
  await clearStage();
  const name = await createSubject(played, start);
  const actor = who(name);
  if (inFight) await startFight(name, "Other");
  const skipped = new Set();
  const [due, turns, tooOld] = [[], [], []];
  let isTrackerStill = false;
  async function turnBack({ andOn }, at) {
    await previousTurn();
    if (andOn) return nextTurn();
    // Played again, that turn would go before what was done in it, which is the case of `andOn`.
    isTrackerStill ||= turns.at(-1) < at - 1;
    skipped.add(turns.pop());
  }
  for (const [at, event] of events.entries()) {
    if (leftOut?.has(at)) continue;
    if (event.kind === "clock") await advance(event.seconds);
    else if (event.kind === "edit") {
      if (foundry.utils.getProperty(actor, event.edit.path) === event.edit.value) skipped.add(at);
      else await done(actor.update({ [event.edit.path]: event.edit.value }));
    } else if (event.kind === "turn") {
      if (inFight && !isTrackerStill) await nextTurn().then(() => turns.push(at));
      else skipped.add(at);
    } else if (event.kind === "turnBack") {
      skipped.add(at);
      if (turns.at(-1) >= at - NEAR) await turnBack(event, at);
    } else {
      const receipt = await make(actor, event);
      if (!receipt || event.undoAfter !== null) skipped.add(at);
      if (receipt && event.undoAfter !== null && !leftOut)
        due.push({ receipt, made: at, at: Math.min(at + event.undoAfter, events.length - 1) });
    }
    for (const { receipt, made } of due.filter((one) => one.at === at)) {
      await undo(receipt).catch((error) => {
        if (!/TooOld/.test(error.reason?.key)) throw error;
        tooOld.push(made);
        skipped.delete(made);
      });
    }
  }
  const states = [seen(actor)];
  // What is carried towards the next point of recovery shows only later.
  await advance(2000);
  return { states: [...states, seen(actor)], skipped, undone: due.length - tooOld.length, tooOld: tooOld.length };
}

/** Gives how many changes were undone, and how many were too old for it. */
async function expectTwins(played, { length, reach, numRuns }) {
  await openStage({ core: played.core });
  const runs = fc.record({
    subject: fc.constantFrom("enemy", "character", "token"),
    system: played.system,
    events: fc.array(eventsFor(played, reach), { ...length, size: "max" }),
    inFight: fc.boolean(),
  });
  const total = { undone: 0, tooOld: 0 };
  const holds = fc.asyncProperty(runs, async (run) => {
    const real = await play(played, run);
    total.undone += real.undone;
    total.tooOld += real.tooOld;
    expect(real.states).toEqual((await play(played, run, real.skipped)).states);
  });
  await fc.assert(holds, { seed: Number(process.env.TWIN_SEED ?? 1), numRuns, endOnFailure: length.minLength > NEAR });
  return total;
}

describe.each(GAMES)("a $type or its like", { timeout: Math.max(RUNS, 30) * 3000 }, (played) => {
  test("equals a twin to whom the undone changes never happened", async () => {
    const { undone } = await expectTwins(played, {
      length: { minLength: 4, maxLength: 14 },
      reach: whole(0, NEAR),
      numRuns: RUNS,
    });
    expect(undone).toBeGreaterThan(RUNS);
  });

  test("and still does after a run longer than its ledger, where the oldest Undos are refused", async () => {
    const long = { length: { minLength: 130, maxLength: 130 }, reach: whole(60, 130), numRuns: Math.ceil(RUNS / 30) };
    const { undone, tooOld } = await expectTwins(played, long);
    expect([undone > 0, tooOld > 0]).toEqual([true, true]);
  });
});
