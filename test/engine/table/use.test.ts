// What using an item spends, in both games alike.
import { describe, expect, test } from "vitest";
import { apply, effectsOf, queueDice, roll, target } from "../stage/cards.ts";
import { undo } from "../stage/intents.ts";
import {
  createActor,
  done,
  failWrites,
  openStage,
  ownedBy,
  placeTokens,
  rejoinAs,
  system,
  who,
} from "../stage/world.ts";

const GAMES = [
  {
    id: "stardust",
    types: { hero: "stardustCharacter", foe: "stardustNpc", gear: "stardustGear" },
    system: {},
    weapon: (name, { blast = 0, ...more }) => ({ name, type: "stardustWeapon", system: { blast, ...more } }),
    meter: "strain",
    taken: (name) => who(name).system.strain.value,
    condition: "prone",
    check: { subject: "dex", dials: { needed: 1 } },
  },
  {
    id: "pdb6",
    types: { hero: "pdbCharacter", foe: "pdbEnemy", gear: "pdbGear" },
    system: { skills: { combat: 3, endurance: 6, agility: 3 }, stamina: { size: 6 } },
    weapon: (name, { blast = 0, ...more }) => ({
      name,
      type: "pdbGear",
      system: { attack: { enabled: true, blast }, ...more },
    }),
    meter: "stamina",
    taken: (name) => who(name).system.stamina.lost,
    condition: "confused",
    check: { subject: "agility", dials: { needed: 1 } },
  },
];

const PASS = Array(12).fill(5);
const FAIL = Array(12).fill(1);

const rowsOf = (name, holder = "Ada") => who(holder).items.filter((item) => item.name === name);
const quantities = (name, holder?) => rowsOf(name, holder).map((item) => item.system.quantity);
const usesLeft = (name) => rowsOf(name)[0].system.chargesLeft;
const refill = (name) => roll("Ada", `refill:${rowsOf(name)[0].id}`, []);
const reasonsOn = (card) => card.system.transfers.flatMap(({ reason }) => (reason ? system().say(reason) : []));

describe.each(GAMES)("$id", (played) => {
  const { types, weapon, meter, taken, condition, check } = played;
  const gear = (name, data = {}) => ({ name, type: types.gear, system: data });
  const stim = (more = {}) =>
    gear("Stim", { quantity: 2, usage: { spends: "itself", heals: { [meter]: 2 }, ...more } });

  async function open(items, foeItems = []) {
    await openStage();
    const shared = { system: played.system };
    await createActor({ name: "Ada", type: types.hero, ...shared, items, ownership: ownedBy("player1") });
    await createActor({ name: "Bo", type: types.hero, ...shared, ownership: ownedBy("player2") });
    await createActor({ name: "Guard", type: types.foe, ...shared, items: foeItems });
    await placeTokens(["Ada", 0, 0], ["Bo", 0, 100], ["Guard", 600, 0], ["Guard", 700, 0]);
    for (const name of ["Ada", "Bo"]) await done(game.system.api.apply(who(name), { [meter]: 2 }));
  }

  test("a stim is spent and works at once on one card, and Undo gives both back", async () => {
    await open([stim()]);
    const before = game.messages.size;
    const card = await roll("Ada", " STIM ", []);
    expect([quantities("Stim"), taken("Ada"), game.messages.size - before]).toEqual([[1], 0, 1]);
    await undo(card);
    expect([quantities("Stim"), taken("Ada")]).toEqual([[2], 2]);
  });

  test("a player uses their own with no GM online", async () => {
    await open([stim()]);
    await rejoinAs("player1");
    const card = await roll("Ada", "Stim", []);
    expect([quantities("Stim"), taken("Ada")]).toEqual([[1], 0]);
    await undo(card);
    expect([quantities("Stim"), taken("Ada")]).toEqual([[2], 2]);
  });

  test("the last one leaves the list of rolls, and is then refused by name", async () => {
    await open([stim({ count: 2 }), weapon("Grenade", { usage: { spends: "itself" } })]);
    for (const name of ["Stim", "Grenade"]) {
      await roll("Ada", name, PASS);
      expect((await game.system.api.rollables(who("Ada"))).map(({ label }) => label)).not.toContain(name);
      await expect(roll("Ada", name, PASS)).rejects.toThrow(`There is no ${name} left.`);
      expect(quantities(name)).toEqual([0]);
    }
  });

  test("with no uses left its card says so, and its effect waits for Apply", async () => {
    await open([gear("Kit", { charges: { max: 1, used: 1 }, usage: { spends: "use", heals: { [meter]: 2 } } })]);
    const card = await roll("Ada", "Kit", []);
    expect([usesLeft("Kit"), taken("Ada"), reasonsOn(card)]).toEqual([0, 2, ["Kit has too few uses left."]]);
    await apply(card);
    expect(taken("Ada")).toBe(0);
  });

  test("nothing is spent when the card cannot be posted, or a hook cancels the roll", async () => {
    await open([stim({ roll: check })]);
    Hooks.once(`${game.system.id}.preRoll`, () => false);
    expect(await roll("Ada", "Stim", PASS)).toBeNull();
    failWrites("ChatMessage");
    await expect(roll("Ada", "Stim", PASS)).rejects.toThrow();
    expect([quantities("Stim"), taken("Ada")]).toEqual([[2], 2]);
  });

  test("a failed roll spends and costs, and only a passed one has an effect", async () => {
    const usage = { spends: "use", cost: { [meter]: 1 }, roll: check, on: "targets", gives: condition };
    await open([gear("Flare gun", { charges: { max: 3 }, usage })]);
    target("Guard 1", "Guard 2");
    const failed = await roll("Ada", "Flare gun", FAIL);
    expect([usesLeft("Flare gun"), taken("Ada"), effectsOf(failed).length]).toEqual([2, 3, 1]);
    await undo(failed);
    const passed = await roll("Ada", "Flare gun", PASS);
    expect(effectsOf(passed).map(({ name, applied }) => [name, applied !== null])).toEqual([
      ["Ada", true],
      ["Guard 1", false],
      ["Guard 2", false],
    ]);
    await apply(passed);
    expect(["Guard 1", "Guard 2"].map((name) => who(name).statuses.has(condition))).toEqual([true, false]);
  });

  test("help goes to a targeted ally, and never to a foe who is still targeted", async () => {
    await open([stim({ on: "ally", ends: condition })]);
    await done(who("Bo").toggleStatusEffect(condition));
    target("Guard 1", "Bo");
    await apply(await roll("Ada", "Stim", []));
    expect([taken("Ada"), taken("Bo"), who("Bo").statuses.has(condition)]).toEqual([2, 0, false]);
    target("Guard 1");
    await apply(await roll("Ada", "Stim", []));
    expect(taken("Ada")).toBe(0);
  });

  test("a card keeps its effect when the item is changed or deleted", async () => {
    await open([stim({ on: "ally" })]);
    const card = await roll("Ada", "Stim", []);
    await done(rowsOf("Stim")[0].delete());
    await apply(card);
    expect(taken("Ada")).toBe(0);
  });

  test("a grenade is spent once, however many it catches", async () => {
    await open([weapon("Grenade", { blast: 4, quantity: 3, usage: { spends: "itself" } })]);
    target("Guard 1");
    const card = await roll("Ada", "Grenade", PASS);
    expect(effectsOf(card).map(({ name }) => name)).toEqual(["Guard 1", "Guard 2"]);
    expect(quantities("Grenade")).toEqual([2]);
    await undo(card);
    expect(quantities("Grenade")).toEqual([3]);
  });

  test("ammunition is found as people type it, across rows, and is spent whole or not at all", async () => {
    const gun = weapon("Gun", { usage: { spends: "ammunition", ammunition: " heavy-round ", count: 3 } });
    await open([gun, gear("Heavy Rounds", { quantity: 2 }), gear("Heavy Rounds", { quantity: 2, equipped: false })]);
    target("Guard 1");
    const first = await roll("Ada", "Gun", PASS);
    expect(quantities("Heavy Rounds")).toEqual([0, 1]);
    const second = await roll("Ada", "Gun", PASS);
    expect([quantities("Heavy Rounds"), reasonsOn(second).length, effectsOf(second).length]).toEqual([[0, 1], 1, 1]);
    await undo(first);
    expect(quantities("Heavy Rounds")).toEqual([2, 2]);
  });

  test("ammunition that is not carried is named on the card", async () => {
    await open([weapon("Gun", { usage: { spends: "ammunition", ammunition: "Slugs" } })]);
    expect(reasonsOn(await roll("Ada", "Gun", PASS))).toEqual(["Ada has fewer than 1 × Slugs."]);
  });

  test("ammunition that has uses gives up those", async () => {
    const gun = weapon("Gun", { usage: { spends: "ammunition", ammunition: "Cell" } });
    await open([gun, gear("Cell", { charges: { max: 10 } })]);
    await roll("Ada", "Gun", PASS);
    expect([quantities("Cell"), usesLeft("Cell")]).toEqual([[1], 9]);
  });

  test("a refill gives the uses back for one magazine, and can be undone", async () => {
    const gun = weapon("Gun", { charges: { max: 6 }, usage: { spends: "use", ammunition: "magazines" } });
    await open([gun, gear("Magazine")]);
    await expect(refill("Gun")).rejects.toThrow("Gun has no spent uses");
    await roll("Ada", "Gun", PASS);
    const card = await refill("Gun");
    expect([usesLeft("Gun"), quantities("Magazine")]).toEqual([6, [0]]);
    await undo(card);
    expect([usesLeft("Gun"), quantities("Magazine")]).toEqual([5, [1]]);
    await refill("Gun");
    await roll("Ada", "Gun", PASS);
    await expect(refill("Gun")).rejects.toThrow("no magazines left");
  });

  test("a night's rest refills what is set to, until that rest is undone", async () => {
    const gift = (name, refillsAtRest) =>
      gear(name, { charges: { max: 3, used: 2 }, usage: { spends: "use", refillsAtRest } });
    await open([gift("Charm", true), gift("Kit", false)]);
    await done(game.system.api.passTime({ hours: 1 }));
    expect(usesLeft("Charm")).toBe(1);
    const rest = await done(game.system.api.passTime({ days: 1 }));
    expect([usesLeft("Charm"), usesLeft("Kit")]).toEqual([3, 1]);
    await undo(rest);
    expect([usesLeft("Charm"), usesLeft("Kit")]).toEqual([1, 1]);
  });

  test("each of a mob spends and pays for its own attack once", async () => {
    const usage = { spends: "itself", cost: { [meter]: 1 } };
    await open([], [weapon("Grenade", { blast: 4, quantity: 2, usage })]);
    target("Ada");
    queueDice(PASS);
    const card = await done(system().attackTogether([who("Guard 1"), who("Guard 2")], "Grenade"));
    const state = () => ["Guard 1", "Guard 2"].flatMap((name) => [...quantities("Grenade", name), taken(name)]);
    expect(state()).toEqual([1, 1, 1, 1]);
    await undo(card);
    expect(state()).toEqual([2, 0, 2, 0]);
  });

  test("an item with no use adds nothing to its card, and is not offered", async () => {
    await open([weapon("Gun", {}), gear("Rope", { charges: { max: 3 } })]);
    const card = await roll("Ada", "Gun", PASS);
    expect([card.flags, card.system.transfers, quantities("Gun")]).toEqual([{}, [], [1]]);
    await expect(roll("Ada", "Rope", [])).rejects.toThrow("Rope");
  });

  test("what a macro wrote amiss counts for nothing", async () => {
    await open([
      stim({ heals: { [meter]: "1", luck: 3 }, deals: { [meter]: "lots" }, cost: { [meter]: -4 }, gives: "soggy" }),
    ]);
    await roll("Ada", "Stim", []);
    expect([taken("Ada"), quantities("Stim")]).toEqual([1, [1]]);
  });
});
