import { describe, expect, test } from "vitest";
import { nearestChance } from "../../src/math/nearest-chance.ts";
import { odds as pdbOdds } from "../../src/pdb6/rules/check.ts";
import { USUAL_EFFORTS } from "../../src/stardust/rules/difficulties.ts";
import { odds } from "../../src/stardust/rules/odds.ts";

const WANTED = [0.9, 0.7, 0.5, 0.3, 0.1];
const upTo = (most) => Array.from({ length: most }, (_, at) => at + 1);
const stardust = (pool, rerolls) => (effort, target) => odds({ pool, rerolls, effort, target });

/** How near the best of all the uncertain chances comes. */
const leastGap = (chances, wanted) =>
  Math.min(...chances.filter((one) => one > 1e-9 && one < 1 - 1e-9).map((one) => Math.abs(one - wanted)));

describe("the nearest chance", () => {
  test("is as near as trying every Effort and Target", () => {
    for (const pool of [0, ...upTo(12)])
      for (const rerolls of [0, 1, 4]) {
        const chanceOf = stardust(pool, rerolls);
        const all = USUAL_EFFORTS.flatMap((effort) => upTo(13).map((target) => chanceOf(effort, target)));
        for (const wanted of WANTED) {
          const { ladder, needed, chance } = nearestChance(wanted, USUAL_EFFORTS, 100, chanceOf);
          expect(chance).toBe(chanceOf(ladder, needed));
          expect(Math.abs(chance - wanted)).toBeCloseTo(leastGap(all, wanted), 8);
        }
      }
  });

  test("is as near as trying every PDB-6 difficulty", () => {
    for (const dice of upTo(12)) {
      const chanceOf = (_, needed) => pdbOdds({ dice, needed });
      const all = upTo(30).map((needed) => chanceOf(null, needed));
      for (const wanted of WANTED)
        expect(Math.abs(nearestChance(wanted, [null], 100, chanceOf).chance - wanted)).toBeCloseTo(
          leastGap(all, wanted),
          8,
        );
    }
  });

  test("for four dice and a reroll, about even is Effort 4 and Target 3", () => {
    expect(nearestChance(0.5, USUAL_EFFORTS, 100, stardust(4, 1))).toMatchObject({ ladder: 4, needed: 3, chance: 0.5 });
  });

  test("is never impossible or certain while something else can be had", () => {
    const chanceOf = (_, needed) => [1, 0.5, 0][needed - 1];
    for (const wanted of [0.1, 0.9]) expect(nearestChance(wanted, [null], 3, chanceOf).needed).toBe(2);
  });

  test("is the first for someone who cannot pass, and stops at the most that can be needed", () => {
    expect(nearestChance(0.5, USUAL_EFFORTS, 100, stardust("X", 0))).toEqual({ ladder: 4, needed: 1, chance: 0 });
    expect(nearestChance(0.1, [null], 3, (_, needed) => 1 - needed / 10).needed).toBe(3);
  });
});
