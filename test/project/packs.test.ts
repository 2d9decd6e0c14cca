import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readJson } from "../../scripts/files.ts";
import { loadModels } from "../../scripts/models/load.ts";
import { listPacks, packFolders } from "../../scripts/packs/catalogue.ts";
import { idFor, Library } from "../../scripts/packs/documents.ts";
import { BUILD, DIST } from "../../scripts/paths.ts";
import { nameKey } from "../../src/math/names.ts";
import { attackEffort, odds } from "../../src/stardust/rules/index.ts";
import { BRACKETS } from "../../src/stardust/rules/range.ts";
import { STARTER_GROUPS } from "../../src/stardust/rules/groups.ts";

const models = await loadModels();
const { packs } = readJson(join(DIST, "system.json"));
const contents = (name) => readJson(join(BUILD, "packs", `${name}.json`));

/** A document, and the actors and items inside it. */
function withChildren(kind, document, path) {
  const label = `${path} > ${document.name}`;
  return [
    { kind, document, label },
    ...(document.actors ?? []).flatMap((actor) => withChildren("Actor", actor, label)),
    ...(document.items ?? []).flatMap((item) => withChildren("Item", item, label)),
  ];
}

const entries = packs.flatMap(({ name, type }) => contents(name).flatMap((entry) => withChildren(type, entry, name)));

function expectAccepted(kind, { type, system = {} }) {
  expect(Object.keys(models[kind])).toContain(type);
  const stored = new models[kind][type](structuredClone(system), { strict: true }).toObject();
  expect(stored).toMatchObject(system);
}

describe("every compendium", () => {
  test.each(packs)("$name loads into its models with nothing dropped or altered", ({ name }) => {
    const own = entries.filter(({ label }) => label.startsWith(`${name} >`));
    expect(own.length).toBeGreaterThan(0);
    for (const { kind, document, label } of own) {
      expect(document, label).toMatchObject({ _id: expect.stringMatching(/^[a-z\d]{16}$/i), name: expect.any(String) });
      if (kind in models) expect(() => expectAccepted(kind, document), label).not.toThrow();
    }
  });

  test.each([{ pionts: 1 }, { points: -1 }, { points: 1.5 }, { stat: "luck" }])("that check refuses %j", (system) => {
    expect(() => expectAccepted("Item", { type: "stardustSkill", system })).toThrow();
  });

  test("puts a price on all weapons and gear that a shop could sell", () => {
    const unpriced = ["stardust-weapons", "stardust-gear", "pdb6-gear"]
      .flatMap(contents)
      .filter(({ system }) => !system.price && !system.natural);
    expect(unpriced.map(({ name }) => name)).toEqual(["Overloaded Pack"]);
  });

  test("keeps its ids from one release to the next", () => {
    expect(idFor("stardust/species/human")).toBe("4WYseZUA4hXFD4s9");
    expect(contents("stardust-species").find(({ name }) => name === "Human")._id).toBe("4WYseZUA4hXFD4s9");
  });

  // Foundry takes a document with no version for one of its oldest, and migrates it. Tokens have no place for one.
  test("says for which Foundry each document was written, also inside another", () => {
    const documentsIn = (value, list = "") => {
      if (typeof value !== "object" || !value) return [];
      if (Array.isArray(value)) return value.flatMap((one) => documentsIn(one, list));
      const inside = Object.entries(value).flatMap(([key, one]) => documentsIn(one, key));
      return value._id ? [{ list, version: value._stats?.coreVersion }, ...inside] : inside;
    };
    const library = new Library();
    const all = documentsIn(listPacks().map((pack) => library.documents(pack)));
    const listsWith = (wanted) => new Set(all.filter(({ version }) => version === wanted).map(({ list }) => list));
    expect(listsWith(undefined)).toEqual(new Set(["tokens"]));
    expect([...listsWith("13.341")]).toEqual(expect.arrayContaining(["", "items", "pages", "results", "scenes"]));
  });

  test("of samples is in a folder that says that they are model-written, as its own name does not", () => {
    const told = packFolders().flatMap(({ name, packs }) => (name.includes("model-written") ? packs : []));
    const samples = packs.filter(({ type }) => ["Actor", "Item", "Adventure"].includes(type));
    expect(samples.filter(({ name }) => !told.includes(name))).toEqual([]);
    expect(packs.filter(({ label }) => label.includes("model-written"))).toEqual([]);
  });

  test("says so in the description of each actor and encounter, and on each page of help", () => {
    const all = (wanted) => packs.flatMap(({ type, name }) => (type === wanted ? contents(name) : []));
    const texts = [
      ...all("Actor").map(({ system }) => system.biography),
      ...all("Adventure").map(({ description }) => description),
      ...all("JournalEntry").flatMap(({ pages }) => pages.map(({ text }) => text.content)),
    ];
    expect(texts.length).toBeGreaterThan(20);
    expect(texts.filter((text) => !text.includes("model-written"))).toEqual([]);
  });
});

describe("Stardust's starter set", () => {
  const skills = contents("stardust-skills");
  const weapons = contents("stardust-weapons");
  const stardust = entries.filter(({ document }) => document.type?.startsWith("stardust"));

  test("has skills in every starter group, and in no other", () => {
    expect(new Set(skills.flatMap(({ system }) => system.groups))).toEqual(new Set(Object.keys(STARTER_GROUPS)));
  });

  test("names only skills and groups that it has", () => {
    const known = { skill: skills.map(({ name }) => nameKey(name)), group: Object.keys(STARTER_GROUPS) };
    for (const { document, label } of stardust) {
      const { skill, modifiers = [] } = document.system;
      const named = [...modifiers, ...(skill ? [{ scope: "skill", subject: skill }] : [])];
      for (const { scope, subject } of named.filter(({ scope }) => scope in known)) {
        expect(known[scope], label).toContain(nameKey(subject));
      }
    }
  });

  test("has a weapon for every range bracket, and a harm of every tier and kind", () => {
    expect(new Set(weapons.flatMap(({ system }) => Object.values(system.effective)))).toEqual(new Set(BRACKETS));
    expect(new Set(contents("stardust-harms").map(({ system }) => `${system.tier} ${system.kind}`)).size).toBe(9);
  });

  test.each(weapons)("$name can miss, and states its true chance to hit", ({ system }) => {
    const { accuracy, effective, fixedPool, modifiers = [] } = system;
    const weapon = { ...system, effective: [effective.near, effective.far] };
    const { effort } = attackEffort({ weapon, bracket: effective.far });
    const pool = modifiers.reduce((sum, { value }) => sum + value, fixedPool ?? 4);
    const percent = (rerolls) => Math.round(100 * odds({ pool, effort, target: accuracy, rerolls }));
    expect(accuracy).toBeGreaterThanOrEqual(3);
    expect(system.description).toContain(`hits ${percent(0)}% of the time, or ${percent(2)}% with two rerolls`);
  });
});
