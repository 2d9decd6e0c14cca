import { expect, test } from "vitest";
import { accessFaults, spills } from "../harness/access.ts";
import { openGame, PDB6, STARDUST } from "./cast.ts";
import { healSuggested, openRest, restFor } from "./downtime.ts";

const DAY = 86_400;
const clock = (seat) => seat.run(() => game.time.worldTime);
const harmsOf = (seat, name) =>
  seat.run((name) => who(name).system.harms.map((one) => `${one.tier} ${one.name}`), name);
const hurt = (seat, name) => seat.card.getByRole("group", { name, exact: true });

const HARMS = [
  { id: "shot", name: "Shot through", tier: "critical", removal: "Surgery in a hospital" },
  { id: "ribs", name: "Cracked ribs", tier: "major", removal: "Three weeks of <b>light</b> duty" },
  { id: "graze", name: "Graze", tier: "minor", removal: "Cleaned and dressed, then a day" },
];

test("two weeks pass in one step, and the GM alone is offered the harms, until the weeks are undone", async () => {
  const { gm, player1 } = await openGame(STARDUST, { users: ["gm", "player1"] });
  await gm.update("Ada", { "system.harms": HARMS, "system.stress.value": 60 });
  await openRest(gm, "stardust");
  expect(await gm.dialog.getByRole("row", { name: /^Bo/ }).getByRole("cell").last().innerText()).toBe("");
  await gm.fill(gm.dialog.getByLabel("Hours"), "200");
  await gm.choose(gm.dialog.getByLabel("Unit of time"), "weeks");
  await gm.submit();
  expect(await gm.dialog.getByRole("alert").innerText()).toMatch(/Weeks.*1 to 104/);
  await gm.fill(gm.dialog.getByLabel("Weeks"), "2");
  expect(await gm.read(gm.dialog)).toContain("Stress 60 → 0");
  expect(await gm.dialog.getByLabel("Ada: Proper sleep").isChecked()).toBe(true);
  expect([await accessFaults(gm.client), await spills(gm.client)]).toEqual([[], []]);
  await gm.submit();
  expect(await clock(gm)).toBe(14 * DAY);

  await gm.reload();
  expect(await gm.read()).toMatch(/after 2 weeks Ada Graze.*then a day.*Cracked ribs.*<b>light<\/b>.*Shot through/);
  expect(await player1.page.locator("#chat").innerHTML()).not.toMatch(/Healing|Graze/);
  await healSuggested(gm);
  expect(await harmsOf(gm, "Ada")).toEqual(["critical Shot through", "minor Cracked ribs"]);
  await gm.press(hurt(gm, "Shot through").getByRole("button", { name: "Heal" }));
  await gm.press(hurt(gm, "Cracked ribs").getByRole("button", { name: "Undo" }));
  expect(await harmsOf(gm, "Ada")).toEqual(["major Cracked ribs"]);
  expect([await accessFaults(gm.client), await spills(gm.client)]).toEqual([[], []]);

  await gm.press(gm.action("undoAll", gm.cardWith("Time passes: 2 weeks")));
  expect([await clock(gm), (await harmsOf(gm, "Ada")).length]).toEqual([0, 3]);
  expect(await gm.notifications()).toEqual([expect.stringContaining("2 healings")]);

  await restFor(gm, "stardust", 2, "hours", { "rows.0.hospital": true });
  await healSuggested(gm);
  expect(await harmsOf(gm, "Ada")).toEqual(["critical Shot through", "major Cracked ribs"]);
});

test("a PDB-6 week offers Life, Sanity and conditions by the GM's own times", async () => {
  const { gm, player1 } = await openGame(PDB6, { users: ["gm", "player1"], core: 14 });
  await gm.update("Ada", { "system.skills.endurance": 6, "system.skills.reasoning": 4 });
  await gm.update("Ada", {
    "system.life.lost": 4,
    "system.sanity.lost": 1,
    "system.conditions": ["paralyzed", "tired"],
  });
  await openRest(gm, "pdb6");
  await gm.choose(gm.dialog.getByLabel("Unit of time"), "days");
  await gm.click(gm.dialog.getByRole("button", { name: "Healing times" }));
  expect([await accessFaults(gm.client), await spills(gm.client)]).toEqual([[], []]);
  await gm.submit({ "days.life": 3 });
  await gm.closeAll();

  await restFor(gm, "pdb6", 1, "weeks");
  expect(await gm.read()).toMatch(/Tired.*Life 4 lost.*Heal 2.*Sanity 1 lost.*Paralyzed.*Apply 3 suggested/);
  expect(await accessFaults(gm.client)).toEqual([]);
  await healSuggested(gm);
  const state = () => [who("Ada").system.life.value, who("Ada").system.sanity.value, who("Ada").system.conditions];
  expect(await player1.run(state)).toEqual([4, 4, ["paralyzed"]]);
  expect(await player1.read()).toContain("Rest: 1 week");
  await gm.press(gm.action("undoHits"));
  expect(await gm.run(state)).toEqual([2, 3, ["paralyzed", "tired"]]);
});
