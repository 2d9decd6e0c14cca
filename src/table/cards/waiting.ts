// Why what a card is waiting for will not come.
import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { shownName, t } from "../base/index.ts";
import type { Awaited } from "./kind.ts";
import type { OpenCard } from "./model.ts";

/** Foundry does not show even a GM a roll that its author kept to themselves. */
function viewersOf({ whisper, blind, author }: ChatMessage): User[] {
  return game.users.filter(({ id }) => whisper.length === 0 || whisper.includes(id) || (id === author?.id && !blind));
}

/** Why nobody can act for this actor on the card, or `""`. A GM always may. */
export function whyNobodyCanAct(message: ChatMessage, { actor, name }: Awaited, may: (user: User) => boolean): string {
  if (actor && !actorFrom(actor)) return t("POOL.Card.Gone", { name });
  return viewersOf(message).some(may) ? "" : t("POOL.Card.UnseenByGM");
}

function whyNoAnswerFrom(message: ChatMessage, awaited: Awaited): string {
  const actor = actorFrom(awaited.actor);
  const mayAnswer = (user: User): boolean => isOwnedBy(actor, user);
  const isKeptFromPlayer = actor?.hasPlayerOwner && !viewersOf(message).some((user) => !user.isGM && mayAnswer(user));
  return (
    whyNobodyCanAct(message, awaited, mayAnswer) ||
    (isKeptFromPlayer ? t("POOL.Card.UnseenByPlayer", { name: shownName(awaited.actor, awaited.name) }) : "")
  );
}

/** Each reason once. */
export function whyUnanswered({ kind, card }: OpenCard): string[] {
  const awaited = kind.awaits?.(card) ?? [];
  return [...new Set(awaited.map((one) => whyNoAnswerFrom(card.message, one)))].filter(Boolean);
}
