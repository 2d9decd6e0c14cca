// What a game tells the table about points: what a character has paid for, and what more they could buy.
import type { Phrase } from "../base/index.ts";
import type { Award, Inheritance, Order } from "../engine/index.ts";

/** One thing on a sheet that points pay for. */
export interface Holding {
  /** The same for as long as it is on the sheet. */
  id: string;
  name: string;
  /** How far it is bought, such as 3 or "Expert". */
  rank: Phrase | number | string;
  /** All that it has cost, before any `rate`. */
  points: number;
}

/** What a purchase did to an item. A card takes that back, since no ledger holds items. */
export interface BoughtItem {
  item: Item | undefined;
  /** The number in its `system` that went up, or null if the item is new. */
  raised: { field: string; from: number; to: number } | null;
}

/** One step that a character could buy. Texts are translated. */
export interface Offer {
  id: string;
  label: string;
  cost: number;
  /** Something new takes a name, of which this is an example. */
  nameExample?: string;
  /** The rules that it would break, besides overspending. */
  warnings?(): string[];
  /** A change to the actor itself posts its own receipt under `title`, and resolves to null. */
  buy(title: Phrase): Promise<BoughtItem | null>;
}

/** The language keys of a window that spends points, and of its card. */
export interface SpendingWords {
  title: string;
  hint: string;
  /** Gets `left`. */
  left: string;
  what: string;
  story: string;
  storyExample: string;
  card: string;
  /** Gets `story`. */
  cardWithStory: string;
}

export interface GrowthRules {
  /** All that is unspent, and less than none if overspent. Null where no points are counted. */
  pointsLeft(actor: Actor): number | null;
  holdings(actor: Actor): Holding[];
  /** What each of a holding's points costs today, in a game whose prices can change. */
  rate?(id: string): number;
  /** `name` is what a new thing would be called. */
  offers(actor: Actor, name: string): Offer[];
  award: {
    order(award: Award): Order;
    /** Language keys. `cardWithReason` gets `reason`. */
    words: Record<"hint" | "card" | "cardWithReason", string>;
  };
  takeOver(inheritance: Inheritance): Order;
  /** In a game where saved starting points are revealed in play. `pointsLeft` includes them. */
  talents?: { pointsHidden(actor: Actor): number; words: SpendingWords };
  /** The GM's window for what new characters start with. `label` is a language key. */
  start: { label: string; open(): Promise<unknown> };
}
