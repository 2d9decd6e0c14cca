import { expect, test } from "vitest";
import { importEncounter } from "../../../scripts/stage.ts";
import { openTable } from "../driver/table.ts";
import { accessFaults, spills } from "../harness/access.ts";
import { GAMES, openGame, PDB6 } from "./cast.ts";

/** The figures once they have stopped changing. */
async function figuresIn(panel) {
  const figures = panel.locator(".sp-forecast-result:not([aria-busy]) [data-figure]");
  await figures.first().waitFor();
  const [win, death, rounds] = await figures.allTextContents();
  return { win, death, rounds };
}

const points = (percent) => Number(percent.replace(/[<>%]/g, ""));

test.each(GAMES)("$id: the GM rehearses the sample encounter, and makes enemies for a danger", async ({ id }) => {
  const { gm } = await openTable();
  await importEncounter(gm.world, id);
  await gm.screen.toggle();
  await gm.world.writes();
  await gm.screen.press(id, 'button:has-text("Rehearse this fight")');
  const panel = gm.page.locator("#sp-forecast");
  const placed = await figuresIn(panel);
  expect(await panel.locator(".sp-forecast-list tbody tr").count()).toBe(await gm.run(() => canvas.scene.tokens.size));
  expect(await panel.innerText()).toMatch(/First to act.*From 10,000 fights.*±1%/s);
  expect(await panel.locator(".sp-chart > li").count()).toBeGreaterThan(1);
  await gm.click(panel.locator("summary"));
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);

  await panel.locator("[name$='.count']").last().fill("6");
  await expect.poll(async () => points((await figuresIn(panel)).death)).toBeGreaterThan(points(placed.death));
  await panel.locator("[name$='.count']").last().fill("100");
  await expect.poll(() => panel.getByRole("status").innerText()).toContain("at most 100 combatants");
  await gm.key("Escape");

  await gm.screen.tool(id, "enemies");
  const maker = gm.page.locator(`#sp-${id}-enemies`);
  await figuresIn(maker);
  await gm.set(maker, "danger.odds", "4");
  await gm.click(maker.getByRole("button", { name: "Suggest" }));
  const suggestion = maker.locator("[data-action=takeSuggestion]").first();
  const [, count, chance] = (await suggestion.innerText()).match(/Use (\d+) × .+ \((.+)\)/);
  await gm.click(suggestion);
  expect(await maker.locator("[name=count]").inputValue()).toBe(count);
  await expect.poll(async () => Math.abs(points((await figuresIn(maker)).death) - points(chance))).toBeLessThan(4);
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);

  const planned = await figuresIn(maker);
  await gm.click(maker.getByRole("button", { name: "Rehearse this fight" }));
  expect(await figuresIn(panel)).toEqual(planned);
  expect(await gm.world.writes()).toEqual([]);
});

test("the tracker offers it to the GM alone, it follows the fight, and it can be stopped", async () => {
  const { gm, player1: player } = await openGame(PDB6, { users: ["gm", "player1"] });
  await gm.run(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const rows = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await combat.createEmbeddedDocuments("Combatant", rows);
    await combat.startCombat();
  });
  for (const seat of [gm, player]) await seat.show("combat");
  await gm.click(gm.page.locator("#combat").getByRole("button", { name: "Rehearse this fight" }));
  expect(await player.page.locator(".sp-tracker-rehearse").count()).toBe(0);
  const panel = gm.page.locator("#sp-forecast");
  const before = await figuresIn(panel);
  expect(await panel.innerText()).toContain("the tracker's present turn");

  await gm.update("Ada", { "system.skills": { combat: 6, endurance: 6 } });
  await expect.poll(async () => points((await figuresIn(panel)).win)).toBeGreaterThan(points(before.win));

  await panel.locator("[data-action=stopOrRun]").evaluate((button) => [button.click(), button.click()]);
  await expect.poll(() => panel.getByRole("status").innerText()).toBe("Stopped.");
  await gm.click(panel.getByRole("button", { name: "Rehearse again" }));
  await figuresIn(panel);

  await gm.run(() => game.combat.delete());
  await expect.poll(() => gm.page.locator(".sp-tracker-rehearse").count()).toBe(0);
});

async function rehearseSample(id) {
  const { gm } = await openTable();
  await importEncounter(gm.world, id);
  await gm.screen.toggle();
  await gm.screen.press(id, 'button:has-text("Rehearse this fight")');
  const panel = gm.page.locator("#sp-forecast");
  return { gm, panel, summary: () => gm.read(panel.locator(".sp-forecast-result:not([aria-busy])")) };
}

test("it warns when the first turn decides the verdict, and the GM can give that to the enemies", async () => {
  const { gm, panel, summary } = await rehearseSample("pdb6");
  expect(await summary()).toMatch(/^Trivial.*If the enemies act first, it is (Risky|Dangerous|Deadly)\./);
  const [, warned] = (await summary()).match(/it is (\w+)/);
  await gm.set(panel, "first", "enemies");
  await expect.poll(summary).toMatch(new RegExp(`^${warned}(?!.*act first)`));
});

test("a maker suggests nothing for a danger that its enemies cannot bring", async () => {
  const { gm } = await openTable();
  await importEncounter(gm.world, "stardust");
  await gm.screen.toggle();
  await gm.screen.tool("stardust", "enemies");
  const maker = gm.page.locator("#sp-stardust-enemies");
  await gm.set(maker, "plan.weapon", "");
  await gm.click(maker.getByRole("button", { name: "Suggest" }));
  // The button comes back after many rehearsals of long fights, however slow the machine is.
  await maker.getByRole("button", { name: "Suggest" }).waitFor({ timeout: 0 });
  expect(await gm.read(maker.getByRole("status").last())).toContain("No number of these enemies");
});

test("nobody is singled out as the likeliest to die when all are as likely", async () => {
  const { gm, panel, summary } = await rehearseSample("pdb6");
  await gm.fill(panel.locator("[name$='.count']").last(), 60);
  await expect.poll(summary).toContain("Each of the party is about as likely to die, at 100%.");
});
