import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand } from "../../../src/pdb6/rules/command.ts";
import { SKILLS } from "../../../src/pdb6/rules/skills.ts";

const phrases = [
  ...SKILLS.map((skill) => ({ text: skill, means: { skill } })),
  { text: "Sonic Blast (II)", means: { skill: "blast" } },
  { text: "Combat Driving", means: { skill: "driving" } },
  ...["Işık Kılıcı", "Médecine", "Force Bolts", "Claw", "Blade", "Blades", "Côte", "Cote"].map((text) => ({
    text,
    means: { skill: text },
  })),
];

test.each([
  ...["4 d3", "4d3", " 4   D 3 ", "d3 4", "4, d=3", "4 dice medium", "MEDIUM 4", "４\u00a0d３", "4 difficulty 3"].map(
    (text) => [text, { dice: 4, needed: 3 }],
  ),
  ...["combat medium", "Medium COMBAT", "combatd3", "d3 combat"].map((text) => [text, { skill: "combat", needed: 3 }]),
  ...["2 very easy", "2 VeryEasy", "2 very-easy"].map((text) => [text, { dice: 2, needed: 1 }]),
  ["agi med", { skill: "agility", needed: 3 }],
  ["2 near impossible", { dice: 2, needed: 6 }],
  ["computer difficult", { skill: "computers", needed: 4 }],
  ["combat driving", { skill: "driving" }],
  ["sonic  blast (ii) easy", { skill: "blast", needed: 2 }],
  ["doctor +2 a−1 s+1", { skill: "doctor", extraDice: 2, advantage: -1, bonus: 1 }],
  ["agility dis", { skill: "agility", advantage: -1 }],
  ["agility adv 2", { skill: "agility", advantage: 2 }],
  ["AGİLİTY MEDİUM", { skill: "agility", needed: 3 }],
  ...["ışık kılıcı", "IŞIK KILICI", "isik"].map((text) => [text, { skill: "Işık Kılıcı" }]),
  ["medecine easy", { skill: "Médecine", needed: 2 }],
  ["force bolt easy", { skill: "Force Bolts", needed: 2 }],
  ["claws +2", { skill: "Claw", extraDice: 2 }],
  ["sonic blast ii", { skill: "blast" }],
  ...["Blade", "Blades", "Côte", "Cote"].map((skill) => [skill, { skill }]),
  ...["combats1", "combat s +1", "combats 1"].map((text) => [text, { skill: "combat", bonus: 1 }]),
  ...["4d6 medium", "medium 4D6", "4d6 d3", "4d6d3"].map((text) => [text, { dice: 4, needed: 3 }]),
  ["combat +2d6 easy", { skill: "combat", extraDice: 2, needed: 2 }],
  ...["4 d6", "4d6 d6"].map((text) => [text, { dice: 4, needed: 6 }]),
  ["0", { dice: 0 }],
  ["100 # Open <Door> #2", { dice: 100, label: "Open <Door> #2" }],
])("%j is understood", (text, command) => {
  expect(parseCommand(text, phrases)).toEqual({ type: "roll", command });
});

test("4d6 with no other difficulty is difficulty 6, and is marked as doubtful", () => {
  expect(parseCommand("4d6 # Door", phrases)).toEqual({
    type: "roll",
    command: { dice: 4, needed: 6, label: "Door" },
    readsD6AsDifficulty: true,
  });
});

test.each(["", "help", " HELP ", "?"])("%j asks for help", (text) => {
  expect(parseCommand(text, phrases)).toEqual({ type: "help" });
});

test.each([
  ["101", "tooManyDice", "101"],
  ["2.5", "fraction", "2.5"],
  ["4 d0", "range", "d0"],
  ["4 a3", "range", "a3"],
  ["4 d3 easy", "repeated", "easy"],
  ["4d6 mediun", "unknown", "mediun"],
  ["4d6 easy medium", "repeated", "medium"],
  ["combat 4", "twoPools", "4"],
  ["d3", "noPool", "d3"],
  ["-3", "noPool", "-3"],
  ["kombat", "unknown", "kombat"],
  ["combatt easy", "unknown", "combatt"],
  ["com easy", "unknown", "com"],
  ["4 d", "unknown", "d"],
  ["isik kilici Saldırı", "unknown", "Saldırı"],
  ["4 İĞNE", "unknown", "İĞNE"],
  ["4".padEnd(501), "tooLong", ""],
])("%j is refused as %s", (text, error, part) => {
  expect(parseCommand(text, phrases)).toMatchObject({ type: "error", error, part });
});

test("any text either rolls a pool within the limit or is explained", () => {
  const word = fc.oneof(
    fc.constantFrom("d", "a", "s", "+", "-", " ", "#", "easy", "combat"),
    fc.nat(200).map(String),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const parsed = parseCommand(words.join(""), phrases);
      if (parsed.type !== "roll") return parsed.type === "help" || typeof parsed.part === "string";
      return parsed.command.skill !== undefined || (parsed.command.dice >= 0 && parsed.command.dice <= 100);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
