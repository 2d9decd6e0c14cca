// What a game supplies so that its fights can be rehearsed. Texts are translated.
import type { Contender } from "../../math/forecast/contender.ts";
import type { Spend, Supplies } from "../../math/forecast/supplies.ts";
import type { Amounts } from "../engine/index.ts";

/** What one roll with some items takes, and how much there is of it. */
export interface Upkeep {
  supplies: Supplies;
  spends: Spend[];
  /** For each item that costs its user anything. */
  costs: Amounts[];
}

export interface Staging {
  /** Between the two sides. Null puts each weapon at its usual range. */
  metres: number | null;
  upkeepOf(items: readonly (Item | undefined)[]): Promise<Upkeep>;
}

export interface Enlisted {
  contender: Contender;
  hasAttack: boolean;
}

/** It holds the world's rules as they were when it was made. Only those that it enlisted can meet. */
export interface ForecastRules {
  /** The actor as it is now. */
  enlist(actor: Actor, staging: Staging): Promise<Enlisted>;
  woundLabel(kind: string): string;
  /** The game's own tactics, and what it leaves out. */
  notes: string[];
}
