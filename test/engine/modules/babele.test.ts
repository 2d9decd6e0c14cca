import { expect, test } from "vitest";
import { feat, openPdb6 } from "../pdb6/cast.ts";
import { command, roll } from "../stage/cards.ts";
import { createActor, done, openStage, setRule, system, who } from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";
import { BABELE as modules, translated } from "./mocks.ts";

const renamed = (source, name) => translated("Item", source, { name });
const HACKING = { name: "Hacking", type: "stardustSkill", system: { key: "hacking", stat: "per", points: 2 } };
const give = (name, ...items) => done(who(name).createEmbeddedDocuments("Item", items));

test("Babele finds the description of every type of actor and item", async () => {
  await openStage({ modules });
  for (const [cls, kind, field] of [
    [Actor, "actors", "biography"],
    [Item, "items", "description"],
  ]) {
    for (const type of system().games.flatMap((one) => Object.keys(one[kind]))) {
      const source = new cls.implementation({ name: "Thing", type }).toObject();
      expect(translated(cls.documentName, source, { description: "Hallo" }).system[field], type).toBe("Hallo");
    }
  }
});

test("a Stardust skill answers to both of its names, whichever one its owner has", async () => {
  await openStardust({ modules });
  await done(Item.create(renamed(HACKING, "Piratage")));
  await give("Kel", HACKING);
  await createActor({ name: "Zoé", type: "stardustCharacter", items: [renamed(HACKING, "Piratage")] });
  for (const skill of ["hacking", "piratage"]) {
    const rerolls = [];
    for (const name of ["Kel", "Zoé", "Guard"])
      rerolls.push((await command(`/sd ${skill}`, [], name)).system.data.rerolls);
    expect(rerolls, skill).toEqual([2, 2, 0]);
  }
  expect((await roll("Zoé", "Hacking", [])).system.data.label).toContain("Piratage");
});

test("a request holds a skill's original name, and shows the reader's", async () => {
  await openStardust({ modules });
  await done(Item.create(renamed(HACKING, "Piratage")));
  const requests = await (await system().games[0].play()).requests();
  const ask = requests.read("piratage", [who("Kel")]);
  expect([ask.aid, requests.describe(ask).title]).toEqual(["Hacking", "Perception · Piratage"]);
});

test("a translated PDB-6 feat keeps its discount, its command and its use as a proficiency", async () => {
  await openPdb6({ modules });
  await setRule("pdb6-requireProficiency", true);
  const discounts = [{ id: "a", kind: "power", name: "Telepathy", points: 3 }];
  await give(
    "Ada",
    { name: "Chorister", type: "pdbSpecies", system: { discounts } },
    { name: "Blade", type: "pdbGear", system: { proficiency: "Swords", attack: { enabled: true } } },
    renamed(feat("Telepathy", { kind: "power", value: 3 }), "Gedankenlesen"),
    renamed(feat("Swords", { kind: "proficiency" }), "Schwerter"),
  );
  expect(who("Ada").items.getName("Gedankenlesen").system.pointPrice.discount).toBe(3);
  expect((await command("/pdb telepathy", [], "Ada")).content).toContain("Gedankenlesen");
  expect((await roll("Ada", "Telepathy", [])).content).toContain("Gedankenlesen");
  expect((await roll("Ada", "Blade", [])).rolls[0].dice[0].number).toBe(4);
});
