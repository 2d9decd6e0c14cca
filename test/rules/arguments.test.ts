import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules.ts";

const { stardust, pdb6 } = rules;
const harm = { tier: "minor", kind: "mental", lethal: false };
const gauge = { value: 2, max: 3 };

/** A good call of each public function, with its arguments by name. */
const CALLS = {
  "stardust.scoreCheck": {
    check: { pool: 2, effort: 4, target: 2, partial: 1, faces: [6, 1] },
    house: { effortOverflow: "extraDice" },
  },
  "stardust.odds": { check: { pool: 4, effort: 4, target: 2, rerolls: 1 }, house: { repeatRerolls: false } },
  "stardust.attackEffort": {
    attack: {
      weapon: { ranged: true, scope: true, effective: ["close", "far"], wear: "mild" },
      bracket: "far",
      cover: "weak",
      highGround: true,
      strainThresholds: 1,
      silhouetteDifference: -1,
    },
  },
  "stardust.rangeBracket": { metres: 2.5 },
  "stardust.hitQuality": { successes: 3, accuracy: 2, house: { zeroSuccessesMiss: true } },
  "stardust.suffer": {
    victim: { stress: 5, strain: 5, stressCap: 100, strainCap: 100, harms: [harm] },
    blow: { harm, stress: 1, strain: -1 },
    house: { thresholdHarms: true },
  },
  "stardust.recover": {
    state: { stress: 5, strain: 5, carry: { stress: 0, strain: 10 } },
    downtime: { hours: 0.5, activity: "resting", danger: false, woke: true, hospital: false },
  },
  "pdb6.scoreCheck": { check: { dice: 2, faces: [6, 6], bonus: 1 } },
  "pdb6.odds": { check: { dice: 2, needed: 1, bonus: -1, criticals: false } },
  "pdb6.damage": { successes: 5, defense: 2 },
  "pdb6.defense": { figures: { base: 1, equipment: [2], traits: [1], actions: [1, 2] } },
  "pdb6.vitals": {
    body: { life: gauge, stamina: gauge, sanity: gauge, conditions: ["tired"], veteran: true, baseActions: 2 },
    house: { fatigue: "ladder", trackSanity: true },
  },
  "pdb6.pointsSpent": { build: { skills: [3], feats: [{ kind: "equipment", grade: 2, free: false, discount: 1 }] } },
  "pdb6.enemy": { tier: "low", shifts: { life: 1 } },
};

const WRONG = {
  number: ["5", NaN, Infinity, [1], true],
  boolean: ["false", NaN],
  string: ["nonsense", 7],
  object: ["nonsense", 7],
};

/** Each way of spoiling one value in `given`, with the name that the error has to give. */
function spoiled(given, name) {
  const here = WRONG[typeof given].map((value) => ({ value, name }));
  if (typeof given !== "object") return here;
  const inside = Object.keys(given).flatMap((key) =>
    spoiled(given[key], Array.isArray(given) ? name : key).map((one) => ({
      name: one.name,
      value: Array.isArray(given) ? given.with(Number(key), one.value) : { ...given, [key]: one.value },
    })),
  );
  return [...here, ...inside];
}

test("every public function of these games is tried here", () => {
  const all = Object.entries({ stardust, pdb6 }).flatMap(([game, calls]) =>
    Object.keys(calls).map((name) => `${game}.${name}`),
  );
  expect(Object.keys(CALLS).sort()).toEqual(all.sort());
});

describe.each(Object.entries(CALLS))("%s", (path, good) => {
  const [game, name] = path.split(".");
  const call = (given) => rules[game][name](...Object.values(given));

  test("takes good arguments and leaves them as they were", () => {
    const given = structuredClone(good);
    call(given);
    expect(given).toEqual(good);
  });

  test("names whichever argument is of the wrong kind", () => {
    for (const argument of Object.keys(good)) {
      for (const { value, name: blamed } of spoiled(good[argument], argument)) {
        // An endless distance is the horizon.
        if (blamed === "metres" && value === Infinity) continue;
        const error = new RegExp(`\\b${blamed}(\\[\\d])? must be`);
        expect(() => call({ ...good, [argument]: value }), JSON.stringify(value)).toThrow(error);
      }
    }
  });
});

test.each([
  ['victim.stress must be a whole number, not "5"', () => stardust.suffer({ stress: "5" }, { stress: 1 })],
  ['figures.base must be a whole number, not "1"', () => pdb6.defense({ base: "1", equipment: [2] })],
  ["check.faces[1] is limited to 6, not 9", () => stardust.scoreCheck({ pool: 2, faces: [4, 9] })],
  ["check.faces[0] is limited to 6, not 9", () => pdb6.scoreCheck({ faces: [9] })],
  ["check.faces[0] must be 1 or more, not 0", () => pdb6.scoreCheck({ faces: [0] })],
  ["check.faces.length is limited to 2, not 3", () => stardust.scoreCheck({ pool: 2, faces: [6, 6, 6] })],
  ["check must be an object, not undefined", () => stardust.odds()],
  ["check.pool must be a whole number, not undefined", () => stardust.odds({})],
  ["successes must be 0 or more, not -1", () => pdb6.damage(-1, 0)],
  ["victim.strain is limited to", () => stardust.suffer({ strain: 1e18 }, { strain: 20 })],
  ["victim.stressCap must be 1 or more, not 0", () => stardust.suffer({ stressCap: 0 }, {})],
  ["body.life.max must be a whole number, not undefined", () => pdb6.vitals({ life: { value: 1 } })],
])("%s", (message, call) => expect(call).toThrow(message));

test("a member that is null has its default, and members of the caller's own pass through", () => {
  expect(stardust.odds({ pool: 1, effort: null, partial: null })).toBe(0.5);
  const named = { ...harm, name: "Shaken", id: "a" };
  expect(stardust.suffer({ harms: [named] }, { harm: null }).harms).toEqual([named]);
});
