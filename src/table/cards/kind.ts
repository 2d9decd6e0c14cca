import type { Fields } from "../../foundry/fields.ts";
import type { Mode } from "../../foundry/modes.ts";
import type { Parser, Phrase } from "../base/index.ts";
import type { Order } from "../engine/index.ts";
import type { Handful } from "./landing.ts";

/** A chat card as data. It never reads its own HTML, nor a live item for more than its picture. */
export interface Card<D> {
  message: ChatMessage;
  /** The UUID of the actor who rolled, or `""`. */
  actor: string;
  data: D;
  rolls: Roll[];
  /** Its place, if it is one line of a volley. */
  line?: number;
}

/** What a card does to one actor. The table draws its preview, its Apply button, its receipt and its Undo. */
export interface Effect {
  /** Names the effect within its card, the same after a reroll: `target0`, `cost`. Letters and digits. */
  slot: string;
  /** A UUID. */
  actor: string;
  /** The actor's `publicName` when the card was made. */
  name: string;
  order: Order;
  /** A heading, such as the outcome; the actor's name unless given. Its `{name}` is filled in for each reader. */
  label?: Phrase;
  /**
   * `now`: applied as the card is posted, like an action spent. `hit`: waits for Apply, or applies itself once the
   * card is final if the GM chose so. `manual`, the default: always waits.
   */
  timing?: "now" | "hit" | "manual";
  /** The roller's next roll must find it spent, so it does not wait for 3D dice to land. */
  isCost?: boolean;
  /** Nearly every roll has it, so it takes no row. The template draws `routine` in the card's fold. */
  isRoutine?: boolean;
  /** The card's head says whom it is for, so its row does not. */
  isNamedAbove?: boolean;
  /** On a card with a line for each target, the line that it is drawn in. The template finds it in `effectsByLine`. */
  line?: number;
  /** Offers a box to name the result, with this placeholder. The change reads it as `context.name`. */
  naming?: string;
  /** For the GM alone, since it would tell how a secret roll went. */
  isSecret?: boolean;
}

/** Whom a card is waiting for. With no UUID, anyone. */
export type Awaited = Pick<Effect, "actor" | "name">;

/** A change to a card, made by the writer. If it alters an applied effect, that is undone first. */
export interface CardEdit<D, I> {
  parse: Parser<I>;
  /** Who may ask besides a GM. */
  allowed(user: User, card: Card<D>, input: I): boolean;
  /** Refused if the card changed since the user saw it, so that a double click is one reroll. */
  exclusive?: boolean;
  /** Edits `card.data` and `card.rolls`, both copies. May throw a Refusal. */
  mutate(card: Card<D>, input: I, user: User): void;
  /** The dice that it adds for all who may read the card, to be thrown in 3D. `card` is as it was before. */
  thrown?(card: Card<D>, input: I): Handful[];
}

export type CardEdits<D> = Record<string, CardEdit<D, unknown>>;

/** `D` is what it stores, and `View` what its template gets. */
export interface CardKind<D, View extends object = object> {
  /** The ChatMessage type. */
  type: string;
  /** Stored as `system.data`. */
  fields(): Fields<D>;
  template: string;
  /** The plain one-line result, for chat export and screen readers. Everyone who sees the card may read it. */
  summary(card: Omit<Card<D>, "message">): string;
  /** The template's context for this viewer. Effects are drawn below it. */
  view(card: Card<D>): View | Promise<View>;
  effects?(card: Card<D>): Effect[];
  /** Of those whom an item was used on, the ones that its roll reaches: none if it failed. Without this, no roll does. */
  reached?(card: Card<D>, on: Awaited[]): Awaited[];
  /** Its effects are there to choose from, so it has no Apply all. */
  offersChoices?: boolean;
  /** A preview or receipt in few words, while its line or card is folded. */
  brief?(lines: readonly Phrase[]): string;
  /** Whether anyone who reads the card may take this item from its owner, or with none, credits. */
  releases?(card: Card<D>, from: Actor, item: Item | null): boolean;
  /** Those who have yet to answer. The table says so if they cannot. */
  awaits?(card: Card<D>): Awaited[];
  /** Who sees the card, if that follows from its data. An edit that changes this changes the recipients. */
  mode?(data: D): Mode;
  /** False while a reroll is left. */
  isFinal?(card: Card<D>): boolean;
  edits?: CardEdits<D>;
  /** In place of `edits`. Only the writer runs them, so no player need wait for them. */
  loadEdits?(): Promise<CardEdits<D>>;
  /** Run on the clicker's client: a click on `data-card-action`, or a change of a `data-card-change` control. */
  actions?: Record<string, CardAction<D>>;
  /** In place of `actions`, for a kind whose code loads on demand. */
  loadActions?(): Promise<Record<string, CardAction<D>>>;
  /** The actions that still work while the 3D dice of an edit roll. */
  whileRolling?: readonly string[];
  /** The CSS class `sp-<theme>`, when it is not the game that lists this kind. */
  theme?(data: D): string;
}

export type CardAction<D> = { run(card: Card<D>, target: HTMLElement, event: Event): unknown }["run"];

export type AnyCardKind = CardKind<object>;

/** Lets the compiler follow an edit's input from `parse` to `mutate`. */
export const defineEdit = <D, I>(edit: CardEdit<D, I>): CardEdit<D, I> => edit;

export const editsOf = async <D>(kind: CardKind<D>): Promise<CardEdits<D>> =>
  kind.edits ?? (await kind.loadEdits?.()) ?? {};
