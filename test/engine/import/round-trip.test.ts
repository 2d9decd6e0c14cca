import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { samplesOf } from "../stage/samples.ts";
import { done, openStage, rejoinIn, writes } from "../stage/world.ts";
import { exported, listOf, openLibrary, paste, planner, take } from "./stage.ts";

/** Stored data without what no column holds: ids, links, and the spaces between paragraphs. */
function held(document) {
  const plain = (key, value) => {
    if (["id", "uuid", "grantedBy", "recovery", "regeneratedTo"].includes(key) && !/^[a-z]{4,}$/.test(value))
      return undefined;
    return typeof value === "string" ? value.replace(/\s+/g, " ").replaceAll("> <", "><") : value;
  };
  const { name, type, img, system } = document.toObject();
  const items = document.items?.map(held).sort((a, b) => a.name.localeCompare(b.name));
  return JSON.parse(JSON.stringify({ name, type, img, system, items }, plain));
}

const remove = (documents) => done(documents[0].constructor.deleteDocuments(documents.map(({ id }) => id)));

async function expectRoundTrip(documents) {
  const [before, text] = [documents.map(held), await exported(documents)];
  await remove(documents);
  const again = await take(text);
  const inOrder = before.map(({ name, type }) => again.find((one) => one.name === name && one.type === type));
  expect(inOrder.map(held)).toEqual(before);
  expect(await exported(inOrder)).toBe(text);
  writes();
  expect((await take(text)).length).toBe(before.length);
  expect(writes()).toEqual([]);
}

test("every item of the compendia survives export and import", async () => {
  await openLibrary();
  expect(game.items.size).toBeGreaterThan(200);
  await expectRoundTrip(game.items.contents);
});

test.each([
  ["with the library", openLibrary],
  ["in a world without it", openStage],
])("every actor of the compendia survives export and import, %s", async (_, open) => {
  await open();
  const sources = samplesOf("Actor").map(({ name, type, img, system, items }) => ({ name, type, img, system, items }));
  const actors = await done(Actor.createDocuments(sources));
  expect(actors.length).toBeGreaterThan(19);
  await expectRoundTrip(actors);
});

test.each([
  ["en", "tr"],
  ["tr", "en"],
])("every item and actor that is exported in %s is imported in %s", async (from, to) => {
  await openLibrary({ lang: from });
  const sources = samplesOf("Actor").map(({ name, type, img, system, items }) => ({ name, type, img, system, items }));
  const documents = [...game.items, ...(await done(Actor.createDocuments(sources)))];
  const [before, text] = [documents.map(held), await exported(documents)];
  for (const all of [game.actors, game.items]) await remove(all.contents);
  await rejoinIn(to);
  const again = await take(text);
  const inOrder = before.map(({ name, type }) => again.find((one) => one.name === name && one.type === type));
  expect(inOrder.map(held)).toEqual(before);
});

test("an actor and the item that it names come back from one text", async () => {
  await openStage();
  const [gun] = await take("Name,Accuracy\nRivet Gun,7", "stardustWeapon");
  const [ada] = await take("Ada\nWeapons: Rivet Gun", "stardustNpc");
  const text = await exported([ada, gun]);
  for (const one of [ada, gun]) await remove([one]);
  await take(text);
  expect(game.actors.getName("Ada").items.getName("Rivet Gun").system.accuracy).toBe(7);
});

test("no exported cell is a formula, and each reads back as it was", async () => {
  await openStage();
  const names = ["=1+1", "+1 Sword", "-Dash", "@Home", "'=quoted", "'Tis", "＝wide"];
  const data = names.map((name) => ({ name, type: "stardustNpc", system: { credits: -5, notes: "<p>=SUM(A1)</p>" } }));
  const actors = await done(Actor.createDocuments(data));
  const cells = Papa.parse(await exported(actors), { delimiter: "\t" }).data.flat();
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
  await expectRoundTrip(actors);
});

test("two actors of one name each take their own row back", async () => {
  await openStage();
  const guards = await done(
    Actor.createDocuments([5, 6].map((credits) => ({ name: "Guard", type: "pdbEnemy", system: { credits } }))),
  );
  const text = await exported(guards);
  for (const guard of guards) await done(guard.update({ "system.credits": 0 }));
  expect((await paste(text)).created).toEqual([]);
  expect(guards.map(({ system }) => system.credits)).toEqual([5, 6]);
});

test("odd names and words in lists, outcomes and modifiers come back as they were", async () => {
  await openStage();
  const bits = [
    "a",
    "Zoë",
    "x",
    "2",
    "51",
    " ",
    ",",
    ";",
    ":",
    '"',
    "(",
    ")",
    "[",
    "]",
    "-",
    "×",
    "=",
    "'",
    "<b>",
    "&amp;",
    "mental",
    "Strain",
    "剣",
    "None",
    "Melee",
  ];
  const word = fc
    .array(fc.constantFrom(...bits), { minLength: 1, maxLength: 5 })
    .map((all) => all.join("").replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const { plan, exportRows, layouts } = await planner();
  fc.assert(
    fc.property(word, word, fc.integer({ min: 1, max: 20 }), (name, words, number) => {
      const modifiers = [{ id: "m1", affects: "pool", value: -number, scope: "situational", subject: words }];
      const hit = { tier: "major", name: words, note: name, strain: number, strainStat: "str" };
      const items = [
        { name, type: "stardustSkill", system: { points: number } },
        { name, type: "stardustGear", system: { quantity: number, modifiers } },
        { name: `${words}!`, type: "stardustWeapon", system: { outcomes: { hit } } },
      ];
      const actor = new CONFIG.Actor.documentClass({ name: words, type: "stardustNpc", items });
      const { steps, problems } = plan(exportRows([actor], layouts), {}).plan;
      expect(problems).toEqual([]);
      expect(steps[0].after.name).toBe(words);
      for (const item of items) expect(steps[0].after.items.find(({ type }) => type === item.type)).toMatchObject(item);
    }),
    { numRuns: rounds(150), seed: 1 },
  );
});

test("a changed copy of a library entry is written with only what differs", async () => {
  await openLibrary();
  const [ada] = await take("Ada\nWeapons: Service Pistol x2 [Acc: 9; In use: no], Combat Knife", "stardustNpc");
  expect(listOf(ada)).toEqual(["Combat Knife", "Service Pistol x2"]);
  expect(await exported(ada)).toContain("\tCombat Knife, Service Pistol x2 [Accuracy: 9; In use: No]\t");
});
