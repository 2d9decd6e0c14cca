import { expect, test } from "vitest";
import { accessFaults, lengthenLanguage, spills } from "../harness/access.ts";
import { feat, openPdb6 } from "./table.ts";

const LONG = `Kel's "Big" <img src=x onerror=alert(1)> & [Co] of the Unpronounceable Outer Territories`;
const limited = { limited: true };

const ITEMS = [
  feat("Veteran", { kind: "veteran" }),
  feat("Old Martian", { kind: "proficiency" }),
  feat("Sniper", { kind: "focus", skills: ["combat"], when: LONG }),
  feat(LONG, {
    kind: "equipment",
    proficiency: LONG,
    needsActivation: true,
    actionPool: 3,
    attack: { enabled: true, ranged: true },
  }),
  feat("Plate", { kind: "equipment", boost: "defense", grade: 2 }),
  feat("Dread", { kind: "power", value: 3, use: "harm", uses: { encounter: limited, rest: limited } }),
  feat("Regrowth", { kind: "trait", trait: "regeneration" }),
  feat("Tail", { kind: "trait", trait: "appendages", restrictedAction: "a swipe" }),
  { name: "Knife", type: "pdbGear", system: { attack: { enabled: true } } },
  {
    name: "Saurian",
    type: "pdbSpecies",
    system: { bonuses: [{ id: "a" }], discounts: [{ id: "b" }], feats: [{ id: "c", name: LONG }] },
  },
];

const ADA = {
  role: LONG,
  life: { lost: 3 },
  conditions: ["bleeding"],
  awards: [{ id: "a", points: 60, reason: LONG }],
  guards: [{ id: "g" }],
  ambushes: [{ id: "h", trigger: LONG }],
  personality: { motivation: "fame", goal: LONG, bonds: ["self", "faith"], characteristics: ["kind"] },
};

/** A full character in a language 40% longer, and a check that notes what is wrong with all that is showing. */
async function inspection() {
  const { gm } = await openPdb6({ ada: ADA, items: ITEMS });
  await gm.setting("pdb6-trackCredits", true);
  await lengthenLanguage(gm.client);
  const faults = [];
  const inspect = async (screen) => {
    const injected = await gm.page.locator('img[src="x"]').count();
    const found = [
      ...(await accessFaults(gm.client)),
      ...(await spills(gm.client)),
      ...(injected ? ["markup ran"] : []),
    ];
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  };
  return { gm, faults, inspect };
}

test("actor sheets are accessible and hold long text", async () => {
  const { gm, faults, inspect } = await inspection();
  await gm.open("Ada");
  for (const mode of ["play", "edit"]) {
    for (const tab of ["play", "personality", "gear", "notes"]) {
      await gm.onSheet("tab", `[data-tab=${tab}]`);
      await inspect(`character ${mode} ${tab}`);
    }
    await gm.onSheet("toggleEditing");
  }
  await gm.open("Guard");
  await inspect("enemy");
  await gm.onSheet("toggleEditing");
  await inspect("enemy edit");
  expect(faults).toEqual([]);
});

test("item sheets are accessible and hold long text", async () => {
  const { gm, faults, inspect } = await inspection();
  for (const { name } of ITEMS.slice(1)) {
    await gm.closeAll();
    await gm.run((name) => void who("Ada").items.getName(name).sheet.render({ force: true }), name);
    await inspect(name);
  }
  expect(faults).toEqual([]);
});

test("roll dialogs and their cards are accessible and hold long text", async () => {
  const { gm, faults, inspect } = await inspection();
  await gm.startFight("Ada");
  for (const purpose of ["check", "attack", "opposed", "guard", "heal"]) {
    await gm.open("Ada");
    await gm.begin(purpose === "attack" ? "Kel's" : "Dread");
    await gm.closeAll(".sp-sheet");
    await gm.set(gm.dialog, "check.purpose", purpose);
    if (purpose !== "check") await gm.set(gm.dialog, "check.adding", { label: "Guard" });
    await inspect(`${purpose} dialog`);
    await gm.queueDice(6, 6, 5, 4);
    await gm.submit();
    if (purpose !== "opposed") await gm.unfold();
  }
  await inspect("cards");
  expect(faults).toEqual([]);
});

test("the other windows are accessible and hold long text", async () => {
  const { gm, faults, inspect } = await inspection();
  for (const button of [
    "[data-roll=defend]",
    "[data-roll=ambush]",
    "[data-action=rest]",
    "[data-action=grow]",
    "[data-action=award]",
  ]) {
    await gm.open("Ada");
    await gm.clickUnseen(gm.sheet.locator(button));
    await gm.closeAll(".sp-sheet");
    await inspect(button);
  }
  await gm.closeAll();
  await gm.run(() => void new (game.settings.menus.get("stardust-pdb6.pdb6-skills").type)().render(true));
  await inspect("world skills");
  for (const list of ["conditions", "harmTypes", "baseSkills"]) {
    await gm.click(gm.dialog.locator(`[data-action=showList][data-id=${list}]`));
    await inspect(list);
  }
  expect(faults).toEqual([]);
});

test("an attack is aimed, rolled and applied from the keyboard", async () => {
  const { gm } = await openPdb6();
  await gm.open("Ada");
  await gm.queueDice(4, 4, 1, 1);
  await gm.sheet.locator("[data-action=toggleEditing]").focus();
  await gm.tabTo("[data-roll=attack]");
  await gm.tabTo("[name='check.adding']", { step: "Shift+Tab", key: "g" });
  await gm.tabTo("[type=submit]");
  await gm.tabTo("[data-card-action=apply]", { step: "Shift+Tab", most: 200 });
  expect(await gm.state("Guard")).toMatchObject({ life: 4 });
});

test("a sheet prints on two pages, filled or blank", async () => {
  const { gm } = await openPdb6({ items: ITEMS.slice(0, 3) });
  await gm.run(() => void (window.print = () => {}));
  await gm.open("Ada");
  const paper = gm.page.locator(".sp-print");
  for (const isBlank of [false, true]) {
    await gm.onSheet("print", isBlank ? "[data-blank]" : "");
    const text = await paper.textContent();
    expect(text).toContain("Percent chance to pass");
    expect(["Ada", "Sniper", "4 / 4"].map((words) => text.includes(words))).toEqual(Array(3).fill(!isBlank));
    const pdf = await gm.page.pdf({ format: "A4", margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
