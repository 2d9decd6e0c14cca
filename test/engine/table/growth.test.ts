import { describe, expect, test, vi } from "vitest";
import { gift, give, undoTransfer } from "../goods/stage.ts";
import { feat, openPdb6 } from "../pdb6/cast.ts";
import { deal, order, send, undo } from "../stage/intents.ts";
import {
  createActor,
  done,
  failWrites,
  notices,
  ownedBy,
  rejoinAs,
  setRule,
  system,
  update,
  who,
  writes,
} from "../stage/world.ts";
import { openStardust } from "../stardust/cast.ts";

const gameOf = (name) => system().games.find(({ actors }) => who(name).type in actors);
const rulesFor = async (name) => (await gameOf(name).play()).growth();
const left = async (name) => (await rulesFor(name)).pointsLeft(who(name));
const award = (name, points, how?) => order(who(name), `${gameOf(name).id}.award`, { points }, how);
const logOf = (name) =>
  (who(name).flags["stardust-pdb6"]?.purchases?.entries ?? []).map(({ name, points }) => `${name} ${points}`);
const addItems = (name, ...items) => done(who(name).createEmbeddedDocuments("Item", items));

describe("the log", () => {
  test("follows skills, and feats that are added, named, regraded and deleted", async () => {
    await openPdb6();
    await award("Ada", 10);
    await update("Ada", { "system.skills.combat": 5, "system.skills.doctor": 2 });
    const [item] = await addItems("Ada", feat("Equipment", { kind: "equipment" }), feat("Gift", { free: true }));
    await done(item.update({ name: "Jetpack", "system.grade": 2 }));
    await done(item.delete());
    expect(logOf("Ada")).toEqual(["Combat 4", "Doctor -2", "Jetpack 2", "Jetpack 3", "Jetpack -5"]);
  });

  test("costs no write while a character is being made, and keeps only the outcome of second thoughts", async () => {
    await openPdb6();
    writes();
    await update("Ada", { "system.skills.combat": 3 });
    expect([writes(), logOf("Ada")]).toEqual([["update Actor"], []]);

    await deal(who("Ada"), { life: 1 });
    for (const value of [2, 3, 1]) await update("Ada", { "system.skills.agility": value });
    for (const value of [5, 4]) await update("Ada", { "system.skills.combat": value });
    expect(logOf("Ada")).toEqual(["Combat 3"]);
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + 2 * 3600 * 1000);
    await update("Ada", { "system.skills.combat": 3 });
    expect(logOf("Ada")).toEqual(["Combat 3", "Combat -3"]);
  });

  test("stays true through Undo, which plays later edits again", async () => {
    await openPdb6();
    await award("Ada", 5);
    const wound = await deal(who("Ada"), { life: 1 });
    const purchase = await order(who("Ada"), "pdb6.buySkill", { skill: "computers", value: 3 });
    await update("Ada", { "system.skills.agility": 2 });
    await undo(wound);
    expect(logOf("Ada")).toEqual(["Computers 3", "Agility 1"]);
    await undo(purchase);
    expect([logOf("Ada"), await left("Ada")]).toEqual([["Computers 3", "Agility 1", "Computers -3"], 6]);
  });

  test("catches up with what was changed while nobody kept it, or could not be written", async () => {
    await openPdb6();
    await award("Ada", 5);
    await rejoinAs("player1");
    await update("Ada", { "system.skills.agility": 2 });
    await rejoinAs("gm");
    expect(logOf("Ada")).toEqual(["Agility 1"]);
    failWrites("Actor");
    await addItems("Ada", feat("Latin", { kind: "proficiency" }));
    await addItems("Ada", feat("Greek", { kind: "proficiency" }));
    expect(logOf("Ada")).toEqual(["Agility 1", "Latin 2", "Greek 2"]);
  });

  test("starts for a character who had awards before there were logs, with no write until they change", async () => {
    await openPdb6({ ada: { awards: [{ points: 4 }] } });
    await rejoinAs("gm");
    expect(who("Ada").flags).toEqual({});
    await update("Ada", { "system.skills.combat": 5 });
    expect(logOf("Ada")).toEqual(["Combat 4"]);
  });

  test("shows equipment that a player gives away as sold back, even as their first act", async () => {
    await openPdb6({ items: [feat("Jetpack", { kind: "equipment" })] });
    expect(await give(gift("Ada", "Jetpack", 1, "Bo"), { from: "player1" })).toBeNull();
    expect([logOf("Ada"), logOf("Bo"), await left("Ada")]).toEqual([["Jetpack -2"], [], 2]);
    await undoTransfer(game.messages.contents.at(-1), { from: "player1" });
    expect([logOf("Ada"), await left("Ada")]).toEqual([[], 0]);
  });

  test("is told of a talent only by an owner", async () => {
    await openPdb6();
    const input = { actor: who("Ada").uuid, name: "Ada", isRevealing: true };
    expect(await send("revealing", input, { from: "player2" })).toMatch(/NotYours$/);
    expect(await send("revealing", input, { from: "player1" })).toBeNull();
  });
});

describe("in Stardust", () => {
  test("only the GM awards, and only to characters", async () => {
    await openStardust();
    await expect(award("Kel", 1, { from: "player1" })).rejects.toThrow("Only its owner or a GM");
    await expect(award("Guard", 1)).rejects.toThrow("is not a character");
  });

  test("with no budget, nothing is counted until an award, and then at the prices of the day", async () => {
    await openStardust();
    await deal(who("Kel"), { stress: 5 });
    await update("Kel", { "system.stats.str.value": 6 });
    expect([await left("Kel"), logOf("Kel")]).toEqual([null, []]);
    await award("Kel", 6);
    await order(who("Kel"), "stardust.raise", { id: "ranged", name: "Ranged", cost: 2 });
    await setRule("stardust-budget", { isOn: false, start: 20, stat: 3, group: 9, skill: 2 });
    await done(who("Kel").items.getName("Pistols").update({ "system.points": 3 }));
    expect([await left("Kel"), logOf("Kel")]).toEqual([2, ["Ranged group 2", "Pistols 2"]]);
  });

  test("a budget prices the whole sheet: a low stat gives points back, and an X none", async () => {
    const stats = { str: { value: 6 }, dex: { value: 3 }, cha: { value: 9, unusable: true } };
    await openStardust({ kel: { stats, groups: [{ id: "ranged", points: 2 }] } });
    await setRule("stardust-budget", { isOn: true, start: 20, stat: 3, group: 2, skill: 1 });
    expect([await left("Kel"), await left("Guard")]).toEqual([20 - 6 + 3 - 4 - 2, null]);
  });
});

test("a new PDB-6 character takes the world's level and free feats, and a copy keeps its own", async () => {
  await openPdb6();
  const { uuid } = await done(Item.create(feat("Latin", { kind: "proficiency" })));
  const feats = [
    { uuid, name: "Latin" },
    { uuid: "Item.gone000000000000", name: "Greek" },
  ];
  await setRule("pdb6-start", { level: "high", feats });
  await createActor({ name: "Cy", type: "pdbCharacter", items: [feat("Aim", { kind: "focus" })] });
  expect(notices()).toEqual([expect.stringContaining("Greek")]);
  await createActor({ ...who("Ada").toObject(), name: "Twin" });
  await createActor({ ...who("Cy").toObject(), name: "Cy's twin" });
  const startOf = (name) => [who(name).system.level, ...who(name).items.map((item) => item.name)];
  expect(["Ada", "Twin", "Cy", "Cy's twin"].map(startOf)).toEqual([
    ["medium"],
    ["medium"],
    ["high", "Aim", "Latin"],
    ["high", "Aim", "Latin"],
  ]);
  expect(await left("Cy")).toBe(26);
});

test("equipment that comes back to the one who paid points for it costs them again", async () => {
  await openPdb6();
  await send("makeStash", {});
  await createActor({ name: "Cy", type: "pdbCharacter" });
  const plate = feat("Plate", { kind: "equipment", grade: 3 });
  for (const name of ["Ada", "Cy"]) await addItems(name, plate);
  const both = async () => [await left("Ada"), await left("Cy")];
  const [ada, cy] = await both();

  for (const name of ["Ada", "Cy"]) await give(gift(name, "Plate", 1, "Party stash"));
  expect(await both()).toEqual([ada + 10, cy + 10]);
  await give(gift("Party stash", "Plate", 1, "Ada"));
  await give(gift("Party stash", "Plate", 1, "Ada"));
  expect(await both()).toEqual([ada, cy + 10]);
  const borrowed = who("Ada").items.find(({ name, system }) => name === "Plate" && system.free);
  await give({ ...gift("Ada", "Plate", 1, "Cy"), item: borrowed.id });
  expect(await both()).toEqual([ada, cy]);
  await undoTransfer(game.messages.contents.at(-1));
  expect(await both()).toEqual([ada, cy + 10]);
});

describe("a replacement", () => {
  const named = (name) => ({ actor: who(name).uuid, name });
  const replace = (from, to, how?) => send("replace", { from: named(from), to: named(to) }, how);
  const heldBy = (name) => {
    const { system: data, items } = who(name);
    return [data.awards.map(({ points }) => points), data.credits, items.map((item) => item.name)];
  };

  async function loseKel() {
    await openStardust({ kel: { credits: 40 } });
    for (const name of ["Lin", "Mo"]) await createActor({ name, type: "stardustCharacter" });
    await award("Kel", 3);
    await order(who("Kel"), "stardust.raise", { id: "dex", name: "Dexterity", cost: 3 });
  }

  test("takes over once, with the awards to spend afresh, until that is undone", async () => {
    await loseKel();
    expect(await replace("Kel", "Lin")).toBeNull();
    const receipt = game.messages.contents.at(-1);
    expect([heldBy("Lin"), await left("Lin")]).toEqual([[[3], 40, ["Pistol"]], 3]);
    expect(heldBy("Kel")).toEqual([[3], 0, ["Pistols"]]);
    for (const name of ["Lin", "Mo"]) expect(await replace("Kel", name)).toMatch(/Twice$/);

    await undo(receipt);
    expect(heldBy("Lin")).toEqual([[], 0, []]);
    expect(await replace("Kel", "Mo")).toBeNull();
    expect(await replace("Mo", "Kel")).toBeNull();
    expect(heldBy("Kel")).toEqual([[3], 40, ["Pistols", "Pistol"]]);
  });

  test("takes the old character's place in the party, until that is undone", async () => {
    await loseKel();
    for (const name of ["Kel", "Lin"]) await update(name, { ownership: ownedBy("player1") });
    const party = () =>
      system()
        .partyOf("stardust")
        .map(({ name }) => name);
    const before = party();
    await replace("Kel", "Lin");
    expect(party()).toEqual(before.filter((name) => name !== "Kel"));
    await undo(game.messages.contents.at(-1));
    expect(party()).toEqual(before);
  });

  test("is for the GM, between two characters", async () => {
    await loseKel();
    expect(await replace("Kel", "Lin", { from: "player1" })).toMatch(/NotYours$/);
    expect(await replace("Kel", "Kel")).toMatch(/Same$/);
    expect(await replace("Kel", "Guard")).toMatch(/NoPoints$/);
  });

  test("transfers nothing if the awards cannot be written, and nothing more if it is delivered again", async () => {
    await loseKel();
    failWrites("Actor");
    expect(await replace("Kel", "Lin")).toMatch(/NotSaved$/);
    expect(heldBy("Lin")).toEqual([[], 0, []]);
    await replace("Kel", "Lin", { key: "once" });
    await rejoinAs("gm");
    expect(await replace("Kel", "Lin", { key: "once" })).toBeNull();
    expect(heldBy("Lin")).toEqual([[3], 40, ["Pistol"]]);
  });

  test("shows bought equipment that leaves as sold back, and gets it for nothing", async () => {
    await openPdb6({ items: [feat("Jetpack", { kind: "equipment", grade: 2 })] });
    await award("Ada", 5);
    await replace("Ada", "Bo");
    expect([logOf("Ada"), logOf("Bo"), await left("Bo")]).toEqual([["Jetpack -5"], [], 15]);
  });
});
