import { describe, expect, test } from "vitest";
import { expectation } from "../../../src/math/distribution.ts";
import { damage } from "../../../src/pdb6/rules/attack.ts";
import { odds, opposedResult, scoreCheck, successDistribution, totalPool } from "../../../src/pdb6/rules/check.ts";

// The rulebook's table, in percent: a row per difficulty, a column per number of dice.
// prettier-ignore
const PRINTED = [
  [50, 75, 88, 94, 97, 98, 99, 100],
  [ 0, 25, 50, 69, 81, 89, 94,  97],
  [ 0,  0, 12, 31, 50, 66, 77,  86],
  [ 0,  0,  0,  6, 18, 34, 50,  64],
  [ 0,  0,  0,  0,  3, 11, 23,  36],
  [ 0,  0,  0,  0,  0,  2,  6,  14],
  [ 0,  0,  0,  0,  0,  0,  1,   4],
];
const CELLS = PRINTED.flatMap((row, down) => row.map((percent, across) => [across + 1, down + 1, percent]));

function everyThrow(dice) {
  return dice === 0
    ? [[]]
    : everyThrow(dice - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
}

describe("odds", () => {
  test.each(CELLS)("%i dice against difficulty %i match the printed %i percent", (dice, needed, percent) => {
    expect(Math.abs(odds({ dice, needed, criticals: false }) * 100 - percent)).toBeLessThan(1);
  });

  test.each([0, 1, 2, 3, 4, 5].flatMap((dice) => [-2, 0, 1].map((bonus) => [dice, bonus])))(
    "%i dice with a bonus of %i agree with counting every throw",
    (dice, bonus) => {
      const totals = everyThrow(dice).map((faces) => scoreCheck({ dice, faces, bonus }).successes);
      const distribution = successDistribution({ dice, bonus });
      expect(distribution).toHaveLength(Math.max(...totals) + 1);
      distribution.forEach((chance, successes) => {
        expect(chance).toBeCloseTo(totals.filter((total) => total === successes).length / totals.length, 12);
      });
    },
  );

  test("a hundred dice still fail critically one time in 1,024", () => {
    expect(odds({ dice: 100, needed: 91 })).toBeCloseTo(1023 / 1024, 12);
  });

  test.each([
    [101, /dice is limited to 100/],
    [2.5, /dice must be a whole number/],
    [NaN, /dice must be a whole number/],
  ])("%d dice are refused by name", (dice, message) => {
    expect(() => odds({ dice, needed: 1 })).toThrow(message);
  });

  test("six Low enemies deal 12.5 a round to the unarmoured", () => {
    expect(6 * 2 * expectation(successDistribution({ dice: 3 }), (successes) => damage(successes, 0))).toBeCloseTo(
      12.5,
      12,
    );
  });
});

describe("checks", () => {
  test("a critical failure voids the dice past the tenth", () => {
    expect(scoreCheck({ dice: 12, faces: Array(10).fill(3), bonus: 2 })).toMatchObject({
      successes: 0,
      criticalFailure: true,
    });
  });

  test("faces past the tenth are not read", () => {
    expect(scoreCheck({ faces: [4, ...Array(9).fill(1), 6, 6] })).toMatchObject({ successes: 3, criticals: 0 });
  });

  test("dice and successes add up apart, and dice stop at none", () => {
    expect(
      totalPool(1, [
        { label: "a", dice: -2 },
        { label: "b", successes: -1 },
      ]),
    ).toEqual({ dice: 0, bonus: -1 });
  });

  test("an opposed check goes to more successes, and a tie to nobody", () => {
    expect(opposedResult(1, 4)).toEqual({ winner: 1, margin: 3 });
    expect(opposedResult(2, 2)).toEqual({ winner: null, margin: 0 });
  });
});
