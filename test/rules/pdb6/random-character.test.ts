import fc from "fast-check";
import { expect, test } from "vitest";
import { ARCHETYPES } from "../../../src/pdb6/rules/archetypes.ts";
import { personalityWarnings } from "../../../src/pdb6/rules/personality-choices.ts";
import { budget, STARTING_LEVELS } from "../../../src/pdb6/rules/points.ts";
import { randomCharacter } from "../../../src/pdb6/rules/random-character.ts";

const sources = fc.infiniteStream(fc.noBias(fc.nat(999))).map((stream) => () => stream.next().value / 1000);
const sample = (level, awarded = 0) =>
  fc
    .sample(sources, { seed: 6, numRuns: 300 })
    .map((random) => randomCharacter(level, random, { extraPoints: awarded }));
const budgetOf = (level, { skills, feats }, awarded = 0) =>
  budget({ level, awarded, skills: Object.values(skills), feats, life: skills.endurance });

test.each(STARTING_LEVELS)("a random %s character breaks no rule of creation", (level) => {
  for (const character of sample(level)) {
    expect(budgetOf(level, character).warnings).toEqual([]);
    expect(personalityWarnings(character.personality)).toEqual([]);
  }
});

test.each(STARTING_LEVELS)("a random %s character is best at their role, and can take a wound", (level) => {
  for (const { role, skills } of sample(level)) {
    const { main } = ARCHETYPES.find(({ id }) => id === role);
    expect(skills[main]).toBe(Math.max(...Object.values(skills)));
    expect(skills.endurance).toBeGreaterThanOrEqual(3);
    expect(Math.min(skills.reasoning, skills.combat)).toBeGreaterThanOrEqual(2);
  }
});

test("awarded points are spent too", () => {
  for (const character of sample("low", 15)) {
    expect([0, 1]).toContain(budgetOf("low", character, 15).left);
  }
});

test("every role comes up, and builds differ", () => {
  const characters = sample("medium");
  expect(new Set(characters.map(({ role }) => role)).size).toBe(ARCHETYPES.length);
  expect(new Set(characters.map(({ skills }) => JSON.stringify(skills))).size).toBeGreaterThan(100);
});

test.each([-10, -6, -3])("with %i points tied up elsewhere, no more than the rest is spent", (extraPoints) => {
  for (const character of sample("low", extraPoints))
    expect(budgetOf("low", character, extraPoints).left).toBeGreaterThanOrEqual(0);
});

test("what a discount saves is spent on skills", () => {
  for (const random of fc.sample(sources, { seed: 6, numRuns: 100 })) {
    const { skills, feats } = randomCharacter("low", random, { costOf: () => 0 });
    expect(budgetOf("low", { skills, feats: feats.map((feat) => ({ ...feat, free: true })) }).left).toBe(0);
  }
});

test("a random character spends nothing on hidden skills, and can still take a wound", () => {
  const hidden = ["combat", "computers", "electronics", "endurance"];
  for (const random of fc.sample(sources, { seed: 6, numRuns: 100 })) {
    const { skills, feats } = randomCharacter("high", random, { hidden });
    expect([skills.combat, skills.computers, skills.electronics]).toEqual([1, 1, 1]);
    expect(feats.filter((feat) => feat.skills?.some((skill) => skills[skill] === 1 && hidden.includes(skill)))).toEqual(
      [],
    );
    expect(skills.endurance).toBeGreaterThanOrEqual(3);
  }
});
