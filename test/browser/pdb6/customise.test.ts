// The GM makes PDB-6 their own, by clicking, while a player watches.
import { expect, test } from "vitest";
import { CORES } from "../harness/index.ts";
import { feat, openPdb6 } from "./table.ts";

const showList = (gm, id) => gm.click(gm.dialog.locator(`[data-action=showList][data-id=${id}]`));
const optionsIn = (list) => list.locator("option").allTextContents();
const stored = (gm, key) => gm.run((key) => game.settings.get("stardust-pdb6", `pdb6-${key}`), key);

test.each(CORES)("on v%i, an own condition and harm type reach a player, and outlive their removal", async (core) => {
  const { gm, player1 } = await openPdb6({ core, users: ["gm", "player1"], scene: true });
  await player1.open("Ada");
  await player1.target("Guard 1");
  await player1.roll("attack", [4, 4, 4, 4]);
  await gm.tool("customise");
  await gm.set(gm.dialog, "conditions.0.name", "Blind");
  await gm.set(gm.dialog, "conditions.0.successPenalty", "2");
  await gm.set(gm.dialog, "conditions.0.icon", "pdb6/blind");
  await showList(gm, "harmTypes");
  await gm.submit({ "harmTypes.0.name": "Holy" });
  const [{ id }] = await stored(gm, "conditions");
  expect(await optionsIn(gm.card.locator("[data-card-change=condition]"))).toContain("Blind");

  await player1.closeAll();
  const hud = await player1.openHud("Ada");
  expect(await hud.locator(`[data-status-id="${id}"]`).count()).toBe(1);
  await player1.click(await player1.onHud(`[data-hud=status][data-id="${id}"]`));
  await player1.closeHud();
  expect(await player1.token("Ada").locator(`[data-status-id="${id}"]`).getAttribute("src")).toMatch(
    /pdb6\/blind.svg$/,
  );
  await player1.open("Ada");
  await player1.roll("attack", [4, 4, 4, 4], { harm: { label: "Holy" }, condition: { label: "Blind" } });
  expect(await player1.read()).toMatch(/Holy Blind.*2 successes|2 successes.*Holy Blind/);

  await gm.tool("customise");
  await gm.click(gm.dialog.getByRole("button", { name: "Remove Blind" }));
  await gm.submit();
  const button = player1.sheet.locator(`[data-action=condition][data-id="${id}"]`);
  await player1.click(button);
  expect([await button.count(), (await player1.state("Ada")).icons]).toEqual([0, []]);
  expect(await player1.read()).toContain("Blind");

  await gm.tool("customise");
  await gm.click(gm.dialog.getByRole("button", { name: "Restore Blind" }));
  await gm.submit();
  expect(await player1.read(button)).toContain("Blind");
});

test("a bad name, figure or picture is refused by name, and nothing is saved", async () => {
  const { gm } = await openPdb6();
  await gm.setting("pdb6-worldSkills", [{ id: "pilot", name: "Piloting", trainedOnly: false }]);
  await gm.setting("pdb6-harmTypes", [{ id: "Holy000000000000", name: "Holy", removed: true }]);
  await gm.tool("customise");
  const refused = async (values) => {
    await gm.submit(values);
    return gm.read(gm.dialog.locator(".sp-problems"));
  };
  expect(await refused({ "conditions.0.name": " ＴＩＲＥＤ " })).toContain("already a condition called ＴＩＲＥＤ");
  expect(await refused({ "conditions.0.name": "Blind", "conditions.0.actionPenalty": "1.5" })).toContain(
    "Actions lost: Blind",
  );
  await showList(gm, "harmTypes");
  expect(await refused({ "conditions.0.actionPenalty": "−1", "conditions.0.icon": "" })).toContain(
    "Blind needs the path",
  );
  await gm.set(gm.dialog, "conditions.0.picture", ' "icons\\svg\\aura.svg" ');

  await showList(gm, "harmTypes");
  await gm.click(gm.dialog.locator("[data-action=add]"));
  expect(await refused({ "harmTypes.1.name": "holy" })).toContain("called holy. If it is struck out, restore it");
  expect(await refused({ "harmTypes.1.name": "energy" })).toContain("called energy");
  await gm.set(gm.dialog, "harmTypes.1.name", "");
  await showList(gm, "baseSkills");
  for (const name of ["piloting", "Doc-tor", "Easy", "4", "adv"])
    expect(await refused({ "baseSkills.0.name": name })).toContain(`called ${name}`);
  expect(await stored(gm, "conditions")).toEqual([]);

  await gm.submit({ "baseSkills.0.name": " " });
  expect(await stored(gm, "conditions")).toMatchObject([
    { name: "Blind", actionPenalty: -1, icon: "icons/svg/aura.svg" },
  ]);
  expect(await stored(gm, "baseSkills")).toEqual([]);
});

test("saving keeps what another GM stored meanwhile", async () => {
  const { gm } = await openPdb6();
  const holy = { id: "Holy000000000000", name: "Holy", removed: false };
  await gm.setting("pdb6-harmTypes", [holy]);
  await gm.tool("customise");
  await showList(gm, "harmTypes");
  await gm.click(gm.dialog.locator("[data-action=add]"));
  await gm.setting("pdb6-harmTypes", [
    { ...holy, name: "Radiant" },
    { ...holy, id: "Void000000000000", name: "Void" },
  ]);
  await gm.submit({ "harmTypes.1.name": "Sonic" });
  expect((await stored(gm, "harmTypes")).map(({ name }) => name)).toEqual(["Radiant", "Sonic", "Void"]);
});

test("a renamed skill shows its name, and a hidden one leaves the lists but keeps its points and its weapon", async () => {
  const items = [feat("Syringe", { kind: "equipment", attack: { enabled: true, skill: "doctor" } })];
  const { gm, player1 } = await openPdb6({ users: ["gm", "player1"], items });
  await gm.setting("pdb6-harmTypes", [{ id: "Holy000000000000", name: "Holy", removed: false }]);
  await player1.open("Ada");
  await gm.tool("customise");
  await showList(gm, "baseSkills");
  await gm.submit({
    "baseSkills.0.name": "Swordplay",
    "baseSkills.8.name": "Herb Lore",
    "baseSkills.8.hidden": true,
    "baseSkills.9.hidden": true,
  });
  const skills = () => player1.read(player1.sheet.locator(".pdb-skills"));
  expect(await skills()).toContain("Swordplay");
  expect(await skills()).not.toMatch(/Combat|Doctor|Herb Lore|Computers/);

  await player1.begin("Syringe");
  const offered = (await optionsIn(player1.dialog.locator("[name='check.skill']"))).join();
  expect([offered.includes("Herb Lore (3 dice)"), offered.includes("Computers")]).toEqual([true, false]);
  await player1.open("Ada");
  await player1.onSheet("toggleEditing");
  expect(await skills()).toContain("Herb Lore");
  expect(await skills()).not.toContain("Computers");

  await gm.tool("enemies");
  expect(await gm.read(gm.dialog)).toContain("Swordplay");
  expect(await gm.read(gm.dialog)).not.toMatch(/Combat|Computers/);
  await gm.closeAll();
  await gm.run(() => void new (game.settings.menus.get("stardust-pdb6.houseRules").type)().render(true));
  expect(await gm.read(gm.dialog)).toContain("A Herb Lore check heals");
  await gm.submit({ "pdb6-initiative": { label: "Swordplay" }, "pdb6-commonHarm": { label: "Holy" } });
  await player1.open("Ada");
  await player1.run(() => game.system.api.roll(who("Ada"), "attack").then(() => null));
  expect(await player1.read()).toMatch(/^Swordplay.*Holy/);
});

test("Undo steps back through the saves, and leaves what another GM stored and what is being typed", async () => {
  const { gm } = await openPdb6();
  const undo = gm.dialog.locator("[data-action=undo]");
  await gm.tool("customise");
  expect(await undo.count()).toBe(0);
  await gm.submit({ "conditions.0.name": "Blind" });
  await gm.tool("customise");
  await gm.set(gm.dialog, "conditions.0.name", "Dazzled");
  await gm.set(gm.dialog, "conditions.0.successPenalty", "3");
  await showList(gm, "baseSkills");
  await gm.submit({ "baseSkills.0.name": "Brawling" });
  const [dazzled] = await stored(gm, "conditions");
  const deaf = { ...dazzled, id: "Deaf000000000000", name: "Deaf" };
  await gm.setting("pdb6-conditions", [dazzled, deaf]);

  await gm.tool("customise");
  await gm.set(gm.dialog, "conditions.1.name", "Deafened");
  expect(await undo.count()).toBe(1);
  await gm.doubleClick(undo);
  const blind = { ...dazzled, name: "Blind", successPenalty: 1 };
  expect([await stored(gm, "conditions"), await stored(gm, "baseSkills")]).toEqual([[blind, deaf], []]);
  expect(await gm.dialog.locator("[name='conditions.0.name']").inputValue()).toBe("Blind");
  await gm.click(undo);
  expect(await undo.count()).toBe(0);
  await gm.submit();
  expect(await stored(gm, "conditions")).toEqual([
    { ...blind, removed: true },
    { ...deaf, name: "Deafened" },
  ]);
});
