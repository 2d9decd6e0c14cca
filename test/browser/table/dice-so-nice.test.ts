import { expect, test } from "vitest";
import { diceSoNice, land, set3d, throwsIn3d } from "../harness/dice-so-nice.ts";
import { feat, openPdb6 } from "../pdb6/table.ts";
import { openStardust } from "../stardust/table.ts";
import { GAMES, openGame } from "./cast.ts";
import { openUnfoldedRequest, readTrack } from "./tasks.ts";

const PATIENCE_MS = 10_000;
const UNHURT = [0, 0];
const SHOT = [0, 20, "major Bullet wound"];

/** The wait for dice that never land ends only when a test ends it. */
const module = [diceSoNice, () => timers.stall(5000)];

const announced = (seat) => seat.page.locator(".sp-announcer").textContent();

async function landFor(...seats) {
  for (const seat of seats) await seat.step(land(seat.client));
}

async function takeAim(options = {}) {
  const table = await openStardust({ users: ["gm", "player1"], scene: true, module, ...options });
  await table.gm.setting("automation", "automatic");
  await table.player1.open("Kel");
  await table.player1.target("Guard 1");
  return table;
}

/** Kel has two rerolls, and no failed die to spend them on. */
const aimTrue = (gm) => gm.run(() => who("Kel").items.getName("Pistol").update({ "system.accuracy": 4 }));

test("a shot is read out as its dice land for each user, and hurts once they have landed for all", async () => {
  const { gm, player1: kel } = await takeAim();
  await aimTrue(gm);
  await kel.attack(6, 6, 6, 6);
  for (const seat of [gm, kel]) expect([await seat.card.isVisible(), await announced(seat)]).toEqual([false, ""]);
  await landFor(gm);
  expect([await announced(gm), await announced(kel)]).toEqual([expect.stringContaining("4 successes"), ""]);
  expect(await gm.state("Guard 1")).toEqual(UNHURT);
  await landFor(kel);
  expect([await kel.card.isVisible(), await gm.state("Guard 1")]).toEqual([true, SHOT]);

  await kel.target("Guard 2", "Guard 3");
  await throwsIn3d(kel.client);
  await kel.attack(6, 6, 6, 6, 6, 6, 6, 6);
  const thrown = (await throwsIn3d(kel.client)).map(({ faces }) => faces.length);
  expect(thrown, "two targets are shot at together").toEqual([8]);
  await landFor(gm, kel);

  await gm.setting("automation", "fast");
  await gm.update("Guard 1", { "system.harms": [], "system.strain.value": 0 });
  await kel.target("Guard 1");
  await kel.attack(6, 6, 1, 1, 6, 6);
  const withRerolls = (await throwsIn3d(kel.client)).map(({ faces }) => faces.length);
  expect([withRerolls, await gm.state("Guard 1")], "fast play waits too").toEqual([[6], UNHURT]);
  await landFor(gm, kel);
  expect(await gm.state("Guard 1")).toEqual(SHOT);
});

test("a reroll keeps its card, its damage and the Undo of a graze back until it lands", async () => {
  const { gm, player1: kel } = await takeAim();
  await kel.attack(6, 6, 1, 1);
  await landFor(gm, kel);
  await gm.onCard("apply");
  await kel.queueDice(1, 6);
  await kel.press(kel.action("reroll").first());
  await landFor(gm, kel);
  const before = await announced(gm);

  await expect.poll(() => kel.card.locator(":focus").count(), { message: "the keyboard keeps its place" }).toBe(1);
  await kel.press(kel.action("reroll").first());
  await kel.press(kel.action("reroll").first());
  expect(await kel.notifications(), "a button does nothing while its dice roll").toEqual([]);
  expect((await throwsIn3d(gm.client)).at(-1)).toEqual({ faces: [6], shapes: ["d6"], user: kel.id });
  for (const seat of [gm, kel]) expect(await seat.read()).toMatch(/2 successes.*Rolling…$/);
  expect([await announced(gm), await gm.state("Guard 1")]).toEqual([before, [0, 5, "minor Nick"]]);
  await landFor(kel, gm);
  for (const seat of [gm, kel]) expect(await seat.read()).not.toMatch(/2 successes|Rolling|Applied just as/);
  expect([await announced(gm), await gm.state("Guard 1")]).toEqual([expect.stringContaining("3 successes"), SHOT]);
});

test("nothing is lost or stays hidden when dice never land, the module fails, or a tab leaves", async () => {
  const { world, gm, player1: kel } = await takeAim();
  await aimTrue(gm);
  const shootAt = async (name) => {
    await kel.target(name);
    await kel.attack(6, 6, 6, 6);
  };
  const losePatience = async () => {
    for (const client of world.clients) await gm.step(client.endTimers(PATIENCE_MS));
  };

  await set3d(kel.client, { isBroken: true });
  await shootAt("Guard 1");
  await losePatience();
  expect(await gm.state("Guard 1")).toEqual(SHOT);
  await gm.onCard("undo");
  for (const seat of [gm, kel]) expect(await seat.card.isVisible(), "also once it is redrawn").toBe(true);

  await set3d(kel.client, { isBroken: false });
  await shootAt("Guard 2");
  await landFor(kel);
  await gm.reload();
  expect(await gm.state("Guard 2")).toEqual(SHOT);

  await shootAt("Guard 3");
  await world.leave("player1");
  await losePatience();
  expect(await gm.state("Guard 3")).toEqual(SHOT);
});

test("nobody waits for a user who sees no dice, and a macro waits for those who do", async () => {
  const { gm, player1: kel } = await takeAim();
  await aimTrue(gm);
  const shoot = async (name, mode) => {
    await kel.target(name);
    await kel.queueDice(6, 6, 6, 6);
    await kel.run(
      ({ name, mode }) => {
        globalThis.strain = null;
        void game.system.api.roll(who("Kel"), "Pistol", { mode }).then(() => (strain = who(name).system.strain.value));
      },
      { name, mode },
    );
    return kel.run(() => strain);
  };

  expect(await shoot("Guard 1", "blind")).toBe(null);
  await landFor(gm);
  expect(await kel.run(() => strain)).toBe(20);

  await set3d(gm.client, { enabled: false });
  expect(await shoot("Guard 2", "public")).toBe(null);
  await landFor(kel);
  expect(await kel.run(() => strain)).toBe(20);

  await set3d(gm.client, { enabled: true });
  await gm.run(() => void Object.defineProperty(document, "hidden", { value: true }));
  expect(await shoot("Guard 3", "public")).toBe(null);
  await landFor(kel);
  expect(await kel.run(() => strain)).toBe(20);
});

test("a card that loads slower than its dice is shown, and other dice and hidden NPC rolls are left alone", async () => {
  const { gm } = await openStardust({ module });
  await gm.run(() => {
    const { fetch } = window;
    const gate = new Promise((resolve) => (globalThis.openGate = resolve));
    window.fetch = (url) => gate.then(() => fetch(url));
  });
  await gm.client.say("/sd 2");
  await gm.client.until(() => game.dice3d.inAir.length > 0);
  await land(gm.client);
  await gm.run(() => openGate());
  expect(await gm.card.isVisible()).toBe(true);

  await gm.say("/r 1d20");
  await gm.run(async () => {
    const plain = () => Roll.fromTerms([new foundry.dice.terms.Die({ faces: 20 })]).evaluate();
    await (await plain()).toMessage();
    void game.dice3d.showForRoll(await plain(), game.user);
  });
  expect((await throwsIn3d(gm.client)).flatMap(({ shapes }) => shapes)).toEqual(["d6", "d20", "d20", "d20"]);

  await set3d(gm.client, { hideNpcRolls: true });
  await gm.queueDice(1, 1, 1, 1, 6);
  await gm.run(() => game.system.api.command("/sd 4 r1", { actor: who("Guard") }));
  await gm.onCard("reroll");
  expect([await gm.faces(), await throwsIn3d(gm.client)]).toEqual([[6, 1, 1, 1], []]);
});

test("an opposed answer is thrown as the answerer's dice, and decides nothing until it lands", async () => {
  const { gm, player1, player2 } = await openPdb6({ users: ["gm", "player1", "player2"], module });
  await gm.setting("automation", "automatic");
  await player1.open("Ada");
  await player1.roll("endurance", [4, 1, 1, 1], { purpose: "opposed", adding: { label: "Bo" }, harms: true });
  await landFor(gm, player1, player2);
  const before = await gm.state("Ada");
  await player2.onCard("answer");
  await player2.queueDice(6, 6, 4, 1, 1);
  await player2.submit();
  expect(await throwsIn3d(gm.client)).toEqual([
    { faces: [4, 1, 1, 1], shapes: ["d6"], user: player1.id },
    { faces: [6, 6, 4, 1, 1], shapes: ["d6"], user: player2.id },
  ]);
  expect((await player1.read()) + (await announced(player1))).not.toContain("wins");
  expect(await gm.state("Ada")).toEqual(before);
  await landFor(gm, player1, player2);
  expect([await player1.read(), await announced(player1)]).toEqual(Array(2).fill(expect.stringContaining("Bo wins")));
  expect((await gm.state("Ada")).life).toBe(before.life - 2);

  await gm.clickUnseen(gm.action("reopen"));
  await player2.chooseMode("gm");
  await player2.onCard("answer");
  await player2.queueDice(5, 5, 1, 1, 1);
  await throwsIn3d(player1.client);
  await player2.submit();
  expect(await throwsIn3d(player1.client), "a secret answer").toEqual([]);
  await gm.clickUnseen(gm.action("reveal"));
  expect(await throwsIn3d(player1.client)).toEqual([{ faces: [5, 5, 1, 1, 1], shapes: ["d6"], user: player2.id }]);
});

test.each(GAMES)("$id: an answer to a request waits for its dice, and others may answer meanwhile", async (played) => {
  const { gm, player1 } = await openGame(played, { users: ["gm", "player1"], module });
  await gm.screen.toggle();
  await gm.screen.tick("Ada", "Bo");
  await gm.click(gm.screen.bar(played.id).locator("[data-bar=request]"));
  await gm.submit({ "dials.needed": "2" }, gm.page.locator("#sp-request"));
  await player1.press(player1.card.getByRole("button", { name: "Roll for Ada" }));
  await gm.press(gm.card.getByRole("button", { name: "Roll for Bo" }));
  expect((await throwsIn3d(player1.client)).map(({ user }) => user)).toEqual([player1.id, gm.id]);
  expect([await gm.read(), await announced(gm)]).toEqual(Array(2).fill(expect.stringContaining("2 to roll")));
  await landFor(gm);
  expect([await gm.read(), await announced(gm)]).toEqual(
    Array(2).fill(expect.stringMatching(/\d (passed|failed)(?!.*to roll)/)),
  );
  expect(await player1.read()).toContain("2 to roll");
});

test("a progress track moves for each user when their dice land", async () => {
  const { gm, player1 } = await openGame(GAMES[1], { users: ["gm", "player1"], module });
  const window = await openUnfoldedRequest(gm, "pdb6", ["Ada"]);
  await gm.set(window, "track", { label: "A new track…" });
  await gm.submit({ "outline.name": "Vault" }, window);
  await player1.queueDice(5);
  await player1.press(player1.action("answer"));
  await landFor(gm);
  expect([await readTrack(gm, "Vault"), await readTrack(player1, "Vault")]).toEqual(["1 / 6", "0 / 6"]);
  await landFor(player1);
  expect(await readTrack(player1, "Vault")).toBe("1 / 6");
});

test("a power's use is spent at once, so that the next roll finds it gone", async () => {
  const uses = { encounter: { limited: true, max: 1 }, rest: { limited: true, max: 1 } };
  const dread = feat("Dread", { kind: "power", value: 3, use: "harm", uses, refund: false, staminaWhenSpent: true });
  const { gm } = await openPdb6({ items: [dread], module });
  await gm.open("Ada");
  const { stamina } = await gm.state("Ada");
  for (let rolls = 0; rolls < 3; rolls++) await gm.roll("Dread", [4, 1, 1]);
  expect((await gm.state("Ada")).stamina).toBe(stamina - 1);
});
