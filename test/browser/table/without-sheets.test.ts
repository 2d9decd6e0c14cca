import { expect, test } from "vitest";
import { openPdb6 } from "../pdb6/table.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";

const fighters = (seat) => seat.run(() => game.combat.turns.map(({ name, tokenId }) => [name, !!tokenId]).sort());

test("with no scene, a fight starts from the GM screen and runs its turns", async () => {
  const { gm } = await openPdb6({ ada: { conditions: ["bleeding"] } });
  await gm.screen.toggle();
  await gm.click(gm.screen.bar("pdb6").locator("[data-bar=fight]"));
  expect(await fighters(gm)).toEqual([
    ["Ada", false],
    ["Bo", false],
  ]);

  expect(await gm.run(() => game.combat.turns.map(({ name }) => name))).toEqual(["Ada", "Bo"]);

  await gm.screen.tick("Ada", "Guard");
  await gm.click(gm.screen.bar("pdb6").locator("[data-bar=fight]"));
  await gm.click(gm.screen.bar("pdb6").locator("[data-bar=fight]"));
  expect(await fighters(gm)).toEqual([
    ["Ada", false],
    ["Bo", false],
    ["Guard", false],
  ]);
  expect((await gm.notifications()).at(-1)).toContain("already in the fight");

  await gm.run(() => game.combat.startCombat().then(() => null));
  await gm.nextTurn(3);
  expect(await gm.state("Ada")).toMatchObject({ life: 3 });
});

test("tokens join a fight as themselves, and an ambush springs from the row or the HUD", async () => {
  const { gm } = await openGame(PDB6);
  await gm.run(async () => {
    const guard = canvas.scene.tokens.getName("Guard 2");
    await guard.update({ hidden: true });
    await guard.actor.update({ "system.ambushes": [{ trigger: "The door" }, { trigger: "The hatch" }] });
    await game.settings.set(game.system.id, "quickRoll", true);
  });
  const triggers = () => gm.run(() => who("Guard 2").system.ambushes.map((one) => one.trigger));
  await gm.screen.toggle();
  await gm.screen.tick("Ada", "Guard 2");
  await gm.click(gm.screen.bar("pdb6").locator("[data-bar=fight]"));
  expect(await fighters(gm)).toEqual([
    ["Ada", true],
    ["Guard 2", true],
  ]);
  expect(await gm.run(() => game.combat.combatants.getName("Guard 2").hidden)).toBe(true);

  await gm.click(gm.screen.row("Guard 2").getByRole("button", { name: "The hatch" }));
  expect(await triggers()).toEqual(["The door"]);
  await gm.screen.toggle();
  await gm.token("Guard 2").click({ button: "right" });
  await gm.click(gm.page.locator(".sp-hud [data-hud=readied]"));
  expect(await triggers()).toEqual([]);
});

test("Stardust harms and statuses are downgraded and removed from the GM screen", async () => {
  const { gm } = await openGame(STARDUST);
  await gm.run(
    () =>
      void who("Guard 2").update({
        system: { harms: [{ name: "Burn", tier: "major" }], statuses: [{ name: "Wired" }] },
      }),
  );
  await gm.screen.toggle();
  await gm.screen.tick("Ada", "Guard 2");
  await gm.screen.tool("stardust", "tend");
  const guard = gm.page.locator("#sp-stardust-tend").getByRole("group", { name: "Guard 2" });
  await guard.locator(".sd-filled").hover();
  await gm.click(guard.locator("[data-action=downgradeHarm]"));
  await gm.click(guard.locator("[data-action=removeStatus]"));
  expect(await gm.screen.row("Guard 2").locator(".sp-tag").allTextContents()).toEqual(["Burn (Minor)"]);
  await guard.locator(".sd-filled").hover();
  await gm.click(guard.locator("[data-action=removeHarm]"));
  expect(await gm.screen.row("Guard 2").locator(".sp-tag").count()).toBe(0);
  expect(await gm.message.innerText()).toContain("Undo");
});
