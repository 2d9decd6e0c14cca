import { expect, test } from "vitest";
import { apply, edit, linesOf, roll, summaryOf, target } from "../stage/cards.ts";
import { order } from "../stage/intents.ts";
import { endFight, nextTurn, startFight } from "../stage/time.ts";
import { done, setRule, update, who } from "../stage/world.ts";
import { feat, itemId, openPdb6, rollWith, stateOf } from "./cast.ts";

const offered = async (pattern) =>
  (await game.system.api.rollables(who("Ada"))).map(({ label }) => label).filter((label) => pattern.test(label));

test("a power spends uses, earns them back, and then costs Stamina", async () => {
  const uses = { encounter: { limited: true, max: 1 }, rest: { limited: true, max: 1 } };
  const attack = { harm: "mental", pool: "sanity" };
  const power = { kind: "power", value: 3, use: "harm", uses, refund: true, staminaWhenSpent: true, attack };
  await openPdb6({ scene: true, items: [feat("Dread", power)] });
  const spent = () => who("Ada").system.uses.map(({ kind }) => kind);
  target("Guard 1");
  const card = await roll("Ada", "Dread", [6, 6, 4]);
  expect([summaryOf(card), spent()]).toEqual([expect.stringContaining("Guard 1: −2 Sanity"), []]);
  await edit(card, "extra", { slot: 0, extra: 1 });
  expect(spent()).toEqual(["encounter"]);
  await roll("Ada", "Dread", [4, 1, 1]);
  expect((await roll("Ada", "Dread", [6, 6, 6])).system.data.warnings.join()).toContain("costs 1 Stamina");
  expect(stateOf("Ada")).toMatchObject({ stamina: 3 });

  await startFight("Ada");
  await endFight();
  expect(spent()).toEqual(["rest"]);
  await order(who("Ada"), "pdb6.rest");
  expect(spent()).toEqual([]);
  await order(who("Ada"), "pdb6.setUses", { item: itemId("Dread"), kind: "rest", used: 1 });
  expect(spent()).toEqual(["rest"]);
});

test("a healing power restores its pool at once, and a Sanity cost is paid", async () => {
  const power = { kind: "power", value: 2, use: "heal", sanityCost: 1, attack: { pool: "stamina" } };
  await openPdb6({ items: [feat("Vigor", power)], ada: { stamina: { lost: 1 } } });
  await setRule("pdb6-healing", "atRest");
  const card = await roll("Ada", "Vigor", [4, 4]);
  await edit(card, "targets", [who("Ada").uuid]);
  await apply(card);
  expect(stateOf("Ada")).toMatchObject({ stamina: 4, sanity: 2 });
});

test("gear is switched on for an action, and goes off after the fight without killing its wearer", async () => {
  const suit = {
    kind: "equipment",
    boost: "defense",
    grade: 2,
    needsActivation: true,
    actions: 1,
    maxima: { life: 2 },
  };
  await openPdb6({ items: [feat("Suit", suit)] });
  await startFight("Ada");
  expect(stateOf("Ada")).toMatchObject({ life: 4, actions: 3, defense: 0 });
  await order(who("Ada"), "pdb6.switchItem", { item: itemId("Suit"), on: true });
  expect(stateOf("Ada")).toMatchObject({ life: 6, actions: 3, defense: 2 });
  await update("Ada", { "system.life.value": 1 });
  await endFight();
  expect(stateOf("Ada")).toMatchObject({ life: 1, defense: 0, icons: ["crippled"] });
});

test("an action pool and appendages each give one action a turn", async () => {
  const items = [
    feat("Stims", { kind: "equipment", boost: "none", actionPool: 1 }),
    feat("Tail", { kind: "trait", trait: "appendages", restrictedAction: "a tail swipe" }),
  ];
  await openPdb6({ items });
  await startFight("Ada", "Guard");
  for (const name of ["Stims", "Tail"]) await order(who("Ada"), "pdb6.drawAction", { item: itemId(name) });
  expect([await offered(/^Extra action/), stateOf("Ada").actions]).toEqual([[], 5]);
  await nextTurn(2);
  expect([await offered(/^Extra action/), stateOf("Ada").actions]).toEqual([["Extra action: Tail"], 3]);
});

test("switches, action pools and ambushes need no sheet", async () => {
  const items = [feat("Stims", { kind: "equipment", boost: "none", actionPool: 1, needsActivation: true })];
  await openPdb6({ items, ada: { ambushes: [{ id: "a", trigger: "a noise" }] } });
  await startFight("Guard", "Ada");
  for (const move of ["Switch on Stims", "Extra action: Stims"]) await roll("Ada", move, []);
  expect(linesOf(await roll("Ada", "Spring: a noise", [])).join()).toContain("Springs the ambush");
  expect(await offered(/Stims|Spring/)).toEqual(["Switch off Stims"]);
});

test("a card stays small however much its roller and its target hold", async () => {
  const many = (data) => Array.from({ length: 50 }, (_, index) => feat(`${index} ${"long name ".repeat(20)}`, data));
  const items = [...many({ kind: "focus", skills: ["combat"] }), ...many({ kind: "equipment", boost: "defense" })];
  await openPdb6({ items });
  await done(who("Bo").createEmbeddedDocuments("Item", items));
  const card = await rollWith("Ada", "attack", Array(10).fill(6), { at: ["Bo"] });
  expect(await apply(card)).toBeNull();
  expect(card.system.data.modifiers).toEqual([{ label: "50 feats", dice: 50, successes: 0 }]);
  expect(JSON.stringify(card).length).toBeLessThan(4096);
});

test("a formula gets the dice that the sheet rolls, with a species' bonus", async () => {
  const bonuses = [{ id: "a", skill: "reasoning", amount: 1 }];
  await openPdb6({ items: [{ name: "Elder", type: "pdbSpecies", system: { bonuses } }] });
  const onSheet = ({ system }) => Object.fromEntries(system.skillList().map(({ id, dice }) => [id, dice]));
  const [ada, guard] = [who("Ada"), who("Guard")];
  expect(ada.getRollData()).toMatchObject({ ...onSheet(ada), reasoning: 4, combat: 4, computers: 0 });
  expect(guard.getRollData()).toMatchObject(onSheet(guard));
  expect(guard.getRollData().combat).toBeGreaterThan(guard.getRollData().reasoning);
});
