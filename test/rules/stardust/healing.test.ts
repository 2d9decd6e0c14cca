import { expect, test } from "vitest";
import { suggestHealing } from "../../../src/stardust/rules/healing.ts";

const harm = (tier, days, kind = "physical") => ({ tier, days, kind });

test.each([
  ["minor", 2, null],
  ["minor", 3, "heal"],
  ["major", 13, null],
  ["major", 14, "ease"],
  ["major", 17, "heal"],
  ["critical", 46, "ease"],
  ["critical", 47, "heal"],
])("a %s harm after %i days: %s", (tier, days, suggestion) => {
  expect(suggestHealing([harm(tier, days)])).toEqual([suggestion]);
});

test("any hospital stay suggests minor physical harms, unless their time is off", () => {
  const harms = [harm("minor", 0), harm("minor", 0, "mental"), harm("major", 0)];
  expect(suggestHealing(harms, { hospital: true })).toEqual(["heal", null, null]);
  expect(suggestHealing(harms, { hospital: true, times: { minor: 0 } })).toEqual([null, null, null]);
});

test("abstract harms stay, and nothing eases onto a full track", () => {
  const debt = harm("minor", 99, "abstract");
  const harms = [debt, debt, harm("minor", 14), harm("major", 14), harm("major", 14)];
  expect(suggestHealing(harms)).toEqual([null, null, "heal", "ease", null]);
});
