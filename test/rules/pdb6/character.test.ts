import { describe, expect, test } from "vitest";
import { featDefense, featDice, lacksProficiency, speciesDiscount } from "../../../src/pdb6/rules/feats.ts";
import { personalityWarnings, toggleBond, toggleCharacteristic } from "../../../src/pdb6/rules/personality-choices.ts";
import { budget, featCost } from "../../../src/pdb6/rules/points.ts";
import { powerCost, usesAllowed } from "../../../src/pdb6/rules/powers.ts";
import { skillCost, skillDice } from "../../../src/pdb6/rules/skills.ts";

const feat = (fields) => ({
  grade: 1,
  trait: "other",
  boost: "dice",
  skills: [],
  stops: [],
  restrictedAction: "",
  ...fields,
});

describe("points", () => {
  const legal = { level: "medium", skills: [4, 4, 3, 3], feats: [{ kind: "veteran" }], life: 3 };

  test("skills and equipment cost what the tables say", () => {
    expect([1, 2, 3, 4, 5, 6].map(skillCost)).toEqual([0, 1, 3, 6, 10, 15]);
    expect([1, 2, 3].map((grade) => featCost({ kind: "equipment", grade }))).toEqual([2, 5, 10]);
  });

  test("a discount never pays the buyer", () => {
    expect(featCost({ kind: "veteran", discount: 3 })).toBe(0);
  });

  test("a legal character has no warning", () => {
    expect(budget(legal)).toEqual({ earned: 20, spent: 19, left: 1, warnings: [] });
  });

  test.each([
    [{ level: "low" }, ["overspent"]],
    [{ skills: [4, 4, 3, 2] }, ["reserve"]],
    [{ skills: [3, 3, 3, 3, 3, 3] }, ["veteranUnskilled"]],
    [{ feats: [{ kind: "veteran" }, { kind: "veteran" }] }, ["veteranTwice"]],
    [{ life: 1 }, ["frail"]],
    [{ life: 1, awarded: 5 }, []],
  ])("%j warns %j", (change, warnings) => {
    expect(budget({ ...legal, ...change }).warnings).toEqual(warnings);
  });

  test("some skills have no dice untrained", () => {
    expect([skillDice(1, false), skillDice(1, true), skillDice(2, true)]).toEqual([1, 0, 2]);
  });
});

describe("feats", () => {
  test.each([
    [{ kind: "focus", skills: ["combat"] }, "combat", 1],
    [{ kind: "focus", skills: ["combat"] }, "agility", 0],
    [{ kind: "focus" }, "agility", 1],
    [{ kind: "equipment", grade: 3, skills: ["doctor"] }, "doctor", 3],
    [{ kind: "equipment", boost: "defense" }, "combat", 0],
    [{ kind: "trait", trait: "senses" }, "perception", 1],
    [{ kind: "trait", trait: "senses" }, "combat", 0],
    [{ kind: "trait", trait: "appendages", restrictedAction: "Claws" }, "combat", 0],
    [{ kind: "power" }, "combat", 0],
  ])("%j offers %s %i dice", (fields, skill, dice) => {
    expect(featDice(feat(fields), skill)).toBe(dice);
  });

  test("resistance is worth 1 against the common harm and 2 against another", () => {
    const resistance = feat({ kind: "trait", trait: "resistance", stops: ["energy"] });
    expect(featDefense(resistance, "energy")).toEqual({ value: 2, relevant: true });
    expect(featDefense(resistance, "energy", { commonHarm: "energy" })).toEqual({ value: 1, relevant: true });
    expect(featDefense(resistance, "physical")).toEqual({ value: 2, relevant: false });
  });

  test("armour stops the harm types it names", () => {
    const armour = feat({ kind: "equipment", boost: "defense", grade: 2, stops: ["physical"] });
    expect(featDefense(armour, "physical")).toEqual({ value: 2, relevant: true });
    expect(featDefense(armour, "poison")).toEqual({ value: 2, relevant: false });
  });

  test("a proficiency matches however it is typed, and the house can waive it", () => {
    expect(lacksProficiency("Gauss rifle", ["gauss  RIFLE"])).toBe(false);
    expect(lacksProficiency("Gauss rifle", [])).toBe(true);
    expect(lacksProficiency("Gauss rifle", [], { requireProficiency: false })).toBe(false);
  });

  test("a species discounts a kind of feat, or one by name", () => {
    const discounts = [
      { kind: "power", name: "", points: 1 },
      { kind: "power", name: "Telepathy", points: 3 },
    ];
    expect(speciesDiscount(discounts, { kind: "power", name: "telepathy" })).toBe(3);
    expect(speciesDiscount(discounts, { kind: "power", name: "Phasing" })).toBe(1);
    expect(speciesDiscount(discounts, { kind: "trait", name: "Telepathy" })).toBe(0);
  });
});

describe("powers", () => {
  const use = { usesLeft: 1, margin: 0, refund: true, staminaWhenSpent: true, sanityCost: 0 };

  test("uses default to the power's value", () => {
    expect(
      [
        { limited: true, max: null },
        { limited: true, max: 1 },
        { limited: false, max: 1 },
      ].map((limit) => usesAllowed(limit, 3)),
    ).toEqual([3, 1, null]);
  });

  test.each([
    [{ margin: 1 }, { uses: 1, refunded: false }],
    [{ margin: 2 }, { uses: 0, refunded: true }],
    [{ margin: 2, refund: false }, { uses: 1 }],
    [
      { usesLeft: 0, margin: 5 },
      { uses: 0, stamina: 1, refunded: false },
    ],
    [
      { usesLeft: 0, staminaWhenSpent: false },
      { stamina: 0, overdrawn: true },
    ],
    [
      { usesLeft: null, sanityCost: 1 },
      { uses: 0, stamina: 0, sanity: 1 },
    ],
  ])("%j costs %j", (change, cost) => {
    expect(powerCost({ ...use, ...change })).toMatchObject(cost);
  });
});

describe("personality", () => {
  test("a characteristic replaces its opposite, and a fourth has no room", () => {
    expect(toggleCharacteristic(["kind", "neat", "humble"], "rude")).toEqual(["neat", "humble", "rude"]);
    expect(toggleCharacteristic(["kind", "neat", "humble"], "austere")).toBeNull();
    expect(toggleCharacteristic(["kind"], "kind")).toEqual([]);
  });

  test("a third bond has no room", () => {
    expect(toggleBond(["self", "life"], "nature")).toBeNull();
    expect(toggleBond(["self", "life"], "self")).toEqual(["life"]);
  });

  test("what is missing or contradictory is named", () => {
    expect(personalityWarnings({ motivation: "", bonds: [], characteristics: ["kind", "rude"] })).toEqual([
      "motivation",
      "bonds",
      "opposites",
    ]);
  });
});
