import { expect, test } from "vitest";
import { apply, lastCard, linesOf } from "../stage/cards.ts";
import { orderAll, undo } from "../stage/intents.ts";
import { advance, endFight, HOUR, nextTurn, startFight } from "../stage/time.ts";
import { setRule, update, who, writes } from "../stage/world.ts";
import { feat, openPdb6, rollWith, stateOf } from "./cast.ts";

const regeneration = (per) =>
  feat("Regrowth", { kind: "trait", trait: "regeneration", regeneration: { amount: 1, per } });

/** What the Rest window orders, given the Life that each regains. */
function rest(hours, regained) {
  const until = game.time.worldTime + hours * HOUR;
  const steps = Object.entries(regained).map(([name, life]) => [who(name), "pdb6.rest", { life, until }]);
  return orderAll(steps, { seconds: hours * HOUR });
}

test("the party rests under one receipt and one Undo", async () => {
  await openPdb6({ ada: { life: { lost: 3 }, stamina: { lost: 2 }, sanity: { lost: 1 } } });
  await setRule("pdb6-healing", "atRest");
  await update("Bo", { "system.life.value": 3 });
  await apply(await rollWith("Ada", "heal", [6, 6, 4], { at: ["Bo"] }));
  expect(stateOf("Bo")).toMatchObject({ life: 3 });

  const receipt = await rest(8, { Ada: 2, Bo: 0 });
  expect(linesOf(receipt)).toEqual([
    "Life 1 → 3",
    "Stamina 2 → 4",
    "No longer Crippled",
    "No longer Tired",
    "Life 3 → 4",
  ]);
  expect(stateOf("Ada")).toMatchObject({ life: 3, stamina: 4, sanity: 2, icons: [] });
  expect(game.time.worldTime).toBe(8 * HOUR);

  await undo(receipt);
  expect(stateOf("Ada")).toMatchObject({ life: 1, stamina: 2, icons: ["crippled", "tired"] });
  expect([game.time.worldTime, stateOf("Bo").life, who("Bo").system.mending]).toEqual([0, 3, 1]);
});

test("a Doctor check cannot raise the dead, and a weak one does not stop bleeding", async () => {
  await openPdb6();
  await update("Bo", { "system.life.value": 4, "system.conditions": ["bleeding"] });
  await apply(await rollWith("Ada", "heal", [4, 4, 1], { at: ["Bo"], needed: 3 }));
  expect(stateOf("Bo")).toMatchObject({ life: 5, icons: ["bleeding"] });
  await update("Bo", { "system.life.value": 0 });
  await apply(await rollWith("Ada", "heal", [6, 6, 6], { at: ["Bo"] }));
  expect(linesOf(lastCard()).join()).toContain("past help");
  expect(stateOf("Bo")).toMatchObject({ life: 0 });
});

test("regeneration counts each hour since the wound once", async () => {
  await openPdb6({ items: [regeneration("hour")] });
  await advance(10 * HOUR);
  await update("Ada", { "system.life.value": 1 });
  writes();
  await advance(HOUR / 2);
  expect(writes()).not.toContain("update Actor");
  await advance(HOUR / 2);
  expect(stateOf("Ada").life).toBe(2);
  await advance(-HOUR);
  await advance(HOUR);
  expect(stateOf("Ada").life).toBe(2);
  await advance(365 * 24 * HOUR);
  expect(stateOf("Ada").life).toBe(4);
});

test("regeneration by the turn runs as each turn starts", async () => {
  await openPdb6({ items: [regeneration("turn")], ada: { life: { lost: 3 } } });
  await startFight("Guard", "Ada");
  expect(stateOf("Ada").life).toBe(1);
  await nextTurn();
  expect(linesOf(lastCard())).toContain("Regenerates: Life 1 → 2");
});

test("a rest that was undone regenerates again when it is taken again", async () => {
  await openPdb6({ items: [regeneration("hour")], ada: { life: { lost: 3 } } });
  for (const attempt of ["first", "second"]) {
    const receipt = await rest(2, { Ada: 0 });
    expect(stateOf("Ada"), attempt).toMatchObject({ life: 3 });
    await undo(receipt);
    expect(stateOf("Ada"), attempt).toMatchObject({ life: 1 });
  }
});

test("someone revived by hand does not regenerate for the hours of lying dead", async () => {
  await openPdb6({ ada: { life: { lost: 4 } }, items: [regeneration("hour")] });
  await advance(5 * HOUR);
  await update("Ada", { "system.life.value": 1 });
  await advance(HOUR);
  expect(stateOf("Ada").life).toBe(2);
});

test("regeneration by the turn goes on outside a fight, by the minute, and any rest completes it", async () => {
  await openPdb6({ items: [regeneration("turn")], ada: { life: { lost: 3 } } });
  for (const hours of [8, 0]) {
    const receipt = await rest(hours, { Ada: 0 });
    expect(stateOf("Ada").life).toBe(4);
    await undo(receipt);
    expect(stateOf("Ada").life).toBe(1);
  }
  await advance(60);
  expect(stateOf("Ada").life).toBe(2);

  await startFight("Guard", "Ada");
  await advance(HOUR);
  await endFight();
  await advance(59);
  expect(stateOf("Ada").life).toBe(2);
});
