// What a game puts on paper. All of its texts are translated, and all are plain text.

export interface PaperOptions {
  /** Nothing of the actor is printed, and there are more lines to write on. */
  blank: boolean;
  /** No player will hold this copy, so it may show what is kept from them. */
  isForGm: boolean;
}

/** A framed figure, with room to write a new one. */
export interface PaperBox {
  label: string;
  value?: string;
  note?: string;
  /** It is twice as wide as its neighbours. */
  isWide?: boolean;
}

export interface PaperTick {
  label: string;
  on: boolean;
}

/** Something that an actor has. With no name it is a line to write on. */
export interface PaperEntry {
  name?: string;
  facts?: string[];
  /** Its description is printed too. */
  item?: Item;
  /** Rows of boxes to cross off, such as uses. */
  tallies?: { label: string; marks: boolean[] }[];
  /** What is needed to roll it, in large type. */
  figures?: PaperBox[];
  /** Lines under the figures. */
  details?: string[];
  /** A table beside the above. */
  rows?: string[][];
  /** Under all of it. */
  note?: string;
}

/** Its parts are drawn in this order. A table of the GM screen's reference is one too. */
export interface PaperSection {
  title?: string;
  paragraphs?: string[];
  boxes?: PaperBox[][];
  /** In groups, each kept on one line where it fits. */
  ticks?: PaperTick[][];
  columns?: string[];
  rows?: (string | number)[][];
  entries?: PaperEntry[];
  note?: string;
}

export interface Paper {
  /** Across the page. */
  head: PaperSection[];
  /** In two columns, which the actor's notes follow. */
  body: PaperSection[];
  /** The rules, kept together on one page. They name no actor. */
  reference: PaperSection[];
}
