import { inertContent } from "../../foundry/chat.ts";
import { createDocuments } from "../../foundry/documents.ts";
import { applyMode, type Mode } from "../../foundry/modes.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { publicName, Refusal, tokenName, usualMode } from "../base/index.ts";
import { sendIntent } from "../engine/index.ts";
import { automaticIntent } from "./intents.ts";
import type { CardKind } from "./kind.ts";
import { effectsOf, openCard } from "./model.ts";
import type { Transfer } from "./transfers.ts";
import type { CardUse } from "./uses.ts";

export interface Posting {
  actor?: Actor | null;
  rolls?: Roll[];
  /** Its `usualMode` unless given. */
  mode?: Mode | undefined;
  /** Makes posting twice harmless. */
  id?: string;
  /** Whose card it is, when the writer posts it for another user. */
  author?: User;
  /** The weapon or power that the roll is made with, and the UUIDs of the actors at whom. */
  using?: { item: Item | undefined; targets: readonly string[] };
  /** The belongings and credits that it transfers or uses up. */
  transfers?: readonly Transfer[];
  /** What the items that it uses cost and do. */
  uses?: readonly CardUse[];
}

/** Each gives flags for a new card, in the system's scope. They are for active modules to read. */
export const cardFlaggers: ((posting: Posting, mode: Mode) => object)[] = [];

/** Only creates the message. For use inside an intent, where `postCard` would wait on its own queue. */
export async function createCard<D extends object>(
  kind: CardKind<D>,
  data: D,
  posting: Posting,
  system = {},
): Promise<ChatMessage> {
  const { actor = null, rolls = [], mode = usualMode(actor), id, author = game.user, transfers = [], uses } = posting;
  const uuid = actor?.uuid ?? "";
  const flags: object = Object.assign(uses ? { uses } : {}, ...cardFlaggers.map((flagger) => flagger(posting, mode)));
  const source = {
    type: kind.type,
    author: author.id,
    speaker: actor
      ? {
          ...ChatMessage.getSpeaker({ actor, ...(actor.token && { token: actor.token }) }),
          alias: mode === "public" ? publicName(actor) : tokenName(actor),
        }
      : { alias: author.name },
    content: inertContent(kind.summary({ actor: uuid, data, rolls })),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    system: { ...system, actor: uuid, data, transfers },
    ...(rolls.some(({ dice }) => dice.length > 0) && { sound: CONFIG.sounds.dice }),
    ...(id && { _id: id }),
    ...(Object.keys(flags).length > 0 && { flags: { [SYSTEM_ID]: flags } }),
  };
  applyMode(source, mode);
  const [message] =
    (await createDocuments("ChatMessage", [source], { keepId: id !== undefined }).catch(console.warn)) ?? [];
  if (!message) throw new Refusal("POOL.Refusal.CardNotSaved");
  return message;
}

/** Posts a card, makes its transfers, and applies those of its effects that need no click. */
export async function postCard<D extends object>(
  kind: CardKind<D>,
  data: D,
  posting: Posting = {},
): Promise<ChatMessage> {
  const message = await createCard(kind, data, posting);
  const open = openCard(message);
  if (posting.transfers?.length) await (await import("./transfer-intents.ts")).askToSettle(message);
  if (open && effectsOf(open).some(({ timing = "manual" }) => timing !== "manual"))
    await sendIntent(automaticIntent, message.id ?? "");
  return message;
}
