// What a healing card stores.
import { HOURS_PER_DAY, secondsIn } from "../../../math/numbers.ts";
import type { Phrase } from "../../base/index.ts";
import type { Effect } from "../../cards/index.ts";
import type { Hurt } from "../../rolls/index.ts";

export const HEALING_CARD = "healing";

export interface HurtLine extends Omit<Hurt, "remedies"> {
  /** A UUID. */
  actor: string;
  /** The days of rest that it has had, those of earlier cards included. */
  rested: number;
  remedies: (Effect & { label: Phrase; isSuggested: boolean })[];
}

export interface Healing {
  game: string;
  /** The id of the rest's receipt. */
  receipt: string;
  /** How long the rest was. */
  span: Phrase;
  seconds: number;
  lines: HurtLine[];
  /** How many more hurts there were than a card lists. */
  unlisted: number;
}

export const wholeDays = (seconds: number): number => Math.floor(seconds / secondsIn(HOURS_PER_DAY));
