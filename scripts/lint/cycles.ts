import type { Import } from "./imports.ts";

/** An import, seen from the deepest folder that holds both its ends: from one file or subfolder of it to another. */
export interface Arrow {
  from: string;
  to: string;
  because: Import;
}

function arrowOf(because: Import, target: string): Arrow {
  const [from, to] = [because.file.split("/"), target.split("/")];
  let depth = 1;
  while (depth < from.length && from[depth - 1] === to[depth - 1]) depth++;
  return { from: from.slice(0, depth).join("/"), to: to.slice(0, depth).join("/"), because };
}

/** Circles of siblings. Every circle of files shows as one, in the deepest folder that holds them all. */
export function findCycles(imports: Import[]): Arrow[][] {
  const arrowsFrom = new Map<string, Map<string, Arrow>>();
  for (const one of imports) {
    if (one.target === null) continue;
    const arrow = arrowOf(one, one.target);
    arrowsFrom.set(arrow.from, (arrowsFrom.get(arrow.from) ?? new Map()).set(arrow.to, arrow));
  }

  const cycles: Arrow[][] = [];
  const visited = new Set<string>();
  const visit = (sibling: string, trail: Arrow[]): void => {
    const start = trail.findIndex(({ from }) => from === sibling);
    if (start >= 0) cycles.push(trail.slice(start));
    if (visited.has(sibling)) return;
    visited.add(sibling);
    for (const arrow of arrowsFrom.get(sibling)?.values() ?? []) visit(arrow.to, [...trail, arrow]);
  };
  for (const sibling of arrowsFrom.keys()) visit(sibling, []);
  return cycles;
}
