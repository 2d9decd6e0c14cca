import { expect, test } from "vitest";
import { feat, openPdb6 } from "./table.ts";

const ITEMS = [
  feat("Stun pistol", { kind: "equipment", attack: { enabled: true, harm: "energy", pool: "stamina" } }),
  { name: "Grenade", type: "pdbGear", system: { attack: { enabled: true } } },
  feat("Dread", { kind: "power", value: 3, use: "harm", attack: { harm: "mental", pool: "sanity" } }),
];

test("the dialog follows the weapon, the skill and the kind of roll, and no attacker is their own target", async () => {
  const { gm } = await openPdb6({ scene: true, items: ITEMS });
  const chosen = () => gm.dialog.locator("select[name^=check] option:checked").allTextContents();
  const choose = (name, value) => gm.set(gm.dialog, `check.${name}`, value);
  await gm.open("Ada");
  await gm.begin("attack");
  expect(await gm.dialog.locator("[name='check.weapon']").isVisible(), "with the fold shut").toBe(true);
  await choose("pool", "actions");
  await choose("weapon", { label: "Stun pistol" });
  const withPistol = await chosen();
  expect(withPistol).toEqual(expect.arrayContaining(["Stun pistol", "Combat (4 dice)", "Energy", "Stamina"]));
  expect(await gm.read(gm.dialog.locator(".sp-odds-count"))).toBe("5 dice");

  await choose("purpose", "heal");
  expect(await gm.dialog.locator("[name='check.skill'] option").allTextContents()).toEqual(["Doctor (3 dice)"]);
  await choose("purpose", "attack");
  expect(await chosen()).toEqual(withPistol);
  await choose("purpose", "check");
  await choose("skill", "doctor");
  await choose("purpose", "attack");
  expect(await chosen()).toEqual(withPistol);

  await choose("weapon", { label: "Grenade" });
  expect(await gm.dialog.locator("[name^='check.ticked']").count()).toBe(0);

  await gm.open("Ada");
  await gm.roll("Dread", [4, 1, 1, 1], { skill: "combat" });
  expect(await gm.read()).toMatch(/^Combat Physical .*−1 Life/i);

  await gm.closeAll();
  await gm.click(gm.token("Ada"));
  await gm.onCard("targets");
  expect(await gm.read(gm.dialog)).not.toContain("Ada");
  expect(await gm.dialog.locator("input:checked").count()).toBe(0);

  await gm.open("Ada");
  expect(await gm.read(gm.sheet)).not.toContain("has this name");
  await gm.run(() => void who("Ada").items.getName("Dread").update({ name: "combat" }));
  expect(await gm.read(gm.sheet)).toContain("Another skill or power has this name");

  await gm.onSheet("tab", "[data-tab=gear]");
  await gm.click(gm.sheet.locator("[data-action=editItem]", { hasText: "Stun pistol" }));
  for (const isWeapon of [false, true])
    await gm.set(gm.page.locator(".application:has([name='system.kind'])"), "system.attack.enabled", isWeapon);
  expect(await gm.read(gm.page.locator(".sp-belonging", { hasText: "Stun pistol" }))).toContain(
    "Energy attack on Stamina",
  );
});

test("revealing a second Veteran warns as the builder does, and a feat or a raised power can be undone", async () => {
  const items = [feat("Veteran", { kind: "veteran" }), ITEMS[2]];
  const { gm, player1, player2 } = await openPdb6({
    users: ["gm", "player1", "player2"],
    items,
    ada: { level: "epic" },
  });
  const held = () => gm.run(() => who("Ada").items.map(({ name, system }) => `${name} ${system.value}`));
  const before = await held();
  await player1.open("Ada");
  await player1.onSheet("reveal");
  await player1.set(player1.dialog, "choice", "feat:veteran");
  expect(await player1.read(player1.dialog)).toContain("Veteran only counts once");
  await player1.submit();
  expect(await gm.read()).toContain("Veteran only counts once");
  expect(await player2.action("takeBack").count()).toBe(0);
  await player1.onCard("takeBack");
  expect([await held(), await player2.read()]).toEqual([before, expect.stringContaining("Undone by Player 1")]);

  const cards = [];
  for (const rank of ["Proficient (3 points)", "Expert (4 points)"]) {
    await player1.onSheet("reveal");
    await player1.submit({ choice: { label: `Dread: ${rank}` } });
    cards.push(await gm.keepCard());
  }
  await gm.onCard("takeBack", cards[0]);
  expect((await gm.notifications()).join()).toContain("Dread has been raised again");
  for (const card of cards.toReversed()) await gm.onCard("takeBack", card);
  expect(await held()).toEqual(before);

  // With no GM online, a player could take the feat away but not say so on the GM's card.
  await gm.open("Ada");
  await gm.onSheet("reveal");
  await gm.submit({ choice: "feat:veteran" });
  expect([await gm.action("takeBack").count(), await player1.action("takeBack").count()]).toEqual([1, 0]);
});

test("the dialog gives no odds of harming an untracked pool, and offers to replace a lone opponent", async () => {
  const dread = feat("Dread", { kind: "power", value: 3, use: "harm", attack: { harm: "mental", pool: "sanity" } });
  const { gm } = await openPdb6({ items: [dread] });
  await gm.open("Ada");
  for (const isTracked of [true, false]) {
    await gm.closeAll(".sp-panel");
    await gm.setting("pdb6-trackSanity", isTracked);
    await gm.begin("Dread");
    const outcomes = await gm.dialog.locator(".sp-outcomes dt").allTextContents();
    expect(outcomes).toEqual(isTracked ? ["−1 Sanity", "−2 Sanity", "−3 Sanity"] : []);
  }
  await gm.set(gm.dialog, "check.purpose", "opposed");
  expect(await gm.read(gm.dialog)).not.toContain("Choose someone else…");
  await gm.set(gm.dialog, "check.adding", { label: "Guard" });
  expect(await gm.read(gm.dialog)).toContain("Choose someone else…");
});
