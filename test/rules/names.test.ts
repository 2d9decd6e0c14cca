import { expect, test } from "vitest";
import { findNamed, isSameName, mentions } from "../../src/math/names.ts";
import { lacksProficiency, speciesDiscount } from "../../src/pdb6/rules/feats.ts";
import { isSkillCalled } from "../../src/stardust/rules/skills.ts";

const found = (asked, names) => findNamed(asked, names, (name) => [name]);

test.each([
  ["İNT", "int"],
  ["ışık kılıcı", "Işık Kılıcı"],
  ["IŞIK KILICI", "ışık kılıcı"],
  ["isik kilici", "Işık Kılıcı"],
  ["medecine", "Médecine"],
  ["Me\u0301decine", "Médecine"],
  ["STRASSE", "Straße"],
  ["soren", "Søren"],
  [" first-aid ", "First Aid"],
  ["ＦＩＲＳＴＡＩＤ", "First Aid"],
  ["Rifle", "Rifles"],
  ["rifles", "Rifle"],
  ["Axe", "Axes"],
  ["Torches", "Torch"],
  ["Battery", "Batteries"],
  ["knife", "Knives"],
  ["★", "★"],
])("%j finds %j", (asked, name) => expect(found(asked, ["Other", name])).toBe(name));

test.each([
  ["", ""],
  [" ", "Rifle"],
  ["Rif", "Rifles"],
  ["Aid", "First Aid"],
  ["Bas", "Bass"],
  ["★", "☆"],
  ["Area 5", "Area 51"],
])("%j does not find %j", (asked, name) => expect(found(asked, [name])).toBeUndefined());

test.each([
  ["Rifle", "Rifles"],
  ["Rifle", "Rifle+"],
  ["Cote", "Côte"],
  ["Sık", "Sik"],
  ["Sea Man", "Seaman"],
])("of %j and %j, each finds itself, in either order", (one, other) => {
  for (const names of [
    [one, other],
    [other, one],
  ]) {
    expect(names.map((name) => found(name.toLowerCase(), names))).toEqual(names);
  }
});

test("a singular and its plural may both be in use, and two spellings of one name may not", () => {
  expect([isSameName("Rifle", "Rifles"), isSameName("Işık", "ISIK")]).toEqual([false, true]);
});

test("a modifier's skill is found in the plural, unless another skill has that very name", () => {
  const rifles = { name: "Rifles", key: "" };
  expect([isSkillCalled(rifles, "Rifle"), isSkillCalled(rifles, "Rifle", ["Rifle"])]).toEqual([true, false]);
});

test("Pistols means Handguns only to someone with no skill of that name", () => {
  const handguns = { name: "Handguns", key: "handguns" };
  expect([isSkillCalled(handguns, "Pistols"), isSkillCalled(handguns, "Pistols", ["Pistol"])]).toEqual([true, false]);
});

test("a proficiency covers its plural, in any alphabet's capitals", () => {
  expect(lacksProficiency("Heavy weapon", ["Heavy Weapons"])).toBe(false);
  expect(lacksProficiency("ışık kılıcı", ["IŞIK KILICI"])).toBe(false);
  expect(lacksProficiency("Heavy weapon", ["Heavy armor", ""])).toBe(true);
});

test("a discount goes to the feat with the closest name", () => {
  const [claw, claws] = ["Claw", "Claws"].map((name) => ({ kind: "trait", name }));
  const discounts = [{ ...claw, points: 2 }];
  expect(speciesDiscount(discounts, claws, ["Claws"])).toBe(2);
  expect([claw, claws].map((feat) => speciesDiscount(discounts, feat, ["Claw", "Claws"]))).toEqual([2, 0]);
  expect(speciesDiscount([...discounts, { ...claws, points: 1 }], claws)).toBe(1);
});

test.each([
  ["", true],
  ["ışık", true],
  ["ISIK  gua", true],
  ["guards", true],
  ["brokenarm", true],
  ["guard leg", false],
])("a search for %j in a row is %s", (typed, isFound) => {
  expect(mentions(["Işık Guard 2", "Broken arm"], typed)).toBe(isFound);
});
