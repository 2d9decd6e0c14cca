import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";

export interface Import {
  /** From the folder that was read, as `target` is. */
  file: string;
  line: number;
  /** As it is written. */
  specifier: string;
  /** Null for anything but a relative path. */
  target: string | null;
}

/** Type-only and dynamic imports count: they tie two files together for a reader as much as any other. */
export function importsOf(folder: string, file: string): Import[] {
  const source = ts.createSourceFile(file, readFileSync(join(folder, file), "utf8"), ts.ScriptTarget.Latest);
  const imports: Import[] = [];
  const visit = (node: ts.Node): void => {
    const named = moduleNamedBy(node);
    if (named && ts.isStringLiteralLike(named)) {
      const { line } = source.getLineAndCharacterOfPosition(named.getStart(source));
      const target = named.text.startsWith(".") ? posix.join(posix.dirname(file), named.text) : null;
      imports.push({ file, line: line + 1, specifier: named.text, target });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return imports;
}

function moduleNamedBy(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) return node.arguments[0];
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  return undefined;
}
