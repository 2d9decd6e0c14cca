// The Roll classes and formula modifiers: every way that the dice can fall must add up to the odds that we show.
import fc from "fast-check";
import { expect, test } from "vitest";
import { command } from "../stage/cards.ts";
import { openStage, setRule } from "../stage/world.ts";

/** The roll that a chat command would throw. */
async function rollOf(line) {
  let made;
  Hooks.once("stardust-pdb6.preRoll", ({ roll }) => {
    made = roll;
    return false;
  });
  await command(line);
  return () => new made.constructor(made.formula, {}, { ...made.options });
}

/** The chance of each total of a formula, or of the roll that a chat command makes. */
async function chancesOf({ formula, line, rerolls = 0, repeats = true }) {
  const newRoll = line ? await rollOf(line) : () => Roll.create(formula);
  // The faces count up like an odometer, which grows a wheel whenever a roll asks for one more die.
  const faces = [];
  let thrown;
  const nextFace = () => (faces[thrown++] ??= 1);
  const { prototype } = foundry.dice.terms.DiceTerm;
  const { randomFace } = prototype;
  prototype.randomFace = nextFace;
  const chances = [];
  try {
    do {
      thrown = 0;
      const roll = await newRoll().evaluate();
      for (let left = rerolls; left > 0; left--) {
        const index = roll.checkDice.findIndex(({ success, rerolled }) => !success && (repeats || !rerolled));
        if (index >= 0) roll.rerollDie(index, Array.from({ length: roll.throwsPerDie }, nextFace));
      }
      chances[roll.total] = (chances[roll.total] ?? 0) + 6 ** -thrown;
      while (faces.at(-1) === 6) faces.pop();
    } while (faces.length > 0 && faces[faces.length - 1]++);
  } finally {
    prototype.randomFace = randomFace;
  }
  return chances;
}

async function expectOdds(roll, oddsOf) {
  const chances = await chancesOf(roll);
  for (let needed = 0; needed <= chances.length; needed++) {
    const atLeast = chances.slice(needed).reduce((sum, chance) => sum + chance, 0);
    expect(atLeast, `${JSON.stringify(roll)}, ${needed} or more`).toBeCloseTo(oddsOf(needed), 10);
  }
}

test("PDB-6's odds are those of its rolls", async () => {
  await openStage();
  const { odds } = game.system.api.rules.pdb6;
  for (const dice of [0, 1, 2, 4]) {
    await expectOdds({ formula: `${dice}d6pdb6` }, (needed) => odds({ dice, needed }));
    for (const bonus of [-1, 2])
      await expectOdds({ line: `/pdb ${dice} s${bonus}` }, (needed) => odds({ dice, bonus, needed }));
  }
});

test("a formula with our modifiers gives a count of successes, or our own refusal", async () => {
  await openStage();
  const oneOf = fc.constantFrom;
  const argument = fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: 1, max: 6 }) },
    oneOf(0, 7, 101, 1e20, "", ">4", "=2"),
  );
  const ours = fc.oneof(
    fc.tuple(oneOf("effort", "skill", "EFFORT"), argument),
    fc.tuple(oneOf("pdb", "PDB"), fc.oneof(oneOf(6), argument)),
  );
  const formulas = fc
    .tuple(
      oneOf(0, 1, 3, 5, 12, 100, 101, "(-2)", "(2+1)"),
      oneOf(6, 6, 6, 6, 8),
      oneOf("", "", "r1", "kh2"),
      ours,
      fc.option(ours, { freq: 2 }),
    )
    .map(
      ([dice, faces, core, first, second]) =>
        `${dice}d${faces}${core}${first.join("")}${first[1] === "" ? "" : (second?.join("") ?? "")}`,
    );
  const samples = fc.sample(formulas, { seed: 1, numRuns: 600 });
  let refused = 0;
  for (const formula of samples) {
    const roll = Roll.create(formula);
    const error = await roll.evaluate().then(
      () => null,
      (thrown) => thrown,
    );
    if (error) {
      refused++;
      expect(error.reason, `${formula}: ${error.message}`).toBeDefined();
      expect(error.message, formula).not.toMatch(/undefined|NaN|\[object|(POOL|STARDUST|PDB6)\.\w/);
    } else {
      const isCount = Number.isInteger(roll.total) && roll.total >= 0;
      expect(isCount && roll.total <= 1.5 * Math.abs(roll.dice[0].number), `${formula}: ${roll.total}`).toBe(true);
      expect(Roll.fromJSON(JSON.stringify(roll)).total, formula).toBe(roll.total);
    }
  }
  expect(Math.min(refused, samples.length - refused)).toBeGreaterThan(samples.length / 5);
});

test.each([
  { core: 13, repeatRerolls: true },
  { core: 14, repeatRerolls: false },
])("Stardust's odds are those of its rolls, on v$core", async ({ core, repeatRerolls }) => {
  await openStage({ core });
  await setRule("stardust-repeatRerolls", repeatRerolls);
  const checks = [
    { pool: 3, effort: 4, rerolls: 0 },
    { pool: 2, effort: 5, rerolls: 2 },
    { pool: 1, effort: 6, rerolls: 3 },
    { pool: 0, effort: 3, rerolls: 1 },
    { pool: 1, effort: 8, rerolls: 1 },
    { pool: 1, effort: 0, rerolls: 1 },
  ];
  for (const check of checks) {
    const { pool, effort, rerolls } = check;
    const oddsOf = (target) => game.system.api.rules.stardust.odds({ ...check, target }, { repeatRerolls });
    await expectOdds({ line: `/sd ${pool} e${effort}`, rerolls, repeats: repeatRerolls }, oddsOf);
    if (pool > 0 && effort > 0 && effort <= 6)
      await expectOdds({ formula: `${pool}d6effort${effort}skill${rerolls}` }, oddsOf);
  }
});
