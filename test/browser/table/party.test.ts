import { expect, test } from "vitest";
import { furnish, openTable } from "../driver/table.ts";
import { accessFaults, lengthenLanguage, spills } from "../harness/access.ts";
import { castOf, GAMES, openGame, PDB6 } from "./cast.ts";

const users = ["gm", "player1"];
const partyOf = (seat) => seat.page.locator("#sp-party");

const BO_AT_FIVE = {
  stardust: { "system.stats.dex.value": 5 },
  pdb6: { "system.skills.combat": 5 },
};

test.each(GAMES)("$id: a player opens the party and its stash by keyboard, and it follows changes", async (played) => {
  const { gm, player1 } = await openGame(played, { users });
  await player1.show("actors");
  await player1.press(player1.page.locator("[data-party]"));
  const party = partyOf(player1);
  expect(await party.locator(".sp-best").count()).toBe(0);

  await gm.update("Bo", BO_AT_FIVE[played.id]);
  await expect.poll(() => party.locator(".sp-best").allInnerTexts()).toEqual([expect.stringContaining("5 dice")]);
  expect(await party.locator("[data-action=sheet]").allInnerTexts()).toEqual(["Ada"]);
  await player1.tabTo("[data-action=sheet]");
  expect(await player1.run(() => who("Ada").sheet.rendered)).toBe(true);

  await player1.press(party.locator("[data-action=stash]"));
  expect(await player1.run(() => who("Party stash").sheet.rendered)).toBe(true);
  await gm.update("Party stash", { "system.credits": 40 });
  await expect.poll(() => player1.read(party)).toContain("40 credits");
});

test.each(GAMES)("$id: the GM screen opens the party, which passes axe and holds longer words", async (played) => {
  const { gm } = await openTable();
  await lengthenLanguage(gm.client);
  await furnish(gm, castOf(played));
  await gm.update("Bo", { ...BO_AT_FIVE[played.id], name: "<i>Bo</i>" + "rogovia".repeat(9) });
  await gm.screen.toggle();
  await gm.screen.press(played.id, "[data-party]");
  await gm.screen.toggle();
  expect(await gm.read(partyOf(gm))).toContain("<i>Bo</i>");
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);
});

test("the party follows the world's settings", async () => {
  const { gm } = await openGame(PDB6);
  await gm.show("actors");
  await gm.press(gm.page.locator("[data-party]"));
  for (const isOn of [true, false]) {
    await gm.setting("pdb6-trackCredits", isOn);
    await expect.poll(async () => (await gm.read(partyOf(gm))).includes("Credits")).toBe(isOn);
  }
});

test("a PDB-6 enemy is given a personality, which is printed, and kept from limited players", async () => {
  const { gm, player1 } = await openGame(PDB6, { users });
  const switchPersonality = () => gm.onSheet("setValue", '[data-name="system.hasPersonality"]');
  async function printed() {
    await gm.run(
      () => void (window.print = () => (globalThis.paper = document.querySelector(".sp-print").textContent)),
    );
    await gm.onSheet("print");
    return gm.run(() => globalThis.paper);
  }
  await gm.openInPlay("Guard");
  expect(await gm.read(gm.sheet)).not.toMatch(/personality/i);
  expect(await printed()).not.toContain("Motivation");

  await gm.onSheet("toggleEditing");
  await switchPersonality();
  await gm.onSheet("bond", "[data-id=family]");
  await gm.set(gm.sheet, "system.personality.goal", "Buy back the farm");
  expect(await accessFaults(gm.client)).toEqual([]);
  expect(await printed()).toContain("Buy back the farm");

  await gm.update("Guard", { "ownership.default": 1 });
  await player1.open("Guard");
  expect(await player1.sheet.innerHTML()).not.toMatch(/farm|Family/);

  await switchPersonality();
  expect(await printed()).not.toContain("Motivation");
  await switchPersonality();
  expect(await gm.sheet.locator("[data-action=bond][aria-pressed=true]").allInnerTexts()).toEqual(["Family"]);
});
