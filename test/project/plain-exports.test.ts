import { expect, test } from "vitest";
import { dropExportAliases } from "../../scripts/build/plain-exports.ts";

const START = "var $$=1,a=2,c=3;export{a as b,$$ as a,c};";
const chunk = (fileName, code, dynamicImports = []) => ({ fileName, code, dynamicImports });

test("the start chunk exports its own names, and only imports from it follow", () => {
  const start = chunk("chunks/start-1.js", START);
  const other = chunk("chunks/ui.js", 'import{a as x,b,c}from"./start-1.js";import{a as y}from"./other.js";');
  dropExportAliases(start, [other]);
  expect(start.code).toBe("var $$=1,a=2,c=3;export{$$,a,c};");
  expect(other.code).toBe('import{$$ as x,a as b,c as c}from"./start-1.js";import{a as y}from"./other.js";');
});

test("the second names stay if a chunk reads them from an import()", () => {
  const start = chunk("chunks/start-1.js", START);
  dropExportAliases(start, [chunk("chunks/ui.js", 'import("./start-1.js").then(e=>e.b)', [start.fileName])]);
  expect(start.code).toBe(START);
});
