// The bundler gives each export of the start chunk a second name, as in `export{xD as a}`. Those hundreds of random
// pairs cost 1.4 KB, gzipped. Here the chunk exports its own names, and the other chunks import those.
import { posix } from "node:path";
import type { Plugin, Rolldown } from "vite";

const EXPORT_LIST = /export\{([^{}]*)\};?\s*$/;

/** `a as b,c` gives `[a, b]` and `[c, c]`. */
function pairsIn(list: string): [string, string][] {
  return list.split(",").map((entry) => {
    const [from = "", to = from] = entry.trim().split(" as ");
    return [from, to];
  });
}

type Chunk = Pick<Rolldown.OutputChunk, "fileName" | "code" | "dynamicImports">;

export function dropExportAliases(start: Chunk, others: Chunk[]): void {
  const [, exported] = EXPORT_LIST.exec(start.code) ?? [];
  // What `import()` resolves to is read by the second names, so then they have to stay.
  if (!exported || others.some(({ dynamicImports }) => dynamicImports.includes(start.fileName))) return;
  const ownNames = new Map(pairsIn(exported).map(([own, alias]) => [alias, own]));
  start.code = start.code.replace(EXPORT_LIST, () => `export{${[...new Set(ownNames.values())].sort().join()}};`);
  const importList = new RegExp(`\\{([^{}]+)\\}(?=from"\\./${posix.basename(start.fileName)}")`, "g");
  for (const chunk of others) {
    chunk.code = chunk.code.replaceAll(importList, (_whole, list: string) => {
      const imports = pairsIn(list).map(([alias, local]) => `${ownNames.get(alias)} as ${local}`);
      return `{${imports.join()}}`;
    });
  }
}

export const plainExports: Plugin = {
  name: "plain-exports",
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const start = chunks.find(({ isEntry }) => isEntry);
    const others = chunks.filter((chunk) => chunk !== start);
    if (start) dropExportAliases(start, others);
  },
};
