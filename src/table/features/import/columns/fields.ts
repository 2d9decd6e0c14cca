// Columns that hold one stored field each. A `path` is below `system`, and is the column's id unless given.
import { boundsOf } from "../../../../foundry/schemas.ts";
import { MAX_CREDITS } from "../../../engine/index.ts";
import { Refusal, t } from "../../../base/index.ts";
import type { Column, Heading, Sketch } from "../../../rolls/index.ts";
import { excerpt } from "../text/grid.ts";
import { htmlOf, paragraphsIn, textOf } from "../text/html.ts";
import { asMember } from "../text/lists.ts";
import {
  findOption,
  isNone,
  isWord,
  labelOf,
  noneWord,
  readFigure,
  readList,
  readOption,
  readWords,
  wordsOf,
} from "./values.ts";

/** Fits any type. */
export type FieldColumn = Column<object>;

export const fieldAt = ({ system }: Sketch<object>, path: string): unknown => foundry.utils.getProperty(system, path);

export const setField = ({ system }: Sketch<object>, path: string, value: unknown): void =>
  void foundry.utils.setProperty(system, path, value);

const textAt = (sketch: Sketch<object>, path: string): string => {
  const value = fieldAt(sketch, path);
  return typeof value === "string" || typeof value === "number" ? `${value}` : "";
};

export const textColumn = (head: Heading, path = head.id, max?: number): FieldColumn => ({
  ...head,
  shape: "prose",
  read: (cell, sketch) => setField(sketch, path, isNone(cell) ? "" : readWords(cell, max)),
  write: (sketch) => textAt(sketch, path).trim(),
});

/** Takes what its field takes. `units` is a key for `wordsOf`. */
export const numberColumn = (head: Heading, path = head.id, units = ""): FieldColumn => ({
  ...head,
  read(cell, sketch) {
    const { min = -MAX_CREDITS, max = MAX_CREDITS, integer, initial } = boundsOf(sketch.type, path);
    const rule = { min, max, fractions: !integer };
    setField(sketch, path, isNone(cell) ? initial : readFigure(cell, rule, units ? wordsOf(units) : []));
  },
  write: (sketch) => textAt(sketch, path),
});

export function readFlag(cell: string): boolean {
  if (isWord(cell, "POOL.Import.Word.Yes")) return true;
  if (isWord(cell, "POOL.Import.Word.No") || isNone(cell)) return false;
  throw new Refusal("POOL.Import.Problem.Flag", { text: excerpt(cell) });
}

export const flagWord = (isOn: boolean): string =>
  wordsOf(isOn ? "POOL.Import.Word.Yes" : "POOL.Import.Word.No")[0] ?? "";

export const flagColumn = (head: Heading, path = head.id): FieldColumn => ({
  ...head,
  read: (cell, sketch) => setField(sketch, path, readFlag(cell)),
  write: (sketch) => flagWord(fieldAt(sketch, path) === true),
});

/** For a field that only a GM can change on its sheet. */
export const forGm = (column: FieldColumn): FieldColumn => ({
  ...column,
  read(cell, sketch, reader) {
    const before = column.write(sketch, reader);
    column.read(cell, sketch, reader);
    if (!game.user.isGM && column.write(sketch, reader) !== before) throw new Refusal("POOL.Import.Problem.GmOnly");
  },
});

/** The option that leaves a choice blank. */
export const noOption = (...aliases: string[]): Heading => ({
  id: "",
  label: noneWord(),
  aliases: [...wordsOf("POOL.Import.Word.None"), ...aliases],
});

export const choiceColumn = (head: Heading, options: readonly Heading[], path = head.id): FieldColumn => ({
  ...head,
  read(cell, sketch) {
    // Where something must be chosen, a dash is an empty cell.
    if (!isNone(cell) || findOption(cell, options)) setField(sketch, path, readOption(cell, options).id);
  },
  write: (sketch) => (textAt(sketch, path) ? labelOf(fieldAt(sketch, path), options) : ""),
});

/** Any number of `options`. */
export const choicesColumn = (head: Heading, options: readonly Heading[], path = head.id): FieldColumn => ({
  ...head,
  shape: "list",
  read: (cell, sketch) =>
    setField(sketch, path, [...new Set(readList(cell).map((one) => readOption(one, options).id))]),
  write: (sketch) =>
    [fieldAt(sketch, path)]
      .flat()
      .map((id) => asMember(labelOf(id, options)))
      .join(", "),
});

export const descriptionColumn = (head: Heading): FieldColumn => ({
  ...head,
  shape: "prose",
  read(cell, sketch) {
    const paragraphs = isNone(cell) ? [] : paragraphsIn(cell);
    // The same words keep the formatting that they were given since.
    if (paragraphs.join("\n") !== textOf(textAt(sketch, head.id))) setField(sketch, head.id, htmlOf(paragraphs));
  },
  write: (sketch) => textOf(textAt(sketch, head.id)),
});

/** A whole sentence is still there after more was written beside it. A word or two may be part of something else. */
const says = (held: string, paragraph: string): boolean =>
  held === paragraph || (/\p{Sentence_Terminal}$/u.test(paragraph) && ` ${held}`.includes(` ${paragraph}`));

/** Notes grow in play, so a paste only adds the paragraphs that they lack. */
export const notesColumn = (head: Heading): FieldColumn => ({
  ...descriptionColumn(head),
  read(cell, sketch, reader) {
    const stored = textAt(sketch, head.id);
    const held = paragraphsIn(textOf(stored));
    const added = isNone(cell)
      ? []
      : paragraphsIn(cell).filter((paragraph) => !held.some((one) => says(one, paragraph)));
    if (held.length > 0 && added.length > 0) reader.note(t("POOL.Import.Note.Appended"));
    setField(sketch, head.id, stored + htmlOf(added));
  },
});
