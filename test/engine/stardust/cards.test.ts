import { expect, test } from "vitest";
import { apply, command, edit, effectsOf, queueDice, roll, summaryOf, target } from "../stage/cards.ts";
import { done, notices, setRule, who } from "../stage/world.ts";
import { facesOn, harms, openStardust, stateOf } from "./cast.ts";

const SHARPSHOOTER = { stats: { dex: { value: 10 } } };
const sizeOf = (card) => JSON.stringify(card).length;
const reroll = (card, index, face, from) => edit(card, "reroll", [{ index, faces: [face] }], { from });

test("with no map, the GM picks the target; a reroll or correction undoes what no longer follows", async () => {
  await openStardust();
  const card = await roll("Kel", "Pistol", [6, 4, 2, 1]);
  expect([summaryOf(card), effectsOf(card)]).toEqual([expect.stringContaining("Graze"), []]);
  await edit(card, "aim", { uuid: who("Guard").uuid });
  await apply(card);
  expect(stateOf("Guard")).toEqual([0, 5, "minor Nick"]);

  await reroll(card, 2, 3, "player1");
  expect(stateOf("Guard")).toEqual([0, 0]);
  await apply(card);
  expect(stateOf("Guard")).toEqual([0, 20, "major Bullet wound"]);

  await edit(card, "correct", { part: "effort", value: 5 });
  expect([facesOn(card), card.rolls[0].total, stateOf("Guard")]).toEqual([[6, 4, 3, 1], 1, [0, 0]]);
  await edit(card, "correct", { part: "target", value: 6 });
  expect(summaryOf(card)).toContain("Critical miss");
  await edit(card, "rule", "criticalHit");
  await apply(card);
  expect(stateOf("Guard")).toEqual([0, 40, "critical Shot through", "minor Winded"]);
});

test("a card outlives its weapon and attacker, stays small, and lands on one token from another scene", async () => {
  await openStardust({ scene: true, kel: SHARPSHOOTER });
  const shoot = (name) => {
    target(name);
    return roll("Kel", "Pistol", [6, 6, 6, 1, 1, 1, 1, 1, 1, 1]);
  };
  const first = await shoot("Guard 3");
  const crates = Array.from({ length: 100 }, (_, n) => ({ name: `Crate ${n}`, type: "stardustGear" }));
  await done(who("Kel").createEmbeddedDocuments("Item", crates));
  const second = await shoot("Guard 2");
  expect(sizeOf(second)).toBe(sizeOf(first));
  expect(sizeOf(first)).toBeLessThan(4000);

  const [kel, dock] = [who("Kel"), canvas.scene];
  await kel.items.getName("Pistol").update({ "system.outcomes.hit.strain": 99 });
  await kel.items.getName("Pistol").delete();
  await done(kel.delete());
  await dock.tokens.getName("Guard 3").delete();
  await dock.update({ active: false });
  const bridge = await Scene.create({ name: "Bridge", active: true });
  expect(canvas.scene).toBe(bridge);
  await apply(second);
  await apply(first);
  expect(notices()).toEqual([expect.stringContaining("Guard 3")]);

  await bridge.delete();
  await dock.update({ active: true });
  expect(stateOf("Guard 2")).toEqual([0, 20, "major Bullet wound"]);
  for (const name of ["Guard 1", "Guard"]) expect(stateOf(name)).toEqual([0, 0]);
});

test("a card stays under 4 KB however many modifiers and words go into it", async () => {
  await openStardust({ scene: true, kel: SHARPSHOOTER });
  const words = "Long ".repeat(100);
  const traits = Array.from({ length: 100 }, (_, n) => ({
    name: words,
    type: "stardustTrait",
    system: { modifiers: ["rerolls", "target"].map((affects) => ({ affects, value: n % 2 ? 1 : -1 })) },
  }));
  await who("Kel").createEmbeddedDocuments("Item", traits);
  const pistol = who("Kel").items.getName("Pistol");
  const outcomes = Object.keys(pistol.system.outcomes).map((quality) => [quality, { name: words, note: words }]);
  await pistol.update({ name: words, "system.outcomes": Object.fromEntries(outcomes) });
  target("Guard 1");
  const card = await roll("Kel", `item:${pistol.id}`, []);
  expect(facesOn(card)).toHaveLength(10);
  expect(sizeOf(card)).toBeLessThan(4096);
});

test("a cost is paid once whoever presses, and two cards at once share the last minor slot", async () => {
  await openStardust({ scene: true, kel: { stress: { value: 25 }, harms: harms("minor", 1) } });
  const cost = await command("/sd cha stress10", [], "Kel");
  await apply(cost, { from: "player2" });
  expect(stateOf("Kel")).toEqual([25, 0, "minor Old minor 0"]);
  await Promise.all(["gm", "gm2", "player1"].map((from) => apply(cost, { from })));
  expect(stateOf("Kel")).toEqual([35, 0, "minor Old minor 0", "minor Rattled"]);

  target("Kel");
  const graze = () => roll("Guard 1", "Pistol", [6, 1, 1, 1]);
  const [first, second] = [await graze(), await graze()];
  await Promise.all([apply(first, { from: "player1" }), apply(second)]);
  expect(stateOf("Kel").slice(4)).toEqual(["minor Nick", "major Nick"]);
});

test("the owner rerolls a card that the GM rolled, a stranger cannot, and two at once spend one reroll", async () => {
  await openStardust();
  const card = await roll("Kel", "Pistols", [1, 2, 3, 3]);
  expect(await reroll(card, 1, 6, "player2")).toBe("POOL.Refusal.NotYours");
  const answers = await Promise.all([reroll(card, 0, 5, "player1"), reroll(card, 1, 6, "gm2")]);
  expect([answers, facesOn(card)]).toEqual([
    [null, "POOL.Refusal.CardChanged"],
    [5, 2, 3, 3],
  ]);
});

test("a user setting spends rerolls at once, and a house rule limits each die to one", async () => {
  await openStardust();
  await setRule("stardust-autoReroll", true);
  const repeated = await command("/sd 2 r5", [6, 1, 2, 3, 4]);
  expect([facesOn(repeated), repeated.rolls[0].rerollsSpent]).toEqual([[6, 4], 3]);
  await setRule("stardust-repeatRerolls", false);
  const once = await command("/sd 2 r5", [6, 1, 2, 3, 4]);
  expect(facesOn(once)).toEqual([6, 2]);
  expect(await reroll(once, 1, 6)).toBe("STARDUST.Refusal.NoReroll");
});

test("a mistyped command names the cause and posts nothing", async () => {
  await openStardust();
  const causes = {
    "/sd 5 q4": /“q4” is not part of a check. Try \/sd 5 e4/,
    "/sd 101": /at most 100 dice/,
    "/sd 100 e7": /at most 100 dice/,
    "/sd 5 r101": /at most 100 rerolls/,
    "/sd dex": /Select a Stardust token/,
    "/sd 5 juggling": /no stat, skill or group called “juggling”/,
  };
  for (const [line, cause] of Object.entries(causes)) {
    await expect(command(line), line).rejects.toThrow(cause);
    expect(notices(), line).toEqual([expect.stringMatching(cause)]);
  }
  expect(game.messages.size).toBe(0);
});

test("Foundry's own formulas know effort and skill", async () => {
  await openStardust({ kel: { stats: { dex: { value: 3 }, cha: { unusable: true } } } });
  const total = async (formula, ...faces) => {
    queueDice(faces);
    const thrown = await Roll.create(formula, who("Kel").getRollData()).evaluate();
    return Roll.fromJSON(JSON.stringify(thrown)).total;
  };
  expect(await total("5d6effort4", 6, 4, 3, 2, 1)).toBe(2);
  expect(await total("3d6effort5skill2", 6, 4, 1, 5, 4, 6)).toBe(2);
  expect(await total("3d6skill2effort5", 6, 4, 1, 5, 4, 6)).toBe(2);
  expect(await total("1d6effort4skill3", 1, 2, 6, 6)).toBe(1);
  expect(await total("(@dex)d6effort4", 6, 6, 6, 6)).toBe(3);
  expect(await total("(@cha)d6effort4skill2", 6)).toBe(0);
  expect(await total("2d6+1", 6, 3)).toBe(10);
  await expect(total("5d6effort7")).rejects.toThrow(/use \/sd/);
  await expect(total("101d6effort4")).rejects.toThrow(/at most 100 dice/);
  await expect(total("5d6effort4skill101")).rejects.toThrow(/at most 100 rerolls/);
});
