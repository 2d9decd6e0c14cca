// What PDB-6's printout says, against what the table then does.
import { expect, test } from "vitest";
import { feat, openPdb6, rollWith, stateOf } from "../pdb6/cast.ts";
import { apply, effectsOf, roll, target } from "../stage/cards.ts";
import { deal, order } from "../stage/intents.ts";
import { samplesIn } from "../stage/samples.ts";
import { nextTurn, startFight } from "../stage/time.ts";
import { done, openStage, setRule, update, who } from "../stage/world.ts";
import { bringSample, numberIn, print } from "./reading.ts";

const FIGHTERS = ["pdb6/characters", "pdb6/enemies"].flatMap((pack) => samplesIn(pack).map(({ name }) => [name, pack]));

function rolled({ system: { data } }) {
  const total = (part) => data.modifiers.reduce((sum, one) => sum + one[part], 0);
  return [Math.max(0, data.base + total("dice")), total("successes")];
}

test.each(FIGHTERS)("%s, hurt and under house rules or neither, rolls what is printed", async (name, pack) => {
  await openStage();
  const actor = await bringSample(pack, name);
  for (const isHurt of [false, true]) {
    if (isHurt) {
      await setRule("pdb6-fatigue", "ladder");
      await setRule("pdb6-conditionsStack", false);
      await update(name, { "system.stamina.lost": 2, "system.conditions": ["confused", "distracted"] });
    }
    const paper = await print(name);
    const successes = numberIn(paper.box("Successes, on every check").value);
    expect(numberIn(paper.box("Actions each turn").value)).toBe(stateOf(name).actions);
    for (const [weapon, skill, dice, does] of paper.rows("Attacks")) {
      const item = actor.items.getName(weapon);
      const card = await roll(name, item ? `item:${item.id}` : "attack", []);
      expect([skill, numberIn(dice), successes], weapon).toEqual([card.system.data.skill, ...rolled(card)]);
      expect(does.toLowerCase()).toContain(`${card.system.data.harm} attack on ${card.system.data.pool}`);
    }
    for (const [skill, , dice] of paper.rows("Skills")) {
      const { id } = actor.system.skillList().find((one) => one.name === skill);
      const card = await rollWith(name, id, [], { purpose: "check" });
      expect(dice === "–" ? [0, 0] : [numberIn(dice), successes], skill).toEqual(rolled(card));
    }
  }
});

test("the scene, targets and defensive actions leave no mark", async () => {
  const items = [feat("Spacer", { kind: "focus", skills: ["combat"], when: "in vacuum" })];
  await openPdb6({ items, scene: true });
  const before = await print("Ada");
  expect(before.rows("Skills")[0]).toEqual(["Combat", "4", "4", "not counted: Spacer (+1 die, in vacuum)"]);
  await done(
    game.scenes.active.setFlag(game.system.id, "surroundings", { visibility: "dark", situations: ["in vacuum"] }),
  );
  await order(who("Ada"), "pdb6.guard", { kind: "fullCover", value: 2, actions: 0 });
  target("Guard 1");
  expect((await roll("Ada", "attack", [])).system.data.modifiers).toHaveLength(2);
  expect(stateOf("Ada").defense).toBe(2);
  expect((await print("Ada")).text).toBe(before.text);
});

test("a power has a box for each use, and those spent are crossed off", async () => {
  const uses = { encounter: { limited: true } };
  await openPdb6({ items: [feat("Mend", { kind: "power", value: 3, use: "heal", uses, attack: { pool: "sanity" } })] });
  await roll("Ada", "Mend", [1, 1, 1]);
  const { facts, tallies } = (await print("Ada")).entry("Mend");
  expect(facts).toContain("Restores Sanity");
  expect(tallies).toEqual([{ label: "Uses per encounter", marks: [true, false, false] }]);
});

test.each([
  ["deathSave", true, "dead, with no roll", "roll Endurance against Easy (2)"],
  ["initiative", "agility", "The GM sets the order", "value of their Agility"],
  ["trackStamina", false, "failing costs 1 Stamina", "damage to it goes to Life"],
  ["trackSanity", false, '["Sanity","Stunned","Insane"]', "damage to it does nothing"],
  ["fatigue", "ladder", '["Stamina","Tired"', "a die for every 2 lost"],
  ["conditionsStack", false, "each cost 1 action", "only the worst penalty"],
  ["healing", "atRest", "2 successes, at once", "at the next rest"],
])("the rules page follows the house rule %s", async (rule, value, usual, other) => {
  await openPdb6();
  const says = async () => {
    const { rules } = await print("Ada");
    return [rules.includes(usual), rules.includes(other)];
  };
  expect(await says()).toEqual([true, false]);
  await setRule(`pdb6-${rule}`, value);
  expect(await says()).toEqual([false, true]);
});

// Each figure here was worked out from the three printouts alone.
test("a fight on paper ends as it does at the table", async () => {
  const [bram, sefa] = ["Bram Okoro", "Sefa Lindqvist"];
  await openStage();
  for (const name of [bram, sefa]) await bringSample("pdb6/characters", name);
  await bringSample("pdb6/enemies", "Enforcer");
  expect((await print(bram)).box("Defense").note).toMatch(/^1 against Physical, Energy · 0 against/);
  expect((await print(bram)).box("Life").note).toBe("Crippled at 2 · Dead at 0");
  await startFight(bram, "Enforcer", sefa);
  async function act(from, what, faces, at) {
    const item = who(from).items.getName(what);
    const card = await rollWith(from, item ? `item:${item.id}` : what, faces, { at: [at] });
    if (effectsOf(card).some(({ applied }) => !applied)) await apply(card);
  }

  await act(bram, "Tuned rifle", [3, 4, 1, 5, 1], "Enforcer");
  expect(stateOf("Enforcer").life).toBe(3);
  await act(bram, "Tuned rifle", [5, 5, 4, 6, 1], "Enforcer");
  await order(who(bram), "pdb6.guard", { kind: "halfCover", value: 1, actions: 1 });
  expect([stateOf("Enforcer").life, stateOf(bram).defense, stateOf(bram).actions]).toEqual([2, 2, 1]);

  await nextTurn();
  await act("Enforcer", "Shotgun", [4, 6, 4, 6], bram);
  expect(stateOf(bram)).toMatchObject({ life: 2, actions: 0, icons: ["crippled"] });

  // The last shot deals 2 to someone with 1 left.
  await nextTurn(2);
  expect(stateOf(bram)).toMatchObject({ actions: 3, defense: 1 });
  await act(bram, "Tuned rifle", [3, 5, 6, 6, 4], "Enforcer");
  expect(stateOf("Enforcer")).toMatchObject({ life: 1, icons: ["crippled"] });
  await act(bram, "Tuned rifle", [6, 6, 6, 6, 5], "Enforcer");
  expect(stateOf("Enforcer")).toMatchObject({ life: 0, stamina: 3, icons: ["dead"] });

  await act(sefa, "heal", [4, 6, 4, 3, 1], bram);
  expect(stateOf(bram)).toMatchObject({ life: 3, icons: [] });
  await deal(who(bram), { stamina: 2 });
  await order(who(bram), "pdb6.rest", {});
  expect(stateOf(bram)).toMatchObject({ life: 3, stamina: 4, icons: [] });
});
