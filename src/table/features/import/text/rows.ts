// Rows from a spreadsheet, and back to one.
import Papa from "papaparse";
import { phrase } from "../../../base/index.ts";
import { excerpt, type Grid, MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS, type Row, type Vocabulary } from "./grid.ts";

/** The likelier first. */
const SEPARATORS = ["\t", ";", ",", "|"];

/** How many filled lines may come before the header. */
const TITLE_LINES = 20;

interface Line {
  line: number;
  cells: string[];
  /** Its last line, if a quote in it is out of place. */
  brokenTo?: number;
}

export interface Header {
  separator: string;
  /** Among the lines that are not blank. */
  index: number;
  /** How many of its cells are known headers; with none, how many cells it has. */
  score: number;
}

/** A spreadsheet runs a cell that begins like a formula, but not after an apostrophe. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

const withoutGuard = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

const breaksIn = (text: string): number => text.split("\n").length - 1;

/** Stops after `most` lines that are not blank. */
function parse(text: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta: { cursor } }, parser) {
      const raw = text.slice(start, cursor);
      const cells = data.map((cell) => withoutGuard(cell.trim()));
      // Markdown rules off its header with dashes.
      const isFilled = cells.some((cell) => cell !== "" && !/^:?-{3,}:?$/.test(cell));
      if (isFilled) lines.push({ line, cells, ...(errors.length > 0 && { brokenTo: line + breaksIn(raw.trimEnd()) }) });
      [line, start] = [line + breaksIn(raw), cursor];
      if (lines.length >= most) parser.abort();
    },
  });
  return lines;
}

function linesOf(text: string, separator: string, most: number): Line[] {
  // Papa Parse takes a quote after a space for a letter.
  const quotedCell = new RegExp(`(?<=^|[${separator}]) *("[^"]*(?:""[^"]*)*")`, "gm");
  if (separator !== "\t") return parse(text.replace(quotedCell, "$1"), separator, most);
  const lines = parse(text, separator, most);
  if (!lines.some(({ brokenTo }) => brokenTo)) return lines;
  // Spreadsheets copy a cell such as `"Ace" Malone` to the clipboard as it is.
  const requoted = text.replace(/(?<=^|\t)"[^\t\n]*/gm, (cell) =>
    /^"[^"]+"[^"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
  );
  return parse(requoted, separator, most);
}

const known = (cells: readonly string[], vocabulary: Vocabulary): number =>
  cells.slice(0, MAX_IMPORT_COLUMNS).filter((cell) => ![undefined, "member"].includes(vocabulary.meaning(cell))).length;

function bestHeader(text: string, scoreOf: (line: Line, lines: Line[], index: number) => number): Header | undefined {
  const all = SEPARATORS.flatMap((separator) => {
    const lines = linesOf(text, separator, TITLE_LINES + 1);
    return lines.map((line, index) => ({ separator, index, score: scoreOf(line, lines, index) }));
  });
  return all.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}

/** The line with the most known headers. One is enough if it is that of the names. */
export const knownHeader = (text: string, vocabulary: Vocabulary): Header | undefined =>
  bestHeader(text, ({ cells }) => {
    const count = known(cells, vocabulary);
    const hasNames = count > 0 && cells.some((cell) => vocabulary.meaning(cell) === "name");
    // Of two ways to cut a line that know as much, the one that cuts it at all.
    return count > 1 || hasNames ? count + Number(cells.length > 1) / 2 : 0;
  });

/** The first of the fullest lines that has another as wide below it. */
export const likelyHeader = (text: string): Header | undefined =>
  bestHeader(text, ({ cells }, lines, index) => {
    const filled = cells.filter(Boolean).length;
    return filled > 1 && lines[index + 1]?.cells.length === cells.length ? filled : 0;
  });

function rowOf({ line, cells, brokenTo }: Line, width: number): Row {
  const extra = cells.slice(width).find(Boolean);
  const surplus = extra && phrase("POOL.Import.Problem.TooManyCells", { text: excerpt(extra) });
  const fault = brokenTo ? phrase("POOL.Import.Problem.Quote", { to: brokenTo }) : surplus;
  let below = line;
  const placed = cells.slice(0, width).map((text, header) => {
    const cell = { header, text, line: below };
    below += breaksIn(text);
    return cell;
  });
  return { line, cells: placed, faults: fault ? [{ line, what: fault }] : [] };
}

/** For a table with its headers down the side, and a column for each entry. */
function turned(lines: readonly Line[]): Pick<Grid, "headers" | "rows"> {
  const width = Math.min(MAX_IMPORT_ROWS + 2, Math.max(...lines.map(({ cells }) => cells.length)));
  const faults = lines.flatMap((line) => rowOf(line, line.cells.length).faults);
  const rows = Array.from({ length: width - 1 }, (_, index) => ({
    line: lines[0]?.line ?? 1,
    cells: lines.map(({ line, cells }, header) => ({ header, line, text: cells[index + 1] ?? "" })),
    faults,
  }));
  return {
    headers: lines.map(({ line, cells: [text = ""] }) => ({ text, line })),
    rows: rows.filter(({ cells }) => cells.some(({ text }) => text)),
  };
}

/** Reads just past the limit of rows, and no further. */
export function readRows(text: string, { separator, index }: Header, vocabulary: Vocabulary): Grid {
  const lines = linesOf(text, separator, index + 2 * MAX_IMPORT_ROWS);
  const [header = { line: 1, cells: [] }, ...body] = lines.slice(index);
  const skipped = lines.slice(0, index).map(({ line, cells }) => ({
    line,
    what: phrase("POOL.Import.Note.Title", { text: excerpt(cells.filter(Boolean).join(" ")) }),
  }));
  const side = [header, ...body].map(({ cells: [first = ""] }) => first);
  const isTurned = known(side, vocabulary) > Math.max(side.length / 2, known(header.cells, vocabulary));
  if (isTurned && side.length <= MAX_IMPORT_COLUMNS) return { ...turned([header, ...body]), skipped };
  const repeated = header.cells.join();
  const rows = body.filter(({ cells }) => cells.join() !== repeated).map((line) => rowOf(line, header.cells.length));
  return { headers: header.cells.map((cell) => ({ text: cell, line: header.line })), rows, skipped };
}

/** Tab-separated, with no cell that a spreadsheet would run. */
export const writeRows = (rows: readonly string[][]): string =>
  Papa.unparse(
    rows.map((cells) => cells.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell))),
    { delimiter: "\t", newline: "\n" },
  );
