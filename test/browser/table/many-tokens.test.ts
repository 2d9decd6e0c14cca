import { expect, test } from "vitest";
import { openTable, ownedBy } from "../driver/table.ts";
import { CORES } from "../harness/index.ts";

const NAMES = [1, 2, 3, 4, 5, 6].map((number) => `Thug ${number}`);

/** What the bars, icons and tracker rows show of each thug, and the open sheet of one. */
async function shownTo(seat) {
  const ofThug = async (name) => [
    await seat.token(name).locator(".bar1").getAttribute("data-value"),
    await seat.token(name).locator("[data-status-id=crippled]").count(),
    await seat.trackerRow(name).locator(".sp-tracker-meters strong").allTextContents(),
  ];
  return { thugs: await Promise.all(NAMES.map(ofThug)), sheet: await seat.sheet.innerHTML() };
}

test.each(CORES)("tokens changed in one write show it everywhere, to GM and player (v%i)", async (core) => {
  const actors = [{ name: "Thug", type: "pdbEnemy", system: { life: { size: 6 } }, ...ownedBy("player1") }];
  const tokens = NAMES.map((_name, at) => ["Thug", 100 * at, 100]);
  const { world, seats, gm } = await openTable({ core, users: ["gm", "player1"], cast: { actors, scene: { tokens } } });
  await gm.startFight(...NAMES);
  for (const seat of seats) {
    await seat.show("combat");
    await seat.openInPlay("Thug 6");
  }
  await gm.screen.toggle();
  const onScreen = () =>
    Promise.all(NAMES.map((name) => gm.read(gm.screen.row(name).locator("[data-meter=life] strong"))));
  const deal = (life) =>
    gm.run(async (life) => (await game.system.api.apply(canvas.scene.tokens.contents, { life })).id, life);

  // A scratch brings no icon, whose own write would redraw everything anyway.
  const blows = [
    { life: 1, left: 5, icons: 0 },
    { life: 2, left: 3, icons: 1 },
  ];
  for (const { life, left, icons } of blows) {
    const before = await Promise.all(seats.map(shownTo));
    await world.writes();
    await deal(life);
    expect((await world.writes()).filter((write) => /Token|Actor/.test(write))).toEqual(["update Token"]);
    expect(await onScreen()).toEqual(NAMES.map(() => `${left}/6`));
    for (const [at, seat] of seats.entries()) {
      const { thugs, sheet } = await shownTo(seat);
      expect(thugs).toEqual(NAMES.map(() => [`${left}`, icons, [`${left}/6`]]));
      expect(sheet).not.toBe(before[at].sheet);
      expect(await seat.read(seat.sheet)).toMatch(new RegExp(`${left} ?/ ?6`));
    }
  }
});

test("a player who is still loading when they change sees it too", async () => {
  const module = async () => {
    if (location.search.includes("player1")) await new Promise((resolve) => (globalThis.goOnLoading = resolve));
  };
  const actors = [{ name: "Guard", type: "stardustNpc" }];
  const tokens = NAMES.map((_name, at) => ["Guard", 100 * at, 100]);
  const { gm, join } = await openTable({ module, cast: { actors, scene: { tokens } } });
  const player = await join("player1", {
    async whileLoading(page) {
      await page.waitForFunction(() => "goOnLoading" in globalThis);
      await gm.run(async () => void (await game.system.api.apply(canvas.scene.tokens.contents, { stress: 5 })));
      await page.evaluate(() => goOnLoading());
    },
  });
  expect(Object.values(await player.pools("stress"))).toEqual(NAMES.map(() => 5));
});
