// Undo leaves what would have been, had the change never been made.
import { expect, test } from "vitest";
import { feat, openPdb6, rollWith, stateOf as pdbState } from "../pdb6/cast.ts";
import { apply, buttonOf, edit, effectsOf, lastCard, linesOf, roll, target } from "../stage/cards.ts";
import { deal, order, orderAll, send, undo } from "../stage/intents.ts";
import { HOUR, nextTurn, passTime, previousTurn, startFight } from "../stage/time.ts";
import { done, failWrites, rejoinAs, setRule, system, update, who } from "../stage/world.ts";
import { harms, openStardust, stateOf } from "../stardust/cast.ts";

const hurt = (amounts, name = "Kel") => deal(who(name), amounts);
const tiersOf = (name) => who(name).system.harms.map(({ tier }) => tier);
const notesOn = (card) => card.system.receipts.flatMap(({ notes }) => notes.map((note) => system().say(note)));
const whatStayed = () =>
  game.messages.contents.flatMap(({ type, system }) => (type === "note" ? system.data.lines : []));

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

test("Previous Turn brings back the cover, the ambush and the Life that the turns took", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await order(who("Bo"), "pdb6.guard", { kind: "halfCover", value: 1 });
  await order(who("Bo"), "pdb6.ambush", { what: "combat", trigger: "The door opens" });
  const state = () => [who("Bo").system.guards.length, who("Bo").system.ambushes.length, pdbState("Ada").life];
  await nextTurn();
  expect(state()).toEqual([0, 0, 3]);
  const bled = game.messages.contents.at(-1);
  await previousTurn();
  expect([state(), linesOf(bled)]).toEqual([[1, 1, 4], []]);
  await nextTurn();
  expect(state()).toEqual([0, 0, 3]);
});

test("Previous Turn and then Next Turn leave what was done in that turn, also with a blow between", async () => {
  await openPdb6();
  await startFight("Ada", "Bo");
  await nextTurn();
  await order(who("Bo"), "pdb6.guard", { kind: "halfCover", value: 1, actions: 1 });
  await order(who("Bo"), "pdb6.ambush", { what: "combat", trigger: "The door opens" });
  const state = () => [pdbState("Bo").actions, pdbState("Bo").defense, who("Bo").system.ambushes.length];
  for (const life of [0, 1]) {
    expect(state()).toEqual([1, 1, 1]);
    await previousTurn();
    if (life) await hurt({ life }, "Bo");
    await nextTurn();
  }
  expect([state(), pdbState("Bo").life]).toEqual([[1, 1, 1], 4]);
});

test("Previous Turn goes back through a round in the order that it had, when somebody waited", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await update("Bo", { "system.conditions": ["bleeding"] });
  await startFight("Ada", "Bo", "Guard");
  await send("wait", { combat: game.combat.id, combatant: game.combat.combatant.id });
  const seen = [];
  const state = () => [game.combat.round, game.combat.combatant.name, pdbState("Ada").life, pdbState("Bo").life].join();
  for (const move of [nextTurn, previousTurn, nextTurn]) {
    for (let turn = 0; turn < 3; turn++) await move().then(() => seen.push(state()));
  }
  const forwards = ["1,Guard,4,4", "1,Ada,4,4", "2,Ada,3,4"];
  expect(seen).toEqual([...forwards, "1,Ada,4,4", "1,Guard,4,4", "1,Bo,4,5", ...forwards]);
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

test("Previous Turn says what stays past its five rounds, and play goes on from there", async () => {
  await openPdb6();
  await update("Guard", { "system.life.size": 24, "system.conditions": ["bleeding"] });
  await startFight("Guard", "Bo");
  await nextTurn(16);
  for (let turn = 0; turn < 10; turn++) await previousTurn();
  expect([game.combat.round, pdbState("Guard").life, whatStayed()]).toEqual([4, 21, []]);
  for (let turn = 0; turn < 2; turn++) await previousTurn();
  expect([pdbState("Guard").life, whatStayed()]).toEqual([21, [expect.stringContaining("up to round 3 stays")]]);
  expect(lastCard().whisper).toContain(game.user.id);
  await order(who("Bo"), "pdb6.spendActions", { amount: 2 });
  await nextTurn();
  expect([pdbState("Guard").life, pdbState("Bo").actions]).toEqual([20, 3]);
  await previousTurn();
  expect([pdbState("Guard").life, pdbState("Bo").actions, whatStayed().length]).toEqual([21, 1, 1]);
});

test("Previous Turn names whoever has changed too often since, and nobody whose turn was undone by hand", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await nextTurn();
  for (let blow = 0; blow < 30; blow++) await hurt({ stamina: blow % 2 ? -1 : 1 }, "Ada");
  await previousTurn();
  expect([pdbState("Ada").life, whatStayed()]).toEqual([3, [expect.stringMatching(/^Ada has changed too often/)]]);
  await nextTurn();
  await undo(lastCard());
  await previousTurn();
  expect([pdbState("Ada").life, whatStayed().length]).toEqual([3, 1]);
});

test("Previous Turn says when a later change had to keep its amounts", async () => {
  await openStardust();
  await startFight("Kel", "Guard");
  await order(who("Kel"), "stardust.status", { name: "Alert", value: 2, unit: "rounds" });
  await nextTurn(2);
  await hurt({ strain: 30 });
  await setRule("stardust-thresholdHarms", false);
  await done(game.combat.previousRound());
  await previousTurn();
  expect(whatStayed()).toEqual([expect.stringMatching(/^Kel: .*kept their amounts/)]);
});

test("an Undo reaches back over 120 steps, and past them says that it cannot", async () => {
  await openStardust();
  const [first, second] = [await hurt({ stress: 1 }), await hurt({ stress: 2 })];
  for (let step = 0; step < 119; step++) await done(who("Kel").toggleStatusEffect("prone"));
  await expect(undo(first)).rejects.toThrow("Correct this one on the sheet");
  await undo(second);
  expect(stateOf("Kel")).toEqual([1, 0]);
});

test("a round that is played again refills actions again", async () => {
  await openPdb6();
  await startFight("Ada", "Bo");
  await done(game.combat.nextRound());
  await done(game.combat.previousRound());
  await order(who("Ada"), "pdb6.spendActions", { amount: 2 });
  await done(game.combat.nextRound());
  expect(pdbState("Ada").actions).toBe(3);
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
