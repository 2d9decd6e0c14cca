// `game.system.api`. What is here is promised to macros and modules for good.
import type { Mode } from "../../../foundry/modes.ts";
import type { Tactics } from "../../../math/forecast/fight.ts";
import type { Forecast } from "../../../math/forecast/tally.ts";
import type { ImportResult } from "../import/result.ts";

/** An actor, a token, or the UUID of either. */
export type Who = Actor | TokenDocument | { actor: Actor | null } | string;

export interface ApiRollOptions {
  /** False unless given, or unless there is an `event`. */
  dialog?: boolean;
  /** A click, which opens the dialog or skips it as it would on a sheet. */
  event?: { shiftKey: boolean } | undefined;
  mode?: Mode;
}

export interface ApiFight {
  /** The usual party unless given. Whoever is listed several times stands for so many like them. */
  party?: Who | Who[];
  enemies: Who | Who[];
  fights?: number;
  seed?: number | string;
  tactics?: Tactics;
  /** The side that acts first, while no fight is under way between them. */
  first?: "party" | "enemies";
  /** Between the sides. As on the map unless given, and null puts each weapon at its usual range. */
  metres?: number | null;
  /** Cancels it. */
  signal?: AbortSignal;
}

export interface SystemApi<Rules> {
  rules: Rules;
  /** The sheet classes by name, to extend. */
  sheets: Readonly<Record<string, object>>;
  /** Rolls one of `rollables`, by id or by name. Null when cancelled. */
  roll(who: Who, what: string, options?: ApiRollOptions): Promise<ChatMessage | null>;
  rollables(who: Who): Promise<{ id: string; label: string }[]>;
  /** Rolls a chat command such as `/sd dex e5 t2`, for `actor` or else as if typed. Resolves to the first card. */
  command(line: string, options?: ApiRollOptions & { actor?: Who }): Promise<ChatMessage | null>;
  /** Deals amounts such as `{ stress: 10 }`, or heals negative ones. Resolves to the receipt. */
  apply(who: Who | Who[], amounts: Record<string, number>): Promise<ChatMessage | null>;
  /** Moves the world clock, with all the recovery that is due. Each of `days` has its night's sleep. For GMs. */
  passTime(span: { hours: number } | { days: number }): Promise<ChatMessage | null>;
  /** Rehearses a fight many times, and writes nothing. */
  forecast(fight: ApiFight): Promise<Forecast>;
  /** Undoes all that a receipt or card has applied. */
  undo(message: ChatMessage): Promise<void>;
  /** Creates or updates what rows or stat blocks describe. `type` is for rows that do not say theirs. */
  importText(text: string, options?: { type?: string }): Promise<ImportResult>;
  /** Tab-separated text that `importText` reads back. */
  exportText(documents: Iterable<Actor | Item> | Actor | Item): Promise<string>;
}

export type ApiCalls = Omit<SystemApi<unknown>, "rules" | "sheets">;
