import { expect, test } from "vitest";
import { FIRST_ATTACKS, prepareEncounter } from "../../../scripts/first-card.ts";
import { openTable } from "../driver/table.ts";

const GAMES = [
  // Two dice of the first throw fail, and want rerolling. An attack shows the fold and Roll.
  { ...FIRST_ATTACKS[0], pool: "strain", stat: "dex", firstThrow: [6, 6, 1, 1], controls: { attack: 2, check: 5 } },
  // An attack also takes a weapon, and adds and drops a target, and a check has eight difficulties.
  { ...FIRST_ATTACKS[1], pool: "life", stat: "agility", firstThrow: [], controls: { attack: 5, check: 10 } },
];

const controlsIn = (seat) => seat.dialog.locator(".sp-panel :is(input, select, button, summary):visible").count();

/** How often the user pressed the mouse or a key during `work`. */
async function pressesDuring(seat, work) {
  await seat.run(() => {
    globalThis.presses = 0;
    for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, () => presses++, true);
  });
  await work();
  return seat.run(() => presses);
}

test.each(GAMES)("$game: with fast play an attack is two clicks, in a dialog of few controls", async (played) => {
  const { world, gm, player1 } = await openTable({ users: ["gm", "player1"], firstRun: true });
  await gm.click(gm.dialog.getByLabel("Fast play"));
  await gm.submit();
  await prepareEncounter(world, played);
  const healthOf = (name) => gm.run(({ name, pool }) => who(name).system[pool].value, { name, pool: played.pool });
  const foe = await gm.run((name) => canvas.scene.tokens.find((one) => one.name.startsWith(name)).name, played.target);

  for (const [seat, attacker, victim] of [
    [player1, played.hero, foe],
    [gm, foe, played.hero],
  ]) {
    const before = await healthOf(victim);
    await seat.open(attacker);
    await seat.target(victim);
    await seat.queueDice(...played.firstThrow, ...Array(12).fill(6));
    const weapon = seat.sheet.locator("[data-roll=attack], [data-roll]:has-text('Accuracy')").first();
    const presses = await pressesDuring(seat, async () => {
      await seat.click(weapon);
      expect(await controlsIn(seat)).toBe(played.controls.attack);
      await seat.submit();
    });
    expect([presses, await seat.action("reroll").count()]).toEqual([2, 0]);
    expect(await healthOf(victim)).not.toBe(before);
    await gm.press(gm.action("undo").first());
    expect(await healthOf(victim)).toBe(before);
  }

  await player1.closeAll();
  await player1.target();
  await player1.run((stat) => void game.system.api.roll(game.user.character, stat, { dialog: true }), played.stat);
  const [box, summary] = ["[name='check.extraDice']", "summary"].map((part) => player1.dialog.locator(part));
  await box.waitFor({ state: "attached" });
  expect(await controlsIn(player1)).toBe(played.controls.check);
  await player1.tabTo("summary", { step: "Shift+Tab", most: 1 });
  await player1.set(player1.dialog, "mode", "gm");
  await player1.fill(box, "lots");
  expect(await box.isVisible(), "the fold outlasts a redraw").toBe(true);
  await expect.poll(() => player1.dialog.boundingBox().then(({ y, height }) => y + height)).toBeLessThanOrEqual(768);

  await player1.click(summary);
  expect(await player1.read(player1.dialog)).toMatch(/Who sees it The GM and me.*Extra dice must be a number/);
  await player1.submit();
  expect(await box.evaluate((one) => one.matches(":focus")), "Roll leads back to the folded mistake").toBe(true);
  const cards = await player1.run(() => game.messages.size);
  await player1.type(box, 1, "Enter");
  expect([await player1.dialog.count(), await player1.run(() => game.messages.size)]).toEqual([0, cards + 1]);
});
