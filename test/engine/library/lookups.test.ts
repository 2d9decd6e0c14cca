import { expect, test, vi } from "vitest";
import { order } from "../stage/intents.ts";
import { done, openStage, rejoinAs, who } from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";
import { compendium, entry, libraryOf } from "./stage.ts";

const GEAR = "stardustGear";
const gear = (name, price = 0) => ({ name, type: GEAR, system: { price } });
const keep = (item, secret) => done(item.update({ "flags.stardust-pdb6.secret": secret }));

test("the world's entry hides a compendium's, and the GM's compendium a module's", async () => {
  await openStage();
  await compendium("Module", [gear("Rope", 3), gear("Lamp", 3), gear("Tent", 3)], { packageType: "module" });
  await compendium("Mine", [gear("rope", 2), gear("Lamp", 2)]);
  await entry("ROPE", GEAR, { price: 1 });
  const { loadLibrary, libraryItems, libraryItem, libraryNames } = await libraryOf();
  expect(libraryNames(GEAR)).toEqual(["Lamp", "ROPE", "Tent"]);
  await loadLibrary(GEAR);
  expect(libraryItems(GEAR).map(({ name, system }) => `${name} ${system.price}`)).toEqual([
    "ROPE 1",
    "Lamp 2",
    "Tent 3",
  ]);
  expect(["ropes", " LAMP ", "tent"].map((name) => libraryItem(GEAR, name).system.price)).toEqual([1, 2, 3]);
});

test.each([
  ["Knife", "knives"],
  ["Battery", "BATTERIES"],
  ["Boxes", "box"],
  ["First-aid kit", "first  aid kits"],
  ["Épée", "epee"],
  ["Верёвка", "ВЕРЁВКА"],
  ["Ice", "ice"],
])("%s is found as %s, and nothing else is", async (name, typed) => {
  await openStage();
  await entry(name, GEAR);
  const { libraryItem } = await libraryOf();
  expect([typed, `s${typed}`, ""].map((one) => libraryItem(GEAR, one)?.name)).toEqual([name, undefined, undefined]);
});

test("a compendium is fetched by type, once, and again after it changes", async () => {
  await openStage();
  const pack = await compendium("Big", [gear("Rope"), { name: "Aim", type: "stardustSkill" }]);
  const { loadLibrary, libraryItem } = await libraryOf();
  const fetches = vi.spyOn(pack, "getDocuments");
  await Promise.all([loadLibrary(GEAR, "stardustTrait"), loadLibrary(GEAR)]);
  expect(fetches.mock.calls).toEqual([[{ type: GEAR }]]);
  await done(libraryItem(GEAR, "rope").update({ name: "Cable" }));
  await done(Item.create(gear("Lamp"), { pack: pack.collection }));
  await loadLibrary(GEAR);
  expect(["rope", "cable", "lamp"].map((name) => libraryItem(GEAR, name)?.name)).toEqual([undefined, "Cable", "Lamp"]);
});

test("a check fetches no compendium of skills until it names one that the character lacks", async () => {
  await openStardust();
  const pack = await compendium("Skills", [{ name: "Xenolore", type: "stardustSkill", system: { stat: "per" } }]);
  const fetches = vi.spyOn(pack, "getDocuments");
  for (const what of ["dex", "Pistols"]) await done(game.system.api.roll(who("Kel"), what, { dialog: false }));
  expect([game.messages.size, fetches.mock.calls.length]).toEqual([2, 0]);
  await done(game.system.api.command("/sd xenolore", { actor: who("Kel"), dialog: false }));
  expect(game.messages.contents.at(-1).content).toMatch(/Perception.*Xenolore/);
});

test("a blow waits for a harm that was just put in a compendium", async () => {
  await openStardust();
  const pack = await compendium("Harms", [gear("Rope")]);
  const fetch = pack.getDocuments.bind(pack);
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  vi.spyOn(pack, "getDocuments").mockImplementation((query) => slow.then(() => fetch(query)));
  await Item.create(
    { name: "Frostbite", type: "stardustHarm", system: { removal: "Warmth" } },
    { pack: pack.collection },
  );
  // The writer answers only once it has landed.
  const harm = { tier: "minor", kind: "physical", name: "frostbite" };
  await order(who("Kel"), "stardust.blow", { harm }).catch(() => {});
  expect(who("Kel").system.harms).toEqual([]);
  answer();
  await done();
  await expect.poll(() => who("Kel").system.harms.length).toBe(1);
  expect(who("Kel").system.harms).toMatchObject([{ removal: "Warmth" }]);
});

test("a player has the GM's entries without owning them, but no secret, older private item or hidden compendium", async () => {
  await openStage();
  await entry("Rope", GEAR);
  await keep(await entry("Doom Orb", GEAR), true);
  await keep(await entry("Lamp", GEAR, { price: 99 }), true);
  await entry("Old Private", GEAR);
  await done(Item.create({ ...gear("Old Public"), ownership: { default: 2 } }));
  await compendium("Open", [gear("Lamp", 1)]);
  const hidden = await compendium("Spoilers", [gear("Crown")]);
  const saved = await preview.dump();
  for (const item of saved.Item) if (item.name.startsWith("Old")) item.flags = {};
  await openStage({ saved });
  const { isKeptFromPlayers } = await libraryOf();
  expect(game.items.filter(isKeptFromPlayers).map(({ name }) => name)).toEqual(["Doom Orb", "Lamp", "Old Private"]);

  await rejoinAs("player1");
  game.packs.get(hidden.collection).metadata.ownership = { PLAYER: "NONE" };
  const { loadEntries, libraryItems, libraryItem, libraryNames } = await libraryOf();
  await loadEntries([GEAR]);
  expect(libraryItems(GEAR).map(({ name }) => name)).toEqual(["Rope", "Old Public", "Lamp"]);
  expect(libraryNames(GEAR)).toEqual(["Lamp", "Old Public", "Rope"]);
  expect(["doom orb", "crown", "lamp"].map((name) => libraryItem(GEAR, name)?.system.price)).toEqual([
    undefined,
    undefined,
    1,
  ]);
  await rejoinAs("gm");
});

test("a search puts names first, and reads figures, plurals and accents", async () => {
  await openStage();
  const weapons = [["Boot Knife"], ["Knife"], ["Knife Gun"], ["Épée", { skill: "Knives" }], ["Maul", { accuracy: 9 }]];
  for (const [name, data] of weapons) await entry(name, "stardustWeapon", data);
  const { listingsOf, search, rules } = await libraryOf();
  const found = (typed) => search(listingsOf(game.items.contents, rules), typed).map((one) => one.entry.name);
  expect(found("KNIFE")).toEqual(["Knife", "Knife Gun", "Boot Knife"]);
  expect(found("knives")).toEqual(["Boot Knife", "Knife", "Knife Gun", "Épée"]);
  expect([found(" epee "), found("9 accuracy"), found("(["), found(" ").length]).toEqual([["Épée"], ["Maul"], [], 5]);
});
