// What a game supplies so that its items can be used.
import type { Amounts } from "../engine/index.ts";
import type { RollOptions } from "./pipeline.ts";
import type { Ask } from "./request-rules.ts";

/** What an item does to one creature. Positive amounts hurt. */
export interface UseEffect {
  amounts: Amounts;
  gives: string;
  ends: string;
  status: string;
  harm: string;
}

export interface UseRules {
  /**
   * How the game rolls this item anyway, if it does. A `check` only passes or fails, as a skill does. An `action`
   * also has results of its own, as an attack does.
   */
  ownRoll(item: Item): "" | "check" | "action";
  /** The amounts that the item's own roll already takes, which its use must not take again. */
  ownCosts?(item: Item): string[];
  /** The input of the game's `forUse`. Null for a cost that comes to nothing. */
  cost(item: Item, amounts: Amounts): object | null;
  /** Throws a Refusal, such as for a name that the library lacks. */
  effect(item: Item, effect: UseEffect): object;
  /** The names that an item may give. */
  library?(): Record<"status" | "harm", string[]>;
  /** Rolls the item's check. `options.use` says what it is for. */
  roll(actor: Actor, ask: Ask, options: RollOptions): Promise<ChatMessage | null>;
}
