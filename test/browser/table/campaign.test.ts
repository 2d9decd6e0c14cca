// An evening's play in each game, by clicks: a fight, its loot, a trade, a task, a week's rest and growth.
import { expect, test } from "vitest";
import { advance } from "./advance.ts";
import { GAMES, openGame } from "./cast.ts";
import { healSuggested, restFor } from "./downtime.ts";
import { dragToToken, GEAR, giveByButton, heldBy, openGear, releaseLoot, stock, takeButton, tickOf } from "./goods.ts";
import { runThreeRollTask } from "./tasks.ts";

const THROWN = { quantity: 2, usage: { spends: "itself" } };

const WAYS = {
  stardust: {
    dart: { type: "stardustWeapon", system: { ...THROWN, accuracy: 1 } },
    guard: { "system.outAt": "major" },
    hero: { "system.harms": [{ name: "Graze", tier: "minor" }], "system.strain.value": 20 },
    wounds: () => who("Ada").system.harms.length + who("Ada").system.strain.value,
    choice: "stat:dex",
    grown: () => who("Ada").system.stats.dex.value - 4,
  },
  pdb6: {
    dart: { type: "pdbGear", system: { ...THROWN, attack: { enabled: true } } },
    guard: { "system.life.size": 1, "system.defense": 0 },
    hero: { "system.skills.combat": 5, "system.skills.endurance": 5, "system.life.lost": 2 },
    wounds: () => who("Ada").system.life.lost,
    choice: "computers",
    grown: () => who("Ada").system.skills.computers - 1,
  },
};

test.each(GAMES)("$id: the party fights, loots, trades, finishes a task, rests a week and advances", async (played) => {
  const { id } = played;
  const ways = WAYS[id];
  const { gm, player1, player2 } = await openGame(played, { users: ["gm", "player1", "player2"] });
  await gm.update("Ada", ways.hero);
  await gm.update("Guard", { ...ways.guard, "system.credits": 90 });
  await stock(gm, "Ada", [{ name: "Dart", ...ways.dart }]);
  await stock(gm, "Bo", [{ name: "Map", type: GEAR[id].type }]);
  await stock(gm, "Guard", [{ name: "Ration", type: GEAR[id].type, system: { quantity: 3 } }]);

  await gm.startFight("Ada", "Bo", "Guard 1");
  await player1.target("Guard 1");
  await player1.openInPlay("Ada");
  await player1.queueDice(Array(12).fill(5));
  await player1.click(player1.sheet.locator("[data-roll]", { hasText: "Dart" }));
  await player1.submit();
  await gm.onCard("apply");
  await player1.target();
  await player1.closeAll();
  expect(await gm.run(() => who("Guard 1").system.isDefeated())).toBe(true);
  await gm.endFight();

  await releaseLoot(gm);
  await player1.click(takeButton(player1, "Ration"));
  await player1.submit();
  await player2.click(takeButton(player2, "90 credits"));
  await player2.set(player2.dialog, tickOf(player2, "Ada"), true);
  await player2.submit();

  await openGear(player1, played, "Ada");
  await dragToToken(player1, "Ration", "Bo");
  await player1.submit({ count: 2 });
  await openGear(player2, played, "Bo");
  await giveByButton(player2, "Map", 1, "Ada");
  await player1.closeAll();
  expect([await heldBy(gm, "Ada"), await heldBy(gm, "Bo"), await heldBy(gm, "Guard 1")]).toEqual([
    ["Dart ×1", "Map ×1", "Ration ×1", 45],
    ["Ration ×2", 45],
    [0],
  ]);

  expect(await runThreeRollTask(gm, player1, id, "Ada")).toEqual(["1 / 3", "2 / 3", "Full: 3 / 3"]);

  expect(await gm.run(ways.wounds)).toBeGreaterThan(0);
  await restFor(gm, id, 1, "weeks");
  await healSuggested(gm);
  expect([await gm.run(ways.wounds), await gm.run(() => game.time.worldTime)]).toEqual([0, 7 * 24 * 3600]);

  const log = await advance(gm, player1, { game: id, character: "Ada", choice: ways.choice });
  expect([await gm.run(ways.grown), log.length]).toEqual([1, 1]);
});
