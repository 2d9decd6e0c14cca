import { expect, test } from "vitest";
import { openPdb6 } from "../pdb6/cast.ts";
import { put } from "../stage/scene.ts";
import { nextTurn, startFight } from "../stage/time.ts";
import {
  createActor,
  done,
  notices,
  openStage,
  placeTokens,
  rejoinAs,
  setRule,
  system,
  update,
  USER_IDS,
  who,
  writes,
} from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";

const forecast = (fight) => done(game.system.api.forecast({ fights: 200, ...fight }));

async function refusalOf(fight) {
  await expect(forecast(fight)).rejects.toThrow();
  return notices().join();
}

/** Within four standard errors of 10,000 fights. */
const near = (chance) => expect.closeTo(chance, 1.4);

/** Each has Life 1 and one attack a turn, which hits half the time. */
async function openDuel() {
  await openStage();
  await createActor({ name: "Ada", type: "pdbCharacter", system: { bonuses: { actions: -2 } } });
  await createActor({
    name: "Rat",
    type: "pdbEnemy",
    system: { life: { size: 1 }, actions: 1, defense: 0, secondary: 1 },
  });
  return { party: [who("Ada")], enemies: [who("Rat")], fights: 10_000 };
}

test("the party acts first until a fight is under way, which then goes on from its present turn", async () => {
  const duel = await openDuel();
  expect(await forecast(duel)).toMatchObject({ win: near(2 / 3), rounds: near(4 / 3), verdict: "dangerous" });
  await startFight("Rat", "Ada");
  expect((await forecast(duel)).win).toEqual(near(1 / 3));
  await nextTurn();
  expect((await forecast(duel)).win).toEqual(near(2 / 3));
  await update("Ada", { "system.turn.spent": 1 });
  expect((await forecast(duel)).win).toEqual(near(1 / 3));
});

test("the enemies can be given the first turn, until a fight is under way", async () => {
  const duel = { ...(await openDuel()), first: "Enemies" };
  expect((await forecast(duel)).win).toEqual(near(1 / 3));
  await startFight("Ada", "Rat");
  expect((await forecast(duel)).win).toEqual(near(2 / 3));
  expect(await refusalOf({ ...duel, first: "Rat" })).toMatch(/party, enemies/);
});

test("one of the party who is named as an enemy does not also fight for the usual party", async () => {
  await openPdb6();
  expect((await forecast({ enemies: who("Bo") })).party.map(({ name }) => name)).toEqual(["Ada"]);
});

test("a Stardust duel to the first hit agrees with the odds of the rules", async () => {
  await openStage();
  const outcomes = { graze: { tier: "" }, hit: { lethal: true } };
  const items = [{ name: "Blade", type: "stardustWeapon", system: { ranged: false, accuracy: 3, outcomes } }];
  await createActor({
    name: "Kel",
    type: "stardustCharacter",
    system: { groups: [{ id: "melee", points: 1 }] },
    items,
  });
  await createActor({ name: "Guard", type: "stardustNpc", items });
  const [first, second] = [1 / 2, 5 / 16];
  const { win } = await forecast({ party: who("Kel"), enemies: who("Guard"), fights: 10_000 });
  expect(win).toEqual(near(first / (first + second - first * second)));
});

test.each([
  ["Stardust", openStardust, "Kel"],
  ["PDB-6", openPdb6, "Ada"],
])(
  "%s: it writes nothing, throws none of the table's dice, and repeats itself for one seed",
  async (_game, open, hero) => {
    await open({ scene: true });
    const fight = { party: [who(hero)], enemies: [who("Guard 1").uuid, who("Guard 2").token] };
    const world = JSON.stringify(await preview.dump());
    writes();
    client.dice.push(6);
    const first = await forecast({ ...fight, seed: 5 });
    expect(await forecast({ ...fight, seed: " 5 ", fights: "200", tactics: "Focused" })).toEqual(first);
    expect(await forecast({ ...fight, seed: 6 })).not.toEqual(first);
    expect([writes(), client.dice, client.emitted.filter(({ intent }) => intent)]).toEqual([[], [6], []]);
    expect(JSON.stringify(await preview.dump())).toBe(world);
    expect(first.party.map(({ name }) => name)).toEqual([hero]);
  },
);

test("ranged weapons are as far apart as the map has the sides, unless a distance is given", async () => {
  await openStardust();
  await placeTokens(["Kel"], ["Guard", 100]);
  const fight = { party: [who("Kel")], enemies: game.scenes.active.tokens.contents.slice(1) };
  const pointBlank = await forecast(fight);
  expect(pointBlank).toEqual(await forecast({ ...fight, metres: 2 }));
  await put(fight.enemies[0].name, 10);
  expect(await forecast(fight)).toEqual(await forecast({ ...fight, metres: null }));
  expect(await forecast(fight)).not.toEqual(pointBlank);
});

test("what cannot be rehearsed is refused with the reason", async () => {
  await openPdb6();
  const alien = await createActor({ type: "stardustNpc" });
  const guard = who("Guard");
  expect((await forecast({ enemies: Array(98).fill(guard), fights: 2 })).party).toHaveLength(2);
  expect(await refusalOf({ enemies: Array(99).fill(guard) })).toMatch(/at most 100 combatants, and this one has 101/);
  expect(await refusalOf({})).toMatch(/no enemy/);
  expect(await refusalOf({ party: [], enemies: guard })).toMatch(/nobody on the party's side/);
  expect(await refusalOf({ enemies: [guard, alien] })).toMatch(/same game/);
  expect(await refusalOf({ enemies: guard, fights: 0 })).toMatch(/number of fights/);
  expect(await refusalOf({ enemies: guard, tactics: "clever" })).toMatch(/focused, spread/);
  expect(await refusalOf({ enemies: guard, signal: new AbortController() })).toMatch(/AbortSignal/);
  expect(await refusalOf({ enemies: "Actor.nobody" })).not.toBe("");
});

test("a signal cancels it while it runs", async () => {
  await openPdb6();
  const stop = new AbortController();
  const running = game.system.api.forecast({
    enemies: Array(6).fill(who("Guard")),
    fights: 1_000_000,
    signal: stop.signal,
  });
  setTimeout(() => stop.abort(), 100);
  await expect(running).rejects.toMatchObject({ name: "AbortError" });
  expect(notices()).toEqual([]);
});

test("a player may rehearse only against those whose sheets they can read, and who are not hidden", async () => {
  await openPdb6();
  await setRule("revealEnemies", true);
  const ownership = { [USER_IDS.player1]: 2 };
  await createActor({ name: "Known", type: "pdbEnemy", ownership });
  await createActor({ name: "Lurker", type: "pdbEnemy", ownership, prototypeToken: { actorLink: true } });
  await placeTokens(["Lurker"]);
  await done(game.scenes.active.tokens.contents[0].update({ hidden: true }));
  await rejoinAs("player1");

  expect((await forecast({ enemies: who("Known") })).party).toHaveLength(2);
  for (const name of ["Guard", "Lurker"]) {
    for (const fight of [{ enemies: who(name) }, { party: who(name), enemies: who("Ada") }])
      expect(await refusalOf(fight)).toBe("You may only rehearse a fight between those whose sheets you can read.");
  }
});

test("the GM moves the verdicts with a setting", async () => {
  // Ada dies one time in three.
  const duel = await openDuel();
  const verdicts = [];
  for (const percent of [30, 50, 100, -5]) {
    await setRule("deadlyFrom", percent);
    verdicts.push((await forecast(duel)).verdict);
  }
  expect(verdicts).toEqual(["deadly", "dangerous", "risky", "deadly"]);
});

test("nobody is named as the likeliest to die at less than 1%", async () => {
  await openPdb6();
  const result = await forecast({ party: [who("Ada"), who("Bo")], enemies: [who("Guard")] });
  const remarksAt = (death) => {
    const party = result.party.map((fate, at) => ({ ...fate, death: at === 0 ? death : 0 }));
    return system().forecastRemarks({ ...result, party, likeliest: 0, stalemate: 0 });
  };
  expect([await remarksAt(0.009), await remarksAt(0.01)]).toEqual([[], ["Likeliest to die, at 1%: Ada."]]);
});
