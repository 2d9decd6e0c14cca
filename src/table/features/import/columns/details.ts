// An actor's item that is not the library's carries its own columns: `Claws [Accuracy: 4; Range: Melee]`.
import { Refusal, t, unlessRefused } from "../../../base/index.ts";
import type { CellReader, Column, Lookup, Sketch } from "../../../rolls/index.ts";
import { excerpt } from "../text/grid.ts";
import { quoted, splitLabel, splitList, unquoted } from "../text/lists.ts";
import { nearestName } from "../text/nearest.ts";
import { NAME } from "./common.ts";
import { findOption, noneWord, refusalOf, withHint } from "./values.ts";

/** Reads a cell, unless it says what is there already. So what no column holds survives. */
export function readCell(column: Column, cell: string, sketch: Sketch, reader: CellReader): void {
  if (cell === "") column.readEmpty?.(sketch);
  else if (column.members || cell !== column.write(sketch, reader)) column.read(cell, sketch, reader);
}

/** The cells that make `start` into `wanted`, as far as columns go. It uses `start` up. */
export function cellsBetween(start: Sketch, wanted: Sketch, lookup: Lookup): Map<Column, string> {
  const reader = { ...lookup, note() {}, listed() {} };
  const cells = new Map<Column, string>();
  for (const column of lookup.layout(wanted.type).columns) {
    const cell = column.write(wanted, lookup);
    if (column.id === NAME || cell === column.write(start, lookup)) continue;
    cells.set(column, cell || noneWord());
    // One column may settle another, as a tier does an enemy's figures.
    if (!column.members) unlessRefused(() => column.read(cell || noneWord(), start, reader));
  }
  return cells;
}

export const writeDetails = (cells: ReadonlyMap<Column, string>): string =>
  [...cells].map(([{ label }, cell]) => `${label}: ${/[;[\]()"\n]/.test(cell) ? quoted(cell) : cell}`).join("; ");

export function readDetails(details: string, item: Sketch, reader: CellReader): void {
  const columns = reader.layout(item.type).columns.filter(({ id }) => id !== NAME);
  const cells = new Map<Column, string>();
  for (const detail of splitList(details, ";")) {
    const [label = detail, cell] = splitLabel(detail) ?? [];
    const column = findOption(label, columns);
    if (column && cell !== undefined) cells.set(column, unquoted(cell));
    else {
      const message = t("POOL.Import.Problem.Detail", { name: item.name, text: excerpt(detail) });
      throw refusalOf(
        withHint(
          message,
          column
            ? undefined
            : nearestName(
                label,
                columns.map((one) => one.label),
              ),
        ),
      );
    }
  }
  for (const column of columns.filter((one) => cells.has(one))) {
    const result = unlessRefused(() => readCell(column, cells.get(column) ?? "", item, reader));
    if (result instanceof Refusal) throw refusalOf(`${item.name}, ${column.label}: ${result.message}`);
  }
}
