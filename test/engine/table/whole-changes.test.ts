// A change to many actors finishes, or leaves a receipt with Undo for what landed.
import { describe, expect, onTestFinished, test } from "vitest";
import { openPdb6, stateOf as pdbState } from "../pdb6/cast.ts";
import { lastCard } from "../stage/cards.ts";
import { deal, order, orderAll, send, undo } from "../stage/intents.ts";
import { advance, HOUR, nextTurn, passTime, previousTurn, startFight } from "../stage/time.ts";
import {
  createActor,
  done,
  failWrites,
  notices,
  openStage,
  ownedBy,
  rejoinAs,
  update,
  USER_IDS,
  who,
  writes,
} from "../stage/world.ts";
import { openStardust, stateOf } from "../stardust/cast.ts";

const stressOf = (...names) => names.map((name) => who(name).system.stress.value);
const skippedOn = (card) => card.system.data.left.map(({ name }) => name);

async function openParty(names, stress) {
  await openStage();
  const system = { stress: { value: stress } };
  for (const name of names)
    await createActor({ name, type: "stardustCharacter", system, ownership: ownedBy("player1") });
  return names.map(who);
}

function night(actors) {
  const sleep = { from: game.time.worldTime, to: game.time.worldTime + 8 * HOUR, activity: "sleeping", woke: true };
  return orderAll(
    actors.map((actor) => [actor, "stardust.spendTime", sleep]),
    { seconds: 8 * HOUR },
  );
}

async function placeCopies(name, count) {
  const scene = await Scene.create({ name: "Camp", active: true });
  const token = (await who(name).getTokenDocument()).toObject();
  await done(
    scene.createEmbeddedDocuments(
      "Token",
      Array.from({ length: count }, () => ({ ...token })),
    ),
  );
  return scene.tokens.map(({ actor }) => actor);
}

test("an actor that a hook protects is skipped by name, and the others and the clock go on", async () => {
  const party = await openParty(["Ada", "Hologram", "Cy"], 20);
  const hook = Hooks.on("stardust-pdb6.preApply", ({ actor }) => actor.name !== "Hologram");
  onTestFinished(() => Hooks.off("stardust-pdb6.preApply", hook));
  const blow = await deal(party, { stress: 5 });
  expect([stressOf("Ada", "Hologram", "Cy"), skippedOn(blow)]).toEqual([[25, 20, 25], ["Hologram"]]);
  const hour = await passTime(1);
  expect([stressOf("Ada", "Hologram", "Cy"), skippedOn(hour)]).toEqual([[21, 20, 21], ["Hologram"]]);
  expect([game.time.worldTime, notices()]).toEqual([HOUR, ["Skipped: Hologram", "Skipped: Hologram"]]);
  await advance(HOUR);
  expect([stressOf("Ada", "Hologram", "Cy"), notices()]).toEqual([[17, 20, 17], []]);
});

test("when all are refused, nothing is left behind and the call rejects", async () => {
  const party = await openParty(["Ada", "Cy"], 20);
  const hook = Hooks.on("stardust-pdb6.preApply", () => false);
  onTestFinished(() => Hooks.off("stardust-pdb6.preApply", hook));
  await expect(deal(party, { stress: 5 })).rejects.toThrow("stopped that change");
  expect(game.messages.size).toBe(0);
});

test("a token that is deleted while time passes stops nobody else", async () => {
  await openStardust({ scene: true, guard: { stress: { value: 20 } } });
  Hooks.once("updateWorldTime", () => void canvas.scene.tokens.getName("Guard 2").delete());
  failWrites("nothing");
  const hour = await passTime(1);
  expect([stressOf("Guard 1", "Guard 3"), game.time.worldTime]).toEqual([[16, 16], HOUR]);
  expect([skippedOn(hour), notices()]).toEqual([["Guard 2"], ["Skipped: Guard 2"]]);
});

test("a night whose writes fail for one sleeper is slept once by each, after Try again", async () => {
  const party = await openParty(["Ada", "Bo", "Cy"], 96);
  failWrites("nothing");
  preview.faults.failWrite = ({ type, entries }) => type === "Actor" && entries.some(({ _id }) => _id === party[2].id);
  const receipt = await night(party);
  expect([stressOf("Ada", "Bo", "Cy"), skippedOn(receipt)]).toEqual([[32, 32, 96], ["Cy"]]);
  preview.faults.failWrite = () => false;
  await send("retry", receipt.id);
  await send("retry", receipt.id);
  expect([stressOf("Ada", "Bo", "Cy"), skippedOn(receipt), game.time.worldTime]).toEqual([[32, 32, 32], [], 8 * HOUR]);
  await undo(receipt);
  expect(stressOf("Ada", "Bo", "Cy")).toEqual([96, 96, 96]);
});

describe("a sleeper whose night could not be saved, and whom the clock has caught up with since", () => {
  async function skipNight() {
    await openStardust({ kel: { stress: { value: 96 }, strain: { value: 50 } } });
    await createActor({ name: "Bo", type: "stardustCharacter" });
    // The write for both, and then Kel's own.
    failWrites("Actor", 2);
    const slept = await night([who("Kel"), who("Bo")]);
    expect([skippedOn(slept), stateOf("Kel")]).toEqual([["Kel"], [64, 42]]);
    return slept;
  }

  test("has had that night after Try again, with a later blow on top", async () => {
    const slept = await skipNight();
    await deal(who("Kel"), { strain: 2 });
    await send("retry", slept.id);
    expect(stateOf("Kel")).toEqual([32, 20]);
    await undo(slept);
    expect(stateOf("Kel")).toEqual([96, 52]);
  });

  test("is as before once the night is undone", async () => {
    await undo(await skipNight());
    expect([stateOf("Kel"), game.time.worldTime]).toEqual([[96, 50], 0]);
  });
});

test("a blow to many whose card cannot be posted changes nobody, and says so", async () => {
  const party = await openParty(["Ada", "Bo"], 20);
  failWrites("ChatMessage");
  await expect(deal(party, { stress: 5 })).rejects.toThrow("card could not be saved");
  expect(stressOf("Ada", "Bo")).toEqual([20, 20]);
});

test.each([
  { step: "update", skipped: ["Bo"] },
  { step: "delete", skipped: ["Ada", "Bo"] },
])("those who were skipped are named though the card's first $step fails", async ({ step, skipped }) => {
  const party = await openParty(["Ada", "Bo"], 20);
  const isSkipped = ({ _id }) => skipped.includes(game.actors.get(_id)?.name);
  let cardFailures = 1;
  failWrites("nothing");
  preview.faults.failWrite = ({ type, action, entries }) =>
    type === "ChatMessage" ? action === step && cardFailures-- > 0 : entries.some(isSkipped);
  await deal(party, { stress: 5 });
  expect(notices()).toContain(`Skipped: ${skipped.join(", ")}`);
});

test("a Previous Turn that cannot be saved for one still lets the other's turn be played again", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await nextTurn();
  failWrites("nothing");
  preview.faults.failWrite = ({ type, entries }) => type === "Actor" && entries.some(({ _id }) => _id === who("Bo").id);
  await previousTurn();
  expect([pdbState("Ada").life, notices().at(-1)]).toEqual([4, "Bo could not be saved, so this change was not made."]);
  preview.faults.failWrite = () => false;
  await nextTurn();
  expect(pdbState("Ada").life).toBe(3);
});

test.each([1, 2])("a Previous Turn is finished when the GM reloads after write %i", async (count) => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await nextTurn();
  let saved: Promise<object> | undefined;
  let made = 0;
  preview.faults.failWrite = () => void (made++ === count && (saved = preview.dump()));
  await previousTurn();
  await openStage({ saved: await saved });
  expect(pdbState("Ada").life).toBe(4);
  await nextTurn();
  expect(pdbState("Ada").life).toBe(3);
});

test("a turn that was taken back for only some is played once more, though the GM misses Next Turn", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await nextTurn();
  failWrites("nothing");
  preview.faults.failWrite = ({ type, entries }) => type === "Actor" && entries.some(({ _id }) => _id === who("Bo").id);
  await previousTurn();
  notices();
  const saved = await preview.dump();
  saved.Combat[0].turn = 1;
  await openStage({ saved });
  expect(pdbState("Ada").life).toBe(3);
});

test("a night that cannot move the clock changes nobody, so pressing again repeats nothing", async () => {
  const party = await openParty(["Ada", "Bo"], 96);
  failWrites("Setting");
  await expect(night(party)).rejects.toThrow("clock could not be moved");
  expect([stressOf("Ada", "Bo"), game.messages.size]).toEqual([[96, 96], 0]);
  await night(party);
  expect(stressOf("Ada", "Bo")).toEqual([32, 32]);
});

test.each([1, 2, 3, 4, 5, 6])("a night for six is finished when the GM reloads after write %i", async (count) => {
  await openStardust({ scene: true, kel: { stress: { value: 96 } }, guard: { stress: { value: 96 } } });
  await createActor({ name: "Bo", type: "stardustCharacter", system: { stress: { value: 96 } } });
  const names = ["Kel", "Bo", "Guard", "Guard 1", "Guard 2", "Guard 3"];
  let saved: Promise<object> | undefined;
  let made = 0;
  // What the server holds as the next write sets out is all that a reload would find.
  preview.faults.failWrite = () => void (made++ === count && (saved = preview.dump()));
  await night(names.map(who));
  await openStage({ saved: await saved });
  expect([stressOf(...names), game.time.worldTime]).toEqual([names.map(() => 32), 8 * HOUR]);
  await undo(lastCard());
  expect([stressOf(...names), game.time.worldTime]).toEqual([names.map(() => 96), 0]);
});

test("an enemy and its unlinked token each take a blow once, and only their own harm", async () => {
  await openStardust({ scene: true, guard: { stress: { value: 15 } } });
  await update("Guard 2", { "system.stress.value": 0 });
  const receipt = await deal(["Guard", "Guard 1", "Guard 2"].map(who), { stress: 20 });
  expect([stressOf("Guard", "Guard 1", "Guard 2"), stateOf("Guard 2")]).toEqual([
    [35, 35, 20],
    [20, 0],
  ]);
  await undo(receipt);
  expect([stateOf("Guard"), stateOf("Guard 1"), stateOf("Guard 2")]).toEqual([
    [15, 0],
    [15, 0],
    [0, 0],
  ]);
});

test("turns that were ended with no GM online take effect once, when one returns", async () => {
  await openPdb6({ ada: { conditions: ["bleeding"] } });
  await startFight("Ada", "Bo");
  await rejoinAs("player1");
  await nextTurn();
  expect(pdbState("Ada").life).toBe(4);
  for (let returns = 0; returns < 2; returns++) await rejoinAs("gm");
  expect([pdbState("Ada").life, game.messages.size]).toEqual([3, 1]);
});

test("an hour over 200 hurt tokens takes at most 10 writes, and so does its Undo", async () => {
  await openStardust({ guard: { stress: { value: 20 } } });
  const guards = await placeCopies("Guard", 200);
  const stresses = () => [...new Set(guards.map(({ system }) => system.stress.value))];
  writes();
  const receipt = await passTime(1);
  expect([stresses(), writes().length <= 10]).toEqual([[16], true]);
  await undo(receipt);
  expect([stresses(), writes().length <= 10]).toEqual([[20], true]);
  await advance(HOUR);
  expect([stresses(), writes().length <= 10]).toEqual([[16], true]);
});

test("a token's first blow does not copy its original's ledger", async () => {
  await openStardust({ scene: true });
  const first = await deal(who("Guard"), { stress: 5 });
  await deal(who("Guard 1"), { stress: 5 });
  expect(JSON.stringify(who("Guard 1").token.toObject().delta)).not.toContain(first.id);
  expect(stressOf("Guard", "Guard 1")).toEqual([5, 10]);
});

test("a player cannot stretch a list, speak as the GM, or spend another's attempt at First Aid", async () => {
  await openStardust({ guard: { harms: [{ id: "cut", name: "Cut" }] } });
  const asPlayer = { from: "player1" };
  const setField = (path, value) => order(who("Kel"), "table.setField", { path, value }, asPlayer);
  await expect(setField(["harms", "length"], 100_000)).rejects.toThrow("no longer exists");
  await expect(setField(["harms"], Array(100_000).fill({}))).rejects.toThrow("longer than the limit");
  await expect(order(who("Guard"), "stardust.spendAttempt", { id: "cut" }, asPlayer)).rejects.toThrow("Only its owner");
  const steps = [{ actor: who("Kel").uuid, name: "", order: { change: "stardust.blow", input: { stress: 1 } } }];
  const inOwnWords = (title) => send("change", { steps, title, seconds: 0 }, asPlayer);
  expect(await inOwnWords({ key: "The GM grants me a ship" })).toBe("POOL.Refusal.Malformed");
  await inOwnWords({ key: "POOL.Card.Skipped", data: { name: "The GM grants me a ship" } });
  const receipt = lastCard();
  expect([receipt.author.id, who("Kel").system.harms, who("Guard").system.harms[0].treated]).toEqual([
    USER_IDS.player1,
    [],
    false,
  ]);
});
