import { expect, test } from "vitest";
import { STARTER_DIFFICULTIES, withoutName } from "../../../src/stardust/rules/difficulties.ts";
import { odds } from "../../../src/stardust/rules/odds.ts";

test("our difficulties give four dice the chances that the manual lists", () => {
  const chances = Object.values(STARTER_DIFFICULTIES).map((one) => Math.round(100 * odds({ pool: 4, ...one })));
  expect(chances).toEqual([89, 69, 31, 11, 1]);
});

test.each([
  ["hard", { named: "Hard", rest: "" }],
  ["first aid HARD", { named: "Hard", rest: "first aid" }],
  ["hard first aid", { named: "Hard", rest: "first aid" }],
  ["rifles very hard", { named: "Very Hard", rest: "rifles" }],
  ["rifles very-hard", { named: "Very Hard", rest: "rifles" }],
  ["hardware", null],
  ["", null],
])("a difficulty is taken off “%s”", (words, expected) => {
  expect(withoutName(words, ["Hard", "Very Hard"], (name) => [name])).toEqual(expected);
});
