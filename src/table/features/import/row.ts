// One row, read into an actor or an item.
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isRecord, Refusal, t, unlessRefused } from "../../base/index.ts";
import { isSame, patched, valueAt } from "../../engine/index.ts";
import type { Column, Layout, Lookup, Sketch } from "../../rolls/index.ts";
import { NAME } from "./columns/common.ts";
import { readCell } from "./columns/details.ts";
import { isNone, isWord } from "./columns/values.ts";
import type { Meaning } from "./headers.ts";
import { type Cell, excerpt, type Grid, type Row } from "./text/grid.ts";
import { asMember } from "./text/lists.ts";

export interface Finding {
  line: number;
  /** The header, or `""` for a whole line. */
  column: string;
  message: string;
}

/** The flag in which an actor notes, by column, what the last paste listed. */
const LISTED = "listed";

export type RowCells = Map<Column, Omit<Cell, "header"> & { header: string; rival?: string }>;

/** `Stealth 2`, from a 2 under Stealth. */
function memberCell(header: string, text: string, { isKnownMember }: Meaning): string {
  if (text === "" || isNone(text)) return "";
  if (/^[+-]?\d[\d.,]*$/.test(text)) return `${asMember(header)}: ${text}`;
  if (isWord(text, "POOL.Import.Word.No")) return "";
  if (isWord(text, "POOL.Import.Word.Yes")) return asMember(header);
  return isKnownMember ? `${asMember(header)} (${text})` : text;
}

/** By column. Lists and prose may come from several cells, and a value must not disagree with itself. */
export function cellsOf(row: Row, { headers }: Grid, meanings: readonly (Meaning | undefined)[]): RowCells {
  const cells: RowCells = new Map();
  for (const { header: index, text: typed, line } of row.cells) {
    const meaning = meanings[index];
    if (!meaning) continue;
    const { column, isMember } = meaning;
    const header = headers[index]?.text || column.label;
    const text = isMember ? memberCell(header, typed, meaning) : typed.trim();
    const earlier = cells.get(column);
    if (!earlier?.text || (column.shape && isNone(earlier.text))) cells.set(column, { header, text, line });
    else if (column.shape && text && !isNone(text))
      Object.assign(earlier, { header: column.label, text: `${earlier.text}\n${text}` });
    else if (!column.shape && text && text !== earlier.text) earlier.rival = text;
  }
  return cells;
}

function lastListed({ flags }: Sketch): Record<string, unknown> {
  const listed = valueAt(flags, [SYSTEM_ID, LISTED]);
  return isRecord(listed) ? listed : {};
}

export class RowReader {
  readonly problems: Finding[] = [];
  readonly notes: Finding[] = [];
  /** Whether a list left out something that stays. */
  hasKept = false;
  readonly #sketch: Sketch;
  readonly #cells: RowCells;
  readonly #listed = new Map<Column, string[]>();

  constructor(sketch: Sketch, cells: RowCells) {
    this.#sketch = sketch;
    this.#cells = cells;
  }

  #finding(column: Column, message: string): Finding {
    const { line = 0, header = "" } = this.#cells.get(column) ?? {};
    return { line, column: header, message };
  }

  #readColumn(column: Column, lookup: Lookup): void {
    const cell = this.#cells.get(column);
    if (!cell) return;
    const keys: string[] = [];
    const note = (message: string): void => void this.notes.push(this.#finding(column, message));
    const result = unlessRefused(() => {
      if (cell.rival)
        throw new Refusal("POOL.Import.Problem.Rival", { one: excerpt(cell.text), other: excerpt(cell.rival) });
      readCell(column, cell.text, this.#sketch, { ...lookup, note, listed: (key) => void keys.push(key) });
    });
    if (result instanceof Refusal) this.problems.push(this.#finding(column, result.message));
    else if (column.members && cell.text) this.#listed.set(column, keys);
  }

  /** What an earlier paste listed and this one does not goes. What came in play stays, unless lists are `exact`. */
  #dropUnlisted(isExact: boolean): void {
    const sketch = this.#sketch;
    const before = lastListed(sketch);
    const named = new Set([...this.#listed.values()].flat());
    // By what each column listed and not what it writes, since a weapon may be listed under Gear.
    for (const { id, members } of this.#listed.keys())
      for (const key of [before[id]].flat()) if (typeof key === "string" && !named.has(key)) members?.drop(sketch, key);
    for (const [column, keys] of this.#listed) {
      const others = column.members?.held(sketch).filter(({ key }) => !named.has(key)) ?? [];
      const isCleared = isExact || isNone(this.#cells.get(column)?.text ?? "");
      if (isCleared) for (const { key } of others) column.members?.drop(sketch, key);
      const names = isCleared ? "" : others.map(({ name }) => name).join(", ");
      if (names) this.notes.push(this.#finding(column, t("POOL.Import.Note.Kept", { names })));
      this.hasKept ||= names !== "";
      if (!isSame(before[column.id], keys))
        sketch.flags = patched(sketch.flags, { [SYSTEM_ID]: { [LISTED]: { [column.id]: keys } } });
    }
  }

  read({ columns }: Layout, lookup: Lookup, { isExact = false, renames = false }): void {
    for (const column of columns) {
      const { name } = this.#sketch;
      this.#readColumn(column, lookup);
      // A name that only matches is spelled as the world has it.
      if (column.id === NAME && !renames) this.#sketch.name = name;
    }
    if (this.problems.length === 0) this.#dropUnlisted(isExact);
  }
}
