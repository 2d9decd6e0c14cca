import { expect, test } from "vitest";
import { unspentPoints } from "../../../src/pdb6/rules/growth.ts";

const grown = (points, awarded) => ({ points, awarded, isTalent: false });
const revealed = (points, awarded) => ({ points, awarded, isTalent: true });

// A Medium character who spent 18 of their 20 points, and so saved 2.
test.each([
  ["nothing has happened", 0, [], [2, 0]],
  ["an award is no hidden talent", 3, [], [2, 3]],
  ["growth leaves the saved points", 3, [grown(3, 3)], [2, 0]],
  ["a talent leaves the awards", 3, [revealed(2, 3)], [0, 3]],
  ["growth takes what it lacks from the saved points, for good", 5, [grown(4, 3)], [1, 2]],
  ["a talent takes what it lacks from the awards", 3, [revealed(4, 3)], [0, 1]],
  ["what is bought before any award is paid with starting points", 3, [grown(2, 0)], [0, 3]],
  ["what is sold back before any award is starting points", 3, [grown(-1, 0)], [3, 3]],
  ["what is sold back later is growth", 3, [grown(-5, 3)], [2, 8]],
  ["overspending leaves neither", 3, [grown(6, 3)], [0, 0]],
  ["points taken away come off the saved ones last", -1, [], [1, 0]],
])("%s", (_what, awarded, steps, [hidden, growth]) => {
  const spent = steps.reduce((total, { points }) => total + points, 18);
  expect(unspentPoints({ level: "medium", awarded, spent, steps })).toEqual({ hidden, growth });
});

test("with no record of purchases, starting points count as spent first", () => {
  expect(unspentPoints({ level: "medium", awarded: 5, spent: 22, steps: [] })).toEqual({ hidden: 0, growth: 3 });
});
