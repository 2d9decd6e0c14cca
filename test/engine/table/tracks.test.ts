import { describe, expect, test } from "vitest";
import { apply, edit, effectsOf, lastCard, queueDice } from "../stage/cards.ts";
import { send } from "../stage/intents.ts";
import { done, failWrites, rejoinAs, system, USER_IDS, who } from "../stage/world.ts";
import { hurtOf, openBothGames } from "./every-card.ts";

const TRACK = { id: "vault", name: "Vault", size: 6, isSecret: false };
const life = (amount) => ({
  label: { key: "POOL.Api.Applied" },
  order: { change: "pdb6.harm", input: { pool: "life", amount, condition: "" } },
});

async function openWithTrack(track = {}) {
  await openBothGames();
  await send("putTrack", { ...TRACK, ...track });
}

/** Ada, as many times as there are `rows`, must reach 2 successes. */
function ask({ rows = 2, count = "successes", ...more } = {}, source = {}) {
  const data = {
    game: "pdb6",
    ask: { subject: "agility", dials: { needed: 2 } },
    asked: Array.from({ length: rows }, () => ({ actor: who("Ada").uuid, name: "Ada" })),
    track: { id: TRACK.id, count, secrecy: more.secrecy ?? "open" },
    ...more,
  };
  return done(ChatMessage.create({ type: "request", system: { data }, ...source }));
}

const answer = (card, index, successes, how?) =>
  edit(card, "answer", [{ index, answer: { successes, reach: successes, notes: [], dice: [] } }], how);

const read = () => system().readTrack(TRACK.id);
const value = async () => (await read()).value;
async function step(by, how?) {
  const rolled = (await read()).rounds.reduce((total, { amount }) => total + amount, 0);
  return send("stepTrack", { id: TRACK.id, by, rolled }, how);
}

describe("a track", () => {
  test.each([
    { count: "successes", values: [4, 4, 6, 3, 3] },
    { count: "passes", values: [1, 0, 0, 0, 1] },
    { count: "failures", values: [1, 2, 2, 1, 0] },
  ])("filled by $count follows answers, corrections and a cleared roll", async ({ count, values }) => {
    await openWithTrack();
    const card = await ask({ count });
    await answer(card, 0, 3);
    await answer(card, 1, 1);
    const seen = [await value()];
    const edits = [
      ["needed", 4],
      ["correct", { index: 1, successes: 3 }],
      ["askAgain", 0],
      ["needed", 3],
    ];
    for (const [name, input] of edits) {
      await edit(card, name, input);
      seen.push(await value());
    }
    expect(seen).toEqual(values);
  });

  test("counts an answer once, whichever write fails and however often it is sent", async () => {
    await openWithTrack();
    const card = await ask();
    failWrites("ChatMessage");
    expect([await answer(card, 0, 3), await value()]).toEqual(["POOL.Refusal.CardNotSaved", 0]);
    failWrites("Setting", Infinity);
    await answer(card, 0, 3, { key: "once" });
    await answer(card, 0, 3, { key: "once" });
    expect([await answer(card, 0, 3), await value()]).toEqual(["POOL.Request.Answered", 3]);
    expect([await step(1), await value()]).toEqual(["POOL.Track.NotSaved", 3]);

    await rejoinAs("gm");
    expect(await value()).toBe(3);
    await done(ChatMessage.deleteDocuments([], { deleteAll: true }));
    await rejoinAs("player1");
    expect(await value()).toBe(3);
  });

  test("keeps an answer whose note failed, if the card is deleted next", async () => {
    await openWithTrack();
    const card = await ask();
    failWrites("Setting");
    await answer(card, 0, 2);
    await done(card.delete());
    expect(await value()).toBe(2);
  });

  test("steps once, and Undo takes out that step alone", async () => {
    await openWithTrack();
    await step(1, { key: "first" });
    const [{ id }] = (await read()).steps;
    await answer(await ask(), 0, 2);
    await step(1);
    for (let time = 0; time < 2; time++) await send("undoTrackStep", { id: TRACK.id, step: id });
    await rejoinAs("gm");
    await step(1, { key: "first" });
    expect(await value()).toBe(3);

    for (let time = 0; time < 35; time++) await step(1);
    expect([await value(), (await read()).steps.length]).toEqual([38, 30]);
  });

  test("steps no lower than 0, and up from there even if a cleared roll left it short", async () => {
    await openWithTrack();
    await step(-1);
    const card = await ask();
    await answer(card, 0, 2);
    expect(await value()).toBe(2);
    await step(-1);
    await edit(card, "askAgain", 0);
    expect(await value()).toBe(0);
    await step(1);
    expect(await value()).toBe(1);
  });

  test("shows players no secret answer until the GM does, even once its card is gone", async () => {
    await openWithTrack();
    const card = await ask({ secrecy: "hidden" });
    await answer(card, 0, 2);
    expect(await read()).toMatchObject({ value: 2, shown: 0 });
    await send("revealTrack", { id: TRACK.id, rounds: (await read()).rounds });
    await answer(card, 1, 3);
    await done(card.delete());
    expect(await read()).toMatchObject({ value: 5, shown: 2 });
  });

  test("is filled by the party alone on a mixed card, and by enemies on their own", async () => {
    await openWithTrack();
    const thug = { actor: who("Thug 1").uuid, name: "Thug", isEnemy: true };
    await answer(await ask({ asked: [thug, { actor: who("Ada").uuid }] }), 0, 3);
    expect(await value()).toBe(0);
    await answer(await ask({ asked: [thug] }), 0, 3);
    expect(await value()).toBe(3);
  });

  test("is not a player's to move", async () => {
    await openWithTrack();
    const from = "player1";
    const card = await ask({}, { author: USER_IDS.player1 });
    await answer(card, 0, 3);
    const refusals = [
      await step(1, { from }),
      await send("deleteTrack", TRACK.id, { from }),
      await send("putTrack", { ...TRACK, size: 1 }, { from }),
      await edit(card, "correct", { index: 0, successes: 9 }, { from }),
    ];
    expect(refusals).toEqual(Array(4).fill("POOL.Refusal.NotYours"));
    expect(await read()).toMatchObject({ value: 0, size: 6 });
  });

  test("refuses a blank name, a size out of range and one track too many", async () => {
    await openWithTrack();
    expect(await send("putTrack", { ...TRACK, name: "  " })).toBe("POOL.Track.Unnamed");
    expect(await send("putTrack", { ...TRACK, size: 0 })).toBe("POOL.Refusal.OutOfRange");
    for (let id = 1; id < 20; id++) await send("putTrack", { ...TRACK, id: `${id}` });
    expect(await send("putTrack", { ...TRACK, id: "more" })).toBe("POOL.Track.TooMany");
  });

  test("has one next round, unanswered and as secret as the first was asked", async () => {
    await openWithTrack();
    const card = await ask({ rows: 1, secrecy: "blind" });
    await answer(card, 0, 2);
    await edit(card, "reveal", true);
    await done(Promise.all([system().press(card, "nextRound"), system().press(card, "nextRound")]));
    await done(system().press(card, "nextRound"));
    expect(game.messages.filter(({ type }) => type === "request")).toHaveLength(2);
    expect(lastCard().system.data).toMatchObject({ secrecy: "blind", asked: [{ answer: null }] });
    expect(await value()).toBe(2);
  });
});

describe("a request", () => {
  const verdictOf = async (card) => (await system().viewOf(card)).verdict.words;
  const [PASS, FAIL] = ["The group passes.", "The group fails."];
  const chance = (percent) => `${percent}% that the group passes.`;

  // Each of three throws two dice, and passes on one success: 75%. Two dice make 0 to 3 successes in 9, 18, 8, 1 of 36.
  test.each([
    { verdict: "anyone", words: [chance(98.4), chance(93.8), PASS, PASS] },
    { verdict: "half", words: [chance(84.4), chance(56.3), chance(75), FAIL] },
    { verdict: "all", words: [chance(42.2), FAIL, FAIL, FAIL] },
    { verdict: "pooled", words: [chance(66.1), chance(32.6), chance(75), FAIL] },
  ])("with the verdict $verdict gives its exact chance until it is decided", async ({ verdict, words }) => {
    await openBothGames();
    const card = await ask({ rows: 3, verdict, goal: 3, track: null, ask: { subject: "2", dials: { needed: 1 } } });
    const seen = [await verdictOf(card)];
    for (const [index, successes] of [0, 2, 0].entries()) {
      await answer(card, index, successes);
      seen.push(await verdictOf(card));
    }
    expect(seen).toEqual(words);
  });

  test("takes a bracket's cost back when a correction or a new roll leaves the bracket", async () => {
    await openBothGames();
    const brackets = [{ from: 1, cost: life(3) }, { from: 2, cost: life(1) }, { from: 4 }];
    const card = await ask({ rows: 1, brackets, track: null });
    const before = hurtOf("Ada");
    await answer(card, 0, 0);
    expect(effectsOf(card)).toEqual([]);
    const lost = [];
    for (const successes of [1, 3, 2, 4, 1]) {
      await edit(card, "correct", { index: 0, successes });
      if (effectsOf(card).some(({ applied }) => !applied)) await apply(card);
      lost.push(hurtOf("Ada") - before);
    }
    await edit(card, "askAgain", 0);
    expect([...lost, hurtOf("Ada") - before]).toEqual([3, 1, 1, 0, 3, 0]);
  });

  test("is rolled by the GM with each one's best skill", async () => {
    await openBothGames();
    const alternatives = [{ subject: "4" }, { subject: "2" }];
    const card = await ask({ rows: 1, track: null, ask: { subject: "1", dials: { needed: 1 } }, alternatives });
    queueDice([4, 4, 4, 1]);
    await done(system().press(card, "answerRest"));
    expect(card.system.data.asked[0]).toMatchObject({ choice: 1, answer: { successes: 3 } });
  });

  test("spends a PDB-6 action in a fight alone, and a cleared roll gives it back", async () => {
    await openBothGames();
    const card = await ask({ track: null, actionCost: (await rulesOf("pdb6")).actionCost() });
    const spent = () => who("Ada").system.turn.spent;
    await answer(card, 0, 1);
    const combat = await done(Combat.create({ active: true }));
    await done(combat.createEmbeddedDocuments("Combatant", [{ actorId: who("Ada").id }]));
    await done(combat.startCombat());
    expect(spent()).toBe(0);
    await answer(card, 1, 1, { from: "player1" });
    expect(spent()).toBe(1);
    await edit(card, "askAgain", 1);
    expect(spent()).toBe(0);
  });

  test("corrects a Stardust roll against the Target that its roller really has", async () => {
    await openBothGames();
    const modifiers = [{ affects: "target", value: 2, scope: "always" }];
    await done(
      who("Kel").createEmbeddedDocuments("Item", [{ name: "Jinx", type: "stardustTrait", system: { modifiers } }]),
    );
    const check = { subject: "str", dials: { needed: 1 } };
    const card = await ask({ game: "stardust", track: null, ask: check, asked: [{ actor: who("Kel").uuid }] });
    queueDice([1, 1, 1, 1]);
    await done(system().press(card, "answerRest"));
    const verdicts = [];
    for (const successes of [2, 3]) {
      await edit(card, "correct", { index: 0, successes });
      verdicts.push((await system().viewOf(card)).rows[0].answer.verdict);
    }
    expect(verdicts).toEqual(["Failed", "Passed"]);
  });

  test.each([
    { id: "stardust", name: "Kel" },
    { id: "pdb6", name: "Ada" },
  ])("in $id can cost any harm or condition that it lists, and give it back", async ({ id, name }) => {
    await openBothGames();
    const costs = (await (await rulesOf(id)).costs()).flatMap(({ options }) => options);
    const troubles = () => JSON.stringify([who(name).system.harms, who(name).system.conditions]);
    const before = troubles();
    expect(costs.length).toBeGreaterThan(5);
    for (const { label, order } of costs) {
      const asked = [{ actor: who(name).uuid, name }];
      const card = await ask({ game: id, track: null, asked, cost: { ...life(1), order } });
      await answer(card, 0, 0);
      await apply(card);
      expect(troubles(), label).not.toBe(before);
      await edit(card, "askAgain", 0);
      expect(troubles(), label).toBe(before);
    }
  });
});

async function rulesOf(id) {
  const { play } = system().games.find((one) => one.id === id);
  return (await play()).requests();
}
