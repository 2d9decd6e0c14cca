import { expect, test } from "vitest";
import { listPacks } from "../../../scripts/packs/catalogue.ts";
import { Library } from "../../../scripts/packs/documents.ts";
import { enemy, ENEMY_TIERS } from "../../../src/pdb6/rules/enemies.ts";
import { personalityWarnings } from "../../../src/pdb6/rules/personality-choices.ts";
import { budget, FEAT_KINDS } from "../../../src/pdb6/rules/points.ts";
import { SKILLS } from "../../../src/pdb6/rules/skills.ts";

const library = new Library();
const documents = (name) =>
  library.documents(listPacks().find(({ folder }) => folder === `pdb6/${name}`)).filter(({ system }) => system);

test.each(documents("characters"))("the ready character $name is legal", ({ system, items }) => {
  const feats = items.filter(({ type }) => type === "pdbFeat").map((item) => item.system);
  const skills = [...Object.values(system.skills), ...feats.flatMap(({ value }) => value ?? [])];
  expect(budget({ level: system.level, skills, feats, life: system.skills.endurance }).warnings).toEqual([]);
  expect(personalityWarnings(system.personality)).toEqual([]);
});

test.each(ENEMY_TIERS)("the sample enemy of tier %s has that tier's figures", (tier) => {
  const { life, stamina, sanity, ...flat } = enemy(tier);
  const { system } = documents("enemies").find((sample) => sample.system.tier === tier);
  expect(system).toMatchObject({ ...flat, life: { size: life }, stamina: { size: stamina }, sanity: { size: sanity } });
});

test("there is a feat of every kind", () => {
  expect(new Set(documents("feats").map(({ system }) => system.kind))).toEqual(new Set(FEAT_KINDS));
});

test("samples name only skills and proficiencies that exist", () => {
  const all = ["feats", "gear", "species", "enemies"].flatMap(documents).map(({ system }) => system);
  const skills = all.flatMap(({ skills = [], primarySkills = [], bonuses = [], attack }) =>
    [skills, primarySkills, bonuses.map(({ skill }) => skill), attack?.skill ?? []].flat(),
  );
  expect(SKILLS).toEqual(expect.arrayContaining(skills));
  const needed = all.flatMap(({ proficiency }) => proficiency ?? []);
  expect(all.map(({ subject }) => subject)).toEqual(expect.arrayContaining(needed));
});
