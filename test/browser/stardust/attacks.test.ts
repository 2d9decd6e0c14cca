import { expect, test } from "vitest";
import { openStardust } from "./table.ts";

const HIT = [6, 6, 6, 1];

test("the dialog fills in range, size, Strain and statuses, with only this weapon's rows", async () => {
  const { gm } = await openStardust({
    scene: true,
    kel: { strain: { value: 60 }, conditions: ["prone"] },
    guard: { silhouette: 1 },
  });
  await gm.run(async () => {
    await canvas.scene.update({ grid: { distance: 20, units: "Ft." } });
    for (const status of ["weakCover", "strongCover", "moving"]) await who("Guard 1").toggleStatusEffect(status);
    await who("Guard 2").toggleStatusEffect("unsuspecting");
  });
  await gm.open("Kel");
  await gm.target("Guard 1", "Guard 2");
  await gm.click(gm.sheet.locator("[data-roll]", { hasText: "Accuracy" }));
  expect(await gm.dialog.innerText()).toContain("Each die that shows 6 or more is a success. Successes needed: 3.");
  expect(await gm.dialog.locator(".sp-applies li").allTextContents()).toEqual([
    "Dexterity 4 dice",
    "Pistols +2 rerolls",
    "Close range Easier: Effort −1",
    "Strong cover Harder: Effort +2",
    "Moving Harder: Effort +1",
    "Attacker prone Easier: Effort −1",
    "Strain thresholds Harder: Effort +2",
    "Larger target Easier: Effort −1",
  ]);
  await gm.unfold(gm.dialog);
  const text = await gm.dialog.innerText();
  expect(text).toContain("100 Ft.");
  expect(text).not.toMatch(/Scope|Target prone/);
  expect(await gm.dialog.locator("[name$=bracket]").inputValue()).toBe("close");
  // 4, Close -1, strong cover +2, moving +1, prone -1, two thresholds +2, larger target -1
  expect(await gm.readout()).toEqual(["4", "6", "3", "2"]);
  await gm.choose(gm.dialog.getByLabel("Target's cover"), "");
  await gm.fill(gm.dialog.getByLabel("Extra Effort"), 1);
  expect(await gm.dialog.locator(".sp-outcomes dd").allTextContents()).toEqual(["0%", "8.8%", "59.3%", "32%", "0%"]);
  await gm.click(gm.dialog.getByLabel("Weapon limb crippled"));
  await gm.click(gm.dialog.getByRole("button", { name: "Guard 2" }));
  expect(await gm.dialog.getByLabel("Weapon limb crippled").isChecked()).toBe(true);
  await gm.click(gm.dialog.getByLabel("Weapon limb crippled"));
  expect(await gm.dialog.innerText()).toContain("a critical hit, with no roll");
  await gm.queueDice(5, 4, 4, 4);
  await gm.submit();
  const [first, second] = [0, 1].map((line) => gm.card.locator(`[data-line="${line}"]`));
  expect(await first.textContent()).toMatch(/Guard 1[^]*Graze[^]*Effort 5/);
  expect(await second.textContent()).toMatch(/Critical hit[^]*Shot through/);
  expect([await gm.faces(), await second.locator(".sp-die").count()]).toEqual([[5, 4, 4, 4], 0]);

  await gm.unfold(second);
  await gm.choose(second.getByLabel("Hit quality"), "death");
  await gm.press(second.locator("[data-card-action=apply]"));
  expect(await gm.run(() => who("Guard 2").statuses.has("dead"))).toBe(true);
});

test("an unknown unit asks for the bracket, and a melee weapon only warns of reach", async () => {
  const { gm } = await openStardust({ scene: true });
  await gm.run(() => canvas.scene.update({ grid: { units: "hexes" } }));
  await gm.open("Kel");
  await gm.target("Guard 1");
  await gm.attack(...HIT);
  await gm.submit();
  expect(await gm.dialog.innerText()).toContain("Choose the range bracket");
  await gm.choose(gm.dialog.locator("[name$=bracket]"), "far");
  await gm.submit();
  expect(await gm.card.innerText()).toContain("Effort 6");

  await gm.run(async () => {
    await canvas.scene.update({ grid: { units: "m" } });
    const system = {
      ranged: false,
      effective: { near: "melee", far: "melee" },
      outcomes: { hit: { strainStat: "str" } },
    };
    await who("Kel").items.getName("Pistol").update({ system });
  });
  await gm.attack(...HIT);
  expect(await gm.readUnfolded()).toMatch(/24 Strain[^]*out of this weapon's reach/);
  await gm.run(() => canvas.scene.tokens.getName("Kel").update({ x: 500, y: 0 }));
  await gm.attack(...HIT);
  expect(await gm.card.innerText()).not.toContain("reach");
});

test("with no map, the GM picks the target; a reroll or correction undoes what no longer follows", async () => {
  const { gm, player1: kel } = await openStardust({ users: ["gm", "player1"] });
  await kel.open("Kel");
  await kel.attack(6, 4, 2, 1, 3);
  expect(await kel.card.innerText()).toMatch(/No target[^]*Graze/);
  await gm.click(gm.action("aim"));
  expect(await gm.dialog.locator("option:checked").innerText()).toBe("Guard");
  await gm.submit();
  expect(await kel.card.innerText()).toMatch(/Graze[^]*Effort 3[^]*Waiting to be applied/);
  await gm.click(gm.action("apply"));
  expect(await gm.state("Guard")).toEqual([0, 5, "minor Nick"]);

  await kel.press(kel.action("reroll").first());
  expect(await gm.state("Guard")).toEqual([0, 0]);
  expect(await gm.read(gm.card.locator(".sp-taken-back"))).toMatch(/^Guard.*: taken back by Player 1 Harm: Nick/);
  await gm.click(gm.action("apply"));
  expect(await gm.state("Guard")).toEqual([0, 20, "major Bullet wound"]);

  await gm.unfold();
  await gm.type(gm.card.getByLabel("Effort", { exact: true }), 5);
  expect([await kel.faces(), await gm.state("Guard")]).toEqual([
    [6, 4, 3, 1],
    [0, 0],
  ]);
  expect(await kel.run(() => game.messages.contents[0].rolls[0].total)).toBe(1);
  await gm.type(gm.card.getByLabel("Accuracy"), 6);
  expect(await kel.card.innerText()).toMatch(/Critical miss[^]*Corrected by the GM/);
  await gm.type(gm.card.getByLabel("Accuracy"), "");
  expect(await gm.notifications()).toEqual([expect.stringContaining("Accuracy")]);
  await gm.choose(gm.card.getByLabel("Hit quality"), "criticalHit");
  await gm.click(gm.action("apply"));
  expect(await gm.state("Guard")).toEqual([0, 40, "critical Shot through", "minor Winded"]);
});
