import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { readEntry, readNumber } from "../../../src/table/base/input.ts";
import { percent } from "../../../src/table/base/text.ts";

beforeAll(() => void vi.stubGlobal("game", { i18n: { localize: (key) => key, format: (key) => key } }));
afterAll(() => void vi.unstubAllGlobals());

test.each([
  [" 12 ", 12],
  ["+3", 3],
  ["+ 3", 3],
  ["−2", -2],
  ["–2", -2],
  ["1,000", 1000],
  ["1 000", 1000],
  ["1\u00a0000", 1000],
  ["３", 3],
  ["4.0", 4],
  ["-0", 0],
  [7, 7],
])("%j is read as %d", (typed, value) => expect(readNumber(typed)).toBe(value));

test.each([
  ["1,5", 1.5],
  [".5", 0.5],
  ["2.25", 2.25],
  ["0,250", 0.25],
  ["-0,250", -0.25],
  ["00,250", 0.25],
  [",250", 0.25],
  ["1234,500", 1234.5],
  ["1,250", 1250],
  ["1,250.5", 1250.5],
  ["1 250,5", 1250.5],
  ["1 250,500", 1250.5],
  ["1.000", 1],
])("%j is read as %d where fractions are allowed", (typed, value) =>
  expect(readNumber(typed, { fractions: true })).toBe(value),
);

test.each([
  ["", "NotANumber"],
  ["abc", "NotANumber"],
  ["1e3", "NotANumber"],
  ["0x10", "NotANumber"],
  [NaN, "NotANumber"],
  [null, "NotANumber"],
  [[3], "NotANumber"],
  ["2d6", "NotANumber"],
  ["0 250", "NotANumber"],
  ["1,00,0", "NotANumber"],
  ["2.5", "NotWhole"],
  ["0,250", "NotWhole"],
  ["1.000", "NotWhole"],
  ["1,000,000", "OutOfRange"],
  ["10001", "OutOfRange"],
  [1e21, "OutOfRange"],
])("%j is refused as %s", (typed, reason) => expect(() => readNumber(typed)).toThrow(reason));

test("a chance is never rounded to a certainty", () => {
  expect([0, 0.0004, 0.6875, 0.9996, 1].map(percent)).toEqual(["0%", "<0.1%", "68.8%", ">99.9%", "100%"]);
});

test.each([
  ["+50", "300", { amount: 50, isChange: true }],
  ["−20", "300", { amount: -20, isChange: true }],
  ["300+50", "300", { amount: 50, isChange: true }],
  ["300 - 1,000", "300", { amount: -1000, isChange: true }],
  ["-20+50", "-20", { amount: 50, isChange: true }],
  ["-20", "-2", { amount: -20, isChange: true }],
  ["3000", "300", { amount: 3000, isChange: false }],
  ["=-20", "300", { amount: -20, isChange: false }],
])("%j in a box that showed %s is %j", (value, defaultValue, entry) => {
  expect(readEntry({ value, defaultValue })).toEqual(entry);
});

test.each(["200+50", "+50+50", "+", "="])("%j in a box that showed 300 is refused", (value) => {
  expect(() => readEntry({ value, defaultValue: "300" })).toThrow("NotANumber");
});
