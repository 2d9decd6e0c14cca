// The healing cards in chat, and where their offers stand.
import { typeOf } from "../../../foundry/documents.ts";
import { type Card, openCard, type OpenCard, openReceipt, type Receipt, standingOf } from "../../cards/index.ts";
import { type Healing, HEALING_CARD, type HurtLine } from "./data.ts";

export type OpenHealing = OpenCard & { card: Card<Healing> };

/** The newest first. */
export function healingCards(): OpenHealing[] {
  const messages = game.messages.filter((message) => typeOf(message) === HEALING_CARD && !!message.author?.isGM);
  return messages.flatMap((message) => (openCard(message) as OpenHealing | null) ?? []).toReversed();
}

export const appliedOn = (open: OpenCard, { remedies }: HurtLine): Receipt[] =>
  remedies.flatMap((remedy) => standingOf(open, remedy).applied ?? []);

/** False for a receipt that has been deleted, since that undoes nothing. */
export function isRestUndone(message: ChatMessage | undefined): boolean {
  const receipt = openReceipt(message);
  return receipt?.card.data.seconds === 0 && receipt.model.receipts.some(({ undone }) => undone);
}
