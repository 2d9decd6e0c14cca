// What the HUD's panel offers for each kind of creature.
import { expect, test } from "vitest";
import { feat, itemId, openPdb6 } from "../pdb6/cast.ts";
import { done, rejoinAs, setRule, system, update, who } from "../stage/world.ts";
import { harms, openStardust } from "../stardust/cast.ts";

const labels = (all) => all.map(({ label }) => label);
const ids = (all) => all.map(({ id }) => id);
const toggle = (name, id) => done(who(name).toggleStatusEffect(id));

async function offered(...names) {
  const { attacks, groups, kinds, tools, conditions, readied } = await system().hudOffers(...names.map(who));
  return {
    attacks: labels(attacks),
    others: labels(groups.flatMap(({ rollables }) => rollables)),
    deal: ids(kinds.filter(({ canDeal }) => canDeal)),
    heal: ids(kinds.filter(({ canHeal }) => canHeal)),
    tools: ids(tools),
    conditions: ids(conditions),
    readied: labels(readied),
  };
}

const NOTHING = { attacks: [], others: [], deal: [], heal: [], tools: [], conditions: ["dead"], readied: [] };

test("a Stardust creature is offered no unusable stat, and nothing to heal or tend until it is hurt", async () => {
  await openStardust({ kel: { stats: { cha: { unusable: true } } } });
  const checks = ["Strength", "Dexterity", "Intelligence", "Perception", "Pistols"];
  expect(await offered("Kel")).toMatchObject({
    attacks: ["Pistol"],
    others: [...checks, "First Aid", "Counseling", "Encouragement"],
    deal: ["stress", "strain"],
    heal: [],
    tools: ["harm", "status"],
  });
  await update("Kel", { "system.strain.value": 5, "system.harms": harms("minor", 1) });
  expect(await offered("Kel")).toMatchObject({ heal: ["strain"], tools: ["harm", "status", "tend"] });

  await toggle("Kel", "defeated");
  expect(await offered("Kel")).toMatchObject({ attacks: [], others: checks, heal: ["strain"] });
});

test("the dead of Stardust roll and suffer nothing, and only the GM heals them", async () => {
  await openStardust({ kel: { conditions: ["dead"], strain: { value: 5 } } });
  expect(await offered("Kel")).toEqual({ ...NOTHING, heal: ["strain"] });
  await rejoinAs("player1");
  expect(await offered("Kel")).toEqual(NOTHING);
});

test("a mob is offered what suits any of it, though the one that was clicked is dead", async () => {
  await openStardust({ scene: true });
  await toggle("Guard 1", "dead");
  await update("Guard 3", { "system.stress.value": 5 });
  const mob = await offered("Guard 1", "Guard 2", "Guard 3");
  expect(mob).toMatchObject({ attacks: ["Pistol"], deal: ["stress", "strain"], heal: ["stress"] });
  expect(mob.conditions).toContain("prone");
});

test("a PDB-6 character is offered no skill that it lacks the training for, and an enemy every skill", async () => {
  await openPdb6();
  const [ada, bo, guard] = [await offered("Ada"), await offered("Bo"), await offered("Guard")];
  for (const { others } of [ada, guard]) expect(others).toEqual(expect.arrayContaining(["Doctor", "Heal", "Defend"]));
  expect(bo.others.filter((label) => ["Doctor", "Heal", "Defend"].includes(label))).toEqual(["Defend"]);
  expect(guard).toMatchObject({ attacks: ["Attack"], deal: ["life", "stamina", "sanity", "actions"], heal: [] });

  await setRule("pdb6-trackSanity", false);
  await update("Guard", { "system.stamina.lost": 1, "system.turn.pending": 1 });
  expect(await offered("Guard")).toMatchObject({ deal: ["life", "stamina", "actions"], heal: ["stamina", "actions"] });
});

test("only a PDB-6 creature with a Proficient skill is offered an ambush", async () => {
  await openPdb6();
  await update("Bo", { "system.skills.endurance": 3 });
  expect((await offered("Bo")).others).not.toContain("Ambush");
  await update("Bo", { "system.skills.endurance": 4 });
  expect((await offered("Bo")).others).toContain("Ambush");
});

test("in PDB-6, whoever cannot act keeps only plain checks, and the dead only a death save, once", async () => {
  await openPdb6();
  await toggle("Ada", "paralyzed");
  const { attacks, others, deal } = await offered("Ada");
  expect([attacks, deal]).toEqual([[], ["life", "stamina", "sanity"]]);
  expect(others.filter((label) => ["Endurance", "Heal", "Move", "Defend"].includes(label))).toEqual(["Endurance"]);

  await toggle("Ada", "paralyzed");
  await update("Ada", { "system.life.value": 0 });
  expect(await offered("Ada")).toEqual({ ...NOTHING, heal: ["life"] });
  await setRule("pdb6-deathSave", true);
  await rejoinAs("player1");
  expect(await offered("Ada")).toEqual({ ...NOTHING, readied: ["Death save"] });
});

test("attacks past the fourth are folded, and none is lost", async () => {
  const names = ["Axe", "Bow", "Club", "Dart"];
  await openPdb6({ items: names.map((name) => feat(name, { kind: "equipment", attack: { enabled: true } })) });
  const { attacks, groups } = await system().hudOffers(who("Ada"));
  expect(attacks).toHaveLength(4);
  expect(ids([...attacks, groups[0].rollables[0]]).sort()).toEqual(
    ["attack", ...names.map((name) => `item:${itemId(name)}`)].sort(),
  );
});
