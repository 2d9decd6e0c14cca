// Text that is not understood, is too long, or might do harm.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rounds } from "../../quick.ts";
import { notices, openStage, writes } from "../stage/world.ts";
import { EXAMPLES, listOf, openLibrary, paste, planner, problemsOf, take } from "./stage.ts";

const NPC = "stardustNpc";

test("what is not understood is told by line and column with the nearest name, and the other rows are taken", async () => {
  await openLibrary();
  const { created, problems, notes } = await paste(
    [
      "Name,Str,Weapons,Skills,Notes,Strengh",
      'Ada,4,,Stelth 2,"Two\nlines",9',
      "Bo,four,Servce Pistol,,,",
      "Cy,4,Combat Knife, Stun Baton,,,fine",
      ",4,,,,",
      "ADA,5,,,,",
      'Di,4,,"Stealth 1, stealth 2",,',
      'Ed,4,,,"never closed,\nFay,4,,,,',
    ].join("\n"),
    NPC,
  );
  expect(created.map(({ name }) => name)).toEqual(["Ada"]);
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual([
    "1 Strengh: No column has this name, so nothing under it is read. Did you mean Strength?",
    expect.stringMatching(
      /^4 Str: “four” must be a number, or X.* Weapons: “Servce Pistol” is not in the library.*Did you mean Service Pistol\?$/,
    ),
    expect.stringMatching(/^5 It has more cells than the header, from “fine” on/),
    expect.stringMatching(/^6 It has no name/),
    expect.stringMatching(/^7 Line 2 is also called ADA/),
    "8 Skills: Stealth is listed twice.",
    expect.stringMatching(/^9 A quotation mark .* runs to line 10/),
  ]);
  expect(notes).toEqual([
    { line: 2, message: expect.stringMatching(/“Stelth” is not in the library.*Did you mean Stealth\?/) },
  ]);
});

test("a stray line or a value given twice refuses its block, and a lone line makes nobody", async () => {
  await openStage();
  expect(await problemsOf("Ada\nStr 4\nA grizzled pilot\nDex 5\n\nBo\nStr 4, Str 5\n\nThe end", NPC)).toEqual([
    expect.stringMatching(/^3 “A grizzled pilot” is not understood/),
    "7 Str: It is given twice, as “4” and as “5”.",
    expect.stringMatching(/^9 “The end” stands alone/),
  ]);
  expect(game.actors.size).toBe(0);
});

test("a table with headers in another language is assigned by hand", async () => {
  await openLibrary();
  const { plan, headerKey } = await planner();
  const text = "Nombre;Fuerza;Kilit;Renk\nIşık;6;2;mavi\nİpek;3;;";
  const { grid, plan: first } = plan(text, { type: NPC });
  expect([first.steps, first.headers.map(({ column }) => column)]).toEqual([[], ["", "", "", ""]]);
  const assigned = Object.fromEntries(["name", "str", "skills", "-"].map((id, index) => [headerKey(grid, index), id]));
  const { steps, problems } = plan(text, { type: NPC, assigned }).plan;
  expect(problems).toEqual([]);
  expect(steps.map(({ after }) => [after.name, after.system.stats.str.value, listOf(after)])).toEqual([
    ["Işık", 6, ["Kilit 2"]],
    ["İpek", 3, []],
  ]);
});

test("a nickname in quotes, as a spreadsheet copies it, and markup stay text", async () => {
  await openStage();
  const [ace, bo] = await take('Name\tNotes\n"Ace" Malone\t<img src=x onerror=alert(1)> & co\nBo\tfine', NPC);
  expect([ace.name, ace.system.notes, bo.name]).toEqual([
    '"Ace" Malone',
    "<p>&lt;img src=x onerror=alert(1)&gt; &amp; co</p>",
    "Bo",
  ]);
});

const rowsOf = (count) => `Name,Str\n${Array.from({ length: count }, (_, index) => `N${index},5`).join("\n")}`;

test.each([
  ["2,001 rows", () => rowsOf(2001), NPC, /more than 2000 rows/],
  ["100,000 rows", () => rowsOf(100_000), NPC, /more than 2000 rows/],
  ["100,000 blocks", () => "A\nStr 4\n\n".repeat(100_000), NPC, /more than 2000 rows/],
  ["over 2 MB", () => `Name,Notes\nA,${"é".repeat(1_100_000)}`, NPC, /more than 2 MB/],
  ["201 columns", () => `Name${",x".repeat(200)}\nA${",1".repeat(200)}`, NPC, /more than 200 columns/],
  ["Windows-1252", () => Buffer.from("Name\nZoë", "latin1").toString(), NPC, /CSV UTF-8/],
  ["UTF-16", () => Buffer.from("Name\nAda", "utf16le").toString(), NPC, /CSV UTF-8/],
  ["a header alone", () => "Name,Str\n", NPC, /nothing to import/],
  ["no text", () => undefined, NPC, /nothing to import/],
  ["the stash", () => "Name\nA", "partyStash", /must be one of these: stardustSkill/],
  ["no type", () => "Name\nA", undefined, /must be one of these/],
])("%s is refused with the cause, and nothing is written", async (_, text, type, cause) => {
  await openStage();
  await expect(paste(text(), type)).rejects.toThrow(cause);
  expect([notices(), writes()]).toEqual([[expect.stringMatching(cause)], []]);
});

test("2,000 rows are taken", async () => {
  await openStage();
  expect((await planner()).plan(rowsOf(2000), { type: NPC }).plan.steps.length).toBe(2000);
});

test("a stat block, however it is mangled, is read or explained", async () => {
  await openLibrary();
  const { plan, layouts, templateOf, previewOf } = await planner();
  const blocks = layouts.map((layout) => {
    const [labels, cells] = templateOf(layout)
      .split("\n")
      .map((line) => line.split("\t"));
    return [layout.type, cells.map((cell, index) => (index ? `${labels[index]}: ${cell}` : cell)).join("\n")];
  });
  const bits = [
    ...'\n\t,;:"()[]x×-+.#*|= 019X'.split(""),
    "\n\n",
    "Str ",
    "Gear: ",
    "Name: ",
    "[Spends: Itself]",
    "[__proto__: 1]",
    "constructor",
    "1e999",
    "İ",
    "剣",
    "None",
  ];
  const edit = fc.tuple(
    fc.nat(400),
    fc.nat(6),
    fc.oneof(fc.constantFrom(...bits), fc.string({ unit: "grapheme", maxLength: 4 })),
  );
  const mangle = (text, [at, cut, put]) =>
    text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);
  fc.assert(
    fc.property(
      fc.constantFrom(...blocks, ...Object.entries(EXAMPLES)),
      fc.array(edit, { maxLength: 8 }),
      ([type, block], edits) => {
        const text = edits.reduce(mangle, block);
        let planned;
        try {
          planned = plan(text, { type });
        } catch (error) {
          return void expect(error.reason?.key, error.stack).toMatch(/^POOL\.Import\.Refusal/);
        }
        const { steps, problems, refused } = planned.plan;
        expect(steps.length + refused).toBe(planned.grid.rows.length);
        expect(refused > 0 ? problems.length : 1).toBeGreaterThan(0);
        for (const { line, message } of problems)
          expect([line >= 1 && line <= text.split(/[\r\n\u2028\u2029]/).length, message !== ""]).toEqual([true, true]);
        // What is read is valid as it stands: the model neither refuses nor clamps any of it.
        for (const one of steps.flatMap(({ after }) => [after, ...after.items])) {
          const model = CONFIG.Actor.dataModels[one.type] ?? CONFIG.Item.dataModels[one.type];
          expect(model.cleanData(structuredClone(one.system))).toEqual(one.system);
          expect([model.schema.validate(one.system), one.name.trim() !== ""]).toEqual([undefined, true]);
        }
        expect(previewOf(planned, planned.catalogue.layout(type), 0).rows.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: rounds(500), seed: 1 },
  );
});
