// What text is read into, before any cell has a meaning.
import type { Phrase } from "../../../base/index.ts";

export const MAX_IMPORT_ROWS = 2000;
export const MAX_IMPORT_MEGABYTES = 2;
export const MAX_IMPORT_COLUMNS = 200;

export interface Cell {
  /** Its place among the headers. */
  header: number;
  text: string;
  line: number;
}

export interface Remark {
  line: number;
  what: Phrase;
}

export interface Row {
  line: number;
  cells: Cell[];
  /** Why it cannot be taken. */
  faults: Remark[];
}

export interface Grid {
  headers: { text: string; line: number }[];
  rows: Row[];
  /** Lines that hold no data, such as a title. */
  skipped: Remark[];
}

/** The headers that are known. */
export interface Vocabulary {
  /** The header of the column of names. */
  name: string;
  /** A `member` names one of a list, such as a skill. */
  meaning(header: string): "name" | "value" | "list" | "prose" | "member" | undefined;
}

/** Enough of some text for a message to quote. */
export const excerpt = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);
