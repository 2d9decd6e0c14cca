import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { undo } from "../stage/intents.ts";
import { advance, HOUR, passTime } from "../stage/time.ts";
import { createActor, done, openStage } from "../stage/world.ts";

const whole = (min, max) => fc.integer({ min, max });

const stardust = fc.record({
  type: fc.constant("stardustCharacter"),
  system: fc.record({
    stress: fc.record({ value: whole(0, 100) }),
    strain: fc.record({ value: whole(0, 60) }),
    activity: fc.constantFrom("active", "resting", "recreating", "favorite", "sleeping"),
    danger: fc.boolean(),
  }),
  lasts: whole(1, 6 * HOUR),
});

const regeneration = fc.record({ per: fc.constant("hour"), pool: fc.constant("life"), amount: whole(1, 3) });
const pdb6 = fc.record({
  type: fc.constant("pdbEnemy"),
  system: fc.record({ life: fc.record({ size: fc.constant(30), lost: whole(1, 29) }) }),
  items: regeneration.map((one) => [
    { name: "Knitting flesh", type: "pdbFeat", system: { kind: "trait", trait: "regeneration", regeneration: one } },
  ]),
});

const piece = fc.record({
  seconds: whole(1, 2 * HOUR),
  by: fc.constantFrom("clock", "macro", "clockTwice", "macroTwice"),
});

/** Makes the cast on the hour, lets the pieces of time pass, and gives the cast's state before and after. */
async function live(cast, pieces) {
  const states = () =>
    game.actors.map(({ system: { stress, strain, life, statuses } }) => {
      return [stress?.value, strain?.value, statuses?.length, life?.value];
    });
  await done(Actor.deleteDocuments([], { deleteAll: true }));
  await advance(HOUR - (game.time.worldTime % HOUR));
  for (const { lasts, system, ...data } of cast) {
    const timed = lasts && { statuses: [{ endsAt: game.time.worldTime + lasts }] };
    await createActor({ ...data, system: { ...system, ...timed } });
  }
  const before = states();
  for (const { seconds, by } of pieces) {
    if (by === "clockTwice") await advance(seconds).then(() => advance(-seconds));
    if (by === "macroTwice") {
      const earlier = states();
      await undo(await passTime(seconds / HOUR));
      expect(states(), "after undoing time").toEqual(earlier);
    }
    await (by.startsWith("clock") ? advance(seconds) : passTime(seconds / HOUR));
  }
  return { before, after: states() };
}

test("splitting, rewinding or undoing a span of time changes nothing, in either game", async () => {
  await openStage();
  const cast = fc.tuple(stardust, stardust, stardust, stardust, pdb6, pdb6);
  const holds = fc.asyncProperty(cast, fc.array(piece, { minLength: 4, maxLength: 5 }), async (actors, pieces) => {
    const seconds = pieces.reduce((sum, one) => sum + one.seconds, 0);
    const atOnce = await live(actors, [{ seconds, by: "clock" }]);
    expect((await live(actors, pieces)).after).toEqual(atOnce.after);
    if (seconds >= HOUR) expect(atOnce.after).not.toEqual(atOnce.before);
  });
  await fc.assert(holds, { seed: 1, numRuns: rounds(6) });
});
