import { expect, test } from "vitest";
import { openWorld } from "../browser/harness/index.ts";

test("minifying keeps the class names that worlds and macros depend on", async () => {
  const { gm } = await openWorld();
  const names = await gm.run(() => {
    const documents = ["Actor", "Item", "ChatMessage", "Combat", "Combatant"].map((name) => CONFIG[name].documentClass);
    return [...CONFIG.Dice.rolls, CONFIG.Dice.terms.d, ...documents].map(({ name }) => name);
  });
  const dice = ["SuccessPoolRoll", "StardustRoll", "Pdb6Roll", "PoolDie"];
  const documents = ["PoolActor", "PoolItem", "PoolMessage", "PoolCombat", "PoolCombatant"];
  expect(names).toEqual(expect.arrayContaining([...dice, ...documents]));
});
