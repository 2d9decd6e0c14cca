// What one cell holds, as people write it.
import { expect, test } from "vitest";
import { openStage } from "../stage/world.ts";
import { openLibrary, problemsOf, reader, take } from "./stage.ts";

test("a count is read however it is written, and a number that belongs to a name stays there", async () => {
  await openLibrary();
  const read = await reader("pdbEnemy");
  const gearIn = (cell) =>
    read(`Name\tGear\nA\t${cell}`).made[0].items.map(({ name, system }) => `${name} ${system.quantity}`);
  for (const cell of [
    "Rope x2",
    "Rope X 2",
    "Rope×2",
    "2x Rope",
    "2 × rope",
    "2 Ropes",
    "Rope (2)",
    "Rope (x2)",
    "Rope 2",
    "Rope 2x",
    "Rope, rope",
    "Rope х2",
  ])
    expect(gearIn(cell), cell).toEqual(["Rope 2"]);
  expect(gearIn('Rope x1,200; Mk 2, Box2, 6" nail, 10 ft pole, "Nuts, salted" x3、縄×２')).toEqual([
    "Rope 1200",
    "Mk 2 1",
    "Box2 1",
    '6" nail 1',
    "10 ft pole 1",
    "Nuts, salted 3",
    "縄 2",
  ]);
});

test("numbers are read as spreadsheets show them, and an unclear one is not guessed", async () => {
  await openStage();
  const prices = [
    "1250",
    "1,250",
    "1 250",
    "1\u202f250",
    "1'250",
    "1.250,00",
    "1,250.00",
    "1250,0",
    "1,25E+03",
    "１２５０",
    "$1,250",
    "1250 cr",
    "1 250 ₺",
  ];
  const made = await take(
    `Name;Price (cr);Blast\n${prices.map((price, index) => `W${index};${price};2,5 m`).join("\n")}`,
    "stardustWeapon",
  );
  expect(made.map(({ system }) => [system.price, system.blast])).toEqual(prices.map(() => [1250, 2.5]));
  expect(await problemsOf("Name;Price;Accuracy\nA;1.250;\nB;12,5;\nC;-1;\nD;;101\nE;lots;", "stardustWeapon")).toEqual([
    "2 Price: “1.250” could be thousands or a fraction. Write 1250 for thousands; a fraction is not allowed here.",
    "3 Price: “12,5” must be a whole number.",
    "4 Price: “-1” must be from 0 to 1000000000.",
    "5 Accuracy: “101” must be from 0 to 100.",
    "6 Price: “lots” must be a number.",
  ]);
});

test.each([
  ["Major Terror (mental), Stress 5", { tier: "major", name: "Terror", kind: "mental", stress: 5 }],
  ["major mental Terror", { tier: "major", name: "Terror", kind: "mental" }],
  ["Terror (major, mental)", { tier: "major", name: "Terror", kind: "mental" }],
  ["minor Mental Block", { tier: "minor", name: "Mental Block", kind: "physical" }],
  [
    "paranoia; poisoned; prone",
    { tier: "major", name: "Paranoia", kind: "mental", status: "Poisoned", condition: "prone" },
  ],
  ["10 + Str Strain, lethal", { tier: "", strain: 10, strainStat: "str", lethal: true }],
  ["-", { tier: "", strain: 0 }],
])("the outcome %s", async (cell, outcome) => {
  await openLibrary();
  expect((await take(`Name\tHit\nW\t${cell}`, "stardustWeapon"))[0].system.outcomes.hit).toMatchObject(outcome);
});

test("a modifier is read as sheets show it", async () => {
  await openLibrary();
  const [{ system }] = await take(
    "T\nModifiers: +1 Dex, Pool −2 (stealth), Effort -1 (Ranged), Rerolls +1 (in the dark)",
    "stardustTrait",
  );
  expect(system.modifiers.map(({ id: _, ...rest }) => Object.values(rest).join(" "))).toEqual([
    "dex 1 always ",
    "pool -2 skill Stealth",
    "effort -1 group ranged",
    "rerolls 1 situational in the dark",
  ]);
});
