// Rows and stat blocks read alike, however they were saved.
import Papa from "papaparse";
import { expect, test } from "vitest";
import { openStage } from "../stage/world.ts";
import { EXAMPLES, openLibrary, reader, take } from "./stage.ts";

const NPC = "stardustNpc";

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
