import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { lastCard, summaryOf } from "../stage/cards.ts";
import { deal, send, undo } from "../stage/intents.ts";
import {
  createActor,
  done,
  failWrites,
  notices,
  openStage,
  rejoinAs,
  system,
  update,
  USER_IDS,
  who,
} from "../stage/world.ts";
import { GAMES, gift, give, heldBy, openCamp, spend, undoTransfer } from "./stage.ts";

const [ada, bo] = [{ from: "player1" }, { from: "player2" }];
const AS_IT_BEGAN = [["Kit ×2", "Stim ×5", 100], [0]];
const both = () => [heldBy("Ada"), heldBy("Bo")];

describe.each(GAMES)("$id", (played) => {
  test.each(["Ada", "Guard 1"])("Undo gives %s a spent item back after the rest was given away", async (name) => {
    await openCamp(played);
    await done(spend(name, "Stim", { count: 1 }));
    const use = lastCard();
    await give(gift(name, "Stim", who(name).items.getName("Stim").system.quantity, "Bo"));
    expect(await undoTransfer(use)).toBeNull();
    expect(who(name).items.getName("Stim").system).toMatchObject({ quantity: 1, price: 20, equipped: true });
  });

  test("things that go the same way share a line of the receipt", async () => {
    await openCamp(played);
    const toBo = [gift("Ada", "Stim", 2, "Bo"), gift("Ada", null, 9, "Bo"), gift("Ada", "Kit", 1, "Bo")];
    await give([...toBo, gift("Guard 1", "Key", 1, "Bo")]);
    expect(summaryOf(lastCard())).toBe("2 × Stim, 1 × Kit: Ada → Bo; 9 credits: Ada → Bo; 1 × Key: Guard 1 → Bo");
  });

  test("a stack with more uses spent than it has, since its quantity was lowered by hand, can be given", async () => {
    await openCamp(played);
    await done(spend("Ada", "Kit", { charges: 5 }));
    await done(who("Ada").items.getName("Kit").update({ "system.quantity": 1 }));
    expect(await give(gift("Ada", "Kit", 1, "Bo"), ada)).toBeNull();
    expect(who("Bo").items.getName("Kit").system).toMatchObject({ quantity: 1, charges: { used: 3 } });
  });

  test("a player gives to another's character, where the same gear stacks, and Undo takes it back", async () => {
    await openCamp(played);
    const id = who("Ada").items.getName("Stim").id;
    expect(await give(gift("Ada", "Stim", 2, "Bo"), ada)).toBeNull();
    const first = lastCard();
    expect(summaryOf(first)).toBe("2 × Stim: Ada → Bo");
    await give(gift("Ada", "Stim", 3, "Bo"), ada);
    expect(both()).toEqual([
      ["Kit ×2", 100],
      ["Stim ×5", 0],
    ]);
    expect(who("Bo").items.getName("Stim").system).toMatchObject({ price: 20, equipped: false });

    await undoTransfer(lastCard(), ada);
    await undoTransfer(first, bo);
    expect(both()).toEqual(AS_IT_BEGAN);
    // Hotbar macros know an item by its id.
    expect(who("Ada").items.get(id).system.equipped).toBe(true);
  });

  test("gear of one name and other figures does not stack, and case and spaces make no difference", async () => {
    await openCamp(played);
    const stim = (name, price) => ({ name, type: played.gear, system: { price } });
    await done(who("Bo").createEmbeddedDocuments("Item", [stim("Stim", 99), stim("stim ", 20)]));
    await give(gift("Ada", "Stim", 2, "Bo"), ada);
    expect(who("Bo").items.map(({ system: { price, quantity } }) => [price, quantity])).toEqual([
      [99, 1],
      [20, 3],
    ]);
  });

  test("credits are split in one transfer, and are not taken back from somebody who has spent them", async () => {
    await openCamp(played);
    await give([gift("Ada", null, 30, "Bo"), gift("Ada", null, 30, "Guard 1")], ada);
    const credits = () => ["Ada", "Bo", "Guard 1", "Guard 2"].map((name) => who(name).system.credits);
    expect(credits()).toEqual([40, 30, 37, 7]);
    await update("Bo", { "system.credits": 29 });
    expect(await undoTransfer(lastCard(), ada)).toBe("POOL.Goods.Refusal.TooFew");
    expect([credits(), notices()]).toEqual([[40, 29, 37, 7], ["Bo has fewer than 30 credits."]]);
    await update("Bo", { "system.credits": 30 });
    await undo(lastCard());
    expect(credits()).toEqual([100, 0, 7, 7]);
  });

  test("undoing an earlier blow leaves a later gift of credits as it is", async () => {
    await openCamp(played);
    const blow = await deal(who("Ada"), played.id === "pdb6" ? { stamina: 1 } : { strain: 5 });
    await give(gift("Ada", null, 30, "Bo"), ada);
    await undo(blow);
    expect([who("Ada").system.credits, who("Bo").system.credits]).toEqual([70, 30]);
  });

  test("what cannot be given is refused, and leaves no card", async () => {
    await openCamp(played);
    await createActor({ name: "Other", type: GAMES.find((one) => one !== played).hero });
    expect([
      await give(gift("Ada", "Stim", 6, "Bo"), ada),
      await give(gift("Ada", null, 101, "Bo"), ada),
      await give(gift("Ada", "Stim", 1, "Bo"), bo),
      await give(gift("Ada", "Stim", 1, "Ada"), ada),
      await give(gift("Ada", "Stim", 1, "Other"), ada),
      await give(gift("Ada", "Stim", 0, "Bo"), ada),
      await give(gift("Ada", "Stim", 1.5, "Bo"), ada),
      await give([gift("Ada", "Stim", 5, "Bo"), gift("Ada", "Stim", 1, "Guard 1")], ada),
    ]).toEqual([
      "POOL.Goods.Refusal.TooFew",
      "POOL.Goods.Refusal.TooFew",
      "POOL.Refusal.NotYours",
      "POOL.Goods.Refusal.ToSelf",
      "POOL.Refusal.WrongGame",
      "POOL.Refusal.OutOfRange",
      "POOL.Refusal.NotWhole",
      "POOL.Goods.Refusal.TooFew",
    ]);
    expect([both(), game.messages.size]).toEqual([AS_IT_BEGAN, 0]);
  });

  test("fresh uses go first, spent ones go with the last of a stack, and none come back by an Undo", async () => {
    await openCamp(played);
    const left = (name) => who(name).items.getName("Kit")?.system.chargesLeft;
    await done(spend("Ada", "Kit", { charges: 2 }));
    await give([gift("Ada", "Kit", 1, "Bo"), gift("Ada", "Kit", 1, "Guard 1")], ada);
    const given = lastCard();
    expect(["Ada", "Bo", "Guard 1"].map(left)).toEqual([undefined, 3, 1]);
    await done(spend("Bo", "Kit", { charges: 1 }));
    const used = lastCard();
    expect(await undoTransfer(given, ada)).toBe("POOL.Goods.Refusal.UsedSince");
    await undo(used);
    await undo(given);
    expect(["Ada", "Bo", "Guard 1"].map(left)).toEqual([4, undefined, undefined]);
  });

  test("one token is looted and its twin keeps all", async () => {
    await openCamp(played);
    await give([gift("Guard 1", "Key", 1, "Bo"), gift("Guard 1", "Stim", 2, "Ada"), gift("Guard 1", null, 7, "Bo")]);
    const all = () => ["Guard 1", "Guard 2", "Ada", "Bo"].map(heldBy);
    const guard = ["Key ×1", "Stim ×2", 7];
    expect(all()).toEqual([[0], guard, ["Kit ×2", "Stim ×7", 100], ["Key ×1", 7]]);
    await undo(lastCard());
    expect(all()).toEqual([guard, guard, ...AS_IT_BEGAN]);
  });
});

const [STARDUST, PDB6] = GAMES;

test("a gift that arrives twice, or reaches the next writer too, is made once", async () => {
  await openCamp(STARDUST);
  const sent = gift("Ada", "Stim", 2, "Bo");
  await give(sent, { ...ada, key: "once" });
  await rejoinAs("gm");
  await give(sent, { ...ada, key: "once" });
  expect(both()).toEqual([
    ["Kit ×2", "Stim ×3", 100],
    ["Stim ×2", 0],
  ]);
});

test("a gift whose receiver cannot be written goes back to its giver", async () => {
  await openCamp(STARDUST);
  failWrites("Item");
  preview.faults.failWrite = ({ type, action }) => type === "Item" && action === "create";
  expect(await give(gift("Ada", "Stim", 5, "Bo"), ada)).toBe("POOL.Refusal.NotSaved");
  expect([both(), game.messages.size]).toEqual([AS_IT_BEGAN, 0]);
});

test.each([1, 2, 3])("a gift is finished by the next writer when nothing is stored after write %i", async (last) => {
  await openCamp(PDB6);
  vi.spyOn(console, "warn").mockImplementation(() => {});
  let count = 0;
  preview.faults.failWrite = () => ++count > last;
  await give(gift("Ada", "Stim", 5, "Bo"), ada);
  await rejoinAs("gm");
  expect([both(), lastCard().system.transfers[0].state]).toEqual([
    [
      ["Kit ×2", 100],
      ["Stim ×5", 0],
    ],
    "made",
  ]);
});

test("a failure after many rows have joined one stack takes them all back", async () => {
  await openCamp(PDB6);
  const rope = { name: "Rope", type: PDB6.gear };
  await done(who("Ada").createEmbeddedDocuments("Item", Array(20).fill(rope)));
  const ropes = who("Ada").items.filter(({ name }) => name === "Rope");
  const gifts = ropes.map(({ id }) => ({ ...gift("Ada", "Rope", 1, "Bo"), item: id }));
  await give([...gifts, gift("Ada", null, 500, "Bo")], ada);
  expect([heldBy("Ada").length, heldBy("Bo")]).toEqual([23, [0]]);
  await give(gifts, ada);
  expect(both()).toEqual([AS_IT_BEGAN[0], ["Rope ×20", 0]]);
});

test("a transfer that a player writes into their own card touches nobody else", async () => {
  await openCamp(STARDUST);
  const leg = (name, count) => ({ actor: who(name).uuid, name, item: null, count, used: 0 });
  const transfer = (id, state, sign) => ({
    id,
    lines: [],
    by: USER_IDS.player2,
    state,
    legs: [leg("Ada", -50 * sign), leg("Bo", 50 * sign)],
  });
  const transfers = [transfer("theft", "due", 1), transfer("refund", "made", -1)];
  const card = await done(ChatMessage.create({ type: "goods", author: USER_IDS.player2, system: { transfers } }));
  expect(await undoTransfer(card, bo)).toBe("POOL.Refusal.NotYours");
  expect([both(), card.system.transfers.map(({ state }) => state)]).toEqual([AS_IT_BEGAN, ["refused", "made"]]);
});

test("with no GM online, a player uses the stash, and is refused another player's character before any write", async () => {
  await openCamp(STARDUST);
  await send("makeStash", {}, ada);
  await send("makeStash", {}, bo);
  expect(game.actors.filter(({ type }) => type === "partyStash").length).toBe(1);
  await rejoinAs("player1");
  const stims = (to) => system().give([{ from: who("Ada"), item: who("Ada").items.getName("Stim"), count: 2, to }]);
  await expect(done(stims(who("Bo")))).rejects.toMatchObject({ reason: { key: "POOL.Refusal.NoGM" } });
  await done(stims(who("Party stash")));
  expect([heldBy("Party stash"), game.messages.size]).toEqual([["Stim ×2", 0], 1]);
  await undo(lastCard());
  expect([both(), heldBy("Party stash")]).toEqual([AS_IT_BEGAN, [0]]);
});

test("only what the GM's open card releases can be taken, and only its taker or the GM undoes that", async () => {
  await openCamp(PDB6);
  const bodies = [{ actor: who("Guard 1").uuid, name: "Guard 1", things: ["Stim", ""] }];
  const post = (author) => done(ChatMessage.create({ type: "loot", author, system: { data: { bodies } } }));
  const [forged, loot] = [await post(USER_IDS.player2), await post(USER_IDS.gm)];
  const take = (from, what, card = loot) => give(gift(from, what, 1, "Bo"), { ...bo, card: card.id });
  const refused = [await take("Guard 1", "Stim", forged), await take("Guard 1", "Key"), await take("Guard 2", "Stim")];
  expect([await take("Guard 1", null), await take("Guard 1", "Stim")]).toEqual([null, null]);
  refused.push(await undoTransfer(loot, ada));
  await send("edit", { message: loot.id, edit: "open", revision: 0, input: false });
  refused.push(await take("Guard 1", "Stim"));
  expect([refused, heldBy("Bo")]).toEqual([Array(5).fill("POOL.Refusal.NotYours"), ["Stim ×1", 1]]);
  await undoTransfer(loot, bo);
  expect(heldBy("Bo")).toEqual([1]);
});

test("the released world keeps its duplicate rows, which stack only when they are given", async () => {
  const fixture = new URL("../../browser/saved-worlds/0.1.0.json", import.meta.url);
  const { world: saved } = JSON.parse(readFileSync(fixture, "utf8"));
  // Dropping the same gear again made another row then.
  const owner = saved.Actor.find(({ items }) => items.some(({ type }) => type.endsWith("Gear")));
  const gear = owner.items.find(({ type }) => type.endsWith("Gear"));
  owner.items.push({ ...gear, _id: "duplicate0000000" });
  await openStage({ saved });
  const rows = (actor) =>
    actor.items.filter(({ name }) => name === gear.name).map(({ id, system }) => [id, system.quantity]);
  const { quantity } = gear.system;
  const asSaved = [
    [gear._id, quantity],
    ["duplicate0000000", quantity],
  ];
  const from = game.actors.get(owner._id);
  expect(rows(from)).toEqual(asSaved);

  const to = await createActor({ type: owner.type });
  await done(system().give(asSaved.map(([id]) => ({ from, item: from.items.get(id), count: quantity, to }))));
  expect([rows(from), rows(to).map(([, count]) => count)]).toEqual([[], [2 * quantity]]);
  await undo(lastCard());
  expect([rows(from).map(([, count]) => count), rows(to)]).toEqual([[2 * quantity], []]);
});
