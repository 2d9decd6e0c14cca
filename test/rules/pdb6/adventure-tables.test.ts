import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSource } from "../../../scripts/packs/catalogue.ts";
import { ADVENTURE_LINES, ADVENTURE_TABLES } from "../../../src/pdb6/rules/adventure.ts";

const words = JSON.parse(readFileSync(new URL("../../../lang/en/pdb6/adventure.json", import.meta.url), "utf8"));

test.each(ADVENTURE_LINES)("the %s roll table gives on each face what the adventure maker does", (line) => {
  const { formula, results } = readSource(`pdb6/adventure-tables/${line}.yml`);
  const faces = ADVENTURE_TABLES[line];
  const namesAt = (face) => results.filter(({ range }) => range[0] <= face && face <= range[1]).map(({ name }) => name);

  expect(formula).toBe(`1d${faces.length}`);
  expect(faces.map((_, index) => namesAt(index + 1))).toEqual(faces.map((id) => [words.PDB6.Adventure.Entry[id]]));
  // Foundry's "normalize" button rebuilds the ranges from the weights.
  expect(results.map(({ weight }) => weight)).toEqual(results.map(({ range }) => range[1] - range[0] + 1));
});
