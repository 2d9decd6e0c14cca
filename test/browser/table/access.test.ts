import { expect, test } from "vitest";
import { furnish, openTable } from "../driver/table.ts";
import { accessFaults, lengthenLanguage, spills } from "../harness/access.ts";
import { castOf, GAMES } from "./cast.ts";

test.each(GAMES)("the $id HUD, tracker and receipts pass axe and hold longer words", async (played) => {
  const { gm } = await openTable();
  await lengthenLanguage(gm.client);
  await furnish(gm, castOf(played));
  await gm.run(async ({ pool, command }) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const entrants = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", entrants);
    await combat.startCombat();
    await game.system.api.command(`${command.split(" ")[0]} help`);
    await game.system.api.undo(await game.system.api.apply(who("Ada"), { [pool]: 1 }));
    await game.system.api.apply(who("Bo"), { [pool]: 35 });
    await ChatMessage.create({ content: `[[${command}]]` });
  }, played);
  await gm.openHud("Bo");
  await gm.page.locator(".sp-hud").waitFor();
  for (const tab of ["chat", "combat", "actors"]) {
    await gm.show(tab);
    expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))], tab).toEqual([]);
  }
  await gm.openHud("Ada");
  for (const fold of ["rolls", "conditions"]) {
    await gm.press(gm.page.locator(`[data-hud=unfold][data-id=${fold}]`));
    expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))], fold).toEqual([]);
  }
});

test("lengthened words reach the screen", async () => {
  const { gm } = await openTable({ cast: castOf(GAMES[0]) });
  await lengthenLanguage(gm.client);
  await gm.run(() => game.system.api.apply(who("Ada"), { strain: 1 }));
  expect(await gm.read()).toContain("Undoun");
});

test("the checks themselves notice faults", async () => {
  const { gm } = await openTable();
  await gm.run(() => {
    const faulty = `<div class="sp sp-table" style="position: fixed; inset: 200px auto auto 200px; z-index: 999">
      <button></button><p style="color: #777; background: #888">Faint</p>
      <button style="width: 20px; white-space: nowrap">Much too long</button></div>`;
    document.body.insertAdjacentHTML("beforeend", faulty);
  });
  expect((await accessFaults(gm.client)).join()).toMatch(/button-name.*dark color-contrast/);
  expect((await spills(gm.client)).join()).toContain("Much too long");

  await gm.run(() => {
    document.body.lastElementChild.outerHTML = `<div class="sp sp-window" style="position: fixed; inset: 200px; z-index: 999">
      <style>#faint { color: #000; background: #fff } .theme-dark .theme-light #faint { color: #eee }</style>
      <p id="faint">Faint only in a light window of a dark page</p></div>`;
  });
  expect(await accessFaults(gm.client)).toEqual([expect.stringMatching(/^mixed color-contrast/)]);
});
