// What a game supplies so that its actors and items can be pasted in and written out. Labels are translated.
import type { Stored } from "../engine/index.ts";

/** An actor or an item as plain data, which a row is read into. */
export interface Sketch<D = Stored> {
  _id: string;
  name: string;
  type: string;
  /** Blank for the usual one. */
  img: string;
  system: D;
  flags: Stored;
  /** Empty for an item. */
  items: Sketch[];
}

export interface LibraryEntry {
  uuid: string;
  name: string;
  type: string;
  /** For an actor to have. */
  copy(): Sketch;
}

/** All that a column knows of the world. */
export interface Lookup {
  /** Of the first type that has the name. */
  find(types: readonly string[], name: string): LibraryEntry | undefined;
  byUuid(uuid: string): LibraryEntry | undefined;
  /** The known name that a mistyped one may stand for. */
  nearest(types: readonly string[], name: string): string | undefined;
  blank(type: string, name: string): Sketch;
  layout(type: string): Layout;
}

export interface CellReader extends Lookup {
  /** Tells of something that was understood, but may surprise. */
  note(message: string): void;
  /** Counts a member as named by the list that is being read. */
  listed(key: string): void;
}

export interface Heading {
  id: string;
  label: string;
  /** Short forms, and what else people call it. */
  aliases: readonly string[];
  /** The language key of its label, if it has one, which gives the label in other languages. */
  key?: string;
}

/** What a list holds, so that the next paste can take away what it no longer names. */
export interface Members<D> {
  held(sketch: Sketch<D>): { key: string; name: string }[];
  drop(sketch: Sketch<D>, key: string): void;
}

export interface Column<D = Stored> extends Heading {
  /** The cell is trimmed, and not empty. Throws a Refusal. */
  read(cell: string, sketch: Sketch<D>, reader: CellReader): void;
  write(sketch: Sketch<D>, lookup: Lookup): string;
  /** Without it, an empty cell changes nothing. */
  readEmpty?(sketch: Sketch<D>): void;
  /** Commas belong to such a cell. Several columns can feed one list. */
  shape?: "prose" | "list";
  members?: Members<D>;
  /** A header that names one member, such as a skill with a column of its own. */
  isMember?(header: string, lookup: Lookup): boolean;
  /** The members that a mistyped header may stand for. */
  membersLike?(header: string, lookup: Lookup): string[];
}

/** One type of actor or item. */
export interface Layout<D = Stored> {
  type: string;
  /** In the order in which they are read and written. */
  columns: Column<D>[];
  /** The start of a language key, which a column's id ends. Those that have one make up the template. */
  examples: string;
  /** A column that tells two entries of one name apart. */
  variant?: string;
  /** For one that is new, before its row is read. */
  begin?(sketch: Sketch<D>): void;
}
