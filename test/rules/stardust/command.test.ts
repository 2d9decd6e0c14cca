import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand } from "../../../src/stardust/rules/command.ts";

test.each([
  "5 e4 t2 r1",
  "  R1 T2  5 E4 ",
  "5e4t2r1",
  "5d6 e 4, t=2; r: 1",
  "5 dice effort 4 target 2 rerolls 1",
  "５\u00a0e4 t2 r1",
])("%j is five dice at Effort 4, Target 2, with a reroll", (text) => {
  expect(parseCommand(text)).toEqual({ kind: "check", check: { pool: 5, effort: 4, target: 2, rerolls: 1 } });
});

test.each([
  ["DEX e5 t2", { stat: "dex", effort: 5, target: 2 }],
  ["dexe5t2", { stat: "dex", effort: 5, target: 2 }],
  ["t2 Dexterity + 1", { stat: "dex", bonus: 1, target: 2 }],
  ["İNT", { stat: "int" }],
  ["ıntellıgence STRAİN 5", { stat: "int", strain: 5 }],
  ["DEXTERİTY Işık Kılıcı e5", { stat: "dex", skill: "Işık Kılıcı", effort: 5 }],
  ["Straße 검술 dex", { stat: "dex", skill: "Straße 검술" }],
  ["5 strain 1,000", { pool: 5, strain: 1000 }],
  ["x", { pool: "X" }],
  ["0", { pool: 0 }],
  ["-1 e−1", { pool: -1, effort: -1 }],
  ["5-2", { pool: 3 }],
  ["int First Aid t3 p1 stress 5", { stat: "int", skill: "First Aid", target: 3, partial: 1, stress: 5 }],
  ["persuasion", { skill: "persuasion" }],
  ['"Area 51" e3', { skill: "Area 51", effort: 3 }],
])("%j", (text, check) => {
  expect(parseCommand(text)).toEqual({ kind: "check", check });
});

test.each([
  ["e4 t2", "noPool", "e4 t2"],
  ["5 q4", "unknown", "q4"],
  ["5d8", "unknown", "d8"],
  ["5 e", "noNumber", "e"],
  ["2.5", "notWhole", "2.5"],
  ["5 strain0,250", "notWhole", "strain0,250"],
  ["5 r-1", "negative", "r-1"],
  ["5 e4 E5", "repeated", "E5"],
  ["dex 5", "twoPools", "5"],
])("%j is explained as %s", (typed, problem, text) => {
  expect(parseCommand(typed)).toEqual({ kind: "error", problem, text });
});

test("limits are named", () => {
  const limits = ["101", "5 r101", "9".repeat(400), "5 strain10001"].map((text) => parseCommand(text).limit);
  expect(limits).toEqual(["dice", "rerolls", "dice", "amount"]);
  expect(parseCommand("100 r100").kind).toBe("check");
});

test("help and the coin", () => {
  expect(["", " HELP ", "Coin", "COİN"].map((text) => parseCommand(text).kind)).toEqual([
    "help",
    "help",
    "coin",
    "coin",
  ]);
});

test("any text gives whole numbers or an explanation", () => {
  const piece = fc.oneof(fc.constantFrom("e", "t", "r", "dex", "x", " ", "-", "+", "4", "d6", '"', "."), fc.string());
  const holds = (pieces) => {
    const { kind, check = {} } = parseCommand(pieces.join(""));
    expect(["check", "help", "coin", "error", "limit"]).toContain(kind);
    for (const value of Object.values(check)) expect(typeof value === "string" || Number.isInteger(value)).toBe(true);
  };
  fc.assert(fc.property(fc.array(piece), holds), { seed: 6, numRuns: 1000 });
});
