// Four sample characters fight six sample enemies to the end, in the dark, from the HUD, the tracker and the cards.
import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { USER_IDS } from "../harness/index.ts";
import { FIGHTS, setStage } from "./sample-fight.ts";

const MOST_ROUNDS = 12;

/** The same dice in every run. */
function seedDice() {
  let seed = 7;
  CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}

test.each(FIGHTS)("four fight six to the end in $id, and no sheet opens", { timeout: 240_000 }, async (fight) => {
  const { gm, player1, seats } = await openTable({ users: ["gm", "player1"] });
  const [party, foes] = await gm.run(setStage, { ...fight, player: USER_IDS.player1 });
  expect([party.length, foes.length]).toEqual([4, 6]);
  for (const seat of seats) {
    await seat.run(seedDice);
    await seat.run(() => {
      globalThis.sheetsOpened = 0;
      Hooks.on("renderActorSheetV2", () => sheetsOpened++);
    });
  }
  const standing = (names) =>
    gm.run((names) => names.filter((name) => !game.combat.combatants.getName(name).isDefeated), names);
  const attack = async (seat, name, label = "") => {
    const buttons = (await seat.openHud(name)).locator("[data-hud=roll]", { hasText: label });
    await seat.clickUnseen(buttons.first());
  };
  const rollAndApply = async (seat) => {
    await seat.submit();
    await seat.closeHud();
    for (const [who, actions] of [
      [seat, ["rerollEvery", "rerollAll"]],
      [gm, ["applyHits", "apply"]],
    ]) {
      const button = who.card.locator(
        actions
          .map((name) => `.sp-all-lines [data-card-action=${name}], :scope > * > [data-card-action=${name}]`)
          .join(),
      );
      if ((await button.count()) > 0) await who.clickUnseen(button.first());
    }
  };
  const track = (selector) => gm.clickUnseen(gm.page.locator(`#combat ${selector}`));

  await gm.click(gm.page.locator("[data-tool=surroundings]"));
  await gm.submit({ visibility: "dark" });
  await gm.startFight(fight.hero, ...party.filter((name) => name !== fight.hero), ...foes);

  await player1.target(foes[2]);
  await attack(player1, fight.hero, /grenade/i);
  expect(await player1.read(player1.dialog)).toContain(fight.darkness);
  await rollAndApply(player1);
  expect(await gm.card.locator(".sp-line").count()).toBe(6);
  expect(await gm.read()).toMatch(/Grenade: 1 spent, 19 left/);
  await track("[data-action=nextTurn]");

  const mobs = [];
  for (let [us, them] = [party, await standing(foes)]; us.length > 0 && them.length > 0;) {
    const { name, round } = await gm.run(() => ({ name: game.combat.combatant.name, round: game.combat.round }));
    expect(round).toBeLessThanOrEqual(MOST_ROUNDS);
    const isGroup = them.includes(name) && them.length > 1;
    if (us.includes(name)) {
      const seat = name === fight.hero ? player1 : gm;
      await seat.run(() => canvas.tokens.releaseAll());
      await seat.target(them[0]);
      await seat.queueDice(6, 6, 5, 5);
      await attack(seat, name);
      await rollAndApply(seat);
      await seat.queueDice();
    } else if (isGroup) {
      await track("[data-tracker=startGroup]");
      await gm.target(...us);
      await attack(gm, them[0]);
      await rollAndApply(gm);
      mobs.push([await gm.card.locator(".sp-line").count(), them.length]);
    }
    await track(isGroup ? "[data-tracker=passGroup]" : "[data-action=nextTurn]");
    [us, them] = [await standing(party), await standing(foes)];
  }

  expect(await standing(foes)).toEqual([]);
  expect(mobs.length).toBeGreaterThan(0);
  for (const [lines, attackers] of mobs) expect(lines).toBe(attackers);
  const hurt = await gm.run((names) => names.filter((name) => who(name).system.hurt() > 0), party);
  expect(hurt).not.toEqual([]);
  for (const seat of seats) expect(await seat.run(() => sheetsOpened)).toBe(0);
});
