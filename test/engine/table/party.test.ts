import { describe, expect, test } from "vitest";
import { feat, openPdb6 } from "../pdb6/cast.ts";
import { createActor, done, openStage, ownedBy, rejoinAs, system, update } from "../stage/world.ts";

const textOf = ({ isPrivate, text = "", note, isBest }) =>
  isPrivate ? "private" : [text, note, isBest && "★"].filter(Boolean).join(" ");

/** The first table as this user sees it: its members' names, and each row's cells by the row's label. */
async function glance() {
  const [table] = (await system().partyView()).tables;
  const rows = table?.sections.flatMap(({ rows }) => rows.map(({ label, cells }) => [label, cells.map(textOf)]));
  return table && { names: table.members.map(({ name }) => name), ...Object.fromEntries(rows) };
}

const proficiency = (name, subject) => feat(name, { kind: "proficiency", subject });
const skill = (name, points, groups = []) => ({ name, type: "stardustSkill", system: { points, stat: "dex", groups } });

describe("a PDB-6 party", () => {
  test("stars the best, nobody where all are equal, and has no empty rows and no enemies", async () => {
    await openPdb6();
    const seen = await glance();
    expect(seen).toMatchObject({
      names: ["Ada", "Bo"],
      Combat: ["4 dice ★", "1 die"],
      Endurance: ["4 dice", "5 dice ★"],
      Agility: ["1 die", "1 die"],
      Doctor: ["3 dice ★", "–"],
      Computers: ["–", "–"],
    });
    for (const label of ["Languages", "Proficiencies", "Species", "Bonds"]) expect(seen).not.toHaveProperty(label);
  });

  test("tells languages from other proficiencies, however they were named", async () => {
    const items = [
      proficiency("Vesk", "Language"),
      proficiency("language", "Old Terran"),
      proficiency("Surgery", "surgery"),
      proficiency("Field of study", "Geology"),
    ];
    await openPdb6({ items });
    expect(await glance()).toMatchObject({
      Languages: ["Vesk, language (Old Terran)", ""],
      Proficiencies: ["Surgery, Field of study (Geology)", ""],
    });
  });

  test("shows another's powers only to an observer, and bonds only to the GM", async () => {
    const personality = { motivation: "fame", goal: "Be sung of", bonds: ["family", "self"] };
    await openPdb6({ ada: { personality }, items: [feat("Telepathy", { kind: "power", value: 3 })] });
    expect(await glance()).toMatchObject({
      Telepathy: ["3 dice ★", ""],
      Motivation: ["Fame Be sung of", ""],
      Bonds: ["Family (main), Self", ""],
    });

    await rejoinAs("player2");
    expect((await glance()).Combat).toEqual(["4 dice ★", "1 die"]);
    expect(JSON.stringify(await system().partyView())).not.toMatch(/Telepathy|Fame|Family/);

    await rejoinAs("player1");
    expect((await glance()).Telepathy).toEqual(["3 dice", "private"]);
    expect(await glance()).not.toHaveProperty("Bonds");
    await update("Ada", { "ownership.default": 2 });
    await rejoinAs("player2");
    expect((await glance()).Telepathy).toEqual(["3 dice ★", ""]);
  });
});

test("credits show once somebody has any, to those who may read the sheet", async () => {
  await openPdb6();
  expect(await glance()).not.toHaveProperty("Credits");
  await update("Bo", { "system.credits": -1200 });
  expect((await glance()).Credits).toEqual(["0", "−1,200"]);
  await rejoinAs("player1");
  expect((await glance()).Credits).toEqual(["0", "private"]);
});

test("unspent points follow purchases, and are private as credits are", async () => {
  await openPdb6();
  const pointsOf = async () => (await glance())["Unspent points"];
  const [, before] = await pointsOf();
  await update("Bo", { "system.skills.agility": 3 });
  expect(Number((await pointsOf())[1])).toBe(before - 3);
  await rejoinAs("player2");
  expect(await pointsOf()).toEqual(["private", `${before - 3}`]);
});

test("the stash is told in brief, but not to someone who is shut out of it", async () => {
  await openStage();
  expect((await system().partyView()).stash).toBe("Empty");
  const items = "ABCDEFGHIJK".split("").map((name, quantity) => ({ name, type: "pdbGear", system: { quantity } }));
  await createActor({ name: "Stash", type: "partyStash", system: { credits: 2500 }, items });
  expect((await system().partyView()).stash).toBe(
    "2,500 credits, B, 2 × C, 3 × D, 4 × E, 5 × F, 6 × G, 7 × H, 8 × I, and 2 more",
  );
  await rejoinAs("player1");
  expect((await system().partyView()).stash).toBe("");
});

describe("a Stardust party", () => {
  async function openParty(ownership) {
    await openStage();
    const ada = { items: [skill("Rifles", 3), skill("Darts", 0, ["ranged"])], ownership };
    const bo = { stats: { dex: { value: 5 }, str: { unusable: true } }, groups: [{ id: "ranged", points: 1 }] };
    await createActor({ name: "Ada", type: "stardustCharacter", ...ada });
    await createActor({ name: "Bo", type: "stardustCharacter", system: bo, items: [skill("rifles", 0)], ownership });
  }

  test("weighs rerolls against dice, also for someone who lacks the skill", async () => {
    await openParty(ownedBy("player1"));
    expect(await glance()).toMatchObject({
      Strength: ["4 dice ★", "X"],
      Dexterity: ["4 dice", "5 dice ★"],
      Rifles: ["4 dice 3 rerolls ★", "5 dice"],
      Darts: ["4 dice", "(5 dice) 1 reroll ★"],
    });
    for (const label of ["rifles", "Unspent points"]) expect(await glance()).not.toHaveProperty(label);
  });

  test("that nobody owns yet is the GM's secret, even with enemies' wounds revealed", async () => {
    await openParty({});
    await done(game.settings.set(game.system.id, "revealEnemies", true));
    expect((await glance()).names).toEqual(["Ada", "Bo"]);
    await rejoinAs("player1");
    expect(await glance()).toBeUndefined();
  });
});
