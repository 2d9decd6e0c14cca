import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { writeFile } from "../../scripts/files.ts";
import { importProblems } from "../../scripts/lint/problems.ts";
import { ROOT } from "../../scripts/paths.ts";

const imports = (path) => `export { thing } from "${path}";`;

/** What the check says of a src/ folder that holds these files. */
function problemsIn(files) {
  const src = mkdtempSync(join(tmpdir(), "arrows-"));
  onTestFinished(() => rmSync(src, { recursive: true }));
  for (const [file, code] of Object.entries(files)) writeFile(join(src, file), code);
  return importProblems(src);
}

/** The same, for files that each import one other. Both are named from src/. */
function problemsWith(...arrows) {
  const relative = (file, target) => `./${posix.relative(posix.dirname(`/src/${file}`), `/src/${target}`)}`;
  return problemsIn(Object.fromEntries(arrows.map(([file, target]) => [file, imports(relative(file, target))])));
}

// "chess" is a game that the linter has never heard of.
describe("the layers", () => {
  test.each([
    ["stardust/data/a.ts", "pdb6/index.ts"],
    ["stardust/index.ts", "main.ts"],
    ["stardust/ui/a.ts", "rules.ts"],
    ["table/index.ts", "stardust/index.ts"],
    ["table/index.ts", "rules.ts"],
    ["table/cards/a.ts", "pdb6/rules/check.ts"],
    ["table/features/hud/a.ts", "chess/index.ts"],
    ["table/ui/a.ts", "../preview/data/index.ts"],
    ["table/ui/a.ts", "../scripts/files.ts"],
    ["chess/ui/a.ts", "../test/build-first.ts"],
    ["foundry/a.ts", "table/base/index.ts"],
    ["foundry/a.ts", "pdb6/index.ts"],
    ["foundry/a.ts", "math/a.ts"],
    ["math/a.ts", "table/base/index.ts"],
    ["math/a.ts", "foundry/a.ts"],
    ["rules.ts", "chess/data/a.ts"],
    ["rules.ts", "table/index.ts"],
    ["main.ts", "chess/ui/index.ts"],
    ["stardust/rules/a.ts", "stardust/data/actor.ts"],
    ["stardust/rules/a.ts", "table/base/index.ts"],
    ["chess/rules/a.ts", "chess/settings.ts"],
    ["chess/rules/a.ts", "foundry/a.ts"],
    ["table/base/a.ts", "table/engine/index.ts"],
    ["table/engine/a.ts", "table/cards/index.ts"],
    ["table/cards/a.ts", "table/rolls/index.ts"],
    ["table/rolls/a.ts", "table/ui/index.ts"],
    ["table/ui/a.ts", "table/features/index.ts"],
    ["table/features/hud/a.ts", "table/index.ts"],
    ["chess/settings.ts", "chess/data/a.ts"],
    ["chess/data/a.ts", "chess/changes/a.ts"],
    ["chess/changes/a.ts", "chess/dice/a.ts"],
    ["chess/dice/a.ts", "chess/checks/a.ts"],
    ["chess/checks/a.ts", "chess/cards/check/a.ts"],
    ["chess/cards/check/a.ts", "chess/ui/index.ts"],
    ["chess/ui/a.ts", "chess/index.ts"],
    ["chess/data/a.ts", "table/cards/index.ts"],
    ["chess/changes/a.ts", "table/cards/index.ts"],
    ["chess/dice/a.ts", "table/ui/index.ts"],
    ["chess/checks/a.ts", "table/ui/index.ts"],
    ["chess/cards/check/a.ts", "table/features/index.ts"],
    ["chess/ui/a.ts", "table/index.ts"],
  ])("%s may not import %s", (...arrow) => {
    expect(problemsWith(arrow)).toEqual([expect.stringContaining(" imports only ")]);
  });

  test.each([
    ["pdb6/index.ts", "stardust/rules/check.ts"],
    ["stardust/rules/a.ts", "pdb6/rules/check.ts"],
    ["chess/ui/a.ts", "pdb6/data/a.ts"],
    ["pdb6/ui/a.ts", "chess/ui/a.ts"],
  ])("%s may not import %s, of another game", (...arrow) => {
    expect(problemsWith(arrow)).toEqual([expect.stringContaining("No game imports another.")]);
  });

  test.each([
    ["chess/data/a.ts", "table/engine/ledger.ts"],
    ["chess/ui/a.ts", "table/features/hud/index.ts"],
    ["table/cards/a.ts", "table/base/text.ts"],
    ["table/index.ts", "table/features/hud/index.ts"],
  ])("%s may not reach past an entry module to %s", (...arrow) => {
    expect(problemsWith(arrow)).toEqual([expect.stringMatching(/import table\/\w+\/index\.ts/)]);
  });

  test.each([
    ["main.ts", "stardust/index.ts"],
    ["main.ts", "chess/index.ts"],
    ["main.ts", "table/index.ts"],
    ["main.ts", "rules.ts"],
    ["rules.ts", "chess/rules/index.ts"],
    ["math/a.ts", "math/b.ts"],
    ["table/base/a.ts", "foundry/version.ts"],
    ["table/rolls/a.ts", "math/distribution.ts"],
    ["table/rolls/a.ts", "table/base/index.ts"],
    ["table/features/hud/a.ts", "table/features/screen/rows.ts"],
    ["table/index.ts", "table/features/index.ts"],
    ["pdb6/rules/a.ts", "math/distribution.ts"],
    ["pdb6/rules/a.ts", "pdb6/rules/check.ts"],
    ["stardust/ui/dialogs/a.ts", "table/ui/index.ts"],
    ["stardust/ui/dialogs/a.ts", "stardust/rules/check.ts"],
    ["chess/data/a.ts", "chess/settings.ts"],
    ["chess/changes/a.ts", "table/engine/index.ts"],
    ["chess/checks/a.ts", "table/rolls/index.ts"],
    ["chess/cards/check/a.ts", "table/ui/index.ts"],
    ["chess/ui/tools/a.ts", "table/features/index.ts"],
    ["chess/index.ts", "chess/ui/index.ts"],
    ["chess/index.ts", "table/index.ts"],
  ])("%s may import %s", (...arrow) => expect(problemsWith(arrow)).toEqual([]));

  test.each([
    `import "../../stardust/ui/a.ts";`,
    `export const thing = import("../../stardust/ui/a.ts");`,
    "export const thing = `${await import(`../../stardust/ui/a.ts`)}`;",
    `export type { Thing } from "../../stardust/ui/a.ts";`,
    `import type { Thing } from "../../stardust/ui/a.ts";`,
    `export type Thing = typeof import("../../stardust/ui/a.ts");`,
    `export * as thing from "../../stardust/ui/a.ts";`,
  ])("hold for %s", (code) => {
    expect(problemsIn({ "pdb6/ui/a.ts": `\n${code}` })).toEqual([
      `src/pdb6/ui/a.ts:2 imports "../../stardust/ui/a.ts". No game imports another.`,
    ]);
  });

  test("keep packages out of the rules", () => {
    expect(problemsIn({ "stardust/rules/a.ts": imports("handlebars") })).toHaveLength(1);
    expect(problemsIn({ "math/a.ts": imports("handlebars") })).toHaveLength(1);
    expect(problemsIn({ "table/ui/a.ts": imports("morphdom") })).toEqual([]);
  });

  test.each(["helpers.ts", "table/words.ts", "table/apps/a.ts", "chess/labels.ts", "chess/play/a.ts"])(
    "have no place for %s",
    (file) => expect(problemsIn({ [file]: "" })).toEqual([expect.stringContaining("is in no layer")]),
  );
});

describe("cycles", () => {
  const inChess = (...arrows) =>
    problemsWith(...arrows.map((pair) => pair.split(" > ").map((end) => `chess/ui/${end}`)));

  test.each([
    ["a file and itself", ["a.ts > a.ts"]],
    ["two files", ["a.ts > b.ts", "b.ts > a.ts"]],
    ["three files", ["a.ts > b.ts", "b.ts > c.ts", "c.ts > a.ts"]],
    ["files in several folders", ["x/a.ts > x/deep/b.ts", "x/deep/b.ts > y/c.ts", "y/c.ts > x/a.ts"]],
    ["two folders, though no file is in it", ["x/a.ts > y/b.ts", "y/c.ts > x/d.ts"]],
    ["a file and a folder beside it", ["a.ts > x/b.ts", "x/c.ts > a.ts"]],
  ])("one is found between %s", (_name, arrows) => {
    expect(inChess(...arrows)).toEqual([expect.stringContaining("Import cycle")]);
  });

  test("two ways to one file, or into a folder and out to another file, are none", () => {
    expect(inChess("a.ts > c.ts", "b.ts > c.ts", "index.ts > x/d.ts", "x/d.ts > c.ts")).toEqual([]);
  });

  test("a type and a dynamic import make one, and the message names both", () => {
    const files = { "math/a.ts": `import type { B } from "./b.ts";`, "math/b.ts": `await import("./a.ts");` };
    expect(problemsIn(files).join().split("\n  ")).toEqual([
      "Import cycle: math/a.ts → math/b.ts → math/a.ts",
      `src/math/a.ts:1 imports "./b.ts"`,
      `src/math/b.ts:1 imports "./a.ts"`,
    ]);
  });
});

describe("oxlint", () => {
  const FORBIDDEN = [
    ["src/table/base", imports("node:fs")],
    ["src/chess/ui", imports("node:fs/promises")],
    ["src/pdb6/rules", "export const thing = game.user;"],
    ["src/pdb6/rules", "export const thing = foundry.utils;"],
    ["src/pdb6/rules", "export const thing = document.body;"],
    ["src/pdb6/rules", "export const thing = globalThis.game;"],
    ["src/pdb6/rules", "export const thing = Math.random();"],
    ["src/pdb6/rules", "export const thing = crypto.randomUUID();"],
    ["src/chess/rules", "export const thing = game.user;"],
    ["src/math", "export const thing = Date.now();"],
    ["src/table/base", "export const thing: any = 1;"],
    ["preview/ui", imports("../../src/table/index.ts")],
  ];
  const ALLOWED = [
    ["src/table/base", "export const thing = game.user;"],
    ["src/pdb6/rules", "export const thing: Record<string, number> = { most: Math.max(...new Set([1, 2])) };"],
  ];
  const SAMPLES = [...FORBIDDEN, ...ALLOWED];
  const fileOf = ([folder, code]) =>
    `${folder}/sample${SAMPLES.findIndex((sample) => sample[0] === folder && sample[1] === code)}.ts`;

  let findings;
  const rulesBrokenBy = (sample) =>
    findings.filter(({ filename }) => filename === fileOf(sample)).map(({ code }) => code);

  beforeAll(() => {
    const cwd = mkdtempSync(join(tmpdir(), "arrows-"));
    cpSync(join(ROOT, ".oxlintrc.json"), join(cwd, ".oxlintrc.json"));
    for (const sample of SAMPLES) writeFile(join(cwd, fileOf(sample)), sample[1]);
    const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
    const { stdout } = spawnSync(process.execPath, [oxlint, "--format", "json"], { cwd, encoding: "utf8" });
    findings = JSON.parse(stdout).diagnostics;
    return () => rmSync(cwd, { recursive: true });
  });

  test.each(FORBIDDEN)("in %s refuses: %s", (...sample) => {
    expect(rulesBrokenBy(sample).join()).toMatch(/no-restricted|no-undef|no-explicit-any/);
  });

  test.each(ALLOWED)("in %s accepts: %s", (...sample) => expect(rulesBrokenBy(sample)).toEqual([]));
});
