// What users ask of a card that is already posted.
import { inertContent } from "../../foundry/chat.ts";
import { actorFrom, isOwnedBy, saveSystem } from "../../foundry/documents.ts";
import { audience } from "../../foundry/modes.ts";
import { anything, automation, integer, Refusal, requireActor, shape, string } from "../base/index.ts";
import { type Intent, mayOrder, requireWritable, sendIntent, stampOf } from "../engine/index.ts";
import type { Card, Effect } from "./kind.ts";
import {
  canRead,
  type CardData,
  cardNamed,
  effectsOf,
  isReadableBy,
  isRoller,
  type OpenCard,
  type Receipt,
  revisionOf,
} from "./model.ts";
import { applyEffect, saveReceipts, slotOf, standingOf, undoReceipts, withReceipts } from "./receipts.ts";

const REMEMBERED_EDITS = 4;

function cardFor(id: string, user: User): OpenCard {
  const open = cardNamed(id);
  if (!isReadableBy(open.card.message, user)) throw new Refusal("POOL.Refusal.NotYours");
  return open;
}

/** Who just edited a card, and the slots that were already waiting before they did. */
interface Editor {
  user: User;
  waiting: Set<string>;
}

/** A player's card acts by itself only on their own behalf, or on that of an editor for what their edit brought. */
function isAutomatic({ kind, card }: OpenCard, effect: Effect, actor: Actor, editor?: Editor): boolean {
  const { author } = card.message;
  if (!author) return false;
  const askers = editor && !editor.waiting.has(effect.slot) ? [author, editor.user] : [author];
  if (effect.timing === "now") return askers.some((user) => mayOrder(user, actor, effect.order));
  // On a roll that is kept from the GM, only the victim's owner would have an Undo.
  const hasUndo = canRead(card.message) || isOwnedBy(actor, author);
  const isTrusted = game.user.isGM && hasUndo && isOwnedBy(actorFrom(card.actor), author);
  return effect.timing === "hit" && automation.get() === "automatic" && isTrusted && (kind.isFinal?.(card) ?? true);
}

async function applyAutomatic(
  id: string,
  { editor, timing }: { editor?: Editor; timing?: Effect["timing"] } = {},
): Promise<void> {
  const open = cardNamed(id);
  const receipts: Receipt[] = [];
  try {
    for (const effect of effectsOf(open).filter((one) => !timing || one.timing === timing)) {
      const actor = actorFrom(effect.actor);
      const { applied, undone } = standingOf(open, effect);
      const wasTakenBack = undone?.stamp === stampOf(effect.actor, effect.order);
      if (!actor || applied || wasTakenBack || !isAutomatic(open, effect, actor, editor)) continue;
      receipts.push(await applyEffect(open, effect));
    }
  } finally {
    await saveReceipts(open, receipts);
  }
}

export const automaticIntent: Intent<string> = {
  id: "automatic",
  parse: string(),
  async run(id, { sender }) {
    if (!isRoller(sender, cardNamed(id).card)) throw new Refusal("POOL.Refusal.NotYours");
    await applyAutomatic(id);
  },
};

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
    if (game.user.isGM) await applyAutomatic(message, { timing: "now" });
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

/** What was applied from the card and no longer follows from `edited`. */
function outdatedReceipts(open: OpenCard, edited: Card<object>): Receipt[] {
  const stamps = new Map(effectsOf({ ...open, card: edited }).map((one) => [one.slot, stampOf(one.actor, one.order)]));
  const applied = effectsOf(open).flatMap((effect) => standingOf(open, effect).applied ?? []);
  return applied.filter(({ id, stamp }) => stamps.get(id) !== stamp);
}

export const editIntent: Intent<{ message: string; edit: string; revision: number; input: unknown }> = {
  id: "edit",
  parse: shape({ message: string(), edit: string(), revision: integer(0), input: anything }),
  async run({ message: id, edit: name, revision, input: given }, { sender, key }) {
    const open = cardNamed(id);
    const { kind, card, model } = open;
    if (model.edits.includes(key)) return applyAutomatic(id);
    const edit = kind.edits && Object.hasOwn(kind.edits, name) ? kind.edits[name] : undefined;
    if (!edit) throw new Refusal("POOL.Refusal.Malformed");
    const input = edit.parse(given);
    const isAllowed = sender.isGM || (isReadableBy(card.message, sender) && edit.allowed(sender, card, input));
    if (!isAllowed) throw new Refusal("POOL.Refusal.NotYours");
    if (edit.exclusive && revision !== model.revision) throw new Refusal("POOL.Refusal.CardChanged");
    requireWritable(card.message);

    const rolls = card.rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll)) as Roll);
    const edited = { ...card, data: structuredClone(card.data), rolls };
    edit.mutate(edited, input, sender);

    const waiting = new Set(effectsOf(open).flatMap((effect) => (standingOf(open, effect).applied ? [] : effect.slot)));
    const outdated = await undoReceipts(card.message, outdatedReceipts(open, edited), sender);
    // Without its stamp, it does not count as taken back by hand.
    const undone = outdated.map((receipt) => ({ ...receipt, stamp: "" }));
    const system = {
      data: edited.data,
      revision: model.revision + 1,
      edits: [...model.edits, key].slice(-REMEMBERED_EDITS),
      receipts: withReceipts(model.receipts, undone),
    };
    const content = inertContent(kind.summary(edited));
    const mode = kind.mode?.(edited.data);
    const isSaved = await saveSystem<CardData>(card.message, system, {
      content,
      ...(mode && mode !== kind.mode?.(card.data) && audience(mode)),
      rolls: edited.rolls.map((roll) => JSON.stringify(roll)),
    }).catch(console.warn);
    if (!isSaved) throw new Refusal("POOL.Refusal.CardNotSaved");
    await applyAutomatic(id, { editor: { user: sender, waiting } });
  },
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
