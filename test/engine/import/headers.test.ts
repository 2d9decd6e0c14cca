import { expect, test } from "vitest";
import { compendium } from "../library/stage.ts";
import { done, openStage } from "../stage/world.ts";
import { listOf, openLibrary, paste, planner, problemsOf, take } from "./stage.ts";

const NPC = "stardustNpc";

test.each([
  ["stardustWeapon", "Weapon,Acc,Range,Damage,Cost\nLance,4,Close,8 Strain,5"],
  ["stardustSkill", "Skill,Stat\nLance,Dex"],
  ["stardustTrait", "Traits;Description\nLance;Sharp"],
  ["pdbFeat", "Feat,Cost\nLance,2"],
])("a table of %s can head its names with what they are", async (type, text) => {
  await openStage();
  const { likeliestType, layouts, openCatalogue } = await planner();
  expect(likeliestType(text, layouts, openCatalogue(layouts))).toBe(type);
  expect((await take(text, type)).map(({ name }) => name)).toEqual(["Lance"]);
});

test("a word under a skill's own header is about that skill", async () => {
  await openLibrary();
  const [juno] = await take("Name,Combat,Doctor\nJuno,4,Novice", "pdbCharacter");
  expect(juno.system.skills).toMatchObject({ combat: 4, doctor: 2 });
  const [ada] = await take("Name,Stealth,Hacking\nAda,TRUE,FALSE", NPC);
  expect(listOf(ada)).toEqual(["Stealth 1"]);
});

test("a mistyped skill's header is answered with the nearest skill", async () => {
  await openLibrary();
  expect(await problemsOf("Juno\nCombat 4, Enduranse 3", "pdbCharacter")).toEqual([
    expect.stringContaining("Did you mean Endurance?"),
  ]);
  expect(await problemsOf("Name,Hackng\nAda,2", NPC)).toEqual([expect.stringContaining("Did you mean Hacking?")]);
});

test("a new item says that it hides a compendium's entry", async () => {
  await openStage();
  await compendium("Armoury", [{ name: "Lance", type: "stardustWeapon", system: { accuracy: 5 } }]);
  const notes = async () => (await paste("Name,Price\nlance,5\nLances,6", "stardustWeapon")).notes;
  expect(await notes()).toEqual([{ line: 2, message: expect.stringContaining("hides the library's Lance") }]);
  expect(await notes()).toEqual([]);
});

test.each(["Other name", "Also answers to"])("a skill's other name can be headed %s", async (header) => {
  await openStage();
  const [skill] = await take(`Name,${header}\nLances,Pikes`, "stardustSkill");
  expect(skill.system.key).toBe("Pikes");
});

test("a one-game world reads a type with or without its game, and suggests only its own", async () => {
  await openStage();
  await done(game.settings.set(game.system.id, "game", "stardust"));
  const made = await take("Name,Sheet type\nA,Gear\nB,Stardust Gear\nC,PDB-6 gear", "stardustGear");
  expect(Object.fromEntries(made.map(({ name, type }) => [name, type]))).toEqual({
    A: "stardustGear",
    B: "stardustGear",
    C: "pdbGear",
  });
  const [problem] = await problemsOf("Name,Sheet type\nD,Vehicle", "stardustGear");
  expect(problem).toContain("Status");
  expect(problem).not.toContain("PDB-6");
});
