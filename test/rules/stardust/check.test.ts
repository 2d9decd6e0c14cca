import { describe, expect, test } from "vitest";
import { canReroll, planCheck, scoreCheck } from "../../../src/stardust/rules/check.ts";
import { standingBonus } from "../../../src/stardust/rules/modifiers.ts";
import { adjustCheck, modifiedPart } from "../../../src/stardust/rules/modified-check.ts";
import { odds, successDistribution } from "../../../src/stardust/rules/odds.ts";
import { isSkillCalled, skillRerolls } from "../../../src/stardust/rules/skills.ts";
import { parseStat } from "../../../src/stardust/rules/stats.ts";

/** Plays out every sequence of faces, spending rerolls as a player would. */
function enumerate(check, house) {
  const plan = planCheck(check, house);
  const faces = [1, 2, 3, 4, 5, 6];
  const throws = plan.keepLower ? faces.flatMap((a) => faces.map((b) => Math.min(a, b))) : faces;
  const totals = Array(plan.dice + 1).fill(0);
  const play = (dice, rerolls, chance) => {
    const first = dice.length < plan.dice;
    const index = first ? dice.length : rerolls > 0 ? dice.findIndex((die) => canReroll(die, house)) : -1;
    if (index < 0) return void (totals[dice.filter((die) => die.success).length] += chance);
    for (const face of throws) {
      const next = [...dice];
      next[index] = { success: face >= plan.effort, rerolled: !first };
      play(next, first ? rerolls : rerolls - 1, chance / throws.length);
    }
  };
  play([], check.rerolls, 1);
  return totals;
}

describe.each([{ repeatRerolls: true }, { repeatRerolls: false }])("odds with %j", (house) => {
  test("equal those of playing out every throw", () => {
    for (const pool of [-1, 0, 1, 3])
      for (const effort of [0, 2, 5, 7])
        for (const rerolls of [0, 1, 2]) {
          const check = { pool, effort, rerolls };
          const expected = enumerate(check, house).map((chance) => expect.closeTo(chance, 10));
          expect(successDistribution(check, house), JSON.stringify(check)).toEqual(expected);
        }
  });

  test("sum to one at the limits", () => {
    const distribution = successDistribution({ pool: 100, effort: 6, rerolls: 100 }, house);
    expect(distribution).toHaveLength(101);
    expect(distribution.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
  });
});

test("an X stat fails whatever the bonuses", () => {
  expect(odds({ pool: "X", effort: -3, target: 0 })).toBe(0);
  expect(scoreCheck({ pool: "X", effort: -3, target: 0, faces: [6] })).toMatchObject({ successes: 0, passed: false });
  expect(adjustCheck({ pool: "X", effort: 4, target: 1, rerolls: 0 }, [{ part: "pool", value: 3 }]).pool).toBe("X");
});

test("added dice join a negative Pool before the Pool 0 test", () => {
  expect(planCheck({ pool: -2, effort: 8 })).toMatchObject({ dice: 1, keepLower: true, addedDice: 2 });
  expect(planCheck({ pool: -1, effort: 8 })).toMatchObject({ dice: 1, keepLower: false });
});

test("a partial Target rises with the Target, and is ignored unless it is lower", () => {
  const check = { pool: 3, effort: 4, target: 3, partial: 1, faces: [6, 1, 1] };
  expect(scoreCheck(check)).toEqual({ successes: 1, passed: false, result: "partial" });
  expect(scoreCheck({ ...check, effort: 7 }, { effortOverflow: "extraTarget" }).result).toBe("failure");
  expect(planCheck({ ...check, partial: 3 }).partial).toBeNull();
});

test("a skill adds its best group, or all of them", () => {
  const groups = [{ points: 1 }, { points: 3 }];
  expect(skillRerolls(2, groups)).toBe(5);
  expect(skillRerolls(2, groups, { groupRerolls: "all" })).toBe(6);
});

test("a skill answers to its name however typed, and to the name it was made with", () => {
  const skill = { name: "Médecine de guerre", key: "firstaid" };
  for (const name of ["First Aid", " first-aid", "medecine DE guerre"]) expect(isSkillCalled(skill, name)).toBe(true);
  for (const name of ["", "Aid"]) expect(isSkillCalled(skill, name)).toBe(false);
});

test("a stat is digits or X", () => {
  expect(["x", " X ", "0", "12"].map(parseStat)).toEqual(["X", "X", 0, 12]);
  expect(["", "-3", "2.5", "abc"].map(parseStat)).toEqual([null, null, null, null]);
});

const context = { stat: "dex", skill: { name: "Pistols", key: "pistols" }, groups: ["ranged"], tags: ["combat"] };
test.each([
  ["dex", "always", "", "pool"],
  ["str", "always", "", null],
  ["effort", "stat", "dex", "effort"],
  ["effort", "stat", "int", null],
  ["rerolls", "skill", "pistols ", "rerolls"],
  ["rerolls", "skill", "Rifles", null],
  ["target", "group", "ranged", "target"],
  ["target", "group", "melee", null],
  ["pool", "tag", "physical", "pool"],
  ["pool", "tag", "combat", "pool"],
  ["pool", "tag", "mental", null],
  ["pool", "situational", "in the dark", "pool"],
  ["stressCap", "always", "", null],
])("a modifier to %s for %s %s changes %s", (affects, scope, subject, part) => {
  expect(modifiedPart({ affects, scope, subject, value: 1 }, context)).toBe(part);
});

test("only unconditional modifiers change the stat on the sheet", () => {
  const modifiers = ["always", "situational", "always"].map((scope) => ({ affects: "str", scope, value: 1 }));
  expect(standingBonus(modifiers, "str")).toBe(2);
});
