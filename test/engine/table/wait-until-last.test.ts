// Waiting lasts for one round, and the GM's moves for good, however the two are mixed.
import { expect, test } from "vitest";
import { send } from "../stage/intents.ts";
import { nextTurn, startFight } from "../stage/time.ts";
import { createActor, done, openStage, who } from "../stage/world.ts";

const order = () => game.combat.turns.map(({ name }) => name).join("");
const idOf = (name) => game.combat.turns.find((one) => one.name === name)?.id;

const wait = (name) => () => send("wait", { combat: game.combat.id, combatant: idOf(name) });
const move = (name, before?) => () =>
  send("move", { combat: game.combat.id, combatant: idOf(name), before: idOf(before) });
const join = (name, initiative) => () =>
  done(game.combat.createEmbeddedDocuments("Combatant", [{ actorId: who(name).id, initiative }]));

test.each([
  ["the GM raises another row", [wait("A"), move("D", "C")], "BDCA", "ABDC"],
  ["the GM raises a row past the waiter's usual place", [wait("B"), move("C", "A")], "CADB", "CABD"],
  ["the GM drags a row below the waiter", [wait("A"), move("C")], "BDAC", "ABDC"],
  ["the GM raises the waiter by one", [wait("A"), move("A", "D")], "BCAD", "ABCD"],
  ["the GM puts the waiter first", [wait("C"), move("C", "A")], "CABD", "CABD"],
  ["the GM swaps two waiters", [wait("A"), wait("C"), move("C", "A")], "BDCA", "ABCD"],
  ["somebody joins", [wait("A"), join("E", 2.5)], "BCEDA", "ABCED"],
  ["somebody joins and waits too", [wait("A"), join("E", 2.5), wait("E")], "BCDAE", "ABCED"],
])("waiting until last is for one round when %s", async (_case, steps, thisRound, nextRound) => {
  await openStage();
  for (const name of "ABCDE") await createActor({ name, type: "pdbCharacter" });
  await startFight("A", "B", "C", "D");
  for (const step of steps) await step();
  expect(order()).toBe(thisRound);
  await nextTurn(thisRound.length - game.combat.turn);
  expect([game.combat.round, order(), game.combat.combatant.name]).toEqual([2, nextRound, nextRound[0]]);
});
