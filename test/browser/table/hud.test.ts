import { expect, test } from "vitest";
import { importEncounter } from "../../../scripts/stage.ts";
import { openTable } from "../driver/table.ts";
import { CORES } from "../harness/index.ts";
import { GAMES, openGame, STARDUST } from "./cast.ts";

const STATUS = { stardust: ["prone", "bleeding"], pdb6: ["bleeding", "prone"] };

test.each(GAMES)("the $id HUD acts on every selected token under one Undo", async (played) => {
  const { world, gm } = await openGame(played);
  const before = await gm.pools(played.pool);
  expect(Object.keys(before)).toEqual(["Ada", "Bo", "Guard 1", "Guard 2", "Guard 3"]);

  await gm.token("Guard 1").click();
  await gm.token("Guard 3").click({ modifiers: ["Shift"] });
  await gm.token("Guard 1").click({ button: "right" });
  const hud = gm.page.locator(".sp-hud");
  const amount = hud.locator("[data-entry=amount]");
  await hud.locator("[data-entry=kind]").selectOption(played.pool);

  for (const typed of ["", "abc", "-2", "10001"]) {
    await gm.type(amount, typed, "Enter");
    expect(await gm.notifications(), typed).toEqual([expect.stringMatching(/must be/)]);
  }
  expect(await gm.pools(played.pool)).toEqual(before);

  const heal = hud.locator("[data-hud=heal]");
  expect(await heal.isVisible()).toBe(false);
  await amount.fill(" 1 ");
  await hud.locator("[data-hud=deal]").dblclick();
  await world.settle();
  const hurt = before["Guard 1"] + (played.id === "stardust" ? 1 : -1);
  expect(await gm.pools(played.pool)).toEqual({ ...before, "Guard 1": hurt, "Guard 3": hurt });
  expect(await gm.run(() => game.messages.size)).toBe(1);
  await expect.poll(() => heal.isVisible()).toBe(true);
  await gm.message.getByRole("button", { name: "Undo" }).dblclick();
  await world.settle();
  expect(await gm.pools(played.pool)).toEqual(before);

  const focused = () => gm.run(() => document.activeElement.dataset.hud ?? document.activeElement.dataset.entry);
  await gm.type(amount, "1", "Enter");
  await expect.poll(focused).toBe("amount");
  await gm.press(heal);
  await expect.poll(focused).toBe("fold");
  expect([await gm.pools(played.pool), await heal.isVisible()]).toEqual([before, false]);

  const [own, foreign] = STATUS[played.id];
  const marked = () =>
    gm.run((id) => canvas.scene.tokens.filter(({ actor }) => actor.statuses.has(id)).map(({ name }) => name), own);
  expect(await hud.locator(`[data-hud=status][data-id=${foreign}]`).count()).toBe(0);
  await (await gm.onHud(`[data-hud=status][data-id=${own}]`)).click();
  await expect.poll(marked).toEqual(["Guard 1", "Guard 3"]);
  await expect.poll(() => gm.read()).toMatch(/^Conditions Undo Guard 1 Guard 3 (Gains|Now) \w+$/);
  await gm.message.getByRole("button", { name: "Undo" }).click();
  await expect.poll(marked).toEqual([]);

  await gm.click(await gm.onHud(`[data-hud=roll][data-id=${played.stat}]`));
  const speakers = await gm.run(() => game.messages.filter(({ isRoll }) => isRoll).map(({ speaker }) => speaker.alias));
  expect(speakers).toEqual(["Guard 1", "Guard 3"]);
});

const ON_EACH_VERSION = GAMES.flatMap((played) => CORES.map((core) => ({ ...played, core })));

test.each(ON_EACH_VERSION)(
  "a $id status icon and the data follow each other, whichever is changed, on v$core",
  async (played) => {
    const { world, gm, player1 } = await openGame(played, { core: played.core, users: ["gm", "player1"] });
    const [id] = STATUS[played.id];
    const expectStatus = async (isOn) => {
      const seen = await gm.run((id) => {
        const { system, effects } = who("Ada");
        return [
          system.conditions.includes(id),
          effects.filter(({ active, statuses }) => active && statuses.has(id)).length,
        ];
      }, id);
      expect(seen).toEqual([isOn, Number(isOn)]);
    };
    const changeIcons = async () => {
      await player1.run((id) => game.user.character.toggleStatusEffect(id), id);
      await expectStatus(true);
      await player1.run(() => game.user.character.effects.contents[0].delete());
      await expectStatus(false);
    };
    await changeIcons();

    await player1.run(
      (id) => game.user.character.createEmbeddedDocuments("ActiveEffect", [{ name: "Hex", statuses: [id] }]),
      id,
    );
    await expectStatus(true);
    await player1.run(() => game.user.character.update({ "system.conditions": [] }));
    await expectStatus(false);
    expect(await gm.run(() => who("Ada").effects.map(({ name }) => name))).toEqual(["Hex"]);
    await player1.run(() => game.user.character.effects.contents[0].delete());

    await world.leave("gm");
    await player1.run((id) => game.user.character.toggleStatusEffect(id), id);
    await expect.poll(() => player1.run((id) => game.user.character.statuses.has(id), id)).toBe(true);
  },
);

test.each(GAMES)("the $id HUD is short for every sample, and clear of Foundry's own controls", async ({ id }) => {
  const { world, gm } = await openTable({ context: { viewport: { width: 1366, height: 768 } } });
  await importEncounter(world, id);
  const boxOf = (part) => gm.page.locator(part).boundingBox();
  /** Opens a token's HUD, after panning the token to this place on the screen. */
  const openAt = async (name, at) => {
    await gm.closeHud();
    await gm.run(
      async ([name, [left, top]]) => {
        const { object } = canvas.scene.tokens.getName(name);
        document.getElementById("stage").style.margin = "2000px";
        const now = document.querySelector(`.token[data-name="${name}"]`).getBoundingClientRect();
        document.getElementById("board").scrollBy(now.left - left, now.top - top);
        await canvas.tokens.hud.bind(object);
      },
      [name, at],
    );
    await expect.poll(async () => (await boxOf(".sp-hud"))?.height).toBeGreaterThan(0);
  };
  const names = await gm.run(() => canvas.scene.tokens.map(({ name }) => name));
  for (const name of names) {
    await openAt(name, [600, 300]);
    expect((await boxOf(".sp-hud")).height, name).toBeLessThanOrEqual(220);
  }

  const expectClear = async (where) => {
    const [hud, controls, sidebar, hotbar] = await Promise.all(
      [".sp-hud", "#scene-controls", "#sidebar", "#hotbar"].map(boxOf),
    );
    const gaps = [
      hud.x - controls.x - controls.width,
      sidebar.x - hud.x - hud.width,
      hud.y,
      hotbar.y - hud.y - hud.height,
    ];
    expect(Math.min(...gaps), `${where}: ${gaps.join()}`).toBeGreaterThan(0);
    expect(hud.height).toBeLessThanOrEqual(460);
  };
  await openAt(names[0], [370, 10]);
  await expectClear("where its left side is taken by the controls");
  await gm.page.setViewportSize({ width: 1024, height: 480 });
  await openAt(names[0], [330, 340]);
  await expectClear("where neither side has room");
  for (const control of ["[data-hud=roll]:not(.sp-hud-attacks *)", "[data-hud=status]"]) {
    await (await gm.onHud(control)).last().click({ trial: true });
    await expectClear(control);
  }
});

test("players see enemies' wounds only when the GM allows", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  const wound = async () => {
    await gm.run(() => game.system.api.apply(canvas.scene.tokens.getName("Guard 2"), { strain: 17 }));
    return [
      await player1.message.locator(".sp-receipt").count(),
      await player1.token("Guard 2").locator(".bar2:visible").count(),
    ];
  };
  expect(await wound()).toEqual([0, 0]);
  await gm.setting("revealEnemies", true);
  expect(await wound()).toEqual([1, 1]);
});
