import { describe, expect, test } from "vitest";
import { nearestCount, nearestOf } from "../../src/math/forecast/search.ts";
import { verdictOf } from "../../src/math/forecast/verdict.ts";
import { forecastPdb6, forecastStardust, pdb6, stardust } from "../../src/rules.ts";

const FIGHTS = 20_000;

/** Within four standard errors. */
function expectChance(counted, exact) {
  expect(Math.abs(counted - exact)).toBeLessThanOrEqual(4 * Math.sqrt((exact * (1 - exact)) / FIGHTS));
}

/** In a duel to the first hit, where these are the chances to hit in a turn. */
function expectFirstHitDuel({ win, loss, death, lengths, rounds }, first, second) {
  const ends = 1 - (1 - first) * (1 - second);
  expectChance(win, first / ends);
  expectChance(death, 1 - first / ends);
  expect(win + loss).toBeCloseTo(1, 12);
  for (const round of [1, 2, 3]) expectChance(lengths[round], ends * (1 - ends) ** (round - 1));
  expect(Math.abs(rounds - 1 / ends)).toBeLessThan((4 * Math.sqrt((1 - ends) / FIGHTS)) / ends);
}

const killing = (weapon) => ({ ...weapon, outcomes: { hit: { lethal: true }, criticalHit: { lethal: true } } });
const brawler = (life, dice, more = {}) => ({ life, baseActions: 1, attacks: [{ dice }], ...more });

describe("duels with a closed form", () => {
  test.each([{}, { repeatRerolls: false }])("Stardust, to the first hit, under %o", (house) => {
    const party = [{ weapons: [killing({ pool: 3, rerolls: 4, accuracy: 3 })] }];
    const enemies = [{ weapons: [killing({ pool: 0, rerolls: 1, accuracy: 1 })] }];
    const first = house.repeatRerolls === false ? (3 / 4) ** 3 : 99 / 128;
    expect(stardust.odds({ pool: 3, rerolls: 4, target: 3 }, house)).toBeCloseTo(first, 12);
    expectFirstHitDuel(forecastStardust({ party, enemies, fights: FIGHTS }, house), first, 7 / 16);
  });

  test("Stardust, where armour raises the Effort and a minion falls to a harm that armour has lessened", () => {
    const armour = [
      { affects: "effortAgainst", value: 1 },
      { affects: "harmTaken", value: -1 },
    ];
    const club = { pool: 1, accuracy: 1, outcomes: { graze: { tier: "minor" }, hit: { tier: "major" } } };
    const enemies = [{ outAt: "minor", modifiers: armour, weapons: [killing({ pool: 2, accuracy: 2 })] }];
    expectFirstHitDuel(forecastStardust({ party: [{ weapons: [club] }], enemies, fights: FIGHTS }), 1 / 3, 1 / 4);
  });

  test("Stardust, with two shots left", () => {
    const party = [
      { supplies: { slugs: 5 }, weapons: [killing({ pool: 1, accuracy: 1, spends: [{ supply: "slugs", count: 2 }] })] },
    ];
    const { win, stalemate, loss } = forecastStardust({ party, enemies: [{}], fights: FIGHTS });
    expectChance(win, 3 / 4);
    expect([loss, win + stalemate]).toEqual([0, 1]);
  });

  test("PDB-6, to the first hit, with two actions against one", () => {
    const fight = { party: [brawler(1, 2, { baseActions: 2, defense: 1 })], enemies: [brawler(1, 3)], fights: FIGHTS };
    expectFirstHitDuel(forecastPdb6(fight), 15 / 16, 1 / 2);
    const second = forecastPdb6({ ...fight, order: [1, 0] });
    expectChance(second.win, 15 / 31);
  });

  test("PDB-6, where the first wound cripples and takes the only action", () => {
    // One die deals 1 at best, so whoever is hit first has Life 1 of 2 and never attacks again.
    const { win, party } = forecastPdb6({ party: [brawler(2, 1)], enemies: [brawler(2, 1)], fights: FIGHTS });
    expectChance(win, 2 / 3);
    expectChance(party[0].wounds.life / 2, 1 / 3);
  });

  test("PDB-6, where a death save spares some of the beaten", () => {
    const fight = { party: [brawler(1, 1, { saveDice: 3 })], enemies: [brawler(1, 1)], fights: FIGHTS };
    const { loss, death, party } = forecastPdb6(fight, { deathSave: true });
    expectChance(loss, 1 / 3);
    expectChance(death, (1 - pdb6.odds({ dice: 3, needed: 2 })) / 3);
    expect(party[0].down).toBe(loss);
  });
});

const BRAWL = {
  party: [brawler(4, 4, { name: "Ada", baseActions: 3 }), brawler(2, 4, { name: "Bo", baseActions: 3 })],
  enemies: Array(3).fill(brawler(2, 3, { baseActions: 2 })),
  fights: 2000,
};

test("the same seed gives the same forecast, and another seed another", () => {
  const given = structuredClone(BRAWL);
  expect(forecastPdb6({ ...given, seed: 7 })).toEqual(forecastPdb6({ ...given, seed: "7" }));
  expect(forecastPdb6({ ...given, seed: 7 })).not.toEqual(forecastPdb6({ ...given, seed: 8 }));
  expect(given).toEqual(BRAWL);
});

test("it names the frailer as likeliest to die, wherever they are listed", () => {
  for (const party of [BRAWL.party, BRAWL.party.toReversed()]) {
    const forecast = forecastPdb6({ ...BRAWL, party });
    expect(forecast.party[forecast.likeliest].name).toBe("Bo");
    expect(forecast.margin).toBeCloseTo(0.0219, 4);
  }
});

test("focused attacks fell one before the next is hurt, and spread ones go round", () => {
  const dummies = Array(2).fill({ life: 6, attacks: [] });
  // Thirty dice all but always deal 3, and there are two arrows.
  const archer = {
    life: 1,
    baseActions: 2,
    supplies: { arrows: 2 },
    attacks: [{ dice: 30, spends: [{ supply: "arrows", count: 1 }] }],
  };
  const deathsWith = (tactics) => forecastPdb6({ party: dummies, enemies: [archer], fights: 200, tactics }).death;
  expect(deathsWith("focused")).toBeGreaterThan(0.97);
  expect(deathsWith("spread")).toBe(0);
});

test("a fight in which nobody can be hurt, or that never ends, is a stalemate", () => {
  const wall = brawler(3, 1, { defense: 9 });
  const troll = brawler(50, 1, { regeneration: [{ pool: "life", amount: 3 }] });
  for (const forecast of [
    forecastPdb6({ party: [wall], enemies: [wall] }),
    forecastPdb6({ party: [troll], enemies: [troll], fights: 50 }),
    forecastStardust({ party: [{}], enemies: [{}] }),
  ])
    expect(forecast).toMatchObject({ verdict: "stalemate", stalemate: 1, win: 0, death: 0, rounds: 100, lengths: [] });
});

test("whoever is dead already is no death of this fight, and a side that is down has lost", () => {
  const corpse = { life: { value: 0, max: 3 } };
  const fight = { party: [corpse, brawler(3, 3)], enemies: [corpse], fights: 10 };
  expect(forecastPdb6(fight)).toMatchObject({ win: 1, death: 0, rounds: 0, likeliest: null, verdict: "trivial" });
  expect(forecastPdb6({ ...fight, party: [corpse], enemies: [brawler(3, 3)] })).toMatchObject({ loss: 1, death: 0 });
});

test("nobody pays for a power with their last Stamina", () => {
  const power = { rest: "uses", staminaWhenSpent: true };
  const mage = { life: 3, stamina: 1, supplies: { uses: 0 }, attacks: [{ dice: 6, power }] };
  expect(forecastPdb6({ party: [mage], enemies: [{ life: 1 }], fights: 10 }).stalemate).toBe(1);
});

test("100 combatants fight, and 101 are refused", () => {
  const crowd = (count) => ({ party: [brawler(3, 3)], enemies: Array(count).fill(brawler(1, 2)), fights: 5 });
  expect(forecastPdb6(crowd(99)).loss).toBe(1);
  expect(() => forecastPdb6(crowd(100))).toThrow(/combatants is limited to 100, not 101/);
});

test.each([
  [{ party: [] }, /fight\.party\.length must be 1 or more/],
  [{ enemies: undefined }, /fight\.enemies must be a list/],
  [{ fights: 0 }, /fight\.fights must be 1 or more/],
  [{ fights: "many" }, /fight\.fights must be a whole number/],
  [{ tactics: "clever" }, /fight\.tactics must be one of focused, spread/],
  [{ order: [0, 0, 1, 2, 3] }, /fight\.order must hold each place/],
  [{ party: [{}] }, /fight\.party\[0\]\.life must be an object/],
  [{ party: [brawler(3, NaN)] }, /fight\.party\[0\]\.attacks\[0\]\.dice must be a whole number/],
])("%o is refused by name", (spoiled, message) => {
  expect(() => forecastPdb6({ ...BRAWL, ...spoiled })).toThrow(message);
});

test("a Stardust weapon is checked too", () => {
  const fight = { party: [{ weapons: [{ accuracy: 2, outcomes: { hit: { tier: "huge" } } }] }], enemies: [{}] };
  expect(() => forecastStardust(fight)).toThrow(/weapons\[0\]\.outcomes\.hit\.tier must be one of/);
});

test.each([
  [0.009, 0, 0, "trivial"],
  [0.01, 0, 0, "easy"],
  [0, 0.05, 0, "risky"],
  [0.2, 0.1, 0.4, "dangerous"],
  [0.1, 0, 0.5, "stalemate"],
  [0.5, 0, 0.5, "deadly"],
])("a death at %f, defeat at %f and a stalemate at %f is %s", (death, loss, stalemate, verdict) => {
  expect(verdictOf({ death, loss, stalemate })).toBe(verdict);
});

test.each([
  [0.1, 10],
  [0.234, 23],
  [0.236, 24],
  [0, 1],
  [2, 96],
])("the number of enemies nearest to a chance of %f is found in few tries", async (wanted, count) => {
  const tried = [];
  const chanceWith = async (enemies) => (tried.push(enemies), enemies / 100);
  expect(await nearestCount(chanceWith, wanted, 96)).toEqual({ choice: count, chance: count / 100 });
  expect(tried.length).toBeLessThanOrEqual(13);
});

test.each([
  [[0, 0, 0, 0.3, 1], 0.1, 2],
  [[0, 0.6, 0.6, 1, 1], 0.5, 1],
])("of tiers with the chances %j, the nearest to %f is the one next to that danger", (chances, wanted, tier) => {
  const tried = chances.map((chance, choice) => ({ choice, chance }));
  expect(nearestOf(tried, wanted).choice).toBe(tier);
});

test("a member that a fighter cannot hold is named, since ignoring it would give a wrong forecast", () => {
  const thug = { life: 2, attacks: [{ dice: 3 }] };
  expect(() => forecastPdb6({ party: [{ life: 4, attack: [{ dice: 4 }] }], enemies: [thug] })).toThrow(
    /fight\.party\[0\]\.attack is not one of .*attacks/,
  );
  expect(() => forecastStardust({ party: [{}], enemies: [thug] })).toThrow(/fight\.enemies\[0\]\.life is not one of/);
});
