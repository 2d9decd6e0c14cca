import { inertContent } from "../../foundry/chat.ts";
import { createDocuments } from "../../foundry/documents.ts";
import { applyMode, currentMode, type Mode } from "../../foundry/modes.ts";
import { Refusal } from "../base/index.ts";
import { sendIntent } from "../engine/index.ts";
import { automaticIntent } from "./intents.ts";
import type { CardKind } from "./kind.ts";
import { effectsOf, openCard } from "./model.ts";

export interface Posting {
  actor?: Actor | null;
  rolls?: Roll[];
  /** The user's current mode unless given. */
  mode?: Mode | undefined;
  /** Makes posting twice harmless. */
  id?: string;
}

/** Only creates the message. For use inside an intent, where `postCard` would wait on its own queue. */
export async function createCard<D extends object>(
  kind: CardKind<D>,
  data: D,
  posting: Posting,
  system = {},
): Promise<ChatMessage> {
  const { actor = null, rolls = [], mode = currentMode(), id } = posting;
  const uuid = actor?.uuid ?? "";
  const source = {
    type: kind.type,
    speaker: actor
      ? ChatMessage.getSpeaker({ actor, ...(actor.token && { token: actor.token }) })
      : { alias: game.user.name },
    content: inertContent(kind.summary({ actor: uuid, data, rolls })),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    system: { ...system, actor: uuid, data },
    ...(rolls.some(({ dice }) => dice.length > 0) && { sound: CONFIG.sounds.dice }),
    ...(id && { _id: id }),
  };
  applyMode(source, mode);
  const [message] =
    (await createDocuments("ChatMessage", [source], { keepId: id !== undefined }).catch(console.warn)) ?? [];
  if (!message) throw new Refusal("POOL.Refusal.CardNotSaved");
  return message;
}

/** Posts a card, and applies those of its effects that need no click. */
export async function postCard<D extends object>(
  kind: CardKind<D>,
  data: D,
  posting: Posting = {},
): Promise<ChatMessage> {
  const message = await createCard(kind, data, posting);
  const open = openCard(message);
  if (open && effectsOf(open).some(({ timing = "manual" }) => timing !== "manual"))
    await sendIntent(automaticIntent, message.id ?? "");
  return message;
}
