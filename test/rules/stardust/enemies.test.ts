import { describe, expect, test } from "vitest";
import { enemyFigures, ROLES, THREATS } from "../../../src/stardust/rules/enemies.ts";
import { armourFor, menaceOf, weaponFor } from "../../../src/stardust/rules/enemy-kit.ts";

const wound = (tier, strain) => ({ tier, strain, stress: 0, lethal: false });
const weapon = (name, [near, far], tier, strain, more = {}) => ({
  name,
  ranged: far !== "melee",
  rifle: false,
  sniper: false,
  blast: 0,
  accuracy: 3,
  fixedPool: null,
  effective: { near, far },
  modifiers: [],
  outcomes: {
    criticalMiss: wound("", 0),
    miss: wound("", 0),
    graze: wound("", strain / 4),
    hit: wound(tier, strain),
    criticalHit: wound(tier, strain * 2),
  },
  ...more,
});
const [MELEE, NEAR, FAR] = [
  ["melee", "melee"],
  ["pointBlank", "close"],
  ["medium", "far"],
];
const ARMOURY = [
  weapon("Klinge", MELEE, "major", 16),
  weapon("Stock", MELEE, "minor", 4),
  weapon("Netz", MELEE, "", 0),
  weapon("Brenner", NEAR, "major", 20),
  weapon("Nadler", NEAR, "minor", 8),
  weapon("Lanze", FAR, "major", 20, { rifle: true }),
  weapon("Werfer", FAR, "critical", 40, { blast: 4 }),
];
const gear = (name, affects, value, group) => ({
  name,
  modifiers: [{ affects, value, scope: group ? "group" : "always", subject: group ?? "" }],
});

describe("an enemy's figures", () => {
  test("put the threat's best figure in the stat that its weapon rolls", () => {
    expect(enemyFigures("brawler", "elite").stats).toEqual({ str: 6, dex: 5, int: 4, per: 4, cha: 4 });
    expect(enemyFigures("brawler", "elite", "int").stats).toEqual({ str: 4, dex: 5, int: 6, per: 4, cha: 4 });
    expect(enemyFigures("leader", "regular").stats).toMatchObject({ dex: 4, cha: 5 });
  });

  test("make minions of the weak", () => {
    const outAt = THREATS.map((threat) => enemyFigures("gunner", threat).outAt);
    expect(outAt).toEqual(["minor", "major", "critical", "", ""]);
  });
});

describe("an enemy's weapon", () => {
  const names = (threat, all = ARMOURY) => ROLES.map((role) => weaponFor(role, threat, all)?.name);

  test("suits its role by figures alone, and is never a harmless one", () => {
    expect(names("rabble")).toEqual(["Stock", "Nadler", "Lanze", "Werfer", "Nadler"]);
    expect(names("nemesis")).toEqual(["Klinge", "Brenner", "Lanze", "Werfer", "Brenner"]);
  });

  test("is whatever there is in a small library, and nothing in an empty one", () => {
    for (const only of ARMOURY) expect(names("veteran", [only])).toEqual(ROLES.map(() => only.name));
    expect(names("veteran", [])).toEqual(ROLES.map(() => undefined));
  });

  test.each(ROLES)("makes each threat of %s worse than the last", (role) => {
    const menace = THREATS.map((threat) => menaceOf(weaponFor(role, threat, ARMOURY), threat));
    for (const [at, next] of menace.slice(1).entries()) expect(next).toBeGreaterThan(menace[at]);
  });

  test("can be weighed with a Pool past the limit", () => {
    const modifiers = [{ affects: "pool", value: 10_000, scope: "always", subject: "" }];
    expect(menaceOf(weapon("Sonne", FAR, "", 10, { modifiers }), "rabble")).toBeCloseTo(20);
  });
});

describe("an enemy's armour", () => {
  const shield = gear("Schild", "effortAgainst", 1, "melee");
  const all = [gear("Platte", "harmTaken", -1), shield, gear("Weste", "strainTaken", -4), gear("Seil", "pool", 1)];
  const names = (role, from = all) => THREATS.map((threat) => armourFor(role, threat, from)?.name ?? "");

  test("grows with the threat, sooner for a heavy and later for a marksman", () => {
    expect(names("gunner")).toEqual(["", "", "Weste", "Weste", "Platte"]);
    expect(names("heavy")).toEqual(["", "Weste", "Weste", "Platte", "Platte"]);
    expect(names("marksman")).toEqual(["", "", "", "Weste", "Weste"]);
  });

  test("is a shield only when there is no suit, and never gear that does not protect", () => {
    expect(names("gunner", [shield]).at(-1)).toBe("Schild");
    expect(names("gunner", [gear("Seil", "pool", 1), gear("Fluch", "strainTaken", 3)]).at(-1)).toBe("");
  });
});
