import { expect, test } from "vitest";
import { apply, edit, linesOf, roll, summaryOf } from "../stage/cards.ts";
import { deal, order, undo } from "../stage/intents.ts";
import { createActor, done, notices, setRule, update, who } from "../stage/world.ts";
import { feat, openPdb6, rollWith, stateOf } from "./cast.ts";

const ARMOR = [
  feat("Vest", { kind: "equipment", boost: "defense", grade: 1 }),
  feat("Plate", { kind: "equipment", boost: "defense", grade: 2, stops: ["physical"] }),
  feat("Insulated", { kind: "trait", trait: "resistance", stops: ["energy"] }),
];

test("two cards applied at once both land", async () => {
  await openPdb6();
  const hit = () => rollWith("Guard", "attack", [4, 1, 1], { at: ["Bo"] });
  const [first, second] = [await hit(), await hit()];
  await Promise.all([apply(first, { from: "player2" }), apply(second)]);
  expect(stateOf("Bo")).toMatchObject({ life: 3 });
});

test("an attack with no target is aimed afterwards, at several, even once its roller is gone", async () => {
  await openPdb6({ scene: true });
  const card = await roll("Ada", "attack", [6, 6, 4, 1]);
  await update("Guard 3", { "system.defense": 3 });
  await done(game.actors.getName("Ada").delete());
  await edit(card, "targets", [who("Guard 2").uuid, who("Guard 3").uuid]);
  await apply(card);
  await apply(card);
  expect(["Guard 1", "Guard 2", "Guard 3", "Guard"].map((name) => stateOf(name).life)).toEqual([5, 3, 4, 5]);
});

test("the GM ticks parts of Defense after the roll, and what was applied follows", async () => {
  await openPdb6({ items: ARMOR });
  const card = await rollWith("Guard", "attack", [6, 6, 4], { at: ["Ada"], harm: "energy" });
  const tick = (name, on, from?) => {
    const part = card.system.data.targets[0].parts.findIndex(({ label }) => label === name);
    return edit(card, "part", { slot: 0, part, on }, { from });
  };
  expect(summaryOf(card)).toContain("Ada: −1 Life");
  await apply(card, { from: "player1" });
  expect(await tick("Plate", true, "player1")).toBe("POOL.Refusal.NotYours");
  expect(stateOf("Ada")).toMatchObject({ life: 3 });

  await tick("Insulated", false);
  expect(stateOf("Ada")).toMatchObject({ life: 4 });
  await edit(card, "harm", { pool: "life", condition: "confused" });
  await apply(card);
  expect(stateOf("Ada")).toMatchObject({ life: 2, icons: ["confused", "crippled"] });

  await tick("Plate", true);
  await edit(card, "extra", { slot: 0, extra: 2 });
  expect(summaryOf(card)).toContain("Ada: Miss");
  expect(stateOf("Ada")).toMatchObject({ life: 4, icons: [] });
});

test("a condition agrees on the token, the actions and the roll, wherever it is set", async () => {
  await openPdb6({ scene: true });
  const toggleOnToken = () => done(who("Ada").toggleStatusEffect("stunned"));
  const setOnSheet = (active) => order(who("Ada"), "pdb6.condition", { condition: "stunned", active });
  const expectStunned = async (is) => {
    expect(stateOf("Ada")).toMatchObject({ actions: is ? 2 : 3, icons: is ? ["stunned"] : [] });
    expect((await roll("Ada", "reasoning", [4, 4, 1])).rolls[0].total).toBe(is ? 1 : 2);
  };
  for (const [toggle, is] of [
    [toggleOnToken, true],
    [setOnSheet, false],
    [setOnSheet, true],
    [toggleOnToken, false],
  ]) {
    await toggle(is);
    await expectStunned(is);
  }

  await update("Ada", { "system.sanity.value": 1 });
  await expect(setOnSheet(false)).rejects.toThrow("Stunned follows from lost Sanity");
  await expectStunned(true);
  await deal(who("Ada"), { sanity: -1 });
  await expectStunned(false);
  expect(notices()).toEqual([]);
});

test("an icon follows a house rule or an effect that changes what a pool means", async () => {
  await openPdb6({ scene: true });
  await update("Ada", { "system.skills.reasoning": 2, "system.sanity.lost": 1 });
  expect(stateOf("Ada").icons).toEqual(["stunned"]);
  for (const isTracked of [false, true]) {
    await setRule("pdb6-trackSanity", isTracked);
    expect(stateOf("Ada").icons).toEqual(isTracked ? ["stunned"] : []);
  }
  const effect = { name: "Clarity", changes: [{ key: "system.skills.reasoning", mode: 2, value: "2" }] };
  await done(who("Ada").createEmbeddedDocuments("ActiveEffect", [effect]));
  expect(stateOf("Ada").icons).toEqual([]);
});

test("house rules change the penalties and where harm lands", async () => {
  await openPdb6({ ada: { stamina: { lost: 3 }, conditions: ["confused", "distracted"] } });
  const poolRolled = async () => (await roll("Ada", "combat", [])).rolls[0].options.pool;
  expect(await poolRolled()).toEqual({ dice: 4, bonus: -3 });
  await setRule("pdb6-conditionsStack", false);
  await setRule("pdb6-fatigue", "ladder");
  expect(await poolRolled()).toEqual({ dice: 3, bonus: -1 });
  expect(stateOf("Ada")).toMatchObject({ actions: 1, icons: ["confused", "distracted"] });

  await setRule("pdb6-trackStamina", false);
  await setRule("pdb6-trackSanity", false);
  const baton = { name: "Baton", type: "pdbGear", system: { attack: { enabled: true, pool: "stamina" } } };
  const [{ id: weapon }] = await who("Guard").createEmbeddedDocuments("Item", [baton]);
  const card = await rollWith("Guard", "attack", [4, 1, 1], { at: ["Ada"], weapon });
  expect(card.system.data.pool).toBe("stamina");
  expect(summaryOf(card)).toContain("Ada: −1 Life");
  await apply(card);
  expect(stateOf("Ada")).toMatchObject({ life: 3, stamina: 1 });
});

test("a passed death save leaves a character unconscious until the next wound", async () => {
  await openPdb6();
  const maySave = async () => (await game.system.api.rollables(who("Ada"))).some(({ id }) => id === "deathSave");
  await deal(who("Ada"), { life: 4 });
  expect(await maySave()).toBe(false);
  await setRule("pdb6-deathSave", true);
  const failed = await roll("Ada", "deathSave", [4, 1, 1, 1]);
  expect([stateOf("Ada").icons, await maySave()]).toEqual([["dead"], false]);
  await undo(failed);
  await roll("Ada", "deathSave", [4, 4, 1, 1]);
  expect([stateOf("Ada"), await maySave()]).toMatchObject([{ life: 0, icons: ["unconscious"] }, false]);
  expect(linesOf(await deal(who("Ada"), { life: 1 })).join()).toContain("May make a death save");
  expect(stateOf("Ada")).toMatchObject({ icons: ["dead"] });
});

test("a blow to the dead still counts once the killing blow is undone", async () => {
  await openPdb6();
  const killing = await deal(who("Ada"), { life: 9 });
  await deal(who("Ada"), { life: 1 });
  await undo(killing);
  expect(stateOf("Ada")).toMatchObject({ life: 3 });
});

// v14 cleans an update before the model sees it, and v13 after.
test.each([13, 14])("a token bar and a written value both go through the rules on v%i", async (core) => {
  await openPdb6({ core, scene: true });
  await done(who("Guard 2").modifyTokenAttribute("life", -9, true, true));
  expect(stateOf("Guard 2")).toMatchObject({ life: 0, icons: ["dead"] });
  await update("Guard 2", { "system.life.value": 2 });
  expect(stateOf("Guard 2")).toMatchObject({ life: 2, icons: ["crippled"] });
  await update("Ada", { "system.skills.endurance": 6, "system.life.value": 5 });
  expect(stateOf("Ada")).toMatchObject({ life: 5, stamina: 6 });
  const made = await createActor({ type: "pdbCharacter", system: { skills: { endurance: 4 }, life: { value: 3 } } });
  expect(made.system.life).toMatchObject({ value: 3, max: 4 });
});
