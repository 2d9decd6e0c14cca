// Which column each header of a grid stands for.
import { t, typeKey } from "../../base/index.ts";
import type { Column, Heading, Layout } from "../../rolls/index.ts";
import { textsOf, translationsOf } from "../words/translations.ts";
import { type Catalogue, remembering } from "./catalogue.ts";
import { commonHeading, NAME, SHEET_TYPE } from "./columns/common.ts";
import { findOption, keyedHeading, otherLabelsOf, wordsOf } from "./columns/values.ts";
import { documentNameOf } from "../../../foundry/schemas.ts";
import { type Grid, MAX_IMPORT_COLUMNS, type Vocabulary } from "./text/grid.ts";
import { isNamed, isSameName, mentions, nameKey } from "../../../math/names.ts";

/** By `headerKey`: a column's id, or `LEFT_OUT`. */
export type Assigned = Readonly<Record<string, string>>;
export const LEFT_OUT = "-";

export const sheetTypeHeading = (): Heading => commonHeading(SHEET_TYPE, "POOL.Import.Column.SheetType");

/** With the name of its game, so that an export means the same in any world. */
export const typeLabel = (type: string): string => t(`TYPES.${documentNameOf(type)}.${type}`);

export const typeOptions = (layouts: readonly Layout[]): Heading[] =>
  layouts.map(({ type }) => {
    const name = documentNameOf(type);
    return keyedHeading(type, typeKey(name, type), `TYPES.${name}.${type}`);
  });

/** Stays the same while the text around a header is edited. */
export const headerKey = ({ headers }: Grid, index: number): string => {
  const text = headers[index]?.text ?? "";
  const earlier = headers.slice(0, index).filter((other) => other.text === text).length;
  return `${earlier} ${text}`;
};

export const headerLabel = ({ headers }: Grid, index: number): string =>
  headers[index]?.text || t("POOL.Import.Column.Numbered", { number: index + 1 });

const LONGEST_HEADER = 80;

/** Finds the column that a header names. Every cell near the top of a paste is tried, so it keeps an index. */
export function columnFinder<H extends Heading>(columns: readonly H[]): (header: string) => H | undefined {
  const byKey = new Map<string, H>();
  for (const column of columns) byKey.set(nameKey(column.label), column);
  for (const namesOf of [otherLabelsOf, ({ aliases }: H) => aliases])
    for (const column of columns)
      for (const key of namesOf(column).map(nameKey)) if (!byKey.has(key)) byKey.set(key, column);
  const exactly = (header: string): H | undefined => {
    const key = nameKey(header);
    const plurals = key.length > 3 ? [`${key}s`, `${key}ler`, `${key}lar`, key.replace(/(s|l[ae]r)$/, "")] : [];
    return [key, ...plurals].map((one) => byKey.get(one)).find(Boolean);
  };
  // Such as "Price (cr)".
  return remembering((header) =>
    header.length > LONGEST_HEADER || /[:：=]\s*\S/.test(header)
      ? undefined
      : (exactly(header) ?? exactly(header.replace(/\(\D*\)$/, ""))),
  );
}

export const listOfMember = (header: string, { columns }: Layout, catalogue: Catalogue): Column | undefined =>
  header.length > LONGEST_HEADER ? undefined : columns.find((column) => column.isMember?.(header, catalogue));

/** The headers of these layouts, of which the first has the last word. */
export function vocabularyOf(layouts: readonly Layout[], catalogue: Catalogue): Vocabulary {
  const finders = layouts.map(({ columns }) => columnFinder(columns));
  const isSheetType = (header: string): boolean => !!findOption(header, [sheetTypeHeading()]);
  return {
    name: t("POOL.Import.Column.Name"),
    meaning: remembering((header) => {
      const column = finders.map((find) => find(header)).find(Boolean);
      if (column) return column.id === NAME ? "name" : (column.shape ?? "value");
      if (isSheetType(header)) return "value";
      return layouts.some((layout) => listOfMember(header, layout, catalogue)) ? "member" : undefined;
    }),
  };
}

export interface Meaning {
  column: Column;
  /** The header names a member of the column's list, and a cell gives its number. */
  isMember: boolean;
  /** And it is one that the list knows, so that no cell can be the name of another. */
  isKnownMember?: boolean;
}

/** The place of a first header such as "Weapon", which stands for Name in a table of items that has none. */
function entryHeader({ headers }: Grid, { type }: Layout): number {
  const first = headers.findIndex(({ text }) => text);
  const isEntry = isNamed(headers[first]?.text ?? "", wordsOf("POOL.Import.Word.Entry"));
  return isEntry && documentNameOf(type) === "Item" ? first : -1;
}

/** Whether that header is what this type is called. */
export const isHeadedAs = (grid: Grid, layout: Layout): boolean => {
  const header = grid.headers[entryHeader(grid, layout)];
  const label = typeLabel(layout.type);
  return !!header && mentions([label, ...translationsOf(label)], header.text);
};

/** For each header. Undefined where it is unknown or left out. */
export function meaningsOf(
  grid: Grid,
  layout: Layout,
  assigned: Assigned,
  catalogue: Catalogue,
): (Meaning | undefined)[] {
  const find = columnFinder(layout.columns);
  const meanings = grid.headers.slice(0, MAX_IMPORT_COLUMNS).map(({ text }, index): Meaning | undefined => {
    const chosen = assigned[headerKey(grid, index)];
    const known = find(text);
    const column = chosen
      ? layout.columns.find(({ id }) => id === chosen)
      : (known ?? listOfMember(text, layout, catalogue));
    const isMember = !!column?.members && column !== known && text !== "";
    return column && { column, isMember, isKnownMember: isMember && column === listOfMember(text, layout, catalogue) };
  });
  // "Item" or "NPC" heads the names only where "Name" does not.
  const names = meanings.flatMap((meaning, index) => (meaning?.column.id === NAME ? index : []));
  const isPlainName = (index: number): boolean =>
    assigned[headerKey(grid, index)] === NAME ||
    textsOf("POOL.Import.Column.Name").some((name) => isSameName(name, grid.headers[index]?.text ?? ""));
  if (names.some(isPlainName)) for (const index of names) if (!isPlainName(index)) meanings[index] = undefined;
  const [entry, column] = [entryHeader(grid, layout), layout.columns.find(({ id }) => id === NAME)];
  if (names.length === 0 && entry >= 0 && column && !assigned[headerKey(grid, entry)])
    meanings[entry] = { column, isMember: false };
  return meanings;
}
