import { actorFrom, isOwnedBy, systemOf, typeOf } from "../../foundry/documents.ts";
import { choice, entries, flag, group, json, list, text, whole } from "../../foundry/fields.ts";
import { DataModel, registerModel, withFields } from "../../foundry/models.ts";
import { type Phrase, Refusal } from "../base/index.ts";
import type { AnyCardKind, Card, Effect } from "./kind.ts";
import type { Transfer } from "./transfers.ts";
import { useEffects } from "./uses.ts";

/** The card's copy of what an actor's ledger recorded. */
export interface Receipt {
  /** The effect's slot. */
  id: string;
  actor: string;
  name: string;
  /** How many earlier applications of this slot were undone. */
  attempt: number;
  undone: boolean;
  stamp: string;
  lines: Phrase[];
  /** Decided when it was made. Blank on a receipt of the first release. */
  seenBy: "" | "all" | "gm";
  /** The name of the user who undid it, or whose reroll or correction did. */
  undoneBy: string;
  /** What Undo could not do. */
  notes: Phrase[];
}

/** What a card stores as its `system`. */
export type CardData<D = object> = Pick<CardModel, "actor" | "revision" | "edits" | "receipts" | "transfers"> & {
  data: D;
};

export class CardModel extends DataModel<ChatMessage> {
  declare actor: string;
  declare revision: number;
  /** Keys of the latest edits, so that a repeated request edits once. */
  declare edits: string[];
  declare receipts: Receipt[];
  declare transfers: Transfer[];
  declare data: object;

  static override defineSchema(): object {
    return {
      actor: text(),
      revision: whole(),
      edits: list(text()),
      receipts: entries<Receipt>({
        actor: text(),
        name: text(),
        attempt: whole(),
        undone: flag(),
        stamp: text(),
        lines: list(json<Phrase>()),
        seenBy: choice(["", "all", "gm"], ""),
        undoneBy: text(),
        notes: list(json<Phrase>()),
      }),
      transfers: list(json<Transfer>()),
    };
  }
}

const kinds = new Map<string, { kind: AnyCardKind; theme: string }>();

export const cardModel = (kind: AnyCardKind): ReturnType<typeof withFields<CardModel, object>> =>
  withFields<CardModel, object>(CardModel, () => ({ data: group(kind.fields()) }));

export function registerCard(kind: AnyCardKind, theme: string): void {
  kinds.set(kind.type, { kind, theme });
  registerModel("ChatMessage", kind.type, cardModel(kind));
}

export interface OpenCard {
  kind: AnyCardKind;
  card: Card<object>;
  model: CardModel;
  theme: string;
}

/** Null for a message that is not one of our cards. */
export function openCard(message: ChatMessage | undefined): OpenCard | null {
  const model = systemOf(message, CardModel);
  const known = message && kinds.get(typeOf(message));
  if (!message || !model || !known) return null;
  const card = { message, actor: model.actor, data: model.data, rolls: message.rolls };
  return { kind: known.kind, model, card, theme: known.kind.theme?.(model.data) || known.theme };
}

/** Blind is checked apart, since Foundry may show a blind message without dice to its author. */
export const canRead = (message: ChatMessage): boolean =>
  message.isContentVisible && (!message.blind || game.user.isGM);

/** Whether the card is open to this user, worked out on any client. */
export const isReadableBy = (message: ChatMessage, user: User): boolean =>
  user.isGM ||
  (!message.blind &&
    (message.whisper.length === 0 || message.whisper.includes(user.id) || message.author?.id === user.id));

/** Whether the roll is this user's: they posted it, or own the actor who made it. */
export const isRoller = (user: User, card: Card<unknown>): boolean =>
  card.message.author?.id === user.id || isOwnedBy(actorFrom(card.actor), user);

export function cardNamed(id: string): OpenCard {
  const open = openCard(game.messages.get(id));
  if (!open) throw new Refusal("POOL.Refusal.Gone");
  return open;
}

/** Those that this user may know of. */
export const effectsOf = ({ kind, card }: OpenCard): Effect[] =>
  [...(kind.effects?.(card) ?? []), ...useEffects(kind, card)].filter(({ isSecret }) => game.user.isGM || !isSecret);

export const revisionOf = (message: ChatMessage): number => openCard(message)?.model.revision ?? 0;

export function cardFor(id: string, user: User): OpenCard {
  const open = cardNamed(id);
  if (!isReadableBy(open.card.message, user)) throw new Refusal("POOL.Refusal.NotYours");
  return open;
}
