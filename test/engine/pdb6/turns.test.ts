import { expect, test, vi } from "vitest";
import { apply, buttonOf, edit, linesOf, queueDice, roll } from "../stage/cards.ts";
import { order, send, undo } from "../stage/intents.ts";
import { nextTurn, previousTurn, startFight } from "../stage/time.ts";
import { done, notices, setRule, who } from "../stage/world.ts";
import { openPdb6, rollWith, stateOf } from "./cast.ts";

const actionsLeft = () => stateOf("Ada").actions;

test("actions are spent only in a fight, warn when short, come back on Undo, and can be drained", async () => {
  await openPdb6();
  const takeTwo = () => rollWith("Ada", "agility", [4], { pace: "twoActions", actions: 2 });
  await roll("Ada", "agility", [4]);
  expect(actionsLeft()).toBe(3);
  await startFight("Ada", "Guard");
  await takeTwo();
  expect(actionsLeft()).toBe(1);
  const short = await takeTwo();
  expect(short.system.data.warnings.join()).toContain("Not enough actions");
  expect(linesOf(short)).toEqual(["That is more actions than were left"]);
  await undo(short);
  expect(actionsLeft()).toBe(1);
  await order(who("Ada"), "pdb6.spendActions", { amount: -2 });
  await order(who("Ada"), "pdb6.grantAction");
  expect(actionsLeft()).toBe(4);

  await nextTurn();
  await apply(await rollWith("Guard", "attack", [4, 4, 4], { at: ["Ada"], pool: "actions" }));
  await nextTurn();
  expect(actionsLeft()).toBe(1);
  await nextTurn(2);
  expect(actionsLeft()).toBe(3);
});

test("winding the tracker back and on bleeds once and refills nothing", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await roll("Ada", "combat", [4, 4, 4, 4]);
  await nextTurn();
  await roll("Bo", "agility", [4]);
  await previousTurn();
  await nextTurn();
  expect(stateOf("Ada")).toMatchObject({ life: 3, actions: 1 });
  expect(stateOf("Bo")).toMatchObject({ actions: 2 });
});

test("a turn that version 0.1.0 played is not played again after a rewind", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  const { life } = stateOf("Ada");
  await done(game.combat.update({ [`flags.stardust-pdb6.lastRound.${game.combat.combatant.id}.end`]: 1 }));
  await nextTurn();
  expect(stateOf("Ada").life).toBe(life);
  await nextTurn(2);
  expect(stateOf("Ada").life).toBe(life - 1);
});

test("a defensive action protects an ally until its giver's next turn starts", async () => {
  await openPdb6();
  await startFight("Ada", "Bo", "Guard");
  await rollWith("Ada", "combat", [6, 6, 6, 6], { purpose: "guard", at: ["Bo"] });
  expect(stateOf("Bo").defense).toBe(3);
  for (const [kind, value] of Object.entries({ halfCover: 1, fullCover: 2, shield: 1 })) {
    await order(who("Bo"), "pdb6.guard", { kind, value, actions: 1 }, { from: "player2" });
  }
  expect(who("Bo").system.guards.map(({ kind }) => kind)).toEqual(["fullCover", "shield"]);
  expect(stateOf("Bo").defense).toBe(5);

  await nextTurn(2);
  expect(stateOf("Bo").defense).toBe(3);
  await nextTurn();
  expect(stateOf("Bo").defense).toBe(0);
});

test("a card from an earlier turn changes neither this turn's actions nor its Defense", async () => {
  await openPdb6({ ada: { skills: { agility: 3, endurance: 4 } } });
  await startFight("Ada", "Guard");
  const old = await rollWith("Ada", "agility", [5, 5, 1], { purpose: "guard" });
  expect(stateOf("Ada")).toMatchObject({ actions: 2, defense: 1 });
  await nextTurn(2);
  await roll("Ada", "agility", [4, 1, 1]);
  expect(await send("undo", buttonOf(old, "actions0"))).toBeNull();
  await edit(old, "correction", 3);
  expect(stateOf("Ada")).toMatchObject({ actions: 2, defense: 0 });
  expect(linesOf(old).join()).toContain("That turn is over");
});

test("an ambush is sprung once, and a rest in a fight says what it ends", async () => {
  await openPdb6();
  await startFight("Ada", "Guard");
  await order(who("Ada"), "pdb6.ambush", { what: "combat" });
  const [{ id: ambush }] = who("Ada").system.ambushes;
  const spring = () => rollWith("Ada", "attack", [], { ambush });
  await spring();
  expect(actionsLeft()).toBe(2);
  expect((await spring()).system.data.warnings.join()).toContain("That ambush is over");
  expect(actionsLeft()).toBe(1);
  expect(linesOf(await order(who("Ada"), "pdb6.rest")).join()).toMatch(/Actions refill.*still in a fight/);
});

test("an ambush lapses at its owner's next turn", async () => {
  await openPdb6();
  await startFight("Guard", "Ada");
  await order(who("Guard"), "pdb6.ambush", { what: "combat", trigger: "Secret plan" });
  await nextTurn();
  expect(who("Guard").system.ambushes).toMatchObject([{ trigger: "Secret plan" }]);
  await nextTurn();
  expect(who("Guard").system.ambushes).toEqual([]);
});

test("initiative is the successes of the chosen skill, less conditions", async () => {
  await openPdb6({ ada: { conditions: ["distracted"] } });
  await setRule("pdb6-initiative", "reasoning");
  await startFight("Ada");
  for (const [faces, initiative] of [
    [[6, 6, 2], 2],
    [[1, 1, 1], 0],
  ]) {
    queueDice(faces);
    await done(game.combat.rollInitiative([game.combat.turns[0].id]));
    expect(game.combat.turns[0].initiative).toBe(initiative);
  }
});

test("a fight may end while a turn's events are being written", async () => {
  await openPdb6();
  await startFight("Ada", "Guard");
  // It ends just ahead of the note of the turn.
  vi.spyOn(game.combat, "_preUpdate").mockImplementation(async (changes) => {
    if (changes.flags) await game.combat.delete();
  });
  await nextTurn();
  // Foundry reports the write that came too late; we add no error of our own.
  expect(notices()).toEqual([expect.stringMatching(/^Combat .* does not exist/)]);
});
