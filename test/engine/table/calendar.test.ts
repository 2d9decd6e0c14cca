// A corrected calendar, or an actor from another world, stops nobody from recovering.
import { expect, test } from "vitest";
import { openPdb6, stateOf as pdbState } from "../pdb6/cast.ts";
import { deal, order } from "../stage/intents.ts";
import { advance, HOUR, passTime } from "../stage/time.ts";
import { createActor, notices, openStage, setRule, who } from "../stage/world.ts";
import { openStardust, stateOf } from "../stardust/cast.ts";

test("those who were hurt in a year set by mistake recover once the calendar is corrected", async () => {
  await openStardust();
  const year = 365 * 24 * HOUR;
  await advance(year);
  await deal(who("Kel"), { strain: 25 });
  await order(who("Kel"), "stardust.status", { name: "Alert", value: 1 });
  await advance(-year);
  expect([who("Kel").system.statuses[0].endsAt, notices()]).toEqual([HOUR, [expect.stringContaining("calendar")]]);
  await passTime(30 * 24);
  expect([stateOf("Kel"), who("Kel").system.statuses]).toEqual([[0, 0], []]);
});

test("a corrected calendar lets regeneration go on too, unless the house rule is off", async () => {
  const regeneration = { kind: "trait", trait: "regeneration", regeneration: { per: "hour", pool: "life", amount: 1 } };
  await openPdb6({ items: [{ name: "Knitting flesh", type: "pdbFeat", system: regeneration }] });
  await setRule("longestRewind", 0);
  await advance(100 * HOUR);
  await deal(who("Ada"), { life: 2 });
  await advance(-100 * HOUR);
  await advance(HOUR);
  expect(pdbState("Ada").life).toBe(2);
  await setRule("longestRewind", 24);
  for (let hour = 0; hour < 2; hour++) await advance(HOUR);
  expect(pdbState("Ada").life).toBe(3);
});

test.each([348 * 24, -348 * 24])(
  "an actor from a world %i hours on keeps the hour that a status had left",
  async (hours) => {
    await openStardust();
    await advance(hours * HOUR);
    await order(who("Kel"), "stardust.status", { name: "Alert", value: 1 });
    const exported = who("Kel").toObject();
    await openStage();
    const actor = await createActor(exported);
    expect(actor.system.statuses[0].endsAt - game.time.worldTime).toBe(HOUR);
  },
);
