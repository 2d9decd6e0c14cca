// The writer's side of a card's Apply and Undo, and of what it does by itself. A player's tab need not load it.
import { isOwnedBy } from "../../foundry/documents.ts";
import { Refusal, requireActor } from "../base/index.ts";
import { mayOrder, stampOf } from "../engine/index.ts";
import { actOnCard, applyAutomatic } from "./automatic.ts";
import { cardFor, cardNamed, effectsOf, isRoller } from "./model.ts";
import { saveReceipts, slotOf, standingOf } from "./receipts.ts";
import { applyEffect, undoReceipts } from "./write-effects.ts";

// A writer calls it on taking over, and so has this file before anyone presses Apply.
export { actOnWaitingCards } from "./automatic.ts";

/** An effect as the user saw it when they clicked. */
export interface SeenEffect {
  message: string;
  slot: string;
  attempt: number;
}

export interface AskedApply extends SeenEffect {
  stamp: string;
  name: string;
}

export async function runAutomatic(id: string, sender: User): Promise<void> {
  if (!isRoller(sender, cardNamed(id).card)) throw new Refusal("POOL.Refusal.NotYours");
  await actOnCard(id);
}

export async function runApply({ message, slot, attempt, stamp, name }: AskedApply, sender: User): Promise<void> {
  const open = cardFor(message, sender);
  const effect = effectsOf(open).find((one) => one.slot === slot);
  if (!effect || stampOf(effect.actor, effect.order) !== stamp) throw new Refusal("POOL.Refusal.CardChanged");
  if (!mayOrder(sender, requireActor(effect), effect.order)) throw new Refusal("POOL.Refusal.NotYours");
  if (standingOf(open, effect).attempt !== attempt) return;
  await saveReceipts(open, [await applyEffect(open, effect, name.trim())]);
  // What the roll itself spent could not be written if no GM was online then.
  if (game.user.isGM) await applyAutomatic(message, ({ timing }) => timing === "now");
}

export async function runUndo({ message, slot, attempt }: SeenEffect, sender: User): Promise<void> {
  const open = cardFor(message, sender);
  const known = [...open.model.receipts.map(slotOf), ...effectsOf(open)].findLast((one) => one.slot === slot);
  if (!known) throw new Refusal("POOL.Refusal.CardChanged");
  if (!isOwnedBy(requireActor(known), sender)) throw new Refusal("POOL.Refusal.NotYours");
  const { applied, undone } = standingOf(open, known);
  if (applied?.attempt === attempt) await saveReceipts(open, await undoReceipts(open.card.message, [applied], sender));
  else if (undone) await saveReceipts(open, [undone]);
}
