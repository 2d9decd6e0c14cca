// One attack on many targets, on one card.
import { expect, test } from "vitest";
import { clickAtOnce, openTable } from "../driver/table.ts";
import { accessFaults, spills } from "../harness/access.ts";
import { USER_IDS } from "../harness/index.ts";
import { FIGHTS, setStage } from "./sample-fight.ts";
import { ARMED, harmTaken, headings, openYard, pressOnHud, repeat } from "./yard.ts";

test.each(ARMED)("a $id blast is one card, with Apply all and one Undo", async (played) => {
  const { world, gm, player1 } = await openYard(played, { users: ["gm", "gm2", "player1"] });
  const { amount, hit, rollsPerTarget } = played;
  await player1.target("Guard 1");
  await player1.queueDice(repeat(hit, rollsPerTarget ? 4 : 1));
  await pressOnHud(player1, "Ada", "Grenade", { modifiers: ["Shift"] });
  await player1.closeHud();
  expect(await headings(gm)).toEqual(["Guard 1", "Bo", "Guard 2", "Guard 3"]);
  expect(await gm.run(() => game.messages.size)).toBe(1);
  expect(await player1.action("applyHits").count(), "none of them is the player's").toBe(0);

  await clickAtOnce(world, gm.action("applyHits"), world.gm2.page.locator("[data-card-action=applyHits]"));
  expect(await harmTaken(gm)).toEqual({ Bo: amount, "Guard 1": amount, "Guard 2": amount, "Guard 3": amount });
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);

  await gm.click(gm.card.locator("[data-line='1'] [data-card-action=undo]"));
  expect(Object.keys(await harmTaken(gm))).toEqual(["Guard 1", "Guard 2", "Guard 3"]);
  await gm.onCard("undoHits");
  expect(await harmTaken(gm)).toEqual({});
  await gm.onCard("applyHits");
  expect(Object.keys(await harmTaken(gm))).toHaveLength(4);
});

/** The sample hero, whose turn it is, faces four sample enemies in the dark. */
async function openSamples(fight) {
  const { gm } = await openTable({ users: ["gm"] });
  const [, all] = await gm.run(setStage, { ...fight, player: USER_IDS.player1 });
  const foes = all.slice(0, 4);
  await gm.run(async (spare) => {
    for (const name of spare) await canvas.scene.tokens.getName(name).delete();
  }, all.slice(4));
  await gm.click(gm.page.locator("[data-tool=surroundings]"));
  await gm.submit({ visibility: "dark" });
  await gm.startFight(fight.hero, ...foes);
  await gm.show("chat");
  const attack = async (label, faces) => {
    await gm.target(...foes);
    await gm.queueDice(repeat(faces, 4));
    await pressOnHud(gm, fight.hero, label, { modifiers: ["Shift"] });
    await gm.closeHud();
  };
  return { gm, foes, attack };
}

async function expectFourHitsToFit(gm) {
  for (const action of ["apply", "undo"]) {
    expect(await gm.card.locator(`.sp-line [data-card-action=${action}]:visible`).count()).toBe(4);
    expect.soft((await gm.message.boundingBox()).height).toBeLessThanOrEqual(520);
    expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);
    await gm.onCard(`${action}Hits`);
  }
}

test("four hits on Stardust's samples fit in 520 px, and the dialog shows the darkness", async () => {
  const { gm, foes, attack } = await openSamples(FIGHTS[0]);
  await attack("Grenade", [6, 6, 6, 6, 6]);
  await expectFourHitsToFit(gm);
  await attack("Pistol", [6, 6, 6, 6, 1]);
  await expectFourHitsToFit(gm);

  const line = gm.card.locator("[data-line='0']");
  expect.soft(await gm.read(line)).toContain("Gunshot wound (Major) · Stress 0 → 5 · Strain 0 → 8");
  await gm.run((name) => who(name).update({ "system.strain.value": 1 }), foes[0]);
  await expect.poll(() => gm.read(line)).toContain("Strain 1 → 9");
  await gm.unfold(line);
  expect(await gm.read(line)).toMatch(/Armour: Strain −4.*Pool −1/);

  await pressOnHud(gm, FIGHTS[0].hero, "Grenade");
  const areCut = (names) => names.map((name) => name.scrollWidth > name.clientWidth);
  expect.soft(await gm.dialog.locator(".sd-shot .sd-clipped").evaluateAll(areCut)).toEqual(Array(4).fill(false));
  expect(await gm.read(gm.dialog.locator(".sp-applies"))).toContain(FIGHTS[0].darkness);
  const [row, frame] = await Promise.all(
    ["summary", ".sp-roll-controls"].map((part) => gm.dialog.locator(part).boundingBox()),
  );
  expect(row.y + row.height).toBeLessThanOrEqual(frame.y + frame.height);
  expect(await gm.dialog.locator(".sp-roll-controls").evaluate((all) => all.scrollHeight - all.clientHeight)).toBe(0);
  const window = await gm.dialog.boundingBox();
  expect(window.y + window.height).toBeLessThanOrEqual(768);
});

test("four hits on PDB-6's samples fit in 520 px, with one Undo for many, in the order in which it is read", async () => {
  const { gm, attack } = await openSamples(FIGHTS[1]);
  await attack("Combat", [6, 5, 6]);
  expect(await gm.card.locator(".sp-minor [data-card-action=undo]:visible").count(), "the action is folded").toBe(0);
  await expectFourHitsToFit(gm);

  await attack("Grenade", [6, 5, 6]);
  await gm.onCard("applyHits");
  expect([await gm.action("undoHits").count(), await gm.action("undoUse").count()]).toEqual([1, 0]);
  const tops = await gm.card
    .locator("button:visible")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
});

test("a folded Stardust line warns of a target out of reach, and keeps each reroll badge off the next die", async () => {
  const { gm } = await openYard(ARMED[0], { users: ["gm"] });
  await gm.run(async () => {
    const melee = { blast: 0, ranged: false, effective: { near: "melee", far: "melee" }, skill: "Clubs" };
    await who("Ada").items.getName("Grenade").update({ system: melee });
    await who("Ada").createEmbeddedDocuments("Item", [{ name: "Clubs", type: "stardustSkill", system: { points: 1 } }]);
  });
  await gm.target("Guard 1", "Guard 2");
  await gm.queueDice(repeat([1, 1, 1], 2));
  await pressOnHud(gm, "Ada", "Grenade", { modifiers: ["Shift"] });
  const line = gm.card.locator("[data-line='0']");
  expect.soft(await gm.read(line)).toContain("out of this weapon's reach");
  const room = await line
    .locator("button.sp-die")
    .first()
    .evaluate((die) => {
      const overhang = -parseFloat(getComputedStyle(die, "::before").right) - die.clientLeft;
      return die.nextElementSibling.getBoundingClientRect().left - die.getBoundingClientRect().right - overhang;
    });
  expect(room).toBeGreaterThan(0);
});

test.each(ARMED)("a $id blast lists friends to untick, and no one hidden or dead", async (played) => {
  const { gm, player1 } = await openYard(played);
  await gm.run(() => canvas.scene.tokens.getName("Guard 2").update({ hidden: true }));
  await gm.run(() => who("Guard 3").toggleStatusEffect("dead", { active: true }));
  await player1.target("Guard 1");
  await pressOnHud(player1, "Ada", "Grenade");
  const listed = player1.dialog.locator(".sd-shot, .pdb-chip strong");
  expect((await listed.allInnerTexts()).map((name) => name.trim())).toEqual(["Guard 1", "Bo"]);
  await player1.click(player1.dialog.getByLabel(/^(Attack|Remove) Bo$/));
  await player1.queueDice(played.hit);
  await player1.submit();
  await gm.onCard("apply");
  expect(await harmTaken(gm)).toEqual({ "Guard 1": played.amount });

  await gm.run(() => canvas.scene.update({ "grid.units": "paces" }));
  await player1.target("Guard 1");
  await pressOnHud(player1, "Ada", "Grenade");
  expect(await player1.notifications()).toEqual([expect.stringContaining('"paces"')]);
});

test("each Stardust target keeps its Effort and dice, and one button spends every reroll", async () => {
  const { gm, player1 } = await openYard(ARMED[0]);
  await gm.run(async () => {
    await who("Ada").items.getName("Grenade").update({ "system.blast": 0, "system.skill": "Throwing" });
    await who("Ada").createEmbeddedDocuments("Item", [
      { name: "Throwing", type: "stardustSkill", system: { points: 1 } },
    ]);
    await who("Guard 2").toggleStatusEffect("strongCover", { active: true });
  });
  await player1.target("Guard 1", "Guard 2", "Guard 3");
  await player1.queueDice(6, 6, 1, 6, 6, 1, 6, 6, 1);
  await pressOnHud(player1, "Ada", "Grenade", { modifiers: ["Shift"] });
  await player1.closeHud();
  const [open, covered] = await gm.run(() => game.messages.contents.at(-1).rolls.map(({ options }) => options.effort));
  expect(covered).toBeGreaterThan(open);
  const verdicts = () => gm.card.locator(".sp-line summary > strong").allTextContents();
  await gm.onCard("applyHits");
  expect(await harmTaken(gm)).toEqual({ "Guard 1": 1, "Guard 2": 1, "Guard 3": 1 });

  await player1.queueDice(6, 1, 6);
  await player1.click(player1.card.locator("[data-line='2'] [data-card-action=reroll]"));
  expect(await verdicts()).toEqual(["Graze", "Graze", "Hit"]);
  await player1.onCard("rerollEvery");
  expect([await verdicts(), await player1.action("rerollEvery").count()]).toEqual([["Graze", "Hit", "Hit"], 0]);
  expect(await harmTaken(gm), "a reroll takes back only its own line").toEqual({ "Guard 1": 1 });

  const first = gm.card.locator("[data-line='0']");
  await gm.unfold(first);
  await gm.choose(first.locator("[data-card-change=rule]"), "criticalHit");
  await gm.type(first.locator("[data-box=effort]"), 2);
  await gm.onCard("applyHits");
  expect(await harmTaken(gm)).toEqual({ "Guard 1": 20, "Guard 2": 10, "Guard 3": 10 });
});

test.each(ARMED)("a $id blast gives away nobody who is hidden or out of a player's sight", async (played) => {
  const { gm, player1 } = await openYard(played);
  await gm.run(() => canvas.scene.tokens.getName("Guard 2").update({ hidden: true }));
  await gm.target("Guard 1");
  await pressOnHud(gm, "Ada", "Grenade", { modifiers: ["Shift"] });
  await gm.closeHud();
  expect(await headings(player1)).toEqual(["Guard 1", "Bo", "Guard 3"]);

  await pressOnHud(gm, "Ada", "Grenade");
  if (played.rollsPerTarget) await gm.click(gm.dialog.getByLabel(/^Attack .*Guard 2/));
  else await gm.choose(gm.dialog.locator("[name$=adding]"), await gm.run(() => who("Guard 2").uuid));
  await gm.submit();
  await gm.closeHud();
  expect(await headings(player1), "the GM has the last word").toEqual(["Guard 1", "Bo", "Someone unknown", "Guard 3"]);

  // The preview has no walls, so this stands for one that parts the player from both.
  await player1.run(() => {
    for (const name of ["Guard 3", "Bo"])
      Object.defineProperty(canvas.scene.tokens.getName(name).object, "isVisible", { value: false });
  });
  await player1.target("Guard 1");
  await pressOnHud(player1, "Ada", "Grenade", { modifiers: ["Shift"] });
  await player1.closeHud();
  expect(await headings(player1)).toEqual(["Guard 1", "Bo"]);
});
