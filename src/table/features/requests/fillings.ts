// How request cards fill tracks. An answer is one write, to its card, and a track is read from its cards.
import { typeOf } from "../../../foundry/documents.ts";
import { openCard } from "../../cards/index.ts";
import { filledBy, type Filling, type Track } from "../tracks/track.ts";
import { type Request, REQUEST_CARD } from "./data.ts";
import { countOf } from "./group.ts";

/** A request that fills a track. Only a GM's own card does: a player can write anything into theirs. */
export function linkedRequest(message: ChatMessage): Request | null {
  if (typeOf(message) !== REQUEST_CARD || !message.author?.isGM) return null;
  const request = openCard(message)?.card.data as Request | undefined;
  return request?.track ? request : null;
}

/** Oldest first. */
export const linkedCards = (): ChatMessage[] =>
  game.messages.filter((message) => linkedRequest(message) !== null).sort((a, b) => a.timestamp - b.timestamp);

export function withCards(track: Track, cards: readonly ChatMessage[] = linkedCards()): Track {
  const fillings = cards.flatMap((message): Filling | [] => {
    const request = linkedRequest(message);
    if (request?.track?.id !== track.id) return [];
    return { id: message.id ?? "", amount: countOf(request, request.track.count), isOpen: request.secrecy === "open" };
  });
  return filledBy(track, fillings);
}
