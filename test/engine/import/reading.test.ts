import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { notices, openStage, writes } from "../stage/world.ts";
import { EXAMPLES, listOf, openLibrary, paste, planner, problemsOf, take } from "./stage.ts";

const NPC = "stardustNpc";

/** What a text would make, whatever ids it is given. */
async function reader(type) {
  const { plan } = await planner();
  const withoutIds = (key, value) => (["_id", "flags", "grantedBy"].includes(key) ? undefined : value);
  return (text) => {
    const { steps, problems } = plan(text, { type }).plan;
    return JSON.parse(JSON.stringify({ made: steps.map(({ after }) => after), problems }, withoutIds));
  };
}

const written = (rows, delimiter = ",", options = {}) => Papa.unparse(rows, { delimiter, newline: "\n", ...options });

const TABLES = {
  tabs: (rows) => written(rows, "\t"),
  semicolons: (rows) => written(rows, ";"),
  "a separator line": (rows) => `sep=;\n${written(rows, ";")}`,
  Markdown: ([head, ...rows]) =>
    [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"),
  "all quoted, with spaces between": (rows) => written(rows, ", ", { quotes: true }),
  "Windows, with a byte order mark": (rows) => `\ufeff${written(rows, ",", { newline: "\r\n" })}\r\n`,
  "old Mac line ends": (rows) => written(rows, ",", { newline: "\r" }),
  "shouted headers": ([head, ...rows]) => written([head.map((cell) => ` ${cell.toLocaleUpperCase("tr")}: `), ...rows]),
  "columns backwards": (rows) => written(rows.map((row) => row.toReversed())),
  "a title and blank rows": (rows) => `My setting, part 2\n\n${rows.map((row) => written([row])).join("\n,,\n\n")}`,
  "in a fence": (rows) => `\`\`\`csv\n${written(rows)}\n\`\`\``,
  "a row of totals": (rows) => `${written(rows)}\nTotal,,14`,
  "empty columns": (rows) => written(rows.map((row) => ["", ...row, ...Array(300).fill("")])),
  "the header again": ([head, ...rows]) => written(rows.flatMap((row) => [head, row])),
  "headers down the side": (rows) =>
    written(
      rows[0].map((_, index) => rows.map((row) => row[index])),
      "\t",
    ),
  "stat blocks": ([head, ...rows]) =>
    rows.map((row) => row.map((cell, index) => `${head[index]}: ${cell}`).join("\n")).join("\n"),
};

test.each([NPC, "stardustWeapon", "pdbEnemy"])("rows of %s read alike however they were saved", async (type) => {
  await openLibrary();
  const read = await reader(type);
  const clean = read(EXAMPLES[type]);
  expect([clean.made.length > 1, clean.problems]).toEqual([true, []]);
  const rows = Papa.parse(EXAMPLES[type].trim()).data;
  for (const [name, write] of Object.entries(TABLES)) expect.soft(read(write(rows)), name).toEqual(clean);
});

const BLOCKS = {
  "a title": (text) => `# Our crew\n\n${text}`,
  "blank lines": (text) => text.replaceAll("\n", "\r\n\r\n"),
  Markdown: (text) => `## ${text.replace(/^(\w+:)/gm, "- **$1**")}`,
  "a labelled name": (text) => `Name: ${text}`,
  "lower case": (text) => text.replace(/\n.*/s, (rest) => rest.toLowerCase()),
  semicolons: (text) => text.replaceAll(",", ";"),
  colons: (text) => text.replace(/(\w) (\d)/g, "$1: $2"),
  "a run with no commas": (text) => text.replace(/^\w+ \d.*/m, (run) => run.replaceAll(",", "")),
  "a heading for the run": (text) => text.replace(/^\w+ \d/m, "Stats: $&"),
  bullets: (text) => text.replace(/^Gear: (.*), /m, "Gear:\n- $1\n- "),
  "one line": (text) => text.replace(/\n(?=Gear)/, " | "),
  tabs: (text) => text.replaceAll(": ", ":\t"),
};

test.each(["stardustCharacter", "pdbCharacter"])(
  "a stat block of %s reads alike however it was typed",
  async (type) => {
    await openLibrary();
    const read = await reader(type);
    const clean = read(EXAMPLES[type]);
    expect([clean.made.length, clean.problems]).toEqual([1, []]);
    for (const [name, write] of Object.entries(BLOCKS)) expect.soft(read(write(EXAMPLES[type])), name).toEqual(clean);
  },
);

test.each(["\n", "\n\n", "\n---\n"])("stat blocks with %j between them are told apart", async (gap) => {
  await openStage();
  const made = await take(
    ["Guard 1\nStr 5\nNotes: Tall,\nand tired.", "Guard 2\nStr 6", "\nUnit 7: Reaper\nStr 7"].join(gap),
    NPC,
  );
  expect(made.map(({ name, system }) => `${name} ${system.stats.str.value}`)).toEqual([
    "Guard 1 5",
    "Guard 2 6",
    "Unit 7: Reaper 7",
  ]);
  expect(made[0].system.notes).toBe("<p>Tall,</p><p>and tired.</p>");
});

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
  const text = "Ad;Güç;Kilit;Renk\nIşık;6;2;mavi\nİpek;3;;";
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
    { numRuns: 500, seed: 1 },
  );
});
