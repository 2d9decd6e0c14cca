import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { order, orderAll, undo } from "../stage/intents.ts";
import { advance, HOUR } from "../stage/time.ts";
import { clearStage, createActor, openStage, writes } from "../stage/world.ts";
import { feat } from "../pdb6/cast.ts";
import { modifier } from "../stardust/cast.ts";

const DAY = 24 * HOUR;
const whole = (min, max) => fc.integer({ min, max });
const now = () => game.time.worldTime;

/** All that is stored, but for the ledger, the serial number of the turn, and when the clock was last followed. */
function stateOf(actor) {
  const {
    ledger: _ledger,
    regeneratedTo: _regeneratedTo,
    turnsReset: _turnsReset,
    recovery,
    ...state
  } = actor.toObject().system;
  return { ...state, carried: [recovery?.stress, recovery?.strain], now: now() };
}

async function expectAlike(make, atOnce, oneByOne) {
  await clearStage();
  const actor = await make();
  const before = stateOf(actor);
  writes();
  const receipt = await atOnce(actor);
  expect(writes().filter((write) => write.endsWith("Actor"))).toEqual(["update Actor"]);
  const result = stateOf(actor);
  await undo(receipt);
  expect(stateOf(actor)).toEqual(before);
  await oneByOne(actor);
  expect(result).toEqual(stateOf(actor));
}

const status = fc.record({
  name: fc.constant("Dosed"),
  endsAt: fc.option(whole(1, 4 * DAY)),
  modifiers: fc.subarray([modifier("strainPerHour", 3), modifier("strainCap", 40)]),
});

test("Stardust's days at once are its days and nights one by one", async () => {
  await openStage();
  const meter = fc.record({ value: whole(0, 3000), cap: fc.constantFrom(100, 4000) });
  const rest = fc.record({
    activity: fc.constantFrom("active", "favorite", "sleeping"),
    danger: fc.boolean(),
    woke: fc.boolean(),
    hospital: fc.boolean(),
  });
  const creature = fc.record({ stress: meter, strain: meter, statuses: fc.array(status, { maxLength: 2 }) });
  const spend = (actor, seconds, input) =>
    orderAll([[actor, "stardust.spendTime", { ...input, from: now(), to: now() + seconds }]], { seconds });
  const property = fc.asyncProperty(creature, rest, whole(1, 4), whole(0, HOUR), (system, chosen, days, start) =>
    expectAlike(
      async () => {
        await advance(start);
        const statuses = system.statuses.map((one, at) => ({
          ...one,
          id: `s${at}`,
          endsAt: one.endsAt && one.endsAt + start,
        }));
        return createActor({ type: "stardustCharacter", system: { ...structuredClone(system), statuses } });
      },
      (actor) => spend(actor, days * DAY, { ...chosen, days }),
      async (actor) => {
        for (let day = 1; day <= days; day++) {
          await spend(actor, 16 * HOUR, { ...chosen, woke: false, hospital: false });
          await spend(actor, 8 * HOUR, { ...chosen, activity: "sleeping", hospital: chosen.hospital && day === days });
        }
      },
    ),
  );
  await fc.assert(property, { numRuns: rounds(25) });
});

test("PDB-6's days at once are its days and nights one by one", async () => {
  await openStage();
  const pool = fc.record({ size: fc.constant(100), lost: whole(0, 99) });
  const creature = fc.record({
    life: pool,
    stamina: pool,
    sanity: pool,
    mending: whole(0, 3),
    conditions: fc.subarray(["bleeding", "stunned"]),
  });
  const regenerating = (per, pool) =>
    feat(pool, { kind: "trait", trait: "regeneration", regeneration: { per, pool, amount: 1 } });
  const feats = fc.subarray([regenerating("hour", "life"), regenerating("turn", "sanity")]);
  const rest = (actor, seconds, input) =>
    orderAll([[actor, "pdb6.rest", { ...input, until: now() + seconds }]], { seconds });
  const property = fc.asyncProperty(creature, feats, whole(0, 3), whole(1, 4), (system, items, life, days) =>
    expectAlike(
      async () => {
        const actor = await createActor({ type: "pdbEnemy", ...structuredClone({ system, items }) });
        await order(actor, "pdb6.pay", { actions: 1, use: "rest", stamina: 0 });
        return actor;
      },
      (actor) => rest(actor, days * DAY, { life, days }),
      async (actor) => {
        for (let day = 1; day <= days; day++) {
          await advance(16 * HOUR);
          await rest(actor, 8 * HOUR, { life: day === 1 ? life : 0 });
        }
      },
    ),
  );
  await fc.assert(property, { numRuns: rounds(25) });
});

test("PDB-6 gear goes off on the first night, and regeneration goes on from what that leaves", async () => {
  await openStage();
  const items = [
    feat("Frame", { kind: "equipment", needsActivation: true, maxima: { life: 90 } }),
    feat("Regrowth", { kind: "trait", trait: "regeneration", regeneration: { per: "hour", amount: 1 } }),
  ];
  const actor = await createActor({ type: "pdbCharacter", system: { skills: { endurance: 4 } }, items });
  await order(actor, "pdb6.switchItem", { item: actor.items.getName("Frame").id, on: true });
  await order(actor, "pdb6.harm", { pool: "life", amount: 90 });
  await orderAll([[actor, "pdb6.rest", { until: 2 * DAY, days: 2 }]], { seconds: 2 * DAY });
  expect(actor.system.life).toMatchObject({ value: 4, max: 4 });
});
