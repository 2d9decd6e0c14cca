import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { openStardust } from "./table.ts";

const HIT = [6, 6, 6, 6];

test.each(CORES)("a player's hit brings the samples' harm and status, and puts a guard out, on v%i", async (core) => {
  const { gm, player1: kel } = await openStardust({ core, users: ["gm", "player1"], scene: true });
  await gm.startFight("Kel", "Guard 1", "Guard 2");
  await gm.open("Guard 1");
  await gm.edit();
  await gm.choose(gm.sheet.locator("[name='system.outAt']"), "major");
  await gm.run(async () => {
    const modifiers = [
      { affects: "effortAgainst", value: 1 },
      { affects: "strainTaken", value: -4 },
    ];
    await who("Guard 1").createEmbeddedDocuments("Item", [
      { name: "Plates", type: "stardustGear", system: { modifiers } },
    ]);
  });

  await kel.run(() => void who("Kel").items.getName("Pistol").sheet.render({ force: true }));
  const box = (field) => kel.page.locator(`[name='system.outcomes.hit.${field}']`);
  await kel.type(box("name"), "broken arm");
  await kel.type(box("status"), "Burnt");
  expect(await kel.page.locator(".sd-outcomes .sp-warning").innerText()).toContain("“Burnt”");
  await kel.type(box("status"), "Burning");
  await kel.choose(box("condition"), "prone");
  await kel.closeAll();

  await kel.open("Kel");
  await kel.target("Guard 1");
  await kel.click(kel.sheet.locator("[data-roll]", { hasText: "Accuracy" }));
  expect(await kel.dialog.locator(".sp-applies").innerText()).toMatch(/Target's armour\s+Harder: Effort \+1/);
  await kel.queueDice(...HIT);
  await kel.submit();
  const preview = await gm.card.locator(".sp-preview li").allTextContents();
  expect(preview).toEqual([
    "Armour: Strain −4",
    "Harm: broken arm (Major, Physical): Pool −2 (using that arm)",
    "Strain 0 → 16",
    "Out of the fight",
    "Gains Burning",
    "Gains Prone",
  ]);
  await gm.press(gm.action("apply"));
  await gm.unfold();
  for (const line of preview) expect(await gm.card.innerText()).toContain(line);
  expect(await kel.readUnfolded()).not.toContain("Armour");
  expect(await gm.sheet.locator(".sd-harm-effects").innerText()).toBe("Pool −2 (using that arm)");

  await kel.closeAll();
  await kel.show("combat");
  const isOut = () => kel.trackerRow("Guard 1").evaluate((row) => row.classList.contains("defeated"));
  expect(await isOut()).toBe(true);
  await gm.press(gm.action("undo"));
  expect(await isOut()).toBe(false);
});

test("a harm's unedited default follows it down the tracks, and its own modifiers stay", async () => {
  const { gm } = await openStardust();
  await gm.open("Kel");
  const effects = () => gm.sheet.locator(".sd-harm-effects").allTextContents();
  for (const name of ["Hole in the side", "Internal Bleeding"]) {
    await gm.click(gm.sheet.locator("button.sd-slot[data-tier=critical]"));
    await gm.type(gm.dialog.locator("[name=name]"), name);
    await gm.submit();
  }
  const bleeding = "Pool −2 (Physical), Strain each hour +5";
  expect(await effects()).toEqual(["Pool −2 (Physical)", bleeding]);
  for (let times = 0; times < 2; times++)
    await gm.click(gm.sheet.locator("[data-tier=critical] [data-action=downgradeHarm]").first());
  expect(await effects()).toEqual(["Pool −1 (Physical)", bleeding]);
});
