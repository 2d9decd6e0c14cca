export interface ImportResult {
  created: (Actor | Item)[];
  updated: (Actor | Item)[];
  /** One for each line that was not taken, or that heads a column that was not. */
  problems: { line: number; message: string }[];
  /** What was taken, but may surprise. */
  notes: { line: number; message: string }[];
}
