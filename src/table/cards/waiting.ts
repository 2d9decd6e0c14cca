// Why what a card is waiting for will not come.
import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { shownName, t } from "../base/index.ts";
import type { Awaited } from "./kind.ts";
import type { OpenCard } from "./model.ts";

/** Foundry does not show even a GM a roll that its author kept to themselves. */
function viewersOf({ whisper, blind, author }: ChatMessage): User[] {
  return game.users.filter(({ id }) => whisper.length === 0 || whisper.includes(id) || (id === author?.id && !blind));
}

/** Why neither a GM nor an owner can act for this actor on the card, or `""`. */
export function whyNobodyCanAct(message: ChatMessage, { actor: uuid, name }: Awaited): string {
  const actor = actorFrom(uuid);
  if (uuid && !actor) return t("POOL.Card.Gone", { name });
  const isSeen = viewersOf(message).some((user) => isOwnedBy(actor, user));
  return isSeen ? "" : t("POOL.Card.UnseenByGM");
}

function whyPlayerCannotAnswer(message: ChatMessage, { actor: uuid, name }: Awaited): string {
  const actor = actorFrom(uuid);
  if (!actor?.hasPlayerOwner || viewersOf(message).some((user) => !user.isGM && isOwnedBy(actor, user))) return "";
  return t("POOL.Card.UnseenByPlayer", { name: shownName(uuid, name) });
}

/** Each reason once. */
export function whyUnanswered({ kind, card }: OpenCard): string[] {
  const awaited = kind.awaits?.(card) ?? [];
  const reasons = awaited.map((one) => whyNobodyCanAct(card.message, one) || whyPlayerCannotAnswer(card.message, one));
  return [...new Set(reasons)].filter(Boolean);
}
