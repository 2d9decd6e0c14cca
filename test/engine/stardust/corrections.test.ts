import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { command, edit, effectsOf, queueDice, roll, summaryOf, target } from "../stage/cards.ts";
import { done, rejoinAs, setRule, system, update, who } from "../stage/world.ts";
import { facesOn, openStardust } from "./cast.ts";

async function correct(card, part, value, faces = []) {
  queueDice(faces);
  await done((await system().stardustCorrections()).correctFigure({ message: card }, part, value));
}

async function aim(card, name, faces = []) {
  queueDice(faces);
  await done((await system().stardustCorrections()).correctSubject({ message: card }, who(name).uuid));
}

const reroll = (card, index, ...faces) => edit(card, "reroll", [{ index, faces }]);

/** All that a reader learns from a card. */
const outcomeOf = (card) => ({
  summary: summaryOf(card),
  formula: card.rolls[0].formula,
  total: card.rolls[0].total,
  dice: card.rolls[0].checkDice,
  effects: effectsOf(card).map(({ actor, order }) => ({ actor, order })),
});

test("a die whose earlier face now succeeds keeps it, and its reroll returns", async () => {
  await openStardust();
  const card = await command("/sd 4 e4 t2 r3", [3, 3, 3, 1]);
  for (const [index, face] of [1, 1, 2].entries()) await reroll(card, index, face);
  const asRolled = outcomeOf(card);
  await correct(card, "effort", 3);
  expect([facesOn(card), card.rolls[0].rerollsSpent]).toEqual([[3, 3, 3, 1], 0]);
  expect(summaryOf(card)).toContain("Success");
  expect(await reroll(card, 3, 6)).toBe(null);
  expect(facesOn(card)).toEqual([3, 3, 3, 6]);
  await correct(card, "effort", 4);
  expect(outcomeOf(card)).toEqual(asRolled);
});

test("dice that Effort added are dropped, or thrown, to match", async () => {
  await openStardust();
  const card = await command("/sd 4 e8 t2", [1, 1, 1, 1, 5, 5]);
  await correct(card, "effort", 4);
  expect([facesOn(card), summaryOf(card)]).toEqual([[1, 1, 1, 1], expect.stringContaining("Failure")]);
  await correct(card, "effort", 9, [2]);
  expect(facesOn(card)).toEqual([1, 1, 1, 1, 5, 5, 2]);

  const other = await command("/sd 4 e4 t2", [1, 2, 3, 4]);
  expect(await edit(other, "correct", { part: "effort", value: -1 })).toBe("POOL.Refusal.CardChanged");
  await correct(other, "effort", -1, [5, 6]);
  expect([facesOn(other), other.rolls[0].total]).toEqual([[1, 2, 3, 4, 5, 6], 6]);
});

test("a correction past the limit on dice is refused, and throws none", async () => {
  await openStardust();
  const card = await command("/sd 100");
  await expect(correct(card, "effort", 7, [6])).rejects.toThrow(/at most 100 dice/);
  expect([client.dice, facesOn(card).length]).toEqual([[6], 100]);
});

test("after any corrections, a card is the one that those figures and the same dice would have given", async () => {
  await openStardust();
  const face = fc.integer({ min: 1, max: 6 });
  const figures = fc.record({ effort: fc.integer({ min: -1, max: 9 }), target: fc.integer({ min: 1, max: 4 }) });
  const cases = fc.record({
    pool: fc.integer({ min: 0, max: 4 }),
    rerolls: fc.integer({ min: 0, max: 3 }),
    overflow: fc.constantFrom("extraDice", "extraTarget"),
    faces: fc.array(face, { minLength: 8, maxLength: 8 }),
    clicks: fc.array(fc.tuple(fc.nat(4), face, face), { maxLength: 4 }),
    first: figures,
    later: fc.array(figures, { minLength: 1, maxLength: 2 }),
  });
  const property = fc.asyncProperty(cases, async ({ pool, rerolls, overflow, faces, clicks, first, later }) => {
    await setRule("stardust-effortOverflow", overflow);
    const rollWith = ({ effort, target: needed }) => command(`/sd ${pool} e${effort} t${needed} r${rerolls}`, faces);
    const card = await rollWith(first);
    let thrown = card.rolls[0].faces.length;
    const spent = [];
    for (const [index, ...both] of clicks) {
      const click = [index, ...both.slice(0, card.rolls[0].throwsPerDie)];
      if ((await reroll(card, ...click)) === null) spent.push(click);
    }
    for (const { effort, target: needed } of later) {
      await correct(card, "effort", effort, faces.slice(thrown));
      thrown = Math.max(thrown, card.rolls[0].faces.length);
      await correct(card, "target", needed);
    }
    // The card itself refuses each click that the new figures do not allow.
    const twin = await rollWith(later.at(-1));
    for (const click of spent) await reroll(twin, ...click);
    expect(outcomeOf(card)).toEqual(outcomeOf(twin));
  });
  await fc.assert(property, { numRuns: rounds(60) });
});

const FACES = [6, 5, 4, 3, 2, 6, 6, 6];

test("choosing another target gives the card that was rolled at them", async () => {
  await openStardust({ scene: true, kel: { conditions: ["highGround", "moving"] } });
  await update("Guard 2", { system: { conditions: ["strongCover", "movingQuickly", "highGround"], silhouette: -1 } });
  await update("Guard 3", { "system.conditions": ["unsuspecting"] });
  await done(who("Guard 1").token.update({ x: 200 }));
  const shoot = (...names) => {
    target(...names);
    return roll("Kel", "Pistol", FACES);
  };
  const guards = ["Guard 1", "Guard 2", "Guard 3"];
  const twins = [];
  for (const name of guards) twins.push(await shoot(name));
  expect(twins.map((twin) => [twin.system.data.effort, facesOn(twin).length])).toEqual([
    [2, 4],
    [8, 6],
    [3, 0],
  ]);
  for (const first of [[], ...guards.map((name) => [name])]) {
    for (const [at, name] of guards.entries()) {
      const card = await shoot(...first);
      await aim(card, name, FACES.slice(facesOn(card).length));
      expect([card.system.data, outcomeOf(card)]).toEqual([twins[at].system.data, outcomeOf(twins[at])]);
    }
  }
});

test("what was set by hand, and a correction of Effort, still count for the new target", async () => {
  await openStardust({ guard: { silhouette: 1 } });
  const kel = who("Kel");
  const card = await done(
    system().attackWith(kel, kel.items.getName("Pistol"), (draft) => {
      draft.shots[0].situation.cover = "strong";
    }),
  );
  expect(card.system.data.effort).toBe(5);
  await correct(card, "effort", 6);
  await aim(card, "Guard");
  expect([card.system.data.effort, card.system.data.corrected.effort]).toEqual([4, 5]);
});

test("choosing a hidden target tells players nothing of its range or cover", async () => {
  await openStardust({ scene: true, kel: { conditions: ["highGround"] } });
  await update("Guard 2", { "system.conditions": ["strongCover"] });
  await done(who("Guard 2").token.update({ hidden: true }));
  const card = await roll("Kel", "Pistol", FACES);
  await aim(card, "Guard 2");
  const { id } = card;
  const working = async () => (await system().viewOf(game.messages.get(id))).sources.map(({ label }) => label).join();
  expect(await working()).toMatch(/Close.*Strong cover/);
  await rejoinAs("player1");
  expect(await working()).toMatch(/high ground/i);
  expect(await working()).not.toMatch(/Close|cover/);
});

test("a card that kept no aim says that its Effort did not follow", async () => {
  await openStardust({ guard: { silhouette: 1 } });
  const card = await roll("Kel", "Pistol", FACES);
  await done(card.update({ "system.data.attack.aim": null }));
  await aim(card, "Guard");
  expect(card.system.data).toMatchObject({
    effort: 3,
    subject: { uuid: who("Guard").uuid },
    attack: { reaimed: true },
  });
});

test("what belongs to the attacker or the scene holds for every target", async () => {
  await openStardust({ scene: true });
  await update("Guard 2", { "system.conditions": ["weakCover"] });
  target("Guard 1", "Guard 2");
  const kel = who("Kel");
  await done(
    system().attackWith(kel, kel.items.getName("Pistol"), ({ situation }) => {
      Object.assign(situation, { highGround: true, movement: "quick", visibility: "low" });
    }),
  );
  expect(game.messages.contents[0].system.data.lines.map(({ data }) => data.effort)).toEqual([5, 6]);
});
