// Any pasted text as a grid, or a refusal.
import { isSameName } from "../../../../math/names.ts";
import { phrase, Refusal } from "../../../base/index.ts";
import { textsOf } from "../../words/translations.ts";
import { readBlocks } from "./blocks.ts";
import { type Grid, MAX_IMPORT_COLUMNS, MAX_IMPORT_MEGABYTES, MAX_IMPORT_ROWS, type Vocabulary } from "./grid.ts";
import { knownHeader, likelyHeader, readRows } from "./rows.ts";

export function requireSize(bytes: number): void {
  if (bytes > MAX_IMPORT_MEGABYTES * 2 ** 20)
    throw new Refusal("POOL.Import.Refusal.TooBig", { max: MAX_IMPORT_MEGABYTES });
}

export function requireText(text: string): void {
  requireSize(text.length);
  requireSize(new TextEncoder().encode(text).length);
  if (text.includes("\ufffd") || text.includes("\0")) throw new Refusal("POOL.Import.Refusal.NotText");
}

function gridOf(text: string, vocabulary: Vocabulary): Grid {
  const header = knownHeader(text, vocabulary);
  if (header) return readRows(text, header, vocabulary);
  const blocks = readBlocks(text, vocabulary);
  const isUnderstood = blocks.headers.some((one) => ![undefined, "name"].includes(vocabulary.meaning(one.text)));
  // A table whose headers are all unknown, for the user to assign.
  const likely = likelyHeader(text);
  const isFromSpreadsheet = likely?.separator === "\t" && !text.includes(":\t");
  return likely && (!isUnderstood || isFromSpreadsheet) ? readRows(text, likely, vocabulary) : blocks;
}

/** A last row that says Total and holds only numbers is a spreadsheet's sum. */
function leaveOutTotal({ rows, skipped }: Grid): void {
  const [label, ...others] = rows.at(-1)?.cells.filter(({ text }) => text && !/^[\d\s.,+-]+$/.test(text)) ?? [];
  if (rows.length < 2 || !label || others.length > 0) return;
  const words = textsOf("POOL.Import.Word.Total").flatMap((text) => text.split(","));
  if (!words.some((word) => isSameName(word, label.text))) return;
  rows.pop();
  skipped.push({ line: label.line, what: phrase("POOL.Import.Note.Total") });
}

export function readText(pasted: string, vocabulary: Vocabulary): Grid {
  requireText(pasted);
  const text = pasted.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/[\ufeff\u200b]/g, "");
  // A fence of backticks comes with text that was copied from a chat.
  const grid = gridOf(text.replace(/^```\w*$/gm, ""), vocabulary);
  leaveOutTotal(grid);
  if (grid.rows.length > MAX_IMPORT_ROWS)
    throw new Refusal("POOL.Import.Refusal.TooManyRows", { max: MAX_IMPORT_ROWS });
  // Spreadsheets add empty columns by the hundred.
  const isTooWide = grid.rows.some(({ cells }) => cells.some((cell) => cell.header >= MAX_IMPORT_COLUMNS && cell.text));
  if (isTooWide) throw new Refusal("POOL.Import.Refusal.TooManyColumns", { max: MAX_IMPORT_COLUMNS });
  if (grid.rows.length === 0) throw new Refusal("POOL.Import.Refusal.Empty");
  return grid;
}
