// The columns that every game's types share.
import { iconPath } from "../../../../foundry/system.ts";
import { games, Refusal } from "../../../base/index.ts";
import type { Column, Heading, Layout, Sketch } from "../../../rolls/index.ts";
import { excerpt } from "../text/grid.ts";
import { descriptionColumn, type FieldColumn, flagColumn, notesColumn, numberColumn } from "./fields.ts";
import { isNone, keyedHeading, readWords } from "./values.ts";

export const NAME = "name";
export const SHEET_TYPE = "sheetType";

export const commonHeading = (id: string, key: string): Heading => keyedHeading(id, key, `POOL.Import.Also.${id}`);

export const nameColumn = (): FieldColumn => ({
  ...commonHeading(NAME, "POOL.Import.Column.Name"),
  read: (cell, sketch) => void (sketch.name = readWords(cell)),
  write: ({ name }) => name,
});

function usualPicture({ type }: Sketch<object>): string {
  const icon = games.map(({ actors, items }) => (actors[type] ?? items[type])?.icon).find(Boolean);
  return icon ? iconPath(icon) : "";
}

export const pictureColumn = (): FieldColumn => ({
  ...commonHeading("img", "POOL.Import.Column.Picture"),
  read(cell, sketch) {
    const isPicture = /\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$|^data:image\//i.test(cell);
    if (!isPicture && !isNone(cell)) throw new Refusal("POOL.Import.Problem.Picture", { text: excerpt(cell) });
    sketch.img = isPicture ? cell : usualPicture(sketch);
  },
  write: (sketch) => (sketch.img === usualPicture(sketch) ? "" : sketch.img),
});

/** A game's own columns, among those of every actor. */
export const actorColumns = <C>(own: readonly C[]): (C | FieldColumn)[] => [
  nameColumn(),
  ...own,
  numberColumn(commonHeading("credits", "POOL.Goods.Purse"), "credits", "POOL.Import.Word.Credits"),
  descriptionColumn(commonHeading("biography", "POOL.Sheet.Biography")),
  notesColumn(commonHeading("notes", "POOL.Sheet.Notes")),
  ...(game.user.isGM ? [notesColumn(commonHeading("gmNotes", "POOL.Sheet.GmNotes"))] : []),
  pictureColumn(),
];

export const carriedColumns = (): FieldColumn[] => [
  numberColumn(commonHeading("price", "POOL.Import.Column.Price"), "price", "POOL.Import.Word.Credits"),
  numberColumn(commonHeading("quantity", "POOL.Goods.Quantity")),
  flagColumn(commonHeading("equipped", "POOL.Goods.InUse")),
];

/** A game's own columns, among those of every item. */
export const itemColumns = <C>(own: readonly C[]): (C | FieldColumn)[] => [
  nameColumn(),
  ...own,
  descriptionColumn(commonHeading("description", "POOL.Sheet.Description")),
  pictureColumn(),
];

/** Each column knows the data of its type, which the table does not. */
export const layoutOf = (type: string, examples: string, columns: readonly Column<never>[]): Layout => ({
  type,
  examples,
  columns: [...columns],
});
