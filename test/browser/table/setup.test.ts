import { expect, test } from "vitest";
import { openTable } from "../driver/table.ts";
import { accessFaults, spills } from "../harness/access.ts";

const firstRun = (seat) => seat.page.locator("#sp-firstRun");
const groups = (window) => window.locator("[data-game] > h2").allTextContents();
const settings = (seat, ...keys) => seat.run((keys) => keys.map((key) => game.settings.get(game.system.id, key)), keys);

test("one GM is asked, once, for the game and its main house rules", async () => {
  const { seats, gm, player1 } = await openTable({ users: ["player1", "gm", "gm2"], firstRun: true });
  expect(await Promise.all(seats.map((seat) => firstRun(seat).count()))).toEqual([0, 1, 0]);
  // Three games to choose from, Fast play, the fold and Start playing.
  expect(await firstRun(gm).locator(".sp-panel :is(input, select, button, summary):visible").count()).toBe(6);
  await gm.unfold(firstRun(gm));
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);
  expect(await groups(firstRun(gm))).toEqual(["Stardust RPG", "PDB-6", "At the table"]);

  await gm.click(firstRun(gm).getByRole("radio", { name: "Stardust RPG" }));
  expect(await groups(firstRun(gm))).toEqual(["Stardust RPG", "At the table"]);
  await gm.submit({ "stardust-effortOverflow": "extraTarget", revealEnemies: true }, firstRun(gm));
  const chosen = await settings(player1, "game", "stardust-effortOverflow", "revealEnemies", "automation");
  expect(chosen).toEqual(["stardust", "extraTarget", true, "manual"]);

  await gm.reload();
  expect(await Promise.all(seats.map((seat) => firstRun(seat).count()))).toEqual([0, 0, 0]);
});

test("the first run leads to the chosen game's help and onto its map", async () => {
  const { world, gm, player1 } = await openTable({ users: ["gm", "player1"], firstRun: true });
  const links = (seat) => seat.page.locator("#chat .sp-card .content-link");
  const importEncounter = async () => {
    await gm.click(gm.page.locator("[data-action=import]"));
    return player1.run(() => game.scenes.active?.name);
  };
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await gm.key(key);
  await expect.poll(() => links(gm).allInnerTexts()).toEqual(["Playing PDB-6", "The Silent Relay"]);
  expect(await links(player1).count()).toBe(0);
  expect(await accessFaults(gm.client)).toEqual([]);
  await gm.click(links(gm).last());
  expect(await importEncounter()).toBe("The Silent Relay");

  // Nobody owns Nix or Sefa, yet they are not among the enemies.
  await gm.run((id) => game.actors.getName("Oriel").update({ ownership: { [id]: 3 } }), player1.id);
  await gm.screen.toggle();
  const enemies = ["Raider", "Scrap drone 1", "Scrap drone 2"];
  expect(await gm.screen.names()).toEqual(["Oriel", "Bram Okoro", "Nix", "Sefa Lindqvist", ...enemies]);
  await gm.screen.window.getByLabel("Who to show").selectOption("enemies");
  await world.settle();
  expect(await gm.screen.names()).toEqual(enemies);

  await gm.run(async () => {
    const [other] = await game.packs.get("stardust-pdb6.stardust-encounter").getDocuments();
    await other.sheet.render({ force: true });
  });
  expect(await importEncounter()).toBe("The Silent Relay");
  expect(await gm.run(() => game.scenes.size)).toBe(2);
});

test("the settings hold every house rule, grouped by game and explained", async () => {
  const { gm } = await openTable();
  await gm.show("settings");
  await gm.click(gm.page.locator("#settings [data-app=configure]"));
  await gm.click(gm.page.locator('[data-key="stardust-pdb6.houseRules"]'));
  const window = gm.page.locator("#sp-houseRules");
  const rulesOf = (id) => window.locator(`[data-game=${id}] [name^=${id}-]`).count();
  expect([await rulesOf("stardust"), await rulesOf("pdb6")]).toEqual([7, 12]);
  expect(await window.locator(".sp-setup-rule > .sp-hint", { hasText: /\w+ \w+.*\.$/ }).count()).toBe(19);
  expect([...(await accessFaults(gm.client)), ...(await spills(gm.client))]).toEqual([]);

  // Another GM's change, made while the window is open, is not written over.
  await gm.setting("pdb6-deathSave", true);
  await gm.submit({ "pdb6-fatigue": "ladder", "stardust-repeatRerolls": false }, window);
  expect(await settings(gm, "pdb6-fatigue", "stardust-repeatRerolls", "pdb6-deathSave")).toEqual([
    "ladder",
    false,
    true,
  ]);
});
