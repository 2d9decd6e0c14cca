import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { idFrom } from "../../../src/table/base/ids.ts";
import { reverse } from "../../../src/table/engine/first-release.ts";
import { setValueAt, valueAt } from "../../../src/table/engine/paths.ts";
import { difference } from "./first-release.ts";

function undone(before, after, later = (_draft) => {}) {
  const deltas = JSON.parse(JSON.stringify(difference(before, after)));
  const draft = structuredClone(after);
  later(draft);
  reverse(draft, deltas);
  return draft;
}

describe("reversing a change that version 0.1.0 recorded", () => {
  test("moves a number back by as much, keeping a later change to it", () => {
    expect(undone({ stress: 20 }, { stress: 30 }, (draft) => (draft.stress += 5))).toEqual({ stress: 25 });
  });

  test("removes its own list entry and no other", () => {
    const later = (draft) => draft.harms.push({ id: "later" });
    expect(undone({ harms: [] }, { harms: [{ id: "own" }] }, later)).toEqual({ harms: [{ id: "later" }] });
  });

  test("puts a removed entry back in its place, once", () => {
    const before = { harms: [{ id: "a" }, { id: "b" }, { id: "c" }] };
    const after = { harms: [{ id: "a" }, { id: "c" }] };
    expect(undone(before, after)).toEqual(before);
    expect(undone(before, after, (draft) => draft.harms.push({ id: "b" })).harms).toHaveLength(3);
  });

  test("leaves a word that has changed again", () => {
    const later = (draft) => (draft.activity = "sleeping");
    expect(undone({ activity: "active" }, { activity: "resting" }, later)).toEqual({ activity: "sleeping" });
  });

  test("keeps a condition that was added later", () => {
    const later = (draft) => draft.conditions.push("tired");
    expect(undone({ conditions: ["prone"] }, { conditions: ["dead"] }, later)).toEqual({
      conditions: ["tired", "prone"],
    });
  });

  test("does not revive an entry that it only edited", () => {
    const [before, after] = [{ harms: [{ id: "a", name: "Cut" }] }, { harms: [{ id: "a", name: "Gash" }] }];
    expect(undone(before, after, (draft) => draft.harms.pop())).toEqual({ harms: [] });
  });

  test("restores any state", () => {
    const entries = fc
      .subarray(["a", "b", "c", "d"])
      .chain((ids) =>
        fc.tuple(
          ...ids.map((id) => fc.record({ id: fc.constant(id), rounds: fc.option(fc.nat(5)), name: fc.string() })),
        ),
      );
    const state = fc.record({ value: fc.integer(), flag: fc.boolean(), inner: fc.record({ entries }) });
    const restores = fc.property(state, state, (before, after) => void expect(undone(before, after)).toEqual(before));
    fc.assert(restores, { seed: 1, numRuns: 500 });
  });
});

test("a path reaches only stored data", () => {
  const data = { harms: [{ id: "a", name: "Cut" }] };
  expect(valueAt(data, ["harms", "#a", "name"])).toBe("Cut");
  for (const path of [["__proto__", "x"], ["constructor"], ["harms", "#b", "name"], ["harms", "#a", "extra"]]) {
    expect(setValueAt(data, path, 1)).toBe(false);
  }
  expect(data).toEqual({ harms: [{ id: "a", name: "Cut" }] });
});

test("derived ids are document ids, and differ for keys that barely differ", () => {
  const ids = Array.from({ length: 50_000 }, (_one, index) => idFrom(`card.target0.${index}`));
  expect(ids.every((id) => /^[a-z0-9]{16}$/.test(id))).toBe(true);
  expect(new Set(ids).size).toBe(ids.length);
});
