// What users ask of a card that is already posted.
import { isOwnedBy } from "../../foundry/documents.ts";
import { anything, integer, Refusal, requireActor, shape, string } from "../base/index.ts";
import { type Intent, mayOrder, sendIntent, stampOf } from "../engine/index.ts";
import { actOnCard, applyAutomatic } from "./automatic.ts";
import type { AskedEdit } from "./edit.ts";
import type { Effect } from "./kind.ts";
import { rollingAnywhere } from "./landing.ts";
import { cardNamed, effectsOf, isReadableBy, isRoller, type OpenCard, revisionOf } from "./model.ts";
import { applyEffect, saveReceipts, slotOf, standingOf, undoReceipts } from "./receipts.ts";

export function cardFor(id: string, user: User): OpenCard {
  const open = cardNamed(id);
  if (!isReadableBy(open.card.message, user)) throw new Refusal("POOL.Refusal.NotYours");
  return open;
}

export const automaticIntent: Intent<string> = {
  id: "automatic",
  parse: string(),
  async run(id, { sender }) {
    if (!isRoller(sender, cardNamed(id).card)) throw new Refusal("POOL.Refusal.NotYours");
    await actOnCard(id);
  },
};

/** Gives a new card back once its 3D dice have landed and it has done what it does by itself. */
export async function afterDice(message: ChatMessage | null): Promise<ChatMessage | null> {
  if (!message || !rollingAnywhere.has(message)) return message;
  await rollingAnywhere.landed(message);
  if (game.messages.has(message.id ?? "")) await sendIntent(automaticIntent, message.id ?? "");
  return message;
}

interface SeenEffect {
  message: string;
  slot: string;
  attempt: number;
}

const seenEffect = { message: string(), slot: string(), attempt: integer(0) };

export const applyIntent: Intent<SeenEffect & { stamp: string; name: string }> = {
  id: "apply",
  parse: shape({ ...seenEffect, stamp: string(), name: string() }),
  async run({ message, slot, attempt, stamp, name }, { sender }) {
    const open = cardFor(message, sender);
    const effect = effectsOf(open).find((one) => one.slot === slot);
    if (!effect || stampOf(effect.actor, effect.order) !== stamp) throw new Refusal("POOL.Refusal.CardChanged");
    if (!mayOrder(sender, requireActor(effect), effect.order)) throw new Refusal("POOL.Refusal.NotYours");
    if (standingOf(open, effect).attempt !== attempt) return;
    await saveReceipts(open, [await applyEffect(open, effect, name.trim())]);
    // What the roll itself spent could not be written if no GM was online then.
    if (game.user.isGM) await applyAutomatic(message, ({ timing }) => timing === "now");
  },
};

export const undoIntent: Intent<SeenEffect> = {
  id: "undo",
  parse: shape(seenEffect),
  async run({ message, slot, attempt }, { sender }) {
    const open = cardFor(message, sender);
    const known = [...open.model.receipts.map(slotOf), ...effectsOf(open)].findLast((one) => one.slot === slot);
    if (!known) throw new Refusal("POOL.Refusal.CardChanged");
    if (!isOwnedBy(requireActor(known), sender)) throw new Refusal("POOL.Refusal.NotYours");
    const { applied, undone } = standingOf(open, known);
    if (applied?.attempt === attempt)
      await saveReceipts(open, await undoReceipts(open.card.message, [applied], sender));
    else if (undone) await saveReceipts(open, [undone]);
  },
};

export const editIntent: Intent<AskedEdit> = {
  id: "edit",
  parse: shape({ message: string(), edit: string(), revision: integer(0), input: anything }),
  run: async (asked, { sender, key }) => (await import("./edit.ts")).runEdit(asked, sender, key),
};

/** Asks the writer to run one of the card's edits. Pass the revision that the user saw if dice were thrown since. */
export async function editCard(
  message: ChatMessage,
  edit: string,
  input: unknown,
  revision = revisionOf(message),
): Promise<void> {
  await sendIntent(editIntent, { message: message.id ?? "", edit, revision, input });
}

/** As a click on the effect's Apply button. */
export async function pressApply(open: OpenCard, effect: Effect): Promise<void> {
  const seen = { message: open.card.message.id ?? "", slot: effect.slot, attempt: standingOf(open, effect).attempt };
  await sendIntent(applyIntent, { ...seen, stamp: stampOf(effect.actor, effect.order), name: "" });
}
