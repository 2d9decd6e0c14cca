import { expect, test } from "vitest";
import { deal, order, orderAll, undo } from "../stage/intents.ts";
import { advance, endFight, HOUR, nextTurn, previousTurn, startFight } from "../stage/time.ts";
import { setRule, update, who, writes } from "../stage/world.ts";
import { openStardust, stateOf } from "./cast.ts";

const documentWrites = () => writes().filter((write) => !write.endsWith("Setting"));

/** What the Pass Time window orders. */
function spendTime(names, hours, rest = {}) {
  const span = { from: game.time.worldTime, to: game.time.worldTime + hours * HOUR };
  const steps = names.map((name) => [who(name), "stardust.spendTime", { ...rest, ...span }]);
  return orderAll(steps, { seconds: hours * HOUR });
}

test("an hour of the clock is recovered once, however it is divided or rewound", async () => {
  await openStardust({ kel: { stress: { value: 120, cap: 150 } } });
  await advance(HOUR);
  expect(stateOf("Kel")).toEqual([116, 0]);
  writes();
  for (let minute = 0; minute < 60; minute++) await advance(60);
  expect(documentWrites()).toEqual(Array(4).fill("update Actor"));
  expect(stateOf("Kel")).toEqual([112, 0]);
  for (const seconds of [-2 * HOUR, HOUR, HOUR]) await advance(seconds);
  expect(stateOf("Kel")).toEqual([112, 0]);

  writes();
  await advance(365 * 24 * HOUR);
  expect(documentWrites()).toEqual(["update Actor"]);
  expect(stateOf("Kel")).toEqual([0, 0]);
});

test("hours that were quiet, spent fighting, or passed with the house rule off are not recovered later", async () => {
  await openStardust({ scene: true });
  await advance(100 * HOUR);
  await update("Kel", { "system.stress.value": 20 });
  await deal(who("Guard 2"), { stress: 20 });
  const stresses = () => [stateOf("Kel")[0], stateOf("Guard 2")[0]];
  await advance(HOUR);
  expect(stresses()).toEqual([16, 16]);

  await startFight("Kel");
  await advance(HOUR);
  await endFight();
  await advance(HOUR);
  expect(stresses()).toEqual([12, 8]);

  await setRule("stardust-recoverWithClock", false);
  await advance(50 * HOUR);
  expect(stresses()).toEqual([12, 8]);
  await setRule("stardust-recoverWithClock", true);
  await advance(HOUR);
  expect(stresses()).toEqual([8, 4]);
});

test("Pass Time moves the clock once, and is undone whole", async () => {
  await openStardust({ kel: { stress: { value: 81 }, strain: { value: 40 } } });
  const receipt = await spendTime(["Kel"], 1.5, { activity: "favorite", hospital: true });
  expect([game.time.worldTime, stateOf("Kel"), game.messages.size]).toEqual([1.5 * HOUR, [63, 0], 1]);
  await undo(receipt);
  expect([game.time.worldTime, stateOf("Kel")]).toEqual([0, [81, 40]]);
  await advance(HOUR);
  expect(stateOf("Kel")).toEqual([77, 39]);
});

test("undoing Pass Time restores those who only followed the clock", async () => {
  await openStardust({ scene: true });
  await update("Guard", { "system.stress.value": 20 });
  await update("Guard 2", { "system.statuses": [{ name: "Wired", endsAt: HOUR }] });
  const stresses = () => ["Guard", "Guard 1", "Guard 2"].map((name) => stateOf(name)[0]);
  const receipt = await spendTime(["Kel"], 2);
  expect([stresses(), who("Guard 2").system.statuses.length]).toEqual([[12, 12, 12], 0]);
  await undo(receipt);
  expect([stresses(), who("Guard 2").system.statuses.length, game.time.worldTime]).toEqual([[20, 20, 20], 1, 0]);
});

test("a timed status counts down by the clock or by turns, and ends", async () => {
  await openStardust({ scene: true });
  const modifiers = [{ id: "cap", affects: "stressCap", value: 50 }];
  await order(who("Kel"), "stardust.status", { name: "Stimmed", value: 2, unit: "hours", modifiers });
  await order(who("Kel"), "stardust.status", { name: "Braced", value: 2, unit: "rounds" });
  await advance(HOUR);
  expect(who("Kel").system).toMatchObject({ statuses: [{ endsAt: 2 * HOUR }, { rounds: 2 }], stress: { max: 150 } });
  await advance(HOUR);
  expect(who("Kel").system).toMatchObject({ statuses: [{ rounds: 2 }], stress: { max: 100 } });

  await startFight("Kel");
  await nextTurn();
  await previousTurn();
  await nextTurn();
  expect(who("Kel").system.statuses).toMatchObject([{ rounds: 1 }]);
  await nextTurn();
  expect(who("Kel").system.statuses).toEqual([]);
});

test("editing a status keeps its timer, and Pass Time ends one that counts rounds, on an NPC too", async () => {
  const inoculated = { id: "shot", name: "Inoculated", endsAt: 240 * HOUR - 1800 };
  await openStardust({ guard: { statuses: [inoculated, { name: "Braced", rounds: 2 }] } });
  await order(who("Guard"), "stardust.status", { id: "shot", name: "Immune", keepsTimer: true, value: 240 });
  await spendTime(["Guard"], 1);
  expect(who("Guard").system.statuses).toMatchObject([{ ...inoculated, name: "Immune" }]);
});
