import { expect, test } from "vitest";
import { createActor, done, failWrites, openStage, ownedBy, rejoinAs, who, writes } from "../stage/world.ts";
import { EXAMPLES, exported, listOf, openLibrary, paste, planner, problemsOf, take } from "./stage.ts";

const NPC = "stardustNpc";

test("pasting again makes no twins, and wounds and notes stay", async () => {
  await openLibrary();
  const [officer] = await take(EXAMPLES[NPC], NPC);
  expect(writes()).toEqual(["create Actor"]);
  const again = await paste(EXAMPLES[NPC], NPC);
  expect([again.created.length, again.updated.length, writes()]).toEqual([0, 3, []]);

  await done(game.system.api.apply(officer, { strain: 40 }));
  await done(officer.update({ "system.notes": "<p>Takes bribes.</p><p><b>Owes</b> Ada.</p>" }));
  const { harms, notes } = officer.system.toObject();
  const pistol = officer.items.getName("Service Pistol").id;
  const changed = EXAMPLES[NPC].replace("Customs Officer,4", " CUSTOMS  officer,6").replace("Insight 2", "Insight 3");
  await take(changed, NPC);
  expect([game.actors.size, officer.name, harms.length]).toEqual([3, "Customs Officer", 1]);
  expect(officer.system).toMatchObject({ stats: { str: { value: 6 } }, strain: { value: 40 }, harms, notes });
  expect(listOf(officer)).toEqual(["Communicator x2", "Handguns 1", "Insight 3", "Service Pistol"]);
  expect(officer.items.has(pistol)).toBe(true);

  await take("Name,Notes,Str,Gear\nCustoms Officer,Retires soon.,,", NPC);
  expect([officer.system.notes, officer.system.stats.str.value, officer.items.size]).toEqual([
    `${notes}<p>Retires soon.</p>`,
    6,
    4,
  ]);
});

test("a list loses what the last paste listed, and keeps what came in play", async () => {
  await openLibrary();
  const [ada] = await take("Ada\nSkills: Piloting 1, Stealth 2\nWeapons: Service Pistol\nGear: Stun Baton", NPC);
  await done(ada.createEmbeddedDocuments("Item", [{ name: "Looted Sword", type: "stardustWeapon" }]));
  const text = "Ada\nSkills: Hacking 1\nWeapons: Shotgun, Stun Baton\nGear: Stim";
  const { notes } = await paste(text, NPC);
  expect([listOf(ada), ada.system.groups]).toEqual([
    ["Hacking 1", "Looted Sword", "Shotgun", "Stim", "Stun Baton"],
    [],
  ]);
  expect(notes).toEqual([{ line: 3, message: "Weapons: Not listed, and kept: Looted Sword." }]);
  const exact = (await planner()).plan(text, { type: NPC, isExact: true }).plan;
  expect(listOf(exact.steps[0].after)).not.toContain("Looted Sword");
  await take("Ada\nWeapons: none", NPC);
  expect(listOf(ada)).toEqual(["Hacking 1", "Stim"]);
});

test("a PDB-6 character keeps lost Life, and a power takes its value from either list", async () => {
  await openLibrary();
  const [juno] = await take(EXAMPLES.pdbCharacter, "pdbCharacter");
  await done(game.system.api.apply(juno, { life: 1 }));
  await take("Juno Adair\nSkills: Endurance (Proficient), Telekinesis 3\nFeats: Telepathy 2, Veteran", "pdbCharacter");
  expect(juno.system).toMatchObject({ life: { max: 4, lost: 1 }, skills: { combat: 1 } });
  expect(juno.system.feats.map(({ name, value }) => `${name} ${value}`).sort()).toEqual([
    "Telekinesis 3",
    "Telepathy 2",
    "Veteran 1",
  ]);
});

test("names match across case and accents in any alphabet, and signs and tiers keep entries apart", async () => {
  await openStage();
  await take("Name\nIşık Kılıcı\nİğne\nМеч\n剣\nBlaster +1\nBlaster -1\nMk 1 1\nMk 11", "pdbGear");
  await take("Name,Price\nIŞIK KILICI,1\niğne,2\nМЕЧ,3\n剣,4\nblaster -1,5", "pdbGear");
  expect(game.items.map(({ system }) => system.price)).toEqual([1, 2, 3, 4, 0, 5, 0, 0]);
  await take("Name,Tier\nInjury,minor\nInjury,major", "stardustHarm");
  const [major] = await take("Name,Tier,Removal\nInjury,Major,Surgery", "stardustHarm");
  expect([major.system.tier, major.system.removal, game.items.size]).toEqual(["major", "Surgery", 10]);
});

test("many rows are created in one write and updated in one, and two pastes at once make no twins", async () => {
  await openStage();
  const rows = (str) =>
    `Name,Str,Gear\n${Array.from({ length: 50 }, (_, index) => `N${index},${str},Rope`).join("\n")}`;
  await Promise.all([take(rows(5), NPC), take(rows(6), NPC)]);
  expect([game.actors.size, writes()]).toEqual([50, ["create Actor", "update Actor"]]);
});

test("Undo takes back what was created, changed, added and removed, and leaves later wounds", async () => {
  await openLibrary();
  await take("Name,Grants\nKrell,Hardy", "stardustSpecies");
  const [ada] = await take("Ada\nSpecies: Krell\nStr 5\nWeapons: Shotgun\nGear: Stim x2", NPC);
  const stored = () => ada.items.map(({ id, name, system, sort }) => [name, id, sort, system.toObject()]).sort();
  const before = stored();
  const { plan, writeSteps } = await planner();
  const text = "Ada\nSpecies: Human\nStr 7\nWeapons: Stun Baton\nGear: Stim x5 [Heals: 3 Strain]\n\nBo\nStr 2";
  const written = await done(writeSteps(plan(text, { type: NPC }).plan.steps));
  expect(listOf(ada)).toEqual(["Human", "Stim x5", "Stun Baton"]);
  await done(game.system.api.apply(ada, { stress: 5 }));
  await done(written.undo());
  expect(
    JSON.parse(JSON.stringify(stored(), (key, value) => (key === "strain" && value === null ? undefined : value))),
  ).toEqual(before);
  expect([game.actors.size, ada.system.stats.str.value, ada.system.stress.value]).toEqual([1, 5, 5]);
});

test("after a write that fails, the same paste finishes the work", async () => {
  await openLibrary();
  const [ada] = await take("Ada\nWeapons: Shotgun", NPC);
  failWrites("Actor");
  await expect(paste("Ada\nStr 7\nWeapons: Stun Baton", NPC)).rejects.toThrow();
  await take("Ada\nStr 7\nWeapons: Stun Baton", NPC);
  expect([listOf(ada), ada.system.stats.str.value]).toEqual([["Stun Baton"], 7]);
});

test("a player changes only their own, creates nothing, and learns nothing that is hidden", async () => {
  await openStage();
  const type = "stardustCharacter";
  await createActor({ name: "Ada", type, ownership: ownedBy("player1"), system: { gmNotes: "<p>A spy.</p>" } });
  await createActor({ name: "Bo", type, ownership: { default: 2 } });
  await createActor({ name: "Boss", type });
  await done(Item.create({ name: "Doom Gun", type: "stardustWeapon", flags: { "stardust-pdb6": { secret: true } } }));
  await rejoinAs("player1");
  expect(await problemsOf("Name,Str,GM notes\nAda,6,x\nBo,6,\nBoss,6,\nNew,6,", type)).toEqual([
    expect.stringMatching(/^1 GM notes: No column/),
    expect.stringMatching(/^3 Bo is already here, and only its owner/),
    expect.stringMatching(/^4 You may not create Boss/),
    expect.stringMatching(/^5 You may not create New/),
  ]);
  expect(game.actors.map(({ system }) => system.stats.str.value)).toEqual([6, 4, 4]);
  expect(await problemsOf("Ada\nWeapons: Doom Gunn", type)).toEqual([expect.not.stringContaining("Did you mean")]);
  expect(await exported(who("Ada"))).not.toContain("spy");
  await expect(exported(who("Boss"))).rejects.toThrow("Only its owner");
});

test("a sheet takes a lone block whatever its name, and its own row from a table", async () => {
  await openStage();
  const target = await createActor({ name: "Ada", type: "pdbCharacter" });
  const { plan } = await planner();
  const into = (text) => {
    const { steps, refused } = plan(text, { type: target.type, target }).plan;
    return [steps.map(({ before, after }) => [before._id, after.name, after.system.skills.combat]), refused];
  };
  expect(into("Juno\nCombat 4")).toEqual([[[target.id, "Juno", 4]], 0]);
  expect(into("Combat 3")).toEqual([[[target.id, "Ada", 3]], 0]);
  expect(into("Name,Combat\nBo,2\nAda,5")).toEqual([[[target.id, "Ada", 5]], 1]);
});

test("the window's type follows the headers, and then the names that are there", async () => {
  await openLibrary();
  const { likeliestType, layouts, openCatalogue } = await planner();
  const guess = (text) => likeliestType(text, layouts, openCatalogue(layouts));
  const guesses = () => Object.values(EXAMPLES).map(guess);
  expect(guesses()).toEqual([NPC, "stardustWeapon", "pdbEnemy", NPC, "pdbCharacter"]);
  await take(EXAMPLES.stardustCharacter, "stardustCharacter");
  expect(guesses()).toEqual(Object.keys(EXAMPLES));
});
