import { describe, expect, test } from "vitest";
import { actionsLeft, canAmbush, endTurn, gainAction, startTurn } from "../../../src/pdb6/rules/actions.ts";
import { damage, harmedMeter } from "../../../src/pdb6/rules/attack.ts";
import { defenseOf, defenseShares, guardFromCheck, isSameGuard } from "../../../src/pdb6/rules/defense.ts";
import { enemy } from "../../../src/pdb6/rules/index.ts";
import { healing, periodsEnded } from "../../../src/pdb6/rules/recovery.ts";
import { vitals } from "../../../src/pdb6/rules/vitals.ts";

describe("attack and Defense", () => {
  test("damage steps at margins of 1, 3 and 5", () => {
    expect([0, 1, 2, 3, 4, 5, 6, 7, 20].map((successes) => damage(successes, 1))).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 3]);
  });

  test("harm to an untracked pool goes to Life, or nowhere", () => {
    expect(harmedMeter("stamina", { trackStamina: false })).toBe("life");
    expect(harmedMeter("sanity", { trackSanity: false })).toBeNull();
    expect(harmedMeter("stamina")).toBe("stamina");
  });

  test("each part's share explains the total", () => {
    const parts = [
      ["equipment", 1],
      ["equipment", 2],
      ["equipment", 3, false],
      ["action", 3],
      ["action", 3],
      ["base", 1],
    ].map(([source, value, on = true]) => ({ source, value, on, label: "" }));
    expect(defenseShares(parts)).toEqual([0, 2, 0, 3, 2, 1]);
    expect(defenseOf(parts)).toBe(8);
  });

  test("a check guards by half its successes, up to 3", () => {
    expect([1, 2, 5, 9].map(guardFromCheck)).toEqual([0, 1, 2, 3]);
  });

  test("all cover is one kind of guard, and each skill its own", () => {
    expect(isSameGuard({ kind: "halfCover" }, { kind: "fullCover" })).toBe(true);
    expect(isSameGuard({ kind: "skill", skill: "agility" }, { kind: "skill", skill: "combat" })).toBe(false);
  });
});

describe("turns", () => {
  const fresh = { spent: 0, bonus: 0, drained: 0, pending: 0 };

  test("action damage comes off the next turn only", () => {
    const hit = { ...fresh, pending: 2 };
    expect([hit, startTurn(hit), startTurn(startTurn(hit))].map((turn) => actionsLeft(3, turn))).toEqual([3, 1, 3]);
  });

  test("a bonus action lasts to the end of its holder's turn", () => {
    const granted = startTurn({ ...fresh, spent: 3, bonus: 1 });
    expect([granted, startTurn(endTurn(granted))].map((turn) => actionsLeft(3, turn))).toEqual([4, 3]);
  });

  test("an ambush needs a value of 4", () => {
    expect([3, 4].map(canAmbush)).toEqual([false, true]);
  });
});

describe("vitals and recovery", () => {
  const empty = { value: 0, max: 4 };

  test("a passed death save leaves someone unconscious", () => {
    expect(vitals({ life: empty, spared: true })).toMatchObject({ conditions: ["unconscious"], actions: 0 });
  });

  test("untracked pools derive nothing", () => {
    expect(
      vitals({ stamina: empty, sanity: empty }, { trackStamina: false, trackSanity: false, fatigue: "ladder" }),
    ).toEqual({ conditions: [], actions: 3, successPenalty: 0, dicePenalty: 0 });
  });

  test("a condition both derived and set by hand counts once", () => {
    expect(vitals({ life: { value: 2, max: 4 }, conditions: ["crippled"] })).toMatchObject({ successPenalty: 1 });
  });

  test("healing is half the successes, rounded down", () => {
    expect([1, 2, 5].map(healing)).toEqual([0, 1, 2]);
  });

  test("sixty minutes make the same hour as one step", () => {
    const steps = Array.from({ length: 60 }, (_, minute) => periodsEnded("hour", 100 + minute * 60, 160 + minute * 60));
    expect(steps.reduce((sum, hours) => sum + hours)).toBe(1);
    expect(periodsEnded("hour", 100, 3700)).toBe(1);
  });
});

test("an unknown tier or a fractional shift is refused by name", () => {
  expect(() => enemy("boss")).toThrow(/tier must be one of/);
  expect(() => enemy("low", { life: 0.5 })).toThrow(/life must be a whole number/);
});

test("gaining an action stops at the most that can be stored", () => {
  const turn = { spent: 0, drained: 0, pending: 0 };
  expect([0, 999, 1000].map((bonus) => gainAction({ ...turn, bonus }).bonus)).toEqual([1, 1000, 1000]);
});
