// Only what is in use counts.
import { expect, test } from "vitest";
import { lastCard, roll } from "../stage/cards.ts";
import { send, undo } from "../stage/intents.ts";
import { done, who } from "../stage/world.ts";
import { GAMES, gift, give, openCamp } from "./stage.ts";

const [STARDUST, PDB6] = GAMES;
const add = async (item) => (await done(who("Ada").createEmbeddedDocuments("Item", [item])))[0];
const set = (item, changes) => done(item.update({ system: changes }));

test.each([
  [STARDUST, { type: "stardustWeapon" }],
  [PDB6, { type: "pdbGear", system: { attack: { enabled: true } } }],
  [PDB6, { type: "pdbFeat", system: { kind: "equipment", attack: { enabled: true } } }],
])("a weapon that is stowed or gone says so, and throws nothing", async (played, data) => {
  await openCamp(played);
  const blade = await add({ name: "Blade", ...data });
  await set(blade, { equipped: false });
  await expect(roll("Ada", "Blade", [])).rejects.toThrow("Blade is stowed. Put it in use on the sheet first.");
  await set(blade, { equipped: true, quantity: 0 });
  await expect(roll("Ada", `item:${blade.id}`, [])).rejects.toThrow("There is no Blade left.");
  expect(game.messages.size).toBe(0);
  await set(blade, { quantity: 1 });
  expect(await roll("Ada", "Blade", [])).toBe(lastCard());
});

test("a weapon that is part of the body is always at hand, and never changes hands", async () => {
  await openCamp(STARDUST);
  const fists = await add({ name: "Fists", type: "stardustWeapon", system: { natural: true } });
  await set(fists, { equipped: false });
  expect(await give(gift("Ada", fists.name, 1, "Bo"))).not.toBeNull();
  const [from, to] = ["Ada", "Bo"].map((name) => ({ actor: who(name).uuid, name }));
  await send("replace", { from, to });
  expect(who("Bo").items.map(({ name }) => name)).toEqual(["Kit", "Stim"]);
  expect(await roll("Ada", fists.name, [])).toBe(lastCard());
});

test("stowed PDB-6 equipment gives no Defense, Life, actions or dice", async () => {
  await openCamp(PDB6);
  const equipment = { kind: "equipment", grade: 2 };
  const items = [
    await add({
      name: "Suit",
      type: "pdbFeat",
      system: { ...equipment, boost: "defense", actions: 1, maxima: { life: 2 } },
    }),
    await add({ name: "Boots", type: "pdbFeat", system: { ...equipment, skills: ["agility"] } }),
  ];
  async function figures() {
    const { system: ada } = who("Ada");
    const dice = (await roll("Ada", "agility", [])).rolls[0].dice[0].number;
    return [ada.overview().defense, ada.life.max, ada.actionCount().total, dice];
  }
  expect(await figures()).toEqual([2, 3, 4, 3]);
  for (const item of items) await set(item, { equipped: false });
  expect(await figures()).toEqual([0, 1, 3, 1]);
});

test("a stowed item's Active Effect rests", async () => {
  await openCamp(STARDUST);
  const changes = [{ key: "system.stats.str.value", mode: 2, value: "2" }];
  const frame = await add({ name: "Frame", type: STARDUST.gear, effects: [{ name: "Lift", transfer: true, changes }] });
  expect(who("Ada").system.stats.str.value).toBe(6);
  await set(frame, { equipped: false });
  expect(who("Ada").system.stats.str.value).toBe(4);
});

test("PDB-6 equipment costs its receiver no points, and comes back by an Undo as it was bought", async () => {
  await openCamp(PDB6);
  await add({ name: "Suit", type: "pdbFeat", system: { kind: "equipment", grade: 3 } });
  await give(gift("Ada", "Suit", 1, "Bo"));
  const isFree = (name) => who(name).items.getName("Suit")?.system.free;
  expect(["Ada", "Bo"].map(isFree)).toEqual([undefined, true]);
  await undo(lastCard());
  expect(["Ada", "Bo"].map(isFree)).toEqual([false, undefined]);
});

test("a feat that is no equipment cannot be given", async () => {
  await openCamp(PDB6);
  await add({ name: "Veteran", type: "pdbFeat", system: { kind: "veteran" } });
  expect(await give(gift("Ada", "Veteran", 1, "Bo"))).toBe("POOL.Goods.Refusal.NotThere");
});
