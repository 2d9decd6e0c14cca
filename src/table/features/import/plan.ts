// What a paste would do. Nothing here writes, or reads the world but through what it is given.
import { documentNameOf } from "../../../foundry/schemas.ts";
import { isSameName } from "../../../math/names.ts";
import { Refusal, say, t, unlessRefused, playedGames } from "../../base/index.ts";
import { isSame } from "../../engine/index.ts";
import type { Layout, Sketch } from "../../rolls/index.ts";
import { type Catalogue, remembering } from "./catalogue.ts";
import { NAME } from "./columns/common.ts";
import { findOption, readOption, withHint } from "./columns/values.ts";
import {
  type Assigned,
  headerKey,
  headerLabel,
  LEFT_OUT,
  type Meaning,
  meaningsOf,
  sheetTypeHeading,
  typeOptions,
} from "./headers.ts";
import { entryKey, type Named, pairUp } from "./matching.ts";
import { cellsOf, type Finding, type RowCells, RowReader } from "./row.ts";
import { type Grid, MAX_IMPORT_COLUMNS, type Remark, type Row } from "./text/grid.ts";
import { nearestName } from "./text/nearest.ts";

/** One of the world's actors or items. */
export interface Held {
  name: string;
  isOwned: boolean;
  sketch(): Sketch;
}

export interface Paste {
  grid: Grid;
  /** For rows that do not say theirs. */
  type: string | undefined;
  assigned: Assigned;
  /** Lists also take away what was added on the sheet. */
  isExact: boolean;
  /** The sheet that it is pasted into, which its one row changes whatever its name. */
  target?: Held | undefined;
  held(type: string): Held[];
  mayCreate(type: string): boolean;
}

export interface Step {
  line: number;
  /** Null for a new one. */
  before: Sketch | null;
  after: Sketch;
  /** What was understood, but may surprise. */
  notes: Finding[];
}

/** What was last listed is noted in flags, and is no change to tell of. */
export const isChange = ({ before, after }: Step): boolean =>
  !isSame({ ...before, flags: {} }, { ...after, flags: {} });

export interface Plan {
  steps: Step[];
  problems: Finding[];
  /** Lines that hold no data. */
  skipped: Finding[];
  /** Rows that are not taken. */
  refused: number;
  hasKept: boolean;
  /** The headers with something under them, each with the id of its column, `LEFT_OUT`, or `""` when unknown. */
  headers: { index: number; column: string }[];
}

interface Entry extends Named {
  row: Row;
  cells: RowCells;
}

const findingOf = ({ line, what }: Remark): Finding => ({ line, column: "", message: say(what) });

class Planner {
  readonly plan: Plan;
  readonly #paste: Paste;
  readonly #catalogue: Catalogue;
  readonly #meanings: (type: string) => (Meaning | undefined)[];
  readonly #typeHeader: number;

  constructor(paste: Paste, catalogue: Catalogue) {
    const { grid, assigned } = paste;
    this.#paste = paste;
    this.#catalogue = catalogue;
    this.#meanings = remembering((type) => meaningsOf(grid, catalogue.layout(type), assigned, catalogue));
    this.#typeHeader = grid.headers
      .slice(0, MAX_IMPORT_COLUMNS)
      .findIndex(({ text }) => text && findOption(text, [sheetTypeHeading()]));
    this.plan = {
      steps: [],
      refused: 0,
      hasKept: false,
      headers: [],
      problems: [],
      skipped: grid.skipped.map(findingOf),
    };
  }

  #refuse(problems: readonly Finding[]): void {
    this.plan.refused += 1;
    for (const problem of problems) this.plan.problems.push(problem);
  }

  /** Without those that cannot be read at all. */
  #rowsByType(): Map<string, Row[]> {
    const { grid, type, target, assigned } = this.#paste;
    const options = typeOptions(this.#catalogue.layouts);
    const played = options.filter(({ id }) => playedGames().some(({ actors, items }) => id in actors || id in items));
    const typeNamed = remembering((text) =>
      unlessRefused(() => (findOption(text, options) ?? readOption(text, played)).id),
    );
    const isIgnored = target !== undefined || assigned[headerKey(grid, this.#typeHeader)] === LEFT_OUT;
    const typed = grid.rows.flatMap((row) => {
      const said = isIgnored ? "" : row.cells.find(({ header }) => header === this.#typeHeader)?.text;
      const own = said ? typeNamed(said) : this.#catalogue.layout(type ?? "").type;
      if (row.faults.length > 0) this.#refuse(row.faults.map(findingOf));
      else if (own instanceof Refusal)
        this.#refuse([{ line: row.line, column: sheetTypeHeading().label, message: own.message }]);
      else return { row, type: own };
      return [];
    });
    return new Map([...Map.groupBy(typed, (one) => one.type)].map(([key, all]) => [key, all.map(({ row }) => row)]));
  }

  /** A header is unknown if a row has something under it that the row's type has no column for. */
  #checkHeaders(rowsByType: ReadonlyMap<string, Row[]>): void {
    const { grid, assigned } = this.#paste;
    const used = new Map<number, { column: string; type: string }>();
    for (const [type, rows] of rowsByType)
      for (const { header, text } of rows.flatMap(({ cells }) => cells))
        if (text && header !== this.#typeHeader && used.get(header)?.column !== "")
          used.set(header, { column: this.#meanings(type)[header]?.column.id ?? "", type });
    for (const [index, { column, type }] of [...used].sort(([a], [b]) => a - b)) {
      const isLeftOut = assigned[headerKey(grid, index)] === LEFT_OUT;
      this.plan.headers.push({ index, column: isLeftOut ? LEFT_OUT : column });
      if (column || isLeftOut) continue;
      const { text = "", line = 1 } = grid.headers[index] ?? {};
      const nearest = nearestName(
        text,
        this.#catalogue
          .layout(type)
          .columns.flatMap((one) => [one.label, ...(one.membersLike?.(text, this.#catalogue) ?? [])]),
      );
      const message = withHint(t("POOL.Import.Problem.Column"), text ? nearest : undefined);
      this.plan.problems.push({ line, column: headerLabel(grid, index), message });
    }
  }

  #entryOf(row: Row, layout: Layout): Entry {
    const cells = cellsOf(row, this.#paste.grid, this.#meanings(layout.type));
    const textOf = (id?: string): string => [...cells].find(([column]) => column.id === id)?.[1].text ?? "";
    return { row, cells, name: textOf(NAME).replace(/\s+/g, " "), variant: entryKey(textOf(layout.variant)) };
  }

  /** That a new item takes the place of a compendium's. Harms of one name can stand side by side. */
  #hiding(name: string, { type, variant }: Layout, line: number): Finding[] {
    const entry = variant || documentNameOf(type) === "Actor" ? undefined : this.#catalogue.find([type], name);
    if (!entry?.uuid.startsWith("Compendium.") || !isSameName(entry.name, name)) return [];
    return [{ line, column: "", message: t("POOL.Import.Note.Hides", { name: entry.name }) }];
  }

  #read({ row: { line }, cells, name }: Entry, layout: Layout, held: Held | undefined, notes: Finding[] = []): void {
    const before = held?.sketch() ?? null;
    const after = before ? structuredClone(before) : this.#catalogue.blank(layout.type, name);
    if (!before) layout.begin?.(after);
    const hidden = before ? [] : this.#hiding(name, layout, line);
    const reader = new RowReader(after, cells);
    reader.read(layout, this.#catalogue, {
      isExact: this.#paste.isExact,
      renames: held !== undefined && held === this.#paste.target,
    });
    if (reader.problems.length > 0) return this.#refuse(reader.problems);
    this.plan.steps.push({ line, before, after, notes: [...notes, ...hidden, ...reader.notes] });
    this.plan.hasKept ||= reader.hasKept;
    if (documentNameOf(layout.type) === "Item") this.#catalogue.expect(after);
  }

  /** `first` is the line of an earlier row of its name. */
  #objection({ name }: Entry, type: string, held: Held | undefined, first: number | undefined): string | false {
    if (!name) return t("POOL.Import.Problem.NoName");
    if (held) return !held.isOwned && t("POOL.Import.Problem.NotYours", { name: held.name });
    if (first !== undefined) return t("POOL.Import.Problem.Twin", { name, line: first });
    return !this.#paste.mayCreate(type) && t("POOL.Import.Problem.MayNotCreate", { name });
  }

  #planRows(entries: readonly Entry[], layout: Layout): void {
    const variant = layout.columns.find(({ id }) => id === layout.variant);
    const world = this.#paste.held(layout.type).map((held) => ({
      ...held,
      variant: variant ? entryKey(variant.write(held.sketch(), this.#catalogue)) : "",
    }));
    const pairs = pairUp(entries, world);
    const paired = new Set(pairs.values());
    const spare = new Set(world.flatMap((held) => (paired.has(held) ? [] : `${held.variant} ${entryKey(held.name)}`)));
    const firstLines = new Map<string, number>();
    const keyOf = (entry: Entry): string => `${entry.variant} ${entryKey(entry.name)}`;
    for (const entry of pairs.keys()) if (!firstLines.has(keyOf(entry))) firstLines.set(keyOf(entry), entry.row.line);
    for (const entry of entries) {
      const [key, { line }, held] = [keyOf(entry), entry.row, pairs.get(entry)];
      const message = this.#objection(entry, layout.type, held, firstLines.get(key));
      const several = spare.has(key)
        ? [{ line, column: "", message: t("POOL.Import.Note.Several", { name: entry.name }) }]
        : [];
      if (message) this.#refuse([{ line, column: "", message }]);
      else this.#read(entry, layout, held, several);
      if (!firstLines.has(key)) firstLines.set(key, line);
    }
  }

  /** A whole party's table can be pasted into a sheet, which takes the row with its name. */
  #planTarget(entries: readonly Entry[], layout: Layout, target: Held): void {
    const isOnly = this.#paste.grid.rows.length === 1;
    const own = isOnly ? entries[0] : entries.find(({ name }) => entryKey(name) === entryKey(target.name));
    for (const entry of entries) {
      if (entry === own) this.#read(entry, layout, target);
      else
        this.#refuse([
          { line: entry.row.line, column: "", message: t("POOL.Import.Problem.Another", { name: target.name }) },
        ]);
    }
  }

  run(): Plan {
    const { target } = this.#paste;
    const rowsByType = this.#rowsByType();
    this.#checkHeaders(rowsByType);
    for (const layout of this.#catalogue.layouts) {
      const entries = rowsByType.get(layout.type)?.map((row) => this.#entryOf(row, layout));
      if (entries && target) this.#planTarget(entries, layout, target);
      else if (entries) this.#planRows(entries, layout);
    }
    for (const list of [this.plan.steps, this.plan.problems]) list.sort((a, b) => a.line - b.line);
    return this.plan;
  }
}

export const planPaste = (paste: Paste, catalogue: Catalogue): Plan => new Planner(paste, catalogue).run();
