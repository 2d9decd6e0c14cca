// What a game tells the table about days of rest, and about what may heal in them.
import type { Phrase } from "../base/index.ts";
import type { Order } from "../engine/index.ts";

/** How many days something usually takes to heal. The GM can change it. */
export interface HealingTime {
  id: string;
  /** Translated. */
  label: string;
  days: number;
}

export interface Remedy {
  label: Phrase;
  order: Order;
  /** True of one at most for each hurt. */
  isSuggested: boolean;
}

/** A harm, a loss or a condition that rest does not lift by itself. */
export interface Hurt {
  /** The same for as long as it is unchanged, so that its days of rest add up. */
  key: string;
  name: string | Phrase;
  /** Such as its tier. */
  tag?: Phrase;
  /** Its own condition for removal. */
  removal?: string;
  remedies: Remedy[];
}

export interface Convalescence {
  /** The days of rest that the hurt with this key has had, these included. */
  daysFor(key: string): number;
  hospital: boolean;
  /** By the id of a `HealingTime`. 0 is never. */
  times: Record<string, number>;
}

export interface DowntimeRules {
  /** Days as the rest window would pass them, with nothing else chosen. */
  usualDays(actor: Actor, span: { seconds: number; days: number }): Order;
  times(): HealingTime[];
  /** Translated. How the times are used. */
  timesHint(): string;
  /** The slightest first. None for the dead. */
  hurts(actor: Actor, convalescence: Convalescence): Hurt[];
}
