import { describe, expect, test } from "vitest";
import { accessFaults, spills } from "../harness/access.ts";
import { ARMED, harmTaken, openYard, pressOnHud } from "./yard.ts";

const SAMPLES = {
  stardust: { gear: "stardustGear", kit: "Medical Kit", tab: "kit", check: "dex" },
  pdb6: { gear: "pdbGear", kit: "First aid kit", tab: "gear", check: "combat" },
};

const giveSample = (gm, pack, name) =>
  gm.run(
    async ({ pack, name }) => {
      const samples = await game.packs.get(`${game.system.id}.${pack}`).getDocuments();
      await who("Ada").createEmbeddedDocuments("Item", [samples.find((one) => one.name === name).toObject()]);
    },
    { pack, name },
  );

const openItem = (seat, name) =>
  seat.run(async (name) => {
    await closeWindows();
    await who("Ada").items.getName(name).sheet.render({ force: true });
  }, name);

const held = (seat, name) =>
  seat.run((name) => {
    const { quantity, chargesLeft } = who("Ada").items.getName(name).system;
    return { quantity, chargesLeft };
  }, name);

const faults = async ({ client }) => [...(await accessFaults(client)), ...(await spills(client))];

describe.each(ARMED)("$id", (played) => {
  const { gear, kit, tab, check } = SAMPLES[played.id];

  test("a player sets a use up on the sheet, rolls it, and the GM applies it and undoes it all", async () => {
    const { gm, player1 } = await openYard(played);
    await gm.run((type) => void who("Ada").createEmbeddedDocuments("Item", [{ name: "Dart", type }]), gear);
    await openItem(player1, "Dart");
    const section = player1.sheet.locator(".sp-use");
    expect(await player1.read(section)).toMatch(/^use$/i);
    await player1.press(section.locator("summary"));
    await player1.press(section.locator("[data-action=addUse]"));
    const chosen = {
      "roll.subject": check,
      on: "targets",
      [`deals.${played.pool}`]: " 2 ",
      [`cost.${played.pool}`]: 1,
    };
    for (const [name, value] of Object.entries(chosen)) await player1.set(section, `system.usage.${name}`, value);
    expect(await faults(player1)).toEqual([]);
    await player1.closeAll();

    await pressOnHud(player1, "Ada", "Dart");
    await player1.submit();
    expect(await player1.read(player1.dialog)).toContain("Choose whom to use it on.");
    await player1.click(player1.dialog.getByLabel("Bo"));
    await player1.submit();
    expect(await player1.read(player1.dialog)).toMatch(/Dart: spends 1 of 1 Costs 1 \w+ For Bo, if it passes: Deals 2/);
    await player1.key("Escape");
    expect(await held(gm, "Dart")).toMatchObject({ quantity: 1 });

    await player1.target("Guard 1");
    await pressOnHud(player1, "Ada", "Dart");
    await player1.queueDice([5, 5, 5]);
    await player1.submit();
    await player1.closeHud();
    await gm.onCard("apply");
    expect([await harmTaken(gm), await held(gm, "Dart")]).toMatchObject([{ Ada: 1, "Guard 1": 2 }, { quantity: 0 }]);
    expect(await player1.action("undoUse").count()).toBe(0);
    await gm.onCard("undoUse");
    expect([await harmTaken(gm), await held(gm, "Dart")]).toEqual([{}, { quantity: 1, chargesLeft: 0 }]);
  });

  test("the samples are used and refilled from the sheet, and a dialog says when nothing is left", async () => {
    const { gm, player1 } = await openYard(played);
    for (const name of ["Stim", kit]) await giveSample(gm, `${played.id}-gear`, name);
    await player1.openInPlay("Ada");
    await player1.onSheet("tab", `[data-tab=${tab}]`);
    await player1.press(player1.sheet.getByRole("button", { name: "Use Stim" }));
    expect(await player1.read()).toContain("Stim: 1 spent, 1 left");

    const { chargesLeft } = await held(gm, kit);
    await player1.shiftClick(player1.sheet.getByRole("button", { name: `Use ${kit}` }));
    expect(await player1.read(player1.sheet)).toContain(`Uses left: ${chargesLeft - 1}`);
    expect(await faults(player1)).toEqual([]);
    await player1.press(player1.sheet.getByRole("button", { name: `Refill ${kit}` }));
    expect(await held(gm, kit)).toMatchObject({ chargesLeft });

    await openItem(player1, kit);
    await player1.set(player1.sheet, "system.usage.refillsAtRest", true);
    await player1.type(player1.sheet.locator('[name="system.charges.used"]'), 2);
    await player1.onSheet("refill");
    expect(await player1.read()).toContain(`2 uses back, ${chargesLeft} left`);

    await openItem(player1, "Grenade");
    await player1.press(player1.sheet.locator(".sp-use summary"));
    await player1.onSheet("addUse");
    await player1.set(player1.sheet, "system.usage.spends", "ammunition");
    await player1.set(player1.sheet, "system.usage.ammunition", "Shells");
    await player1.closeAll();
    await pressOnHud(player1, "Ada", "Grenade");
    expect(await player1.read(player1.dialog)).toContain("Shells: none left");
  });
});

test("the sample psychic trait goes from the sheet to the hotbar, and is used from there", async () => {
  const { gm, player1 } = await openYard(ARMED[0]);
  await giveSample(gm, "stardust-traits", "Psychic Lash");
  const sheet = await player1.openInPlay("Ada");
  await player1.run(() => void game.user.character.sheet.setPosition({ left: 0, top: 0, height: 640 }));
  await player1.onSheet("tab", "[data-tab=kit]");
  const slot = player1.page.locator('#hotbar [data-slot="9"]');
  await player1.step(sheet.getByRole("button", { name: "Use Psychic Lash" }).dragTo(slot));
  await player1.target("Guard 1");
  await player1.queueDice([5, 5, 1, 1]);
  await player1.shiftClick(slot);
  await gm.onCard("apply");
  expect(await gm.pools("stress")).toMatchObject({ Ada: 10, "Guard 1": 20, "Guard 2": 0 });
  expect(await gm.run(() => JSON.stringify(game.messages.contents.at(-1)).length)).toBeLessThan(4000);
});
