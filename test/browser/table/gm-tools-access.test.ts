import { expect, test } from "vitest";
import { furnish, openTable } from "../driver/table.ts";
import { accessFaults, lengthenLanguage, spills } from "../harness/access.ts";
import { castOf, GAMES, openGame, PDB6 } from "./cast.ts";

const expectSound = async ({ client }, where) =>
  expect.soft([...(await accessFaults(client)), ...(await spills(client))], where).toEqual([]);

test.each(GAMES)("the GM screen and a $id request pass axe and hold longer words", async (played) => {
  const { gm } = await openTable();
  await lengthenLanguage(gm.client);
  await furnish(gm, castOf(played));
  await gm.update("Bo", { name: "Bo" + "rogovia".repeat(9) });
  await gm.screen.toggle();
  await gm.screen.tick("Ada", "Guard 1");
  await gm.screen.deal(played.id, "65", played.pool);
  await gm.click(gm.screen.window.locator("[data-select=all]"));
  await gm.click(gm.screen.bar(played.id).locator("[data-job=between]"));
  await expectSound(gm, "the rows");
  await gm.click(gm.screen.window.locator(`[data-screen-tab=${played.id}]`));
  await expectSound(gm, "the reference");

  await gm.click(gm.screen.window.locator("[data-screen-tab=roster]"));
  await gm.click(gm.screen.bar(played.id).locator("[data-bar=request]"));
  await gm.screen.toggle();
  await expectSound(gm, "the request window");
  await gm.submit({ "cost.kind": played.pool, secrecy: "hidden" }, gm.page.locator("#sp-request"));
  await gm.queueDice(Array(8).fill([1, 1, 1, 1, 6, 6]).flat());
  await gm.click(gm.message.locator("[data-card-action=answerEnemies]"));
  await expectSound(gm, "the request card");
});

test("the first-run questions and PDB-6's GM tables pass axe and hold longer words", async () => {
  const { gm } = await openTable({ firstRun: true });
  await lengthenLanguage(gm.client);
  await gm.click(gm.page.locator("#sp-firstRun [value=pdb6]"));
  await gm.click(gm.page.locator("#sp-firstRun [value=all]"));
  await expectSound(gm, "first run");
  await gm.closeAll();
  await furnish(gm, castOf(PDB6));
  for (const tool of ["search", "adventure", "enemies"]) {
    await gm.screen.tool("pdb6", tool);
    await gm.screen.toggle();
    const window = gm.page.locator(`#sp-pdb6-${tool}`);
    for (const summary of await window.locator("summary").all()) await summary.click();
    await expectSound(gm, tool);
    await gm.submit({}, window);
  }
});

test("a roll is asked for and answered from the keyboard", async () => {
  const { gm } = await openGame(PDB6);
  await gm.screen.toggle();
  await gm.tabTo("[data-rows] [data-select]", { key: "Space" });
  await gm.tabTo("[data-bar=request]");
  await gm.tabTo("#sp-request [type=submit]");
  await gm.queueDice(1);
  await gm.tabTo("[data-card-action=answer]", { step: "Shift+Tab" });
  expect(await gm.page.locator(".sp-announcer").textContent()).toMatch(/· 1 failed$/);
});
