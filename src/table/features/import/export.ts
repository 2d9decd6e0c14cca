// Actors and items as rows that import back.
import { typeOf } from "../../../foundry/documents.ts";
import { Refusal, t } from "../../base/index.ts";
import type { Layout } from "../../rolls/index.ts";
import { openCatalogue, sketchOf } from "./catalogue.ts";
import { NAME } from "./columns/common.ts";
import { cellsBetween } from "./columns/details.ts";
import { sheetTypeHeading, typeLabel } from "./headers.ts";
import { MAX_IMPORT_ROWS } from "./text/grid.ts";
import { writeRows } from "./text/rows.ts";

const exampleOf = ({ examples }: Layout, id: string): string | undefined =>
  game.i18n.has(examples + id) ? t(examples + id) : undefined;

/** The usual columns, and one row to show how they are filled. */
export function templateOf(layout: Layout): string {
  const usual = layout.columns.filter(({ id }) => exampleOf(layout, id) !== undefined);
  return writeRows([usual.map(({ label }) => label), usual.map(({ id }) => exampleOf(layout, id) ?? "")]);
}

/** With the usual columns, and any other that one of them needs. */
export function exportRows(documents: readonly (Actor | Item)[], layouts: readonly Layout[]): string {
  if (documents.length > MAX_IMPORT_ROWS)
    throw new Refusal("POOL.Import.Refusal.TooManyRows", { max: MAX_IMPORT_ROWS });
  const catalogue = openCatalogue(layouts);
  const shown = new Set<string>();
  const rows = documents.map((document) => {
    if (!document.isOwner) throw new Refusal("POOL.Refusal.NotYours");
    const layout = catalogue.layout(typeOf(document));
    const sketch = sketchOf(document);
    const needed = cellsBetween(catalogue.blank(sketch.type, sketch.name), sketch, catalogue);
    for (const column of layout.columns)
      if (column.id === NAME || needed.has(column) || exampleOf(layout, column.id) !== undefined)
        shown.add(column.label);
    return { layout, sketch, needed };
  });
  const present = [...new Set(rows.map(({ layout }) => layout))];
  const labels = [...new Set(present.flatMap(({ columns }) => columns.map(({ label }) => label)))].filter((label) =>
    shown.has(label),
  );
  const cellsOf = ({ layout, sketch, needed }: (typeof rows)[number]): string[] =>
    labels.map((label) => {
      const column = layout.columns.find((one) => one.label === label);
      return column ? (needed.get(column) ?? column.write(sketch, catalogue)) : "";
    });
  if (rows.length === 0) return "";
  return writeRows([
    [...labels, sheetTypeHeading().label],
    ...rows.map((row) => [...cellsOf(row), typeLabel(row.sketch.type)]),
  ]);
}
