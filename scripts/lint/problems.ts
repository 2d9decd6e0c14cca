import { listFiles } from "../files.ts";
import { type Arrow, findCycles } from "./cycles.ts";
import { type Import, importsOf } from "./imports.ts";
import { forbiddenImport, misplacement } from "./layers.ts";

const quote = ({ file, line, specifier }: Import): string => `src/${file}:${line} imports "${specifier}"`;

function describeCycle(cycle: Arrow[]): string {
  const circle = [...cycle, ...cycle.slice(0, 1)].map(({ from }) => from).join(" → ");
  return [`Import cycle: ${circle}`, ...cycle.map(({ because }) => quote(because))].join("\n  ");
}

/** All that breaks the layers or makes a cycle in a src/ folder, as messages. */
export function importProblems(src: string): string[] {
  const files = listFiles(src, ".ts");
  const imports = files.flatMap((file) => importsOf(src, file));
  const problems: string[] = [];
  for (const file of files) {
    const reason = misplacement(file);
    if (reason) problems.push(`src/${file} ${reason}`);
  }
  for (const one of imports) {
    const reason = forbiddenImport(one.file, one.target);
    if (reason) problems.push(`${quote(one)}. ${reason}`);
  }
  return [...problems, ...findCycles(imports).map(describeCycle)];
}
