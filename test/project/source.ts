// Reads src/ without running it, for the tests that hold the docs to the code.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import ts from "typescript";
import { listFiles } from "../../scripts/files.ts";
import { ROOT } from "../../scripts/paths.ts";

export function nodesBelow(root) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(root);
  return nodes;
}

/** Every syntax node of these files, given as their text by their path. */
export const parse = (files) =>
  Object.entries(files).flatMap(([path, text]) =>
    nodesBelow(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)),
  );

export function parseSrc() {
  const src = join(ROOT, "src");
  return parse(Object.fromEntries(listFiles(src, ".ts").map((path) => [path, readFileSync(join(src, path), "utf8")])));
}

export const fileOf = (node) => node.getSourceFile().fileName;

/** The constants of that name at the top of any file. */
export const constantsNamed = (name, nodes) =>
  nodes.filter(
    (node) => ts.isVariableDeclaration(node) && node.name.text === name && ts.isSourceFile(node.parent.parent.parent),
  );

/** The value of an expression made of literals and CAPITAL constants. It throws for anything else. */
export function evaluate(expression, nodes) {
  const scope = {};
  for (const { text } of nodesBelow(expression).filter(ts.isIdentifier)) {
    if (!/^[A-Z][A-Z\d_]+$/.test(text)) continue;
    const everywhere = constantsNamed(text, nodes);
    const own = everywhere.filter((constant) => fileOf(constant) === fileOf(expression));
    const [constant, another] = own.length > 0 ? own : everywhere;
    if (constant && !another) scope[text] = evaluate(constant.initializer, nodes);
  }
  return runInNewContext(ts.transpile(`(${expression.getText()})`, { target: ts.ScriptTarget.Latest }), scope);
}
