// Previous Turn takes back what the turns' events did, or says what stayed.
import { expect, test } from "vitest";
import { openPdb6, stateOf as pdbState } from "../pdb6/cast.ts";
import { lastCard, linesOf } from "../stage/cards.ts";
import { deal, order, send, undo } from "../stage/intents.ts";
import { nextTurn, previousTurn, startFight } from "../stage/time.ts";
import { done, setRule, update, who } from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";

const hurt = (amounts, name = "Kel") => deal(who(name), amounts);
const whatStayed = () =>
  game.messages.contents.flatMap(({ type, system }) => (type === "note" ? system.data.lines : []));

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

test("a round that is played again refills actions again", async () => {
  await openPdb6();
  await startFight("Ada", "Bo");
  await done(game.combat.nextRound());
  await done(game.combat.previousRound());
  await order(who("Ada"), "pdb6.spendActions", { amount: 2 });
  await done(game.combat.nextRound());
  expect(pdbState("Ada").actions).toBe(3);
});
