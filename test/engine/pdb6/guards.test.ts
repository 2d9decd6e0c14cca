import { expect, test } from "vitest";
import { edit } from "../stage/cards.ts";
import { deal, undo } from "../stage/intents.ts";
import { advance, HOUR, passTime, startFight } from "../stage/time.ts";
import { who } from "../stage/world.ts";
import { openPdb6, rollWith, stateOf } from "./cast.ts";

const parryForBo = () => rollWith("Ada", "combat", [4, 4, 4, 4], { purpose: "guard", at: ["Bo"] });

test.each(["life", "stamina"])("a parry for an ally ends when its giver has no %s left", async (pool) => {
  await openPdb6();
  await startFight("Ada", "Guard");
  await parryForBo();
  const blow = await deal(who("Ada"), { [pool]: 4 });
  expect([stateOf("Bo").defense, who("Ada").system.overview().readied]).toEqual([0, []]);
  await undo(blow);
  expect(stateOf("Bo").defense).toBe(2);
});

test("the clock ends a defensive action outside a fight, and only there", async () => {
  await openPdb6();
  await advance(HOUR);
  const card = await parryForBo();
  await advance(30);
  expect(stateOf("Bo").defense).toBe(2);
  await undo(await passTime(48));
  expect(stateOf("Bo").defense).toBe(2);
  await passTime(48);
  expect(stateOf("Bo").defense).toBe(0);
  await edit(card, "correction", 2);
  expect(stateOf("Bo").defense).toBe(0);

  await startFight("Ada", "Guard");
  await parryForBo();
  await advance(HOUR);
  expect(stateOf("Bo").defense).toBe(2);
});
