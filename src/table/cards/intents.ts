// What users ask of a card that is already posted.
import { anything, integer, shape, string } from "../base/index.ts";
import { type Intent, sendIntent, stampOf } from "../engine/index.ts";
import type { AskedEdit } from "./edit.ts";
import type { Effect } from "./kind.ts";
import { rollingAnywhere } from "./landing.ts";
import { type OpenCard, revisionOf } from "./model.ts";
import { standingOf } from "./receipts.ts";
import type { AskedApply, SeenEffect } from "./run-intents.ts";

export const automaticIntent: Intent<string> = {
  id: "automatic",
  parse: string(),
  run: async (id, { sender }) => (await import("./run-intents.ts")).runAutomatic(id, sender),
};

/** Gives a new card back once its 3D dice have landed and it has done what it does by itself. */
export async function afterDice(message: ChatMessage | null): Promise<ChatMessage | null> {
  if (!message || !rollingAnywhere.has(message)) return message;
  await rollingAnywhere.landed(message);
  if (game.messages.has(message.id ?? "")) await sendIntent(automaticIntent, message.id ?? "");
  return message;
}

const seenEffect = { message: string(), slot: string(), attempt: integer(0) };

export const applyIntent: Intent<AskedApply> = {
  id: "apply",
  parse: shape({ ...seenEffect, stamp: string(), name: string() }),
  run: async (asked, { sender }) => (await import("./run-intents.ts")).runApply(asked, sender),
};

export const undoIntent: Intent<SeenEffect> = {
  id: "undo",
  parse: shape(seenEffect),
  run: async (seen, { sender }) => (await import("./run-intents.ts")).runUndo(seen, sender),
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
