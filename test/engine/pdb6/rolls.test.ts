// What a roll comes to, whichever way it is started.
import { expect, onTestFinished, test } from "vitest";
import { apply, command, edit, effectsOf, queueDice, roll, summaryOf, target } from "../stage/cards.ts";
import { deal, order } from "../stage/intents.ts";
import { startFight } from "../stage/time.ts";
import { done, setRule, system, update, who } from "../stage/world.ts";
import { feat, itemId, openPdb6, rollWith, stateOf } from "./cast.ts";

const weapon = (name, attack) => feat(name, { kind: "equipment", attack: { enabled: true, ...attack } });
const DREAD = feat("Dread", { kind: "power", value: 3, use: "harm", attack: { harm: "mental", pool: "sanity" } });

const dataOf = async (posting) => (await posting).system.data;
const viewOf = (card) => system().viewOf(card);

function answer(card, name, faces) {
  canvas.tokens.controlled = [{ actor: who(name) }];
  onTestFinished(() => void (canvas.tokens.controlled = []));
  queueDice(faces);
  return done(system().press(card, "answer"));
}

test("a weapon brings its harm and its dice to an attack, and no other weapon adds any", async () => {
  const grenade = { name: "Grenade", type: "pdbGear", system: { attack: { enabled: true, harm: "elemental" } } };
  await openPdb6({ items: [weapon("Stun pistol", { harm: "energy", pool: "stamina" }), grenade] });
  expect(await dataOf(rollWith("Ada", "attack", [], { weapon: itemId("Stun pistol") }))).toMatchObject({
    title: "Stun pistol",
    harm: "energy",
    pool: "stamina",
    modifiers: [{ label: "Stun pistol", dice: 1 }],
  });
  const ticked = { [itemId("Stun pistol")]: true };
  const thrown = await dataOf(rollWith("Ada", `item:${itemId("Grenade")}`, [], { ticked }));
  expect(thrown).toMatchObject({ harm: "elemental", pool: "life", modifiers: [] });
});

test("a weapon that went out of view does not arm the skill that is then chosen for a contest", async () => {
  await openPdb6({ items: [weapon("Stun pistol", { pool: "stamina" })] });
  const contest = (choices) =>
    dataOf(done(system().rollPdb6After(who("Ada"), `item:${itemId("Stun pistol")}`, Object.entries(choices))));
  expect(await contest({ purpose: "opposed", skill: "deception", harms: true })).toMatchObject({
    challenge: { title: "Deception", modifiers: [] },
    stakes: { pool: "life" },
  });
  expect(await contest({ purpose: "opposed", harms: true })).toMatchObject({
    challenge: { title: "Stun pistol" },
    stakes: { pool: "stamina" },
  });
});

test("a command with no difficulty rolls what a click on that skill rolls", async () => {
  await openPdb6({ scene: true, items: [DREAD] });
  await startFight("Ada");
  for (const [skill, aim, purpose] of [
    ["Combat", "Guard 1", "attack"],
    ["Dread", "Guard 1", "attack"],
    ["Doctor", "Bo", "heal"],
  ]) {
    target(aim);
    await order(who("Ada"), "pdb6.spendActions", { amount: -3 });
    const clicked = await dataOf(roll("Ada", skill, []));
    expect(clicked).toMatchObject({ purpose, targets: [{ name: aim }] });
    expect(await dataOf(command(`/pdb ${skill}`, [], "Ada"))).toEqual(clicked);
    expect(await dataOf(command(`/pdb ${skill} medium`, [], "Ada"))).toMatchObject({ purpose: "check", needed: 3 });
  }
});

test("neither a foe nor a corpse that is still targeted becomes the patient", async () => {
  await openPdb6({ scene: true });
  await deal(who("Bo"), { life: 5 });
  target("Guard 1", "Bo");
  expect(await dataOf(roll("Ada", "heal", []))).toMatchObject({ targets: [] });
  expect(await dataOf(roll("Ada", "doctor", []))).toMatchObject({ purpose: "check" });
});

test("what hinders the attacker counts against every target", async () => {
  await openPdb6({ scene: true });
  const card = await rollWith("Ada", "attack", [4, 4, 4, 4], { at: ["Guard 1", "Guard 2"], ticked: { range: true } });
  expect(summaryOf(card)).toBe("Combat · 3 successes · Guard 1: −1 Life · Guard 2: −1 Life");
});

test("a defending power gives its use back at two successes more than any Defense needs", async () => {
  const uses = { encounter: { limited: true } };
  await openPdb6({ items: [feat("Telekinesis", { kind: "power", value: 4, use: "defend", uses, refund: true })] });
  const spent = () => who("Ada").system.uses.length;
  const card = await roll("Ada", "Telekinesis", [4, 4, 4, 4]);
  expect([spent(), stateOf("Ada").defense]).toEqual([0, 2]);
  expect((await viewOf(card)).side.notes).toEqual([expect.stringContaining("spends no use")]);
  await roll("Ada", "Telekinesis", [4, 4, 4, 1]);
  expect(spent()).toBe(1);
});

test("an ambush or a reaction that takes two actions pays for the second", async () => {
  await openPdb6();
  await startFight("Ada");
  await order(who("Ada"), "pdb6.ambush", { what: "combat" });
  const [{ id: ambush }] = who("Ada").system.ambushes;
  const sprung = await rollWith("Ada", "attack", [4, 1, 1, 1], { ambush, pace: "twoActions" });
  expect([sprung.rolls[0].total, stateOf("Ada").actions]).toEqual([2, 1]);
  await rollWith("Ada", "agility", [], { isReaction: true });
  expect(stateOf("Ada").actions).toBe(1);
  await rollWith("Ada", "agility", [], { isReaction: true, pace: "twoActions" });
  expect(stateOf("Ada").actions).toBe(0);
});

test("a challenge shows its stakes, Deception is met with Reasoning, and the answer raises the roll hook", async () => {
  await openPdb6({ items: [DREAD] });
  const opposed = { purpose: "opposed", at: ["Bo"], harms: true };
  const lie = await rollWith("Ada", "deception", [4], { ...opposed, pool: "stamina", condition: "confused" });
  expect((await viewOf(lie)).atStake).toBe("The loser loses Stamina, by the margin. They also become Confused.");

  const heard = [];
  Hooks.once(`${game.system.id}.roll`, ({ actor, message }) => heard.push(actor.name, message.id));
  await answer(lie, "Bo", [1]);
  expect([lie.system.data.answer.skill, heard]).toEqual(["Reasoning", ["Bo", lie.id]]);

  for (const [what, met] of [
    ["agility", "Agility"],
    [`item:${itemId("Dread")}`, "Reasoning"],
  ]) {
    const card = await rollWith("Ada", what, [], opposed);
    await answer(card, "Bo", []);
    expect(card.system.data.answer.skill).toBe(met);
  }
});

test("a challenge to anyone is open to anyone again once its answer is taken off", async () => {
  await openPdb6({ scene: true });
  const card = await rollWith("Ada", "agility", [4], { purpose: "opposed" });
  const asPosted = card.system.toObject().data;
  await answer(card, "Bo", [1]);
  await edit(card, "reopen", null);
  expect(card.system.toObject().data).toEqual(asPosted);
});

test("a card names no pool that the table does not track", async () => {
  await openPdb6({ items: [DREAD] });
  await setRule("pdb6-trackSanity", false);
  const card = await rollWith("Ada", `item:${itemId("Dread")}`, [4, 1, 1], { at: ["Bo"] });
  expect(summaryOf(card)).toBe("Dread · 1 success · Bo: Hit, but no health is lost");
  const plain = await rollWith("Ada", "attack", [], { at: ["Bo"] });
  expect((await viewOf(plain)).gm.pools.map(({ id }) => id)).toEqual(["life", "stamina", "actions"]);
});

test("a power names no untracked pool in its facts, its price or its healing", async () => {
  const spent = { uses: { rest: { limited: true, max: 0 } }, staminaWhenSpent: true, sanityCost: 1 };
  const vigor = feat("Vigor", { kind: "power", value: 3, use: "heal", attack: { pool: "stamina" }, ...spent });
  await openPdb6({ items: [DREAD, vigor, weapon("Baton", { pool: "stamina" })] });
  const facts = () => who("Ada").items.map(({ system }) => system.facts().at(-1));
  expect(facts()).toEqual(["Mental attack on Sanity", "costs 1 Sanity", "Physical attack on Stamina"]);
  await setRule("pdb6-trackSanity", false);
  await setRule("pdb6-trackStamina", false);
  expect(facts()).toEqual(["Mental attack that costs no health", "Heals", "Physical attack on Life"]);
  const { verdict, side } = await viewOf(await roll("Ada", "Vigor", [4, 4, 1]));
  expect([verdict.headline, side.warnings]).toEqual([
    "No health is restored",
    ["No uses are left, so this costs 1 Life."],
  ]);
  expect(stateOf("Ada").life).toBe(3);
});

test("buying a weapon's skill never lowers its dice, and a Focus that names no skill can be ticked on any", async () => {
  await openPdb6({ items: [weapon("Whip", { skill: "agility" }), feat("Calm", { kind: "focus" })] });
  const dice = [];
  for (const agility of [1, 2, 3]) {
    await update("Ada", { "system.skills.agility": agility });
    dice.push((await roll("Ada", "Whip", [])).rolls[0].faces.length);
  }
  expect(dice).toEqual([2, 3, 4]);
  const { modifiers } = await dataOf(rollWith("Ada", "perception", [], { ticked: { [itemId("Calm")]: true } }));
  expect(modifiers).toMatchObject([{ label: "Calm", dice: 1 }]);
});

test("a defensive action names its giver's token on a card as on a sheet", async () => {
  await openPdb6({ scene: true });
  await rollWith("Guard 2", "combat", [4, 4, 1], { purpose: "guard", at: ["Guard 1"] });
  await rollWith("Guard 1", "combat", [4, 4, 1], { purpose: "guard", at: ["Guard 2"] });
  const { targets } = await dataOf(rollWith("Ada", "attack", [], { at: ["Guard 1"] }));
  expect(targets[0].parts.map(({ label }) => label)).toContain("Combat from Guard 2");
  expect(who("Guard 1").system.overview().readied[0].label).toBe("Combat +1 for Guard 2");
});

test("a condition dealt twice counts once, and a pool that shrinks brings its condition", async () => {
  await openPdb6({ items: [feat("Suit", { kind: "equipment", boost: "none", maxima: { life: 4 } })] });
  const hit = () => rollWith("Guard", "attack", [4, 1, 1], { at: ["Ada"], condition: "confused" });
  for (const card of [await hit(), await hit()]) await apply(card);
  expect(stateOf("Ada")).toMatchObject({ life: 6, actions: 2, icons: ["confused"] });
  await done(who("Ada").items.getName("Suit").delete());
  expect(stateOf("Ada")).toMatchObject({ life: 2, icons: ["confused", "crippled"] });
});

test("a death save always has a difficulty, so clearing it kills nobody", async () => {
  await openPdb6();
  await setRule("pdb6-deathSave", true);
  await update("Ada", { "system.life.value": 0 });
  const card = await roll("Ada", "deathSave", [4, 4, 1, 1]);
  await edit(card, "needed", null);
  expect(effectsOf(card)).toMatchObject([{ order: { change: "pdb6.spare" } }]);
  expect(stateOf("Ada").icons).toEqual(["unconscious"]);
});
