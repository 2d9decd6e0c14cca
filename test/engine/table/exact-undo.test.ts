// Undo leaves what would have been, had the change never been made.
import { expect, test } from "vitest";
import { feat, openPdb6, rollWith, stateOf as pdbState } from "../pdb6/cast.ts";
import { apply, buttonOf, edit, effectsOf, linesOf, roll, target } from "../stage/cards.ts";
import { deal, order, orderAll, send, undo } from "../stage/intents.ts";
import { HOUR, nextTurn, passTime, startFight } from "../stage/time.ts";
import { done, failWrites, rejoinAs, setRule, system, update, who } from "../stage/world.ts";
import { harms, openStardust, stateOf } from "../stardust/cast.ts";

const hurt = (amounts, name = "Kel") => deal(who(name), amounts);
const tiersOf = (name) => who(name).system.harms.map(({ tier }) => tier);
const notesOn = (card) => card.system.receipts.flatMap(({ notes }) => notes.map((note) => system().say(note)));

function night() {
  const from = game.time.worldTime;
  const sleep = { from, to: from + 8 * HOUR, activity: "sleeping", woke: true };
  return orderAll([[who("Kel"), "stardust.spendTime", sleep]], { seconds: 8 * HOUR });
}

test("Strain that a healing cut short comes back to where it began, in any order", async () => {
  await openStardust({ kel: { strain: { value: 10 } } });
  const [first, second, third] = [await hurt({ strain: 10 }), await hurt({ strain: -20 }), await hurt({ strain: 5 })];
  for (const receipt of [first, third, second]) await undo(receipt);
  expect(stateOf("Kel")).toEqual([0, 10]);
});

test("Life that a healing cut short comes back to where it began, in any order", async () => {
  await openPdb6();
  await update("Bo", { "system.life.lost": 2 });
  const receipts = [await hurt({ life: 2 }, "Bo"), await hurt({ life: -4 }, "Bo"), await hurt({ life: 1 }, "Bo")];
  for (const at of [0, 2, 1]) await undo(receipts[at]);
  expect(who("Bo").system.life.lost).toBe(2);
});

test("a blow no longer spills or harms once the blow before it is undone, and its receipt says so", async () => {
  await openStardust({ kel: { stress: { value: 25 } } });
  const [first, second, third] = [await hurt({ stress: 40 }), await hurt({ stress: 70 }), await hurt({ stress: 70 })];
  expect(linesOf(second)[0]).toBe("Stress 65 → 100");
  await undo(third);
  await undo(first);
  expect([...stateOf("Kel").slice(0, 2), ...tiersOf("Kel")]).toEqual([95, 0, "minor", "major"]);
  expect(linesOf(second)[0]).toBe("Stress 25 → 95");
});

test("a killing shot only fills the track once the shot before it is corrected to a miss", async () => {
  await openStardust({ scene: true, guard: { harms: harms("critical", 2) } });
  target("Guard 1");
  const shots = [];
  for (let shot = 0; shot < 2; shot++) {
    shots.push(await roll("Kel", "Pistol", [6, 6, 6, 6]));
    await edit(shots[shot], "rule", "criticalHit");
    await done(game.settings.set(game.system.id, "stardust-thresholdHarms", false));
    await apply(shots[shot]);
  }
  expect(who("Guard 1").system.conditions).toEqual(["dead"]);
  await edit(shots[0], "rule", "miss");
  expect([who("Guard 1").system.conditions, tiersOf("Guard 1")]).toEqual([[], ["critical", "critical", "critical"]]);
  expect(shots[0].system.receipts).toMatchObject([{ undone: true, undoneBy: game.users.get("gm20000000000000").name }]);
});

test("a night's sleep halves what would have been left", async () => {
  await openStardust({ kel: { stress: { value: 60 } } });
  const blow = await hurt({ stress: 20 });
  await night();
  await undo(blow);
  expect(stateOf("Kel")).toEqual([14, 0]);
});

test("undoing the first of two nights leaves one, and the other can still be undone", async () => {
  await openStardust({ kel: { stress: { value: 90 }, strain: { value: 50 } } });
  const [first, second] = [await night(), await night()];
  await undo(first);
  expect([stateOf("Kel"), game.time.worldTime]).toEqual([[29, 18], 8 * HOUR]);
  await undo(second);
  expect([stateOf("Kel"), game.time.worldTime]).toEqual([[90, 50], 0]);
});

test.each(["Kel", "Guard"])(
  "a status given to %s after a night keeps its time when the night is undone",
  async (name) => {
    await openStardust();
    const slept = await night();
    await order(who(name), "stardust.status", { name: "Alert", value: 10, unit: "minutes" });
    await undo(slept);
    expect(who(name).system.statuses[0].endsAt - game.time.worldTime).toBe(600);
  },
);

test("a healing that is undone brings the recovery that has been due since", async () => {
  await openStardust({ kel: { stress: { value: 50 } } });
  const healing = await hurt({ stress: -50 });
  await passTime(2);
  await undo(healing);
  expect(stateOf("Kel")).toEqual([42, 0]);
});

test("an edit by hand stays as it was typed, and so does one made before a reload", async () => {
  await openStardust();
  const blow = await hurt({ stress: 10, strain: 10 });
  await update("Kel", { "system.stress.value": 25, "system.favorite": "Chess" });
  await rejoinAs("gm");
  await undo(game.messages.get(blow.id));
  expect([stateOf("Kel"), who("Kel").system.favorite]).toEqual([[25, 0], "Chess"]);
});

test("a later change that the rules of today would play differently keeps its amounts, and the card says so", async () => {
  await openStardust();
  const first = await hurt({ strain: 5 });
  await hurt({ strain: 30 });
  await setRule("stardust-thresholdHarms", false);
  await undo(first);
  expect(stateOf("Kel")).toEqual([0, 30, "minor Winded"]);
  expect(notesOn(first)).toEqual([expect.stringContaining("kept their amounts")]);
});

test("lost actions come back after the victim's turn has begun, and are charged once if applied again", async () => {
  await openPdb6();
  await startFight("Ada", "Bo");
  const drain = await rollWith("Ada", "attack", [6, 6, 1, 1], { at: ["Bo"], pool: "actions" });
  const { slot } = effectsOf(drain).find(({ applied }) => !applied);
  await apply(drain, { slot });
  await nextTurn();
  const drained = pdbState("Bo").actions;
  expect(drained).toBe(1);
  await send("undo", buttonOf(drain, slot));
  expect(pdbState("Bo").actions).toBe(3);
  await apply(drain, { slot });
  await nextTurn(2);
  expect(pdbState("Bo").actions).toBe(drained);
});

test.each([
  { change: "stardust.removeHarm", input: {}, left: [] },
  { change: "stardust.editHarm", input: { harm: { name: "Sprain", tier: "minor" } }, left: ["minor Sprain"] },
])("$change still holds for a threshold's harm that an Undo moves to another blow", async ({ change, input, left }) => {
  await openStardust();
  const first = await hurt({ strain: 10 });
  for (const strain of [22, 10]) await hurt({ strain });
  await order(who("Kel"), change, { id: who("Kel").system.harms[0].id, ...input });
  await undo(first);
  expect(stateOf("Kel")).toEqual([0, 32, ...left]);
});

test("an Undo reaches back over 120 steps, and past them says that it cannot", async () => {
  await openStardust();
  const [first, second] = [await hurt({ stress: 1 }), await hurt({ stress: 2 })];
  for (let step = 0; step < 119; step++) await done(who("Kel").toggleStatusEffect("prone"));
  await expect(undo(first)).rejects.toThrow("Correct this one on the sheet");
  await undo(second);
  expect(stateOf("Kel")).toEqual([1, 0]);
});

test("turns that passed quietly count once a stabilising is undone", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] }, items: [feat("Veteran", { kind: "veteran" })] });
  await startFight("Ada", "Bo");
  const staunched = await order(who("Ada"), "pdb6.condition", { condition: "bleeding", active: false });
  await nextTurn(3);
  await undo(staunched);
  expect(pdbState("Ada").life).toBe(2);
});

test.each([0, 1])("the clock goes back once when write %i to the card fails and the GM reloads", async (failing) => {
  await openStardust({ kel: { stress: { value: 50 } } });
  await passTime(2);
  const { id } = await passTime(3);
  let writes = 0;
  failWrites("nothing");
  preview.faults.failWrite = ({ type }) => type === "ChatMessage" && writes++ >= failing;
  await undo(game.messages.get(id)).catch(() => {});
  await rejoinAs("gm");
  await undo(game.messages.get(id));
  expect([game.time.worldTime, stateOf("Kel"), game.messages.get(id).system.data.seconds]).toEqual([
    2 * HOUR,
    [42, 0],
    0,
  ]);
});

test("an Undo on an original says that its token keeps its own values, unless the card changed both", async () => {
  await openPdb6({ scene: true });
  const together = await deal([who("Guard"), who("Guard 3")], { stamina: 1 });
  await undo(together);
  const first = await hurt({ life: 1 }, "Guard");
  await hurt({ life: 2 }, "Guard 3");
  await undo(first);
  expect(["Guard", "Guard 1", "Guard 3"].map((name) => pdbState(name).life)).toEqual([5, 5, 2]);
  expect([notesOn(together), notesOn(first)]).toEqual([[], [expect.stringContaining("keep their own values")]]);
});

test("a token that has been linked since gives that as the reason", async () => {
  await openStardust({ scene: true });
  const blow = await hurt({ stress: 5 }, "Guard 1");
  await done(canvas.scene.tokens.getName("Guard 1").update({ actorLink: true }));
  await expect(undo(blow)).rejects.toThrow("has been linked");
  await done(canvas.scene.tokens.getName("Guard 1").update({ actorLink: false }));
  await undo(blow);
  expect(stateOf("Guard 1")).toEqual([0, 0]);
});

test("a card records that a player took back their own death", async () => {
  await openStardust({ scene: true });
  target("Kel");
  const shot = await roll("Guard 1", "Pistol", [6, 6, 6, 6], { mode: "public" });
  await edit(shot, "rule", "death");
  await apply(shot);
  await send("undo", { message: shot.id, slot: effectsOf(shot)[0].slot, attempt: 0 }, { from: "player1" });
  expect(shot.system.receipts).toMatchObject([{ undone: true, undoneBy: game.users.get("player1000000000").name }]);
  expect(shot.system.receipts[0].lines.length).toBeGreaterThan(0);
});

test("only the latest 30 receipts can be undone, however many ticks of the clock came between", async () => {
  await openStardust({ kel: { strain: { value: 500 }, stress: { cap: 1000 } } });
  const receipts = [];
  for (let blow = 0; blow < 31; blow++) receipts.push(await hurt({ stress: 1 }));
  for (let tick = 0; tick < 130; tick++) await done(game.time.advance(HOUR));
  await expect(undo(receipts[0])).rejects.toThrow("latest 30");
  await undo(receipts[1]);
  expect(receipts[1].system.receipts[0].undone).toBe(true);
});
