import { expect, test } from "vitest";
import { diceThatLandAtOnce, thrownIn3d } from "../harness/dice-so-nice.ts";
import { CORES } from "../harness/index.ts";
import { feat, openPdb6 } from "./table.ts";

const lastTotal = () => game.messages.contents.at(-1).rolls[0].total;
const messageCount = () => game.messages.size;

test("6, 6, 2 are three successes on the card, in the roll, in a macro and after a reload", async () => {
  const { gm, player1, player2 } = await openPdb6({ users: ["gm", "player1", "player2"] });
  await player1.open("Ada");
  await player1.begin("reasoning");
  await player1.set(player1.dialog, "check.needed", 3);
  expect(await player1.read(player1.dialog.locator(".sp-odds-chance"))).toBe("16.7% to pass Medium (3)");
  await player1.queueDice(6, 6, 2);
  await player1.submit();

  await player2.reload();
  for (const seat of [gm, player1, player2]) {
    expect(await seat.readUnfolded()).toMatch(/Success 3 successes against Medium \(3\).*Pairs of sixes \+1 success/);
    expect(await seat.card.locator(".sp-paired").count()).toBe(2);
    expect(await seat.run(lastTotal)).toBe(3);
  }
  await player1.queueDice(6, 6, 2);
  expect(await player1.run(async () => (await game.system.api.roll(who("Ada"), "reasoning")).rolls[0].total)).toBe(3);
});

test("a die's tooltip says what it is", async () => {
  const { gm } = await openPdb6();
  await gm.open("Ada");
  await gm.roll("reasoning", [6, 6, 2]);
  const die = gm.card.locator(".sp-die").first();
  await die.hover();
  await gm.client.endTimers(1000);
  expect(await gm.page.locator("#tooltip").innerText()).toBe("6: success. One of a pair");
});

test("the card explains no dice, a critical failure, dice past the tenth and a lack of training", async () => {
  const { gm } = await openPdb6();
  await gm.open("Ada");
  await gm.roll("agility", [], { advantage: -2, needed: 1 });
  expect(await gm.readUnfolded()).toMatch(
    /With no dice, the check fails without a roll. Failure.*Disadvantage −2 dice/,
  );
  expect(await gm.card.locator(".sp-die").count()).toBe(0);

  await gm.roll("reasoning", [1, 2, 3], { pace: "twoActions" });
  await gm.unfold();
  expect(await gm.read(gm.card.locator(".sp-undone"))).toBe("Takes two actions +1 success");
  expect(await gm.read()).toContain("Critical failure");
  expect(await gm.run(lastTotal)).toBe(0);

  await gm.roll("combat", [4, ...Array(9).fill(1)], { extraDice: 8, pace: "combined" });
  expect(await gm.readUnfolded()).toMatch(
    / 2 successes.*Dice beyond 10 \+2 successes First of several in one action −1 success/,
  );

  await gm.roll("computers", [], { extraDice: 3 });
  expect(await gm.read()).toContain("cannot be rolled untrained");
  expect(await gm.card.locator(".sp-die").count()).toBe(0);
  await gm.roll("computers", [5], { "ticked.untrained": true });
  expect(await gm.run(lastTotal)).toBe(1);
});

test.each(CORES)("a player types a command, a formula or a mistake into chat, on v%i", async (core) => {
  const { player1 } = await openPdb6({ core, users: ["gm", "player1"] });
  await player1.say("/PDB  medium   COMBAT", [4, 5, 6, 1]);
  expect(await player1.read()).toMatch(/^Combat .*Success 3 successes against Medium \(3\)/);
  await player1.say("/pdb d2 1 # <b>Door</b>", [6]);
  expect(await player1.read()).toMatch(/^<b>Door<\/b> .*Failure/);

  await player1.say("/r (@combat)d6pdb6", [6, 6, 6, 6]);
  expect(await player1.run(lastTotal)).toBe(6);

  const before = await player1.run(messageCount);
  await player1.say("/pdb kombat");
  expect((await player1.notifications()).join()).toContain("“kombat” is not a skill");
  expect(await player1.run(messageCount)).toBe(before);
});

test("both sides roll into one opposed card, and the winner may harm", async () => {
  const { gm, player1, player2 } = await openPdb6({ users: ["gm", "player1", "player2"], module: diceThatLandAtOnce });
  await player1.open("Ada");
  await player1.roll("endurance", [4, 1, 1, 1], {
    purpose: "opposed",
    adding: { label: "Bo" },
    harms: true,
    pool: "stamina",
  });
  expect(await player1.read()).toContain("Waiting for Bo");
  expect(await player1.card.locator("[data-card-action=answer]").count()).toBe(0);

  await player2.onCard("answer");
  expect(await player2.read(player2.dialog.locator(".sp-odds-chance"))).toBe("81.3% to win");
  await player2.queueDice(6, 6, 4, 1, 1);
  await player2.submit();
  expect(await gm.run(messageCount)).toBe(1);
  expect(await thrownIn3d(gm.client)).toEqual([
    [4, 1, 1, 1],
    [6, 6, 4, 1, 1],
  ]);
  await player1.reload();
  expect(await player1.read()).toContain("Bo wins by 3");
  await player1.onCard("apply");
  expect(await gm.state("Ada")).toMatchObject({ stamina: 2, icons: ["tired"] });

  await gm.unfold();
  await gm.set(gm.card, gm.card.getByLabel("Extra successes").first(), 3);
  expect(await gm.read()).toContain("A tie");
  await gm.onCard("reopen");
  expect(await player2.card.locator("[data-card-action=answer]").count()).toBe(1);
  expect(await gm.state("Ada")).toMatchObject({ stamina: 4, icons: [] });
});

test("effects, a Focus and a typed number add up, and the sheet never saves an effect", async () => {
  const items = [feat("Duellist", { kind: "focus", skills: ["combat"], when: "one on one" })];
  const { gm } = await openPdb6({ items });
  await gm.run(() => {
    const effect = { name: "Boost", changes: [{ key: "system.skills.combat", mode: 2, value: "1" }] };
    return who("Ada").createEmbeddedDocuments("ActiveEffect", [effect, effect]);
  });
  await gm.open("Ada");
  await gm.begin("combat");
  await gm.set(gm.dialog, "check.extraDice", 2);
  expect(await gm.read(gm.dialog.locator(".sp-odds-count"))).toBe("8 dice");
  await gm.set(gm.dialog, gm.dialog.getByLabel("Duellist"), true);
  expect(await gm.read(gm.dialog.locator(".sp-odds-count"))).toBe("9 dice");
  await gm.page.keyboard.press("Escape");

  await gm.onSheet("toggleEditing");
  for (const name of ["A", "Ad", "Ada"]) await gm.set(gm.sheet, "name", name);
  expect(await gm.read(gm.sheet.locator("[data-points=spent]"))).toBe("22");
  await gm.run(() =>
    who("Ada").deleteEmbeddedDocuments(
      "ActiveEffect",
      who("Ada").effects.map(({ id }) => id),
    ),
  );
  expect(await gm.run(() => [who("Ada").system.skills.combat, game.messages.size])).toEqual([4, 0]);
});

test("a dismissed dialog spends nothing, and too many dice keep it open", async () => {
  const { gm } = await openPdb6();
  await gm.startFight("Ada");
  await gm.open("Ada");
  await gm.begin("combat");
  await gm.submit({ "check.extraDice": 97 });
  expect(await gm.read(gm.dialog.locator(".sp-problems"))).toContain("more than 100 dice");
  await gm.closeAll();
  expect(await gm.run(messageCount)).toBe(0);
  expect(await gm.state("Ada")).toMatchObject({ actions: 3 });
});

test("the GM changes the difficulty and the successes after the roll, keeping the dice", async () => {
  const { gm } = await openPdb6();
  await gm.say("/pdb 3", [4, 4, 1]);
  expect(await gm.read()).toContain("2 successes Enough for Easy (2)");
  await gm.unfold();
  await gm.set(gm.card, gm.card.getByLabel("Difficulty"), "3");
  expect(await gm.read()).toContain("Failure");
  await gm.unfold();
  await gm.set(gm.card, gm.card.getByLabel("Extra successes"), "+1");
  expect(await gm.read()).toContain("The GM's change +1 Success");
  expect(await gm.run(() => game.messages.contents[0].rolls.map(({ total, faces }) => [total, faces]))).toEqual([
    [3, [4, 4, 1]],
  ]);
});
