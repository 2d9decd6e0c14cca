// What a game tells the party view of its characters. Texts are translated.

/** What one character has in a row. */
export interface PartyCell {
  text: string;
  /** Smaller words beside it. */
  note?: string;
  /** The highest in a row is marked as the best. */
  score?: number;
}

export interface PartyRow {
  label: string;
  /** Null for a character who has nothing of the kind. */
  cellOf(actor: Actor): PartyCell | null;
}

export interface PartySection {
  title: string;
  hint?: string;
  /** Who is shown a character's cells: all who see the character, those who may read their sheet, or the GM. */
  readers: "party" | "sheet" | "gm";
  /** Given only the characters whose cells are shown, so that a row's label gives nothing away. */
  rowsFor(actors: readonly Actor[]): PartyRow[];
}

export const listCell = (names: readonly string[]): PartyCell | null =>
  names.length > 0 ? { text: names.join(", ") } : null;
