// The GM's own conditions and harm types, and the rulebook's skills renamed or hidden.
import { expect, test } from "vitest";
import { apply, command, edit, linesOf, roll, target } from "../stage/cards.ts";
import { order, undo } from "../stage/intents.ts";
import { done, rejoinAs, setRule, system, update, who } from "../stage/world.ts";
import { feat, itemId, openPdb6, rollWith, stateOf } from "./cast.ts";

const condition = (name, actionPenalty, successPenalty) => ({
  id: name.padEnd(16, "0"),
  name,
  actionPenalty,
  successPenalty,
  icon: "pdb6/marked",
  removed: false,
});
const BLIND = condition("Blind", 1, 2);
const ENRAGED = condition("Enraged", -1, -1);
const HOLY = { id: "Holy000000000000", name: "Holy", removed: false };
const CENSER = feat("Censer", {
  kind: "equipment",
  boost: "none",
  attack: { enabled: true, harm: HOLY.id, condition: BLIND.id },
});

const toggle = (name, id) => done(who(name).toggleStatusEffect(id));
const statusOf = (id) => CONFIG.statusEffects.find((status) => status.id === id);
const iconsOf = (name) => who(name).effects.map((effect) => [effect.name, effect.img]);
const modifiersOf = async (posting) =>
  (await posting).system.data.modifiers.map(({ label, successes }) => [label, successes]);

test.each([13, 14])("on v%i, Foundry's statuses and the token's icon follow the GM's list", async (core) => {
  await openPdb6({ core, scene: true });
  CONFIG.statusEffects.push({ id: `module${core}`, name: "Flanked", img: "flanked.svg" });
  await setRule("pdb6-conditions", [BLIND]);
  expect(statusOf(BLIND.id)).toMatchObject({ name: "Blind", hud: { actorTypes: ["pdbCharacter", "pdbEnemy"] } });
  await toggle("Guard 1", BLIND.id);
  expect(stateOf("Guard 1")).toMatchObject({ actions: 1, icons: [BLIND.id] });

  await setRule("pdb6-conditions", [{ ...BLIND, name: "Dazzled", icon: "worlds/ours/sun.png" }]);
  expect(iconsOf("Guard 1")).toEqual([["Dazzled", "worlds/ours/sun.png"]]);
  expect(who("Guard 1").system.overview().troubles).toEqual(["Dazzled"]);
  expect(statusOf(`module${core}`)).toBeDefined();
  await rejoinAs("gm");
  expect(statusOf(BLIND.id)).toMatchObject({ name: "Dazzled", img: "worlds/ours/sun.png" });
  await toggle("Guard 1", BLIND.id);
  expect(iconsOf("Guard 1")).toEqual([]);
});

test("own conditions change actions, checks and initiative, each under a box of its own", async () => {
  await openPdb6({ ada: { conditions: ["tired", BLIND.id, ENRAGED.id] } });
  await setRule("pdb6-conditions", [BLIND, ENRAGED]);
  expect(stateOf("Ada").actions).toBe(2);
  expect(await modifiersOf(roll("Ada", "combat", []))).toEqual([
    ["Tired", -1],
    ["Blind", -2],
    ["Enraged", 1],
  ]);
  expect(await modifiersOf(rollWith("Ada", "combat", [], { ticked: { [BLIND.id]: false } }))).toEqual([
    ["Tired", -1],
    ["Enraged", 1],
  ]);
  await setRule("pdb6-conditionsStack", false);
  expect(await modifiersOf(roll("Ada", "combat", []))).toEqual([
    ["Tired, Blind", -2],
    ["Enraged", 1],
  ]);

  await setRule("pdb6-initiative", "combat");
  await update("Ada", { "system.conditions": [ENRAGED.id] });
  expect(who("Ada").system.initiativeFormula()).toBe("4d6pdb6 + 1");
});

test("a weapon deals an own harm and an own condition, which the GM can correct and undo", async () => {
  await openPdb6({ scene: true, items: [CENSER] });
  await setRule("pdb6-conditions", [BLIND, ENRAGED]);
  await setRule("pdb6-harmTypes", [HOLY]);
  const wards = [
    feat("Ward", { kind: "trait", stops: [HOLY.id] }),
    feat("Vest", { kind: "equipment", boost: "defense", stops: ["physical"] }),
  ];
  await done(who("Bo").createEmbeddedDocuments("Item", wards));
  target("Bo");
  const card = await roll("Ada", "Censer", [4, 4, 4, 1]);
  expect((await system().viewOf(card)).facts).toEqual(["Bo", "Holy", "Blind"]);
  expect(card.system.data.targets[0].parts.filter(({ on }) => on)).toMatchObject([{ label: "Ward", value: 2 }]);

  expect(await edit(card, "harm", { pool: "life", condition: ENRAGED.id })).toBeNull();
  await apply(card);
  expect(linesOf(card).join()).toContain("Enraged");
  expect(stateOf("Bo")).toMatchObject({ life: 4, actions: 4, icons: [ENRAGED.id] });
  await undo(card);
  expect(stateOf("Bo")).toMatchObject({ life: 5, actions: 3, icons: [] });
});

test("what was removed is not offered, but works where it is in use; what the world never had does nothing", async () => {
  await openPdb6({ ada: { conditions: [BLIND.id] }, items: [CENSER] });
  const facts = () => who("Ada").items.get(itemId("Censer")).system.facts().join();
  expect(facts()).toMatch(/Unknown.*Unknown/);
  expect(stateOf("Ada")).toMatchObject({ actions: 3, icons: [] });

  await setRule("pdb6-conditions", [{ ...BLIND, removed: true }]);
  await setRule("pdb6-harmTypes", [{ ...HOLY, removed: true }]);
  expect(facts()).toMatch(/Holy.*Blind/);
  expect(stateOf("Ada")).toMatchObject({ actions: 2, icons: [BLIND.id] });
  expect(statusOf(BLIND.id).hud).toBe(false);
  await setRule("pdb6-conditions", [BLIND]);
  expect(statusOf(BLIND.id).hud).not.toBe(false);
});

test("a name is not a condition's id", async () => {
  await openPdb6();
  await setRule("pdb6-conditions", [BLIND]);
  await expect(order(who("Ada"), "pdb6.condition", { condition: "Blind", active: true })).rejects.toThrow();
  expect(() => who("Ada").updateSource({ "system.conditions": ["Blind"] })).toThrow();
});

test.each([false, true])("a renamed skill answers to both names and its id, hidden: %s", async (hidden) => {
  await openPdb6();
  await setRule("pdb6-baseSkills", [{ id: "doctor", name: "Herb Lore", hidden }]);
  for (const name of ["Herb Lore", "herb-lore", "doctor", "DOCTOR"]) {
    expect((await roll("Ada", name, [])).system.data).toMatchObject({ skill: "Herb Lore", skillId: "doctor", base: 3 });
    expect((await command(`/pdb ${name} easy`, [], "Ada")).system.data).toMatchObject({ skill: "Herb Lore", base: 3 });
  }
  expect((await roll("Ada", "heal", [])).system.data).toMatchObject({ skill: "Herb Lore", purpose: "heal" });
  const listed = (await game.system.api.rollables(who("Ada"))).filter(({ id }) => id === "doctor");
  expect(listed).toEqual(hidden ? [] : [{ id: "doctor", label: "Herb Lore" }]);
});
