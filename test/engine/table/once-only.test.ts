import { expect, test } from "vitest";
import { buttonOf, command, edit, effectsOf } from "../stage/cards.ts";
import { deal, send, undo } from "../stage/intents.ts";
import { advance, HOUR } from "../stage/time.ts";
import { done, failWrites, notices, rejoinAs, system, update, who, writes } from "../stage/world.ts";
import { hurtOf, openBothGames, postAll, postRequest } from "./every-card.ts";

const allPress = (intent, input) => Promise.all(["gm", "gm2", "player1"].map((from) => send(intent, input, { from })));

/** What a request from player 2, who owns nothing here, gets written. */
async function writtenForStranger(intent, input) {
  writes();
  await send(intent, input, { from: "player2" });
  return writes();
}

const isApplied = (card) => effectsOf(card).every(({ applied }) => applied);

/** Not the notices that Foundry itself gives of a failed write. */
const ourNotices = () => notices().filter((notice) => !notice.startsWith("The server could not"));

test("every card is applied and undone once when two GMs and the owner all press, and never by a stranger", async () => {
  await openBothGames();
  for (const { name, card, victim, amount } of await postAll()) {
    const [before, button] = [hurtOf(victim), buttonOf(card)];
    expect(await writtenForStranger("apply", button), name).toEqual([]);
    await allPress("apply", button);
    expect(hurtOf(victim), name).toBe(before + amount);
    expect(await writtenForStranger("undo", button), name).toEqual([]);
    await allPress("undo", button);
    expect(hurtOf(victim), name).toBe(before);
  }

  const receipt = await deal(who("Kel"), { strain: 5 });
  expect(await writtenForStranger("undoAll", receipt.id)).toEqual([]);
  await allPress("undoAll", receipt.id);
  expect(hurtOf("Kel")).toBe(20);
});

test("a request that arrives twice is run once", async () => {
  await openBothGames();
  const steps = [{ actor: who("Kel").uuid, name: "Kel", order: { change: "stardust.blow", input: { strain: 5 } } }];
  for (let sent = 0; sent < 2; sent++) await send("change", { steps, title: null, seconds: 0 }, { key: "sentTwice" });
  expect(hurtOf("Kel")).toBe(25);
});

test("on every card, a failed write changes nothing and a failed receipt doubles nothing", async () => {
  await openBothGames();
  const cards = await postAll();
  for (const { name, card, victim, amount } of cards) {
    const [before, button] = [hurtOf(victim), buttonOf(card)];
    failWrites("Actor");
    await send("apply", button, { from: "player1" });
    expect([hurtOf(victim), ourNotices()], name).toEqual([before, [expect.stringMatching(/could not be saved/)]]);

    failWrites("ChatMessage", 99);
    for (let presses = 0; presses < 2; presses++) await send("apply", button, { from: "player1" });
    expect([card.system.receipts, isApplied(card)], name).toEqual([[], true]);
    expect([hurtOf(victim), ourNotices()], name).toEqual([before + amount, []]);
  }

  // The receipts are written before the ledger forgets them, so no Apply comes back.
  failWrites("ChatMessage", 0);
  for (let blow = 0; blow < 31; blow++) await deal(who("Kel"), { stress: blow % 2 ? -1 : 1 });
  expect(cards.filter(({ card }) => !isApplied(card))).toEqual([]);
  await expect(undo(cards[0].card)).rejects.toThrow(/Only the latest 30 changes/);
});

test("a change whose receipt cannot be posted says that it was made, and a failed reroll spends nothing", async () => {
  await openBothGames();
  failWrites("ChatMessage", 2);
  await done(who("Kel").modifyTokenAttribute("strain", 4, true));
  expect([hurtOf("Kel"), ourNotices()]).toEqual([24, [expect.stringMatching(/The change was made/)]]);

  const card = await command("/sd 1 r1", [1], "Kel");
  failWrites("ChatMessage");
  await edit(card, "reroll", [{ index: 0, faces: [6] }], { from: "player1" });
  expect(ourNotices()).toEqual(["The card could not be saved."]);
  expect(card.rolls[0]).toMatchObject({ checkDice: [{ faces: [1] }], rerollsSpent: 0 });
});

test("recovery that failed to be written is paid before the next blow, whatever a token's base actor did", async () => {
  await openBothGames();
  await update("Guard", { "system.strain.value": 9 });
  await deal(who("Guard 1"), { strain: 11 });
  failWrites("Actor");
  await advance(3 * HOUR);
  await deal(who("Guard 1"), { strain: 5 });
  expect(hurtOf("Guard 1")).toBe(22);
});

test("nobody answers a request for another, twice or in a wrong form", async () => {
  await openBothGames();
  const card = await postRequest("Ada", "Thug 1");
  const answer = { successes: 1, reach: 1, notes: [], dice: [{ face: 4, state: "success" }] };
  const written = async (name, input) => {
    writes();
    await edit(card, name, input, { from: "player1" });
    return writes();
  };
  const badFace = { ...answer, dice: [{ face: 7, state: "success" }] };
  expect(await written("answer", [{ index: 1, answer }])).toEqual([]);
  expect(await written("answer", [{ index: 0, answer: badFace }])).toEqual([]);
  expect(await written("needed", 1)).toEqual([]);
  expect(await written("answer", [{ index: 0, answer }])).toEqual(["update ChatMessage"]);
  expect(await written("answer", [{ index: 0, answer: { ...answer, successes: 2 } }])).toEqual([]);
  expect(await written("askAgain", 0)).toEqual([]);
});

test("with no GM, an owner applies and undoes every card, and the next GM writes the receipts", async () => {
  await openBothGames();
  const posted = await postAll();
  const stored = () => posted.map(({ card }) => game.messages.get(card.id));
  await rejoinAs("player1");
  for (const [at, card] of stored().entries()) {
    const { name, victim, amount } = posted[at];
    const before = hurtOf(victim);
    await done(system().requestApply(buttonOf(card)));
    expect(hurtOf(victim), `${name}: apply`).toBe(before + amount);
    await undo(card);
    expect(hurtOf(victim), `${name}: undo`).toBe(before);
    await done(system().requestApply(buttonOf(card)));
    expect(hurtOf(victim), `${name}: apply again`).toBe(before + amount);
  }
  expect(notices()).toEqual([]);

  await rejoinAs("gm");
  expect(stored().map((card) => [isApplied(card), card.system.receipts.length])).toEqual(posted.map(() => [true, 1]));
});
