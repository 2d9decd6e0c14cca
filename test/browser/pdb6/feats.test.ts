import { expect, test } from "vitest";
import { feat, openPdb6 } from "./table.ts";

const offers = (seat) =>
  seat.dialog
    .locator("[name^='check.ticked']")
    .evaluateAll((boxes) =>
      boxes.map((box) => `${box.checked ? "☑" : "☐"} ${box.labels[0].innerText.replace(/\s+/g, " ").trim()}`),
    );

test("a power spends uses, earns them back, and then costs Stamina", async () => {
  const uses = { encounter: { limited: true, max: 1 }, rest: { limited: true, max: 1 } };
  const power = {
    kind: "power",
    value: 3,
    use: "harm",
    uses,
    refund: true,
    staminaWhenSpent: true,
    attack: { harm: "mental", pool: "sanity" },
  };
  const { gm } = await openPdb6({ scene: true, items: [feat("Dread", power)] });
  await gm.open("Ada");
  await gm.target("Guard 1");
  const left = async () => (await gm.sheet.locator(".pdb-tracker .sp-hint").allInnerTexts()).join(", ");
  await gm.roll("Dread", [6, 6, 4]);
  expect(await gm.read()).toMatch(/Guard 1.*spends no use.*−2 Sanity.*Defense 1/);
  expect(await left()).toBe("1 / 1 per encounter, 1 / 1 per rest");
  await gm.unfold();
  await gm.set(gm.card, gm.card.getByLabel("Other Defense of Guard 1"), 1);
  expect(await left()).toBe("0 / 1 per encounter, 1 / 1 per rest");
  await gm.roll("Dread", [4, 1, 1]);
  await gm.roll("Dread", [6, 6, 6]);
  expect(await gm.read()).toContain("costs 1 Stamina");
  expect(await gm.state("Ada")).toMatchObject({ stamina: 3 });

  await gm.startFight("Ada");
  await gm.endFight();
  expect(await left()).toBe("1 / 1 per encounter, 0 / 1 per rest");
  await gm.onSheet("rest");
  await gm.submit();
  expect(await left()).toBe("1 / 1 per encounter, 1 / 1 per rest");
  await gm.onSheet("setUses", "[data-kind=rest]");
  expect(await left()).toBe("1 / 1 per encounter, 0 / 1 per rest");
});

test("a healing power restores its pool at once, and a Sanity cost is paid", async () => {
  const power = { kind: "power", value: 2, use: "heal", sanityCost: 1, attack: { pool: "stamina" } };
  const { gm } = await openPdb6({ items: [feat("Vigor", power)], ada: { stamina: { lost: 1 } } });
  await gm.setting("pdb6-healing", "atRest");
  await gm.open("Ada");
  await gm.roll("Vigor", [4, 4]);
  await gm.onCard("targets");
  await gm.set(gm.dialog, gm.dialog.getByLabel("Ada"), true);
  await gm.submit();
  await gm.onCard("apply");
  expect(await gm.state("Ada")).toMatchObject({ stamina: 4, sanity: 2 });
});

test("Focus, senses and equipment are offered only in matching rolls", async () => {
  const rifle = {
    kind: "equipment",
    grade: 2,
    when: "firing",
    proficiency: "Rail guns",
    attack: { enabled: true, ranged: true },
  };
  const items = [
    feat("Sniper", { kind: "focus", skills: ["combat"], when: "far away" }),
    feat("Rail gun", rifle),
    feat("Keen nose", { kind: "trait", trait: "senses" }),
    feat("Medkit", { kind: "equipment", skills: ["doctor"], needsActivation: true }),
  ];
  const { gm } = await openPdb6({ items });
  const offered = async (what) => {
    await gm.open("Ada");
    await gm.begin(what);
    await gm.unfold(gm.dialog);
    return offers(gm);
  };
  expect(await offered("agility")).toEqual([]);
  expect(await offered("perception")).toEqual(["☑ Keen nose +1 die"]);
  expect(await offered("doctor")).toEqual(["☐ Medkit switched off +1 die"]);
  expect(await offered("combat")).toEqual(["☐ Sniper far away +1 die", "☐ Rail gun firing +2 dice"]);
  expect(await offered("Rail gun")).toEqual([
    "☐ Sniper far away +1 die",
    "☑ Rail gun firing +2 dice",
    "☐ Outside optimal range −1 die",
    "☐ Gun in melee −1 die",
  ]);
  expect(await gm.read(gm.dialog)).toContain("Lacks the proficiency Rail guns");

  await gm.run(
    (item) => who("Ada").createEmbeddedDocuments("Item", [item]),
    feat("rail GUNS", { kind: "proficiency" }),
  );
  await offered("Rail gun");
  expect(await gm.read(gm.dialog)).not.toContain("Lacks");
});

test("gear is switched on for an action, and goes off after the fight without killing its wearer", async () => {
  const suit = {
    kind: "equipment",
    boost: "defense",
    grade: 2,
    needsActivation: true,
    actions: 1,
    maxima: { life: 2 },
  };
  const { gm } = await openPdb6({ items: [feat("Suit", suit)] });
  await gm.startFight("Ada");
  await gm.open("Ada");
  expect(await gm.state("Ada")).toMatchObject({ life: 4, actions: 3, defense: 0 });
  await gm.onSheet("switchItem");
  expect(await gm.state("Ada")).toMatchObject({ life: 6, actions: 3, defense: 2 });
  await gm.update("Ada", { "system.life.value": 1 });
  await gm.endFight();
  expect(await gm.state("Ada")).toMatchObject({ life: 1, defense: 0, icons: ["crippled"] });
});

test("an action pool and appendages each give one action a turn", async () => {
  const items = [
    feat("Stims", { kind: "equipment", boost: "none", actionPool: 1 }),
    feat("Tail", { kind: "trait", trait: "appendages", restrictedAction: "a tail swipe" }),
  ];
  const { gm } = await openPdb6({ items });
  await gm.startFight("Ada", "Guard");
  await gm.open("Ada");
  const buttons = gm.sheet.locator("[data-action=drawAction]");
  await gm.onSheet("drawAction");
  await gm.onSheet("drawAction");
  expect([await buttons.count(), (await gm.state("Ada")).actions]).toEqual([0, 5]);
  await gm.nextTurn(2);
  expect([await buttons.count(), (await gm.state("Ada")).actions]).toEqual([1, 3]);
});

test("changing the skill or the kind of roll leaves no weapon's settings behind", async () => {
  const items = [
    feat("Stunner", { kind: "equipment", attack: { enabled: true, ranged: true, pool: "stamina" } }),
    feat("Dread", { kind: "power", value: 3, use: "harm", needsActivation: true, attack: { pool: "sanity" } }),
  ];
  const { gm } = await openPdb6({ items });
  await gm.open("Ada");
  await gm.roll("Stunner", [4, 1, 1], { advantage: -2, "ticked.range": true });
  expect(await gm.readUnfolded()).toContain("Disadvantage stops at 2 +1 die");
  await gm.roll("Stunner", [4, 1, 1], { skill: { label: "Dread (3 dice)" } });
  expect(await gm.read()).toMatch(/^Dread .*Dread is switched off.*−1 Sanity/);
  await gm.roll("Stunner", [4, 4, 1], { purpose: "heal" });
  expect(await gm.read()).toMatch(/^Doctor .*\+1 Life/);
});
