import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { ConditionIcon } from "../../scripts/build/conditions.ts";
import { readJson } from "../../scripts/files.ts";
import { DIST, ROOT } from "../../scripts/paths.ts";
import { CONDITIONS as PDB6_CONDITIONS } from "../../src/pdb6/rules/vitals.ts";
import { CONDITIONS as STARDUST_CONDITIONS } from "../../src/stardust/rules/conditions.ts";

/** Saved worlds hold the path of each in their Active Effects. */
const ON_TOKENS = {
  stardust: [...STARDUST_CONDITIONS, "minorHarm", "majorHarm", "criticalHarm", "status"],
  pdb6: [
    ...PDB6_CONDITIONS,
    ..."marked blind deaf enraged frightened burning frozen poisoned irradiated entangled hasted drunk".split(" "),
  ],
};

const iconsOf = (game: string) =>
  readJson<Record<string, ConditionIcon>>(join(ROOT, "assets", game, "conditions.json"));

const channelsOf = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

test.each(Object.entries(ON_TOKENS))("each %s token icon has a sign and a colour of its own", (game, names) => {
  const icons = Object.entries(iconsOf(game));
  expect(icons.map(([name]) => name).sort()).toEqual(names.toSorted());
  expect(names.filter((name) => !existsSync(join(DIST, "assets", game, `${name}.svg`)))).toEqual([]);
  const areAlike = (a: ConditionIcon, b: ConditionIcon) => {
    const distance = Math.hypot(...channelsOf(a.colour).map((value, at) => value - channelsOf(b.colour)[at]));
    return a.sign === b.sign || distance < (a.plate === b.plate ? 60 : 30);
  };
  const pairs = icons.flatMap(([name, icon], at) =>
    icons.slice(at + 1).flatMap(([other, its]) => (areAlike(icon, its) ? `${name} and ${other}` : [])),
  );
  expect(pairs).toEqual([]);
});

test("both games draw the dead alike, since Foundry has one status for them", () => {
  expect(iconsOf("stardust").dead).toEqual(iconsOf("pdb6").dead);
});
