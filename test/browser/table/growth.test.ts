import { expect, test } from "vitest";
import { openTable, ownedBy } from "../driver/table.ts";
import { accessFaults, spills } from "../harness/access.ts";
import { feat, openPdb6 } from "../pdb6/table.ts";
import { advance, awardPoints, purchasesOf, spendPoints } from "./advance.ts";

const faults = async ({ client }) => [...(await accessFaults(client)), ...(await spills(client))];
const offered = async (seat) =>
  (await seat.sheet.locator("[data-action=grow], [data-action=reveal]").allInnerTexts()).map((label) =>
    label.replace(/\s+/g, " ").trim(),
  );

function openStardust() {
  const items = [{ name: "Pistols", type: "stardustSkill", system: { points: 2 } }];
  const actors = [{ name: "Kel", type: "stardustCharacter", items, ...ownedBy("player1") }];
  return openTable({ users: ["gm", "player1"], cast: { actors } });
}

test("PDB-6: awards are spent as growth, and saved points stay hidden talents", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"] });
  await player1.open("Ada");
  expect(await offered(player1)).toEqual(["Reveal a talent 2"]);
  expect(await advance(gm, player1, { game: "pdb6", character: "Ada", choice: "computers" })).toEqual([
    "1 point Computers Untrained → Novice Bought",
  ]);
  expect(await gm.read()).toMatch(/^Points spent.*Computers is now Novice, for 1 point/);
  expect(await offered(player1)).toEqual(["Spend points 2", "Reveal a talent 2"]);

  await player1.onSheet("reveal");
  await player1.submit({ name: "Old Martian" });
  expect(await offered(player1)).toEqual(["Spend points 2"]);
  await player1.onCard("takeBack");
  expect(await offered(player1)).toEqual(["Spend points 2", "Reveal a talent 2"]);
  expect((await purchasesOf(player1, "Ada")).slice(0, 2)).toEqual([
    "2 points back Old Martian Proficiency Sold back",
    "2 points Old Martian Proficiency Revealed",
  ]);

  await player1.onSheet("grow");
  await player1.set(player1.dialog, "choice", "combat");
  expect(await player1.read(player1.dialog)).toContain("This also takes 2 points from your hidden talents.");
  expect(await faults(player1)).toEqual([]);
});

test("PDB-6: the GM sets the level and the free feats of new characters", async () => {
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"] });
  await gm.run((data) => Item.create(data).then(() => null), feat("Spacer's cant", { kind: "proficiency" }));
  await gm.tool("award");
  expect(await faults(gm)).toEqual([]);
  await gm.press(gm.dialog.locator("[data-action=start]"));
  await gm.set(gm.dialog, "adding", { label: "Spacer's cant" });
  await gm.press(gm.dialog.locator("[data-action=add]"));
  expect(await faults(gm)).toEqual([]);
  await gm.submit({ level: "high" });
  await gm.run(
    (owner) => Actor.create({ name: "Cy", type: "pdbCharacter", ...owner }).then(() => null),
    ownedBy("player1"),
  );

  await player1.open("Cy");
  expect(await player1.sheet.locator('[name="system.level"]').isDisabled()).toBe(true);
  await player1.onSheet("randomise");
  expect(await player1.read(player1.sheet.locator("[data-points=earned]"))).toBe("30");
  expect(await player1.read(player1.sheet.locator("[data-item-id]", { hasText: "cant" }).first())).toContain("Free");
  expect(await purchasesOf(player1, "Cy")).toEqual([]);

  await gm.open("Cy");
  await gm.onSheet("toggleEditing");
  await gm.set(gm.sheet, "system.level", "epic");
  expect(await gm.run(() => ["Ada", "Cy"].map((name) => who(name).system.level))).toEqual(["medium", "epic"]);
});

test("Stardust: awards work with no budget, and each purchase has an Undo", async () => {
  const { gm, player1 } = await openStardust();
  await gm.open("Kel");
  expect(await gm.sheet.locator(".sp-growth, .sp-growth-points").count()).toBe(0);
  expect(await advance(gm, player1, { game: "stardust", character: "Kel", choice: "stat:dex", points: 5 })).toEqual([
    "3 points Dexterity 4 → 5 Bought",
  ]);
  const raised = await player1.keepCard();
  await spendPoints(player1, "Kel", "newSkill", { name: " first  aid" });
  expect(await player1.read()).toBe("Points spent Undo A new skill First Aid 1 point");
  await spendPoints(player1, "Kel", { label: "Pistols: 2 → 3 (1 point)" });
  expect(await offered(player1)).toEqual([]);
  await player1.onCard("takeBack");
  await player1.onCard("undoAll", raised);
  expect(await offered(player1)).toEqual(["Spend points 4"]);
  await purchasesOf(player1, "Kel");
  expect(await faults(player1)).toEqual([]);
});

test("Stardust: a budget counts the whole sheet, and overspending only warns", async () => {
  const { gm, player1 } = await openStardust();
  await gm.run(() => void new (game.settings.menus.get("stardust-pdb6.stardust-start").type)().render(true));
  await gm.submit({ isOn: true, start: 6, stat: "two" });
  expect(await gm.read(gm.dialog.locator(".sp-problems"))).toContain("must be a number");
  expect(await faults(gm)).toEqual([]);
  await gm.submit({ stat: 5 });

  await player1.open("Kel");
  await player1.onSheet("toggleEditing");
  const points = player1.sheet.locator(".sp-growth-points");
  expect(await player1.read(points)).toBe("Points left: 4");
  await player1.set(player1.sheet, player1.sheet.getByLabel("Strength", { exact: true }), 5);
  expect(await player1.read(points)).toContain("Overspent by 1.");
  await awardPoints(gm, "stardust", 1);
  expect(await player1.read(points)).toBe("Points left: 0");
});

test("a dead character's sheet hands awards, gear and credits to a replacement, with one Undo", async () => {
  const { gm, player1 } = await openPdb6({
    users: ["gm", "player1"],
    ada: { credits: 40, conditions: ["dead"], awards: [{ points: 3, reason: "Saved the station" }] },
    items: [feat("Jetpack", { kind: "equipment" }), { name: "Rope", type: "pdbGear" }],
  });
  await gm.open("Ada");
  await gm.onSheet("replace");
  await gm.set(gm.dialog, "to", { label: "Bo" });
  expect(await faults(gm)).toEqual([]);
  await gm.submit();
  expect(await player1.read(player1.message)).toMatch(
    /^Bo .*Takes over from Ada Awards: 3 points.*Jetpack.*Rope.*40 credits/,
  );
  expect(await gm.sheet.locator("[data-action=replace]").count()).toBe(0);
  expect(await faults(gm)).toEqual([]);

  await gm.click(gm.card.getByRole("button", { name: "Undo" }));
  const held = (name) => [who(name).system.awards.length, who(name).system.credits, who(name).items.size];
  expect([await gm.run(held, "Ada"), await gm.run(held, "Bo")]).toEqual([
    [1, 40, 2],
    [0, 0, 0],
  ]);
});

test("with no GM online, a player spends points and their own tab keeps the log", async () => {
  const { gm, player1 } = await openStardust();
  await awardPoints(gm, "stardust", 3);
  await player1.step(gm.world.leave("gm"));
  await spendPoints(player1, "Kel", "group:ranged");
  expect(await offered(player1)).toEqual(["Spend points 1"]);
  const stored = await player1.run(() => who("Kel").flags["stardust-pdb6"].purchases.entries);
  expect(stored).toMatchObject([{ name: "Ranged group", points: 2 }]);
});
