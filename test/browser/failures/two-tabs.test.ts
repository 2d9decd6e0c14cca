// A GM has the world open twice, and exactly one of the tabs writes.
import { describe, expect, test } from "vitest";
import { openTable, ownedBy } from "../driver/table.ts";
import { openStardust } from "../stardust/table.ts";
import { hurtOf, openStage } from "./cards.ts";

/** No tab loses patience unless the test says so, however slow the machine is. */
const stallTimers = () => timers.stall(1000);

const PLACES = [
  { where: "in one browser", isElsewhere: false },
  { where: "on two devices", isElsewhere: true },
];

async function openTwice(isElsewhere: boolean, open = openStardust, module?) {
  const table = await open({ users: ["gm", "player1"], module: [stallTimers, module ?? []].flat() });
  const second = await table.join("gm", { isElsewhere });
  await table.world.writes();
  return { ...table, first: table.gm, second };
}

/** Does not wait for the answer, which a held tab cannot give. */
const deal = (seat, amounts) => seat.run((amounts) => void game.system.api.apply(who("Kel"), amounts), amounts);
const metersOf = async (seat) => (await seat.state("Kel")).slice(0, 2);
const iconsOf = (seat, name) => seat.run((name) => who(name).effects.map(({ statuses }) => [...statuses].join()), name);
const cardCount = (seat) => seat.run(() => game.messages.size);

/** The tab will leave as in a crash or a power cut, with no last word. */
const dieSilently = () => addEventListener("pagehide", (event) => event.stopImmediatePropagation());

describe.each(PLACES)("$where", ({ isElsewhere }) => {
  test.each(["first", "second"])("every blow lands once when the %s tab is slow", async (which) => {
    const table = await openTwice(isElsewhere);
    const { player1, second, [which]: slow } = table;
    await slow.client.hold();
    await deal(player1, { stress: 5, strain: 10 });
    await player1.run(() => {
      for (let blow = 0; blow < 10; blow++) void game.system.api.apply(who("Kel"), { stress: 1 });
      void who("Kel").toggleStatusEffect("prone", { active: true });
    });
    await slow.losePatience();
    await slow.step(slow.client.release());
    for (const seat of [table.first, second, player1]) {
      expect([await metersOf(seat), await iconsOf(seat, "Kel"), await cardCount(seat)]).toEqual([
        [15, 10],
        ["prone"],
        11,
      ]);
    }
    expect([await second.client.writes(), await player1.notifications()]).toEqual([[], []]);
  });

  test.each(["closes", "reloads"])("the other tab takes over at once when the leading one %s", async (how) => {
    const { world, first, second, player1 } = await openTwice(isElsewhere);
    await first.step(how === "closes" ? world.leave(first.client) : first.client.reload());
    await deal(player1, { stress: 5 });
    expect(await metersOf(player1)).toEqual([5, 0]);
    expect(await second.client.writes()).toContain("update Actor");
    expect(await world.writes()).toEqual([]);
  });

  test("the other tab takes over from one that died, and does what was asked meanwhile", async () => {
    const { world, first, second, player1 } = await openTwice(isElsewhere, openStardust, dieSilently);
    await world.leave(first.client);
    await deal(player1, { stress: 5 });
    expect(await metersOf(player1)).toEqual([0, 0]);
    await second.losePatience();
    expect([await metersOf(player1), await cardCount(player1)]).toEqual([[5, 0], 1]);
  });

  test("a tab that opens in the middle of a change leaves it to the one that began it", async () => {
    const { gm, player1, join } = await openStardust({
      users: ["gm", "player1"],
      kel: { stress: { value: 20 } },
      module: stallTimers,
    });
    await gm.client.hold("Actor");
    await gm.run(() => void game.system.api.passTime({ hours: 1 }));
    await deal(player1, { stress: 5 });
    const second = await join("gm", { isElsewhere });
    await gm.step(gm.client.release());
    expect([await metersOf(second), await cardCount(second), await second.client.writes()]).toEqual([[21, 0], 2, []]);
  });
});

test("turns, the clock and a species' feats take effect once, whichever tab starts them", async () => {
  const { first, second } = await openTwice(false, openStage);
  await first.update("Ada", { "system.conditions": ["bleeding"] });
  await first.startFight("Ada", "Thug 1");
  for (const [done, seat] of [first, second].entries()) {
    await seat.nextTurn(2);
    await seat.run(async () => void (await game.time.advance(3600)));
    await seat.run(async () => void (await game.system.api.passTime({ hours: 1 })));
    expect([await hurtOf(seat, "Ada"), await hurtOf(seat, "Kel")]).toEqual([21 + done, 18 - 2 * done]);
    await seat.run(async (name) => {
      const { uuid } = await Item.create({ name: "Keen", type: "pdbFeat" });
      const hero = await Actor.create({ name, type: "pdbCharacter" });
      const system = { feats: [{ id: "keen", uuid, name: "Keen" }] };
      await hero.createEmbeddedDocuments("Item", [{ name: "Elf", type: "pdbSpecies", system }]);
    }, `Hero ${done}`);
    expect(await seat.run((name) => who(name).items.map((item) => item.name), `Hero ${done}`)).toEqual(["Elf", "Keen"]);
  }
  expect([await iconsOf(second, "Ada"), await second.run(() => game.time.worldTime)]).toEqual([["bleeding"], 4 * 3600]);
});

test("the tabs agree where browsers offer no locks, as over plain HTTP", async () => {
  // The preview's own server needs them to join, which it has done before `init`.
  const module = () => void Hooks.once("init", () => delete Navigator.prototype.locks);
  const { world, first, second, player1 } = await openTwice(false, openStardust, module);
  await deal(second, { stress: 5 });
  await first.step(world.leave(first.client));
  await deal(player1, { stress: 5 });
  expect([await metersOf(player1), await second.run(() => "locks" in navigator)]).toEqual([[10, 0], false]);
});

test("a blow to six is finished, and can be undone, when the GM reloads after three of them", async () => {
  const actors = [
    ...["Ada", "Bo", "Cy"].map((name) => ({ name, type: "stardustCharacter", ...ownedBy("player1") })),
    { name: "Guard", type: "stardustNpc" },
  ];
  const tokens = ["Ada", "Bo", "Cy", "Guard", "Guard", "Guard"].map((name, at) => [name, 100 * at, 100]);
  const { gm } = await openTable({ cast: { actors, scene: { tokens } } });
  const stresses = async () => Object.values(await gm.pools("stress"));
  await gm.client.hold("Actor");
  await gm.run(() => void game.system.api.apply(canvas.scene.tokens.contents, { stress: 5 }));
  for (let write = 0; write < 3; write++) await gm.step(gm.client.releaseOne());
  expect(await stresses()).toEqual([0, 0, 0, 5, 5, 5]);
  await gm.reload();
  expect([await stresses(), await cardCount(gm)]).toEqual([[5, 5, 5, 5, 5, 5], 1]);
  await gm.clickUnseen(gm.action("undoAll"));
  expect(await stresses()).toEqual([0, 0, 0, 0, 0, 0]);
});
