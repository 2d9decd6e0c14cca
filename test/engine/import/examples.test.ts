import { expect, test } from "vitest";
import { languageCodes } from "../../../scripts/build/language.ts";
import { budget } from "../../../src/pdb6/rules/points.ts";
import { done, openStage, setRule } from "../stage/world.ts";
import { EXAMPLES, listOf, openLibrary, paste, planner, take } from "./stage.ts";

const example = (type) => take(EXAMPLES[type], type);

test("Stardust NPCs come with the library's skills, weapons and gear", async () => {
  await openLibrary();
  const [officer, drone, zoe] = await example("stardustNpc");
  expect(listOf(officer)).toEqual(["Communicator x2", "Handguns 1", "Insight 2", "Service Pistol"]);
  expect(officer.items.getName("Service Pistol").system.outcomes).toEqual(
    game.items.getName("Service Pistol").system.outcomes,
  );
  expect([officer.system.outAt, officer.system.notes, officer.prototypeToken.actorLink]).toEqual([
    "major",
    "<p>Takes bribes.</p>",
    false,
  ]);
  expect(drone.system.pools()).toEqual({ str: 7, dex: 2, int: "X", per: 3, cha: "X" });
  expect([drone.system.groups, listOf(drone)]).toEqual([[{ id: "piloting", points: 1 }], []]);
  expect([zoe.name, zoe.system.notes]).toEqual(["Zoë Öztürk", '<p>Says "trust me" a lot.</p>']);
  expect(listOf(zoe, "stardustSkill")).toEqual(["Hacking 2", "Lockpicking 1", "Stealth 3"]);
  expect(zoe.items.getName("Stealth").system).toMatchObject({ stat: "dex", groups: ["fieldcraft"] });
});

test("Stardust weapons have their range and outcomes", async () => {
  await openLibrary();
  const [gun, bar] = (await example("stardustWeapon")).map(({ system }) => system);
  expect(gun).toMatchObject({
    ranged: true,
    stat: "per",
    price: 1250,
    effective: { near: "pointBlank", far: "close" },
  });
  expect(gun.outcomes.hit).toMatchObject({
    tier: "major",
    kind: "physical",
    name: "Gunshot Wound",
    strain: 10,
    stress: 2,
  });
  expect(bar).toMatchObject({ ranged: false, stat: "", outcomes: { graze: { tier: "", strain: 2 } } });
});

test("a PDB-6 enemy's empty cell takes its tier's figure", async () => {
  await openLibrary();
  const [bandit, wyrm] = await example("pdbEnemy");
  expect(bandit.system).toMatchObject({ life: { max: 2 }, defense: 1, primarySkills: ["combat", "deception"] });
  expect(wyrm.system).toMatchObject({ life: { max: 7 }, stamina: { max: 5 }, defense: 2, primary: 5 });
  await take("Name,Life\nMarsh Wyrm,", "pdbEnemy");
  expect(wyrm.system).toMatchObject({ life: { max: 5 }, defense: 2 });
});

test("a Stardust stat block gives stats as typed, before the species", async () => {
  await openLibrary();
  const [tamsin] = await example("stardustCharacter");
  expect(Object.values(tamsin.system.toObject().stats).map(({ value }) => value)).toEqual([5, 4, 3, 4, 3]);
  expect([tamsin.system.groups, tamsin.system.credits]).toEqual([[{ id: "ranged", points: 1 }], 400]);
  expect(listOf(tamsin)).toEqual([
    "Field Rations x3",
    "First Aid 1",
    "Hardy",
    "Heavyworlder",
    "Medical Kit",
    "Rifles 2",
    "Service Rifle",
  ]);
});

test.each([
  ["under Feats", EXAMPLES.pdbCharacter],
  ["under Gear", EXAMPLES.pdbCharacter.replace("Body armor, ", "").replace("Knife", "Knife, body armor")],
])("a PDB-6 stat block spends all its points, with equipment %s", async (_, text) => {
  await openLibrary();
  const [{ system }] = await take(text, "pdbCharacter");
  const skills = system.skillList().map(({ bought }) => bought);
  const feats = system.feats.map(({ pointPrice }) => pointPrice);
  expect(budget({ level: system.level, skills, feats, life: 3 })).toMatchObject({ spent: 20, left: 0 });
  expect([system.life.max, system.actionCount().total]).toEqual([3, 4]);
  expect(listOf(system.parent, "pdbGear")).toEqual(["Knife", "Rope x2"]);
});

test.each(languageCodes())("in %s every type's template imports, and no two columns share a label", async (lang) => {
  await openLibrary({ lang });
  const { layouts, templateOf, columnFinder } = await planner();
  const types = Object.keys({ ...CONFIG.Actor.dataModels, ...CONFIG.Item.dataModels });
  expect(layouts.map(({ type }) => type).sort()).toEqual(types.filter((type) => type !== "partyStash").sort());
  const [brings] = game.i18n.localize("POOL.Import.Note.Grants").split("{");
  for (const layout of layouts) {
    const { created, problems, notes } = await paste(templateOf(layout), layout.type);
    expect([
      created.map(({ type }) => type),
      problems,
      notes.filter(({ message }) => !message.includes(brings)),
    ]).toEqual([[layout.type], [], []]);
    const find = columnFinder(layout.columns);
    expect(layout.columns.map(({ label }) => find(label).id)).toEqual(layout.columns.map(({ id }) => id));
    expect(new Set(layout.columns.map(({ id }) => id)).size).toBe(layout.columns.length);
  }
});

test.each([
  ["stardustSpecies", "stardustCharacter", "Hardy, Combat Knife", "Steady Nerves"],
  ["pdbSpecies", "pdbCharacter", "Claws, Wings", "Night vision"],
])("a %s brings its grants once, and takes them away when it is replaced", async (species, type, first, second) => {
  await openLibrary();
  await take(`Name;Grants\nKrell;${first}\nVorn;${second}`, species);
  const [ada] = await take("Ada\nSpecies: krell", type);
  expect(listOf(ada)).toEqual([...first.split(", "), "Krell"].sort());
  const gifts = ada.items.filter(({ system }) => system.grantedBy === ada.items.getName("Krell").id);
  expect(gifts.map(({ system }) => system.free ?? system.natural ?? true)).toEqual([true, true]);
  await take("Ada\nSpecies: Vorn", type);
  expect(listOf(ada)).toEqual([second, "Vorn"]);
  await done(ada.items.getName("Vorn").delete());
  expect(listOf(ada)).toEqual([]);
});

test("the GM's own skills, groups and starting level are known", async () => {
  await openStage();
  await setRule("pdb6-worldSkills", [{ id: "pilot00000000000", name: "Pilotluk", trainedOnly: false }]);
  await setRule("pdb6-start", { level: "high", feats: [] });
  await setRule("stardust-skillGroups", [{ id: "magic00000000000", name: "Büyü" }]);
  const [ada] = await take("Ada\nPİLOTLUK 3, Combat 2", "pdbCharacter");
  expect(ada.system).toMatchObject({
    level: "high",
    extraSkills: [{ name: "Pilotluk", value: 3 }],
    skills: { combat: 2 },
  });
  const [bo] = await take("Name,BÜYÜ\nBo,2", "stardustNpc");
  expect(bo.system.groups).toEqual([{ id: "magic00000000000", points: 2 }]);
});
