// Short stat blocks: a name on its own line, then `Label: value` lines and runs such as `Str 5, Dex 4`.
import { nameKey, plainTyping } from "../../../../math/names.ts";
import { phrase } from "../../../base/index.ts";
import { excerpt, type Grid, MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS, type Row, type Vocabulary } from "./grid.ts";
import { piecesOf, splitLabel, withoutBullet } from "./lists.ts";

interface Field {
  label: string;
  text: string;
}

interface Line {
  line: number;
  text: string;
  isBullet: boolean;
  followsGap: boolean;
  /** Empty for a line of plain words. */
  fields: Field[];
}

const LONGEST_RUN = 400;

const withoutSeparator = (piece: string): string => piece.trim().replace(/[,;|\t]$/, "");

/** `Str 5 Dex 4` or `Int: X`, if that is all there is. */
function pairsIn(piece: string): Field[] {
  if (piece.length > LONGEST_RUN) return [];
  const text = plainTyping(withoutSeparator(piece));
  const pairs = [
    ...text.matchAll(/(\p{L}[^\d:=]{0,40}?)(?: ?[:=] ?| )([+-]?\d(?:[\d.,]*\d)?|[Xx])\.?(?: \/)?(?: |$)/guy),
  ];
  const isAll = pairs.map(([whole]) => whole).join("") === text;
  return isAll ? pairs.map(([, label = "", number = ""]) => ({ label, text: number })) : [];
}

function fieldsIn(text: string, vocabulary: Vocabulary): Field[] {
  const isKnown = ({ label }: Field): boolean => vocabulary.meaning(label) !== undefined;
  const fields: Field[] = [];
  for (const piece of piecesOf(text, ",;|\t")) {
    const last = fields.at(-1);
    const open = last && vocabulary.meaning(last.label);
    const [label = "", value = ""] = splitLabel(piece.trimStart()) ?? [];
    const meaning = vocabulary.meaning(label);
    const pairs = open === "list" || open === "prose" ? [] : pairsIn(piece);
    const startsField = open !== "prose" && meaning !== undefined && !(open === "list" && meaning === "member");
    // A run may name what is unknown, such as `Luck 3`, beside what is known.
    const isRun = pairs.some(isKnown) || (pairs.length > 0 && (last ? /\d/.test(last.text) : piece !== text));
    if (isRun && (meaning === undefined || meaning === "value" || meaning === "member")) fields.push(...pairs);
    else if (startsField || (!last && label)) fields.push({ label, text: value });
    else if (last) last.text += piece;
    else return [];
  }
  const [first] = fields;
  // Such as `Stats: Str 5, Dex 4`.
  const inner = first && !isKnown(first) ? pairsIn(first.text) : [];
  if (inner.some(isKnown)) fields.splice(0, 1, ...inner);
  if (!fields.some(isKnown) && !splitLabel(text)) return [];
  const isProse = ({ label }: Field): boolean => vocabulary.meaning(label) === "prose";
  return fields.map((field) => (isProse(field) ? field : { ...field, text: withoutSeparator(field.text) }));
}

/** Without Markdown's headings, bold and rules. */
const plainLine = (line: string): string =>
  line
    .trim()
    .replace(/^#+ |^[-=_*]{3,}$/, "")
    .replace(/^([-*] )?\*\*([^*]{1,200})\*\*/, "$1$2");

function* linesOf(text: string, vocabulary: Vocabulary): Generator<Line, undefined> {
  let followsGap = true;
  for (const [index, raw] of text.split("\n").entries()) {
    const plain = plainLine(raw);
    const words = withoutBullet(plain);
    if (words)
      yield {
        line: index + 1,
        text: words,
        isBullet: words !== plain,
        followsGap,
        fields: fieldsIn(words, vocabulary),
      };
    followsGap = words === "";
  }
}

/** Gathers lines into rows. */
class Blocks {
  readonly grid: Grid = { headers: [], rows: [], skipped: [] };
  readonly #places = new Map<string, number>();
  readonly #vocabulary: Vocabulary;
  /** The headers that the last row has. */
  readonly #filled = new Set<number | undefined>();

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  #start(line: number): Row {
    const row = { line, cells: [], faults: [] };
    this.grid.rows.push(row);
    this.#filled.clear();
    return row;
  }

  #has({ label }: Field): boolean {
    return this.#filled.has(this.#places.get(nameKey(label)));
  }

  #add({ label, text }: Field, line: number): void {
    const { headers, rows } = this.grid;
    const header = this.#places.get(nameKey(label)) ?? headers.push({ text: label, line }) - 1;
    this.#places.set(nameKey(label), header);
    (rows.at(-1) ?? this.#start(line)).cells.push({ header, text, line });
    this.#filled.add(header);
  }

  /** Whether the line goes on with the last one: more prose, or more of a list. */
  #continues({ text, isBullet, followsGap, fields }: Line, next: Line | undefined): boolean {
    const cell = this.grid.rows.at(-1)?.cells.at(-1);
    if (!cell || followsGap) return false;
    const meanings = fields.map(({ label }) => this.#vocabulary.meaning(label));
    const open = this.#vocabulary.meaning(this.grid.headers[cell.header]?.text ?? "");
    const isOwn = meanings.some((meaning) => meaning !== undefined && (open !== "list" || meaning !== "member"));
    if (isOwn || (fields.length === 0 && this.#isNextBlock(next))) return false;
    const isListed = open === "list" && (isBullet || cell.text === "" || cell.text.includes("\n"));
    if (open === "prose" || isListed) cell.text += `\n${text}`;
    return open === "prose" || isListed;
  }

  /** With no blank line between two blocks, the second shows by saying something again. */
  #isNextBlock(next: Line | undefined): boolean {
    return next?.fields.some((field) => this.#has(field)) ?? false;
  }

  read(current: Line, next: Line | undefined): void {
    if (this.#continues(current, next)) return;
    const { line, text, followsGap, fields } = current;
    const row = this.grid.rows.at(-1);
    const isNamed = fields.some(({ label }) => this.#vocabulary.meaning(label) === "name");
    // `Unit 7: Reaper` above a block is its name.
    const isHeading = followsGap && !fields.some(({ label }) => this.#vocabulary.meaning(label));
    const isName =
      fields.length === 0 ? followsGap || this.#isNextBlock(next) : isHeading && (!row || this.#isNextBlock(next));
    if (isName || isNamed) this.#start(line);
    if (isName) this.#add({ label: this.#vocabulary.name, text: text.replace(/:$/, "") }, line);
    else if (fields.length > 0) for (const field of fields) this.#add(field, line);
    else row?.faults.push({ line, what: phrase("POOL.Import.Problem.Line", { text: excerpt(text) }) });
  }
}

/** A line by itself is a title at the top, and anywhere else is not understood. */
function setLoneLinesApart(grid: Grid, vocabulary: Vocabulary): void {
  const isLone = ({ cells, faults }: Row): boolean =>
    faults.length === 0 && cells.every(({ header }) => vocabulary.meaning(grid.headers[header]?.text ?? "") === "name");
  const textOf = ({ cells }: Row): { text: string } => ({ text: excerpt(cells[0]?.text ?? "") });
  const firstBlock = grid.rows.findIndex((row) => !isLone(row));
  for (const title of grid.rows.splice(0, firstBlock))
    grid.skipped.push({ line: title.line, what: phrase("POOL.Import.Note.Title", textOf(title)) });
  for (const row of grid.rows.filter(isLone))
    row.faults.push({ line: row.line, what: phrase("POOL.Import.Problem.Lone", textOf(row)) });
}

/** Reads just past the limits of rows and columns, and no further. */
export function readBlocks(text: string, vocabulary: Vocabulary): Grid {
  const blocks = new Blocks(vocabulary);
  const { grid } = blocks;
  const lines = linesOf(text, vocabulary);
  let current = lines.next().value;
  while (current && grid.rows.length < 2 * MAX_IMPORT_ROWS && grid.headers.length <= MAX_IMPORT_COLUMNS) {
    const next = lines.next().value;
    blocks.read(current, next);
    current = next;
  }
  if (!current) setLoneLinesApart(grid, vocabulary);
  return grid;
}
