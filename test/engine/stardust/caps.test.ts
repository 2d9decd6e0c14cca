import { expect, test } from "vitest";
import { apply, effectsOf, lastCard } from "../stage/cards.ts";
import { deal, order, undo } from "../stage/intents.ts";
import { advance, HOUR, passTime } from "../stage/time.ts";
import { done, rejoinAs, setRule, update, USER_IDS, who } from "../stage/world.ts";
import { openStardust, stateOf } from "./cast.ts";

const capBy = (value, affects = "strainCap") => [{ id: "cap", affects, value }];
const PAINKILLERS = { name: "Painkillers", value: 4, unit: "hours", modifiers: capBy(20) };
const VEST = { name: "Vest", type: "stardustGear", system: { modifiers: capBy(30) } };

const give = (name, item) => done(who(name).createEmbeddedDocuments("Item", [item]));
const cards = () => game.messages.filter(({ type }) => type === "stardustThreshold");
const offered = () => cards().flatMap((card) => effectsOf(card).map(({ order }) => order.input.harm.name));

test.each([
  ["Pass time", () => passTime(4)],
  ["the clock", () => advance(4 * HOUR)],
])("a status that %s ends leaves Strain above the cap, and the GM is offered the harm", async (_road, wait) => {
  await openStardust({ kel: { strain: { value: 115 } } });
  await order(who("Kel"), "stardust.status", PAINKILLERS);
  await wait();
  expect([stateOf("Kel"), offered()]).toEqual([[0, 111], ["Body giving out"]]);

  const [card] = cards();
  expect(card.whisper).toContain(USER_IDS.gm);
  expect(card.whisper).not.toContain(USER_IDS.player1);
  await apply(card);
  expect(stateOf("Kel")).toEqual([0, 111, "critical Body giving out"]);
  await undo(card);
  expect([stateOf("Kel"), cards().length]).toEqual([[0, 111], 1]);
});

test.each([
  ["taken off", (actor) => actor.items.getName("Vest").update({ "system.equipped": false })],
  ["deleted", (actor) => actor.items.getName("Vest").delete()],
  ["outweighed by an edit", (actor) => actor.update({ "system.strain.cap": 70 })],
  [
    "outweighed by a trait",
    (actor) =>
      actor.createEmbeddedDocuments("Item", [
        { name: "Frail", type: "stardustTrait", system: { modifiers: capBy(-30) } },
      ]),
  ],
])("a vest that is %s at Strain 38 brings the first threshold, on a character and on a token", async (_road, lower) => {
  await openStardust({ scene: true });
  for (const name of ["Kel", "Guard 2"]) {
    await give(name, VEST);
    await deal(who(name), { strain: 38 });
    await done(lower(who(name)));
    await apply(lastCard());
    expect(stateOf(name)).toEqual([0, 38, "minor Winded"]);
  }
  expect(offered()).toEqual(["Winded", "Winded"]);
});

test("each threshold is offered apart, for Stress too, on the first change after a reload and with no GM", async () => {
  await openStardust({ kel: { stress: { value: 25 } } });
  await rejoinAs("player1");
  await update("Kel", { "system.stress.cap": 40 });
  expect(offered()).toEqual(["Rattled", "Shaken"]);
  await update("Kel", { "system.strain.value": 105 });
  await update("Kel", { "system.strain.cap": 60 });
  expect(lastCard().system.data.thresholds.map(({ at }) => at)).toEqual([80, 100]);
});

test("a blow whose own harm lowers the cap brings the threshold that its Strain then reaches", async () => {
  await openStardust();
  await order(who("Kel"), "stardust.blow", { harm: { tier: "major", modifiers: capBy(-30) }, strain: 25 });
  expect(offered()).toEqual(["Winded"]);
});

test("a meter that a macro set to a billion gets a few offers", async () => {
  await openStardust({ kel: { strain: { value: 1e9, cap: 1e6 } } });
  await update("Kel", { "system.strain.cap": 10 });
  expect(offered()).toHaveLength(6);
});

test("nothing is offered twice, for a cap that passes no threshold, by an Undo, to the dead or against the house rule", async () => {
  await openStardust({ kel: { strain: { value: 90 } }, guard: { strain: { value: 25 }, conditions: ["dead"] } });
  await update("Kel", { "system.strain.cap": 95 });
  await update("Kel", { "system.strain.cap": 100 });
  await update("Guard", { "system.strain.cap": 50 });

  const dose = await order(who("Kel"), "stardust.status", PAINKILLERS);
  await deal(who("Kel"), { strain: 15 });
  await undo(dose);
  expect(stateOf("Kel")).toEqual([0, 105, "critical Body giving out"]);

  await setRule("stardust-thresholdHarms", false);
  await update("Kel", { "system.strain.cap": 50 });
  expect(offered()).toEqual([]);
});

test("a cap that falls on the original is offered at once to its hurt token, and once where they share the meter", async () => {
  await openStardust({ scene: true });
  const original = game.actors.getName("Guard");
  await give("Guard", VEST);
  await deal(who("Guard 1"), { strain: 38 });
  await done(original.items.getName("Vest").delete());
  expect(cards().map(({ system }) => system.actor)).toEqual([who("Guard 1").uuid]);

  await update("Guard", { "system.stress.value": 25 });
  await update("Guard", { "system.stress.cap": 80 });
  await apply(lastCard());
  await deal(who("Guard 2"), { strain: 1 });
  expect([offered(), stateOf("Guard 2")]).toEqual([
    ["Winded", "Rattled"],
    [25, 1, "minor Rattled"],
  ]);
});

test("an Undo on the original is not taken for one on its token", async () => {
  await openStardust({ scene: true });
  await give("Guard 1", VEST);
  await update("Guard 1", { "system.strain.value": 38 });
  await undo(await deal(who("Guard"), { stress: 1 }));
  await done(who("Guard 1").items.getName("Vest").delete());
  expect(offered()).toEqual(["Winded"]);
});

test("undoing the time in which a cap fell withdraws its offer, unless that was applied", async () => {
  await openStardust({ kel: { strain: { value: 115 } } });
  await order(who("Kel"), "stardust.status", PAINKILLERS);
  await undo(await passTime(4));
  expect(offered()).toEqual([]);
  const hours = await passTime(4);
  await apply(cards()[0]);
  await undo(hours);
  await undo(cards()[0]);
  expect([stateOf("Kel"), cards().length]).toEqual([[0, 115], 1]);
});

test("a character who is deleted and imported again is offered nothing", async () => {
  await openStardust({ kel: { strain: { value: 50 } } });
  const exported = who("Kel").toObject();
  await update("Kel", { "system.strain.cap": 200 });
  await done(who("Kel").delete());
  await done(Actor.create(exported, { keepId: true }));
  expect(offered()).toEqual([]);
});
