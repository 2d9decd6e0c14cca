import { isOwnedBy } from "../../foundry/documents.ts";
import {
  anything,
  arrayOf,
  gameOf,
  idFrom,
  namesOf,
  type Parser,
  type Phrase,
  Refusal,
  shape,
  string,
} from "../base/index.ts";
import { setValueAt, type Stored } from "./paths.ts";
import { markIn, shiftTimes } from "./stored.ts";

/** A named change and its input, as plain data that can be stored or sent. */
export interface Order {
  change: string;
  input: unknown;
}

export interface ActorOrder {
  actor: Actor;
  order: Order;
}

/** When something happens to an actor. A change reads this and never the world, since Undo may play it again later. */
export interface Moment {
  /** The world time. */
  now: number;
  fighting: boolean;
}

export interface ChangeContext extends Moment {
  /** As it is before the change, with derived values. */
  actor: Actor;
  /** An id for a new list entry; the same ids come out if the change is run again. */
  newId(): string;
  /** What the user called the result when applying it, or `""`. */
  name: string;
  /** What the game's `lookUp` gave when the step was first played. */
  found: object | undefined;
}

interface ChangeSpec<D, I> {
  /** `<game>.<name>` */
  id: string;
  parse: Parser<I>;
  /** The members of the input that are world times. They move when an earlier span of time is undone. */
  times?: readonly string[];
  /** Who may ask for it besides a GM. By default, the actor's owners. */
  allowed?(user: User, actor: Actor, input: I): boolean;
  /**
   * Edits a copy of the actor's stored `system`, and says what happened. The table writes it in one update.
   * It also runs for previews and again for Undo, so it must touch nothing else.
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

const MAX_FIELD_LENGTH = 20_000;

/** A sheet's edit inside a list. Lists are written whole, so it takes its turn with blows that land meanwhile. */
export const setField = defineChange<object, { path: string[]; value: unknown }>({
  id: "table.setField",
  parse: shape({ path: arrayOf(string(), 10), value: anything }),
  mutate(data, { path, value }) {
    if (JSON.stringify(value ?? null).length > MAX_FIELD_LENGTH)
      throw new Refusal("POOL.Refusal.TooLong", { max: MAX_FIELD_LENGTH });
    if (!setValueAt(data, path, value)) throw new Refusal("POOL.Refusal.Gone");
    return [];
  },
});

/** For an actor whose times are of a calendar that has since been corrected. */
export const countFromNow = defineChange<Stored, object>({
  id: "table.countFromNow",
  parse: shape({}),
  allowed: gmOnly,
  mutate(data, _input, { actor, now }) {
    shiftTimes(actor, data, Math.min(0, now - markIn(actor, data)));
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
  /** Asked once per round and phase. It must not depend on how the actor stands, which an Undo may change. */
  forTurn(event: TurnEvent): Order | null;
  /** Brings an actor up to this moment. It runs before every other change. */
  forClock(moment: Moment): Order;
  /** Whether `forClock` would do more than note the time, and so is worth a write. */
  isDue(actor: Actor, now: number): boolean;
  /**
   * Copies from the world what a new step may need, such as a library's entries. With no `order` only the clock goes
   * on. The copy stays with the step, so that Undo plays it again with the same.
   */
  lookUp?(data: object, order?: Order, name?: string): object | undefined;
  /** A pip in the tracker was clicked: spend this many actions, or refund them if negative. */
  forActions?(spent: number): Order;
  /** A token has moved this far in its own turn. Null, whatever the distance, while this table does not count moves. */
  forMove?(actor: Actor, metres: number): Order | null;
  /** What using an item costs or does, given the input that the game's `UseRules` made. */
  forUse?(input: object): Order;
  /** An item that an actor never holds, such as a harm: giving it is this order, under a receipt with this title. */
  forPreset?(item: Item): { order: Order; title: Phrase } | null;
}

const changesByGame = new Map<string, GameChanges>();

export function registerChanges(gameId: string, changes: GameChanges): void {
  changesByGame.set(gameId, changes);
}

export const changesIn = (gameId: string): GameChanges | undefined => changesByGame.get(gameId);

export const changesOf = (document: Actor | Item | null | undefined): GameChanges | undefined =>
  changesIn(gameOf(document)?.id ?? "");

export function changeFor(actor: Actor, order: Order): AnyChange {
  const change = [setField, countFromNow, ...(changesOf(actor)?.all ?? [])].find(({ id }) => id === order.change);
  if (!change) throw new Refusal("POOL.Refusal.WrongGame", namesOf(actor));
  return change;
}

export function mayOrder(user: User, actor: Actor, order: Order): boolean {
  const change = changeFor(actor, order);
  const input = change.parse(order.input);
  return user.isGM || (change.allowed ? change.allowed(user, actor, input) : isOwnedBy(actor, user));
}

/** Tells whether a card still calls for what was applied from it. */
export const stampOf = (actor: string | null, order: Order): string => idFrom(JSON.stringify([actor, order]));
