import { anything, arrayOf, gameOf, type Parser, type Phrase, Refusal, shape, string } from "../base/index.ts";
import { setValueAt } from "./deltas.ts";

/** A named change and its input, as plain data that can be stored or sent. */
export interface Order {
  change: string;
  input: unknown;
}

export interface ActorOrder {
  actor: Actor;
  order: Order;
}

export interface ChangeContext {
  /** As it is before the change, with derived values. */
  actor: Actor;
  /** An id for a new list entry; the same ids come out if the change is run again. */
  newId(): string;
  /** Adds a word to one of the data's lists. It stays until every change that caused it is undone. */
  cause(list: string, word: string): void;
  /** Notes that the entry `id` came of a number reaching `line`. It outlives Undo if later changes reach that too. */
  crossed(path: string[], line: number, id: string): void;
  /** What the user called the result when applying it, or `""`. */
  name: string;
}

interface ChangeSpec<D, I> {
  /** `<game>.<name>` */
  id: string;
  parse: Parser<I>;
  /** Who may ask for it besides a GM. By default, the actor's owners. */
  allowed?(user: User, actor: Actor, input: I): boolean;
  /**
   * Edits a copy of the actor's stored `system`, and says what happened. The table finds the difference, writes it in
   * one update and can undo it. It also runs for previews, so it must touch nothing else.
   */
  mutate(data: D, input: I, context: ChangeContext): Phrase[];
}

export interface Change<D, I> extends ChangeSpec<D, I> {
  order(input: I): Order;
}

export type AnyChange = ChangeSpec<object, unknown>;

export function defineChange<D extends object, I>(spec: ChangeSpec<D, I>): Change<D, I> {
  return { ...spec, order: (input) => ({ change: spec.id, input }) };
}

/** For `allowed`. */
export const gmOnly = (): boolean => false;

/** A sheet's edit inside a list. Lists are written whole, so it takes its turn with blows that land meanwhile. */
export const setField = defineChange<object, { path: string[]; value: unknown }>({
  id: "table.setField",
  parse: shape({ path: arrayOf(string(), 10), value: anything }),
  mutate(data, { path, value }) {
    if (!setValueAt(data, path, value)) throw new Refusal("POOL.Refusal.Gone");
    return [];
  },
});

export interface TurnEvent {
  /** The actor's own turn starts or ends, or it enters or leaves a started fight. */
  phase: "start" | "end" | "enterFight" | "leaveFight";
  round: number;
}

/** A game's changes, and the order that each event at the table calls for, if any. */
export interface GameChanges {
  all: readonly AnyChange[];
  /** A status was toggled on a token. */
  forStatus(id: string, active: boolean): Order | null;
  /** Something was typed into a token bar. `by` is how far the bar's value should move, without limit. */
  forBar(bar: string, by: number): Order | null;
  /** Asked once per round and phase, however often the tracker is wound back. */
  forTurn(actor: Actor, event: TurnEvent): Order | null;
  /** The world clock reads `now`. Null unless something is due, since an order means a write. */
  forClock(actor: Actor, now: number): Order | null;
  /** A pip in the tracker was clicked: spend this many actions, or refund them if negative. */
  forActions?(spent: number): Order;
  /** An item that an actor never holds, such as a harm: giving it is this order, under a receipt with this title. */
  forPreset?(item: Item): { order: Order; title: Phrase } | null;
}

const changesByGame = new Map<string, GameChanges>();

export function registerChanges(gameId: string, changes: GameChanges): void {
  changesByGame.set(gameId, changes);
}

export const changesOf = (document: Actor | Item | null | undefined): GameChanges | undefined =>
  changesByGame.get(gameOf(document)?.id ?? "");
