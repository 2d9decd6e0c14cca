import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { lastCard, linesOf } from "../stage/cards.ts";
import { deal, order, orderAll, undo } from "../stage/intents.ts";
import { advance, HOUR, nextTurn, passTime, previousTurn, startFight } from "../stage/time.ts";
import { done, setRule, update, who } from "../stage/world.ts";
import { effectsOn, modifier, openStardust, stateOf } from "./cast.ts";

const afflict = (name, affects, amount, value, unit) =>
  order(who("Kel"), "stardust.status", { name, value, unit, modifiers: [modifier(affects, amount)] });

const rest = (seconds, more = {}) => {
  const from = game.time.worldTime;
  return orderAll([[who("Kel"), "stardust.spendTime", { from, to: from + seconds, ...more }]], { seconds });
};

test("Strain comes as each of its bearer's turns ends, and Previous Turn takes it back", async () => {
  await openStardust();
  await startFight("Kel", "Guard");
  await afflict("Burning", "strainPerRound", 15, 2, "rounds");
  await nextTurn();
  expect(linesOf(lastCard())).toEqual(["Burning: Strain 0 → 15"]);
  await nextTurn(2);
  expect([stateOf("Kel"), effectsOn("Kel")]).toEqual([[0, 30, "minor Winded"], ["rerolls -1 physical"]]);
  await previousTurn();
  expect([stateOf("Kel"), who("Kel").system.statuses[0].rounds]).toEqual([[0, 15], 1]);
  await nextTurn(3);
  expect(stateOf("Kel")).toEqual([0, 30, "minor Winded"]);
});

test("Strain comes on each full hour, holds recovery back while it does, and is undone with the time", async () => {
  await openStardust();
  await advance(10.5 * HOUR);
  await afflict("Poisoned", "strainPerHour", 10, 3, "hours");
  const card = await rest(5 * HOUR);
  expect(linesOf(card)).toEqual([
    "Strain 0 → 28",
    "Strain reaches its Minor threshold at 30",
    "Harm: Winded (Minor, Physical): Rerolls −1 (Physical)",
    "Poisoned ends",
  ]);
  await undo(card);
  expect([stateOf("Kel"), who("Kel").system.statuses.length]).toEqual([[0, 0], 1]);
  await setRule("stardust-recoverWithClock", false);
  await advance(5 * HOUR);
  expect(stateOf("Kel")).toEqual([0, 30, "minor Winded"]);
});

test("a harm written by hand counts no hours from before it, and ages of it end at death or at the limit", async () => {
  await openStardust();
  await advance(50 * HOUR);
  const bleeding = { "system.harms": [{ tier: "major", modifiers: [modifier("strainPerHour", 7)] }] };
  await update("Kel", bleeding);
  await advance(HOUR);
  expect(who("Kel").system.strain.value).toBe(7);
  await advance(1e7 * HOUR);
  expect([who("Kel").system.strain.value, who("Kel").system.conditions]).toEqual([161, ["dead"]]);
  await setRule("stardust-thresholdHarms", false);
  await update("Guard", bleeding);
  await advance(1e7 * HOUR);
  expect(who("Guard").system.strain.value).toBe(10_003);
});

const HOURLY = [modifier("strainPerHour", 5)];
const poisonGuard = () => order(who("Guard"), "stardust.status", { name: "Poisoned", modifiers: HOURLY });
const strainOfGuards = () => ["Guard", "Guard 1", "Guard 2"].map((name) => who(name).system.strain.value);

test.each([
  ["a status", poisonGuard],
  ["a harm", () => order(who("Guard"), "stardust.blow", { harm: { tier: "minor", modifiers: HOURLY } })],
  ["a harm written by hand", () => update("Guard", { "system.harms": [{ tier: "minor", modifiers: HOURLY }] })],
])("a token that takes %s from its original counts no hours from before it, even after an Undo", async (_, give) => {
  await openStardust({ scene: true });
  const scratch = await deal(who("Guard 1"), { strain: 2 });
  await advance(2 * HOUR);
  await advance(48 * HOUR);
  await give();
  await advance(HOUR);
  expect(strainOfGuards()).toEqual([5, 5, 5]);
  await undo(scratch);
  expect(strainOfGuards()).toEqual([5, 5, 5]);
  await undo(await rest(2 * HOUR));
  expect(strainOfGuards()).toEqual([5, 5, 5]);
});

test("a token that takes Strain from its original has not recovered from it beforehand", async () => {
  await openStardust({ scene: true });
  await order(who("Guard 1"), "stardust.condition", { id: "prone", active: true });
  await advance(48 * HOUR);
  await deal(who("Guard"), { strain: 20 });
  await advance(HOUR);
  expect(strainOfGuards()).toEqual([19, 19, 19]);
});

test("however the time is split, and whatever moves it, the same comes of it", async () => {
  await openStardust();
  const whole = (min, max) => fc.integer({ min, max });
  const movers = { clock: advance, macro: (seconds) => passTime(seconds / HOUR), rest };
  async function live({ amount, minutes, relief, strain }, pieces) {
    await advance(HOUR - (game.time.worldTime % HOUR));
    const recovery = { at: game.time.worldTime, stress: 0, strain: 0 };
    const meters = { stress: { value: 25 }, strain: { value: strain } };
    await update("Kel", { system: { ...meters, harms: [], statuses: [], conditions: [], recovery } });
    await afflict("Poisoned", "strainPerHour", amount, minutes, "minutes");
    await afflict("Painkillers", "strainCap", 20, relief, "minutes");
    for (const [by, seconds] of pieces) await done(movers[by](seconds));
    const { statuses, conditions } = who("Kel").system;
    return [stateOf("Kel"), statuses.length, conditions];
  }
  const poison = fc.record({
    amount: whole(1, 60),
    minutes: whole(60, 400),
    relief: whole(1, 300),
    strain: whole(0, 40),
  });
  const piece = fc.tuple(fc.constantFrom("clock", "macro", "rest"), fc.oneof(whole(1, 3 * HOUR), fc.constant(HOUR)));
  const holds = fc.asyncProperty(poison, fc.array(piece, { minLength: 4, maxLength: 5 }), async (given, pieces) => {
    const seconds = pieces.reduce((sum, [, one]) => sum + one, 0);
    expect(await live(given, pieces)).toEqual(await live(given, [["clock", seconds]]));
  });
  await fc.assert(holds, { seed: 1, numRuns: rounds(12) });
});
