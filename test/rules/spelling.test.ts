// However people and their keyboards write a command, it means what the plain one means.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCommand as parsePdb } from "../../src/pdb6/rules/command.ts";
import { parseCommand as parseStardust } from "../../src/stardust/rules/command.ts";

const fullWidth = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));

const HABITS = [
  (part) => part.toUpperCase(),
  (part) => part.replace(/^./, (first) => first.toUpperCase()),
  (part) => part.replace(/(?<=[a-z])(?=-?\d)/i, " "),
  (part) => part.replace(/(?<=[a-z])(?=-?\d)/i, "="),
  (part) => part.replace(/(?<=[a-z])(?=-?\d)/i, ": "),
  (part) => part.replace("-", "−"),
  (part) => part.replace("-", "–"),
  (part) => part.replace("-", "—"),
  (part) => `\u200b${part}\ufeff`,
  fullWidth,
];
const GAPS = [" ", "   ", "\t", "\u00a0", "\u3000", ", ", "; ", "\r\n"];

const skills = [{ text: "combat", means: { skill: "combat" } }];

test.each([
  { parts: ["5", "e4", "t2", "r1"], parse: parseStardust },
  { parts: ["dex", "e-1", "t3", "p1", "stress5"], parse: parseStardust },
  { parts: ["4", "d3", "a-1", "s1"], parse: (text) => parsePdb(text, skills) },
  { parts: ["combat", "medium", "a-2"], parse: (text) => parsePdb(text, skills) },
])("$parts in any case, spacing, order and alphabet width", ({ parts, parse }) => {
  const plain = parse(parts.join(" "));
  expect(plain.check ?? plain.command).toBeDefined();
  const typed = fc
    .tuple(
      fc.shuffledSubarray(parts, { minLength: parts.length }),
      fc.subarray(HABITS, { maxLength: 3 }),
      fc.constantFrom(...GAPS),
      fc.constantFrom("", " ", ".", ","),
    )
    .map(
      ([shuffled, habits, gap, end]) =>
        shuffled.map((part) => habits.reduce((text, habit) => habit(text), part)).join(gap) + end,
    );
  fc.assert(
    fc.property(typed, (text) => void expect(parse(text)).toEqual(plain)),
    { seed: 1, numRuns: 500 },
  );
});
