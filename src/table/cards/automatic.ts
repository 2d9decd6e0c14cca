// What a card does with no click. While its 3D dice roll, that waits, and the card says so for the next writer.
import { actorFrom, isOwnedBy, savePath } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { automation, runForUser } from "../base/index.ts";
import { inTurn, isWriter, mayOrder, stampOf } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import { rollingAnywhere } from "./landing.ts";
import { canRead, cardNamed, effectsOf, type OpenCard, openCard, type Receipt } from "./model.ts";
import { saveReceipts, slotOf, standingOf } from "./receipts.ts";
import { applyEffect, undoReceipts } from "./write-effects.ts";

export const AWAITS_DICE = `flags.${SYSTEM_ID}.awaitsDice`;

const awaitsDice = (message: ChatMessage): boolean => foundry.utils.getProperty(message, AWAITS_DICE) === true;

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
  return effect.timing === "hit" && automation.get() !== "manual" && isTrusted && (kind.isFinal?.(card) ?? true);
}

function isDue(open: OpenCard, effect: Effect, editor?: Editor): boolean {
  const actor = actorFrom(effect.actor);
  const { applied, undone } = standingOf(open, effect);
  const wasTakenBack = undone?.stamp === stampOf(effect.actor, effect.order);
  return actor !== null && !applied && !wasTakenBack && isAutomatic(open, effect, actor, editor);
}

export async function applyAutomatic(id: string, only: (effect: Effect) => unknown, editor?: Editor): Promise<void> {
  const open = cardNamed(id);
  const receipts: Receipt[] = [];
  try {
    for (const effect of effectsOf(open).filter(only)) {
      if (isDue(open, effect, editor)) receipts.push(await applyEffect(open, effect));
    }
  } finally {
    await saveReceipts(open, receipts);
  }
}

/** What was applied from the card and does not follow from `effects`. */
export function outdatedReceipts(open: OpenCard, effects: readonly Effect[]): Receipt[] {
  const stamps = new Map(effects.map((one) => [one.slot, stampOf(one.actor, one.order)]));
  // An edit that is still waiting for its dice may have taken an applied effect off the card.
  const stored = awaitsDice(open.card.message) ? open.model.receipts.map(slotOf) : [];
  const known = [...stored.filter(({ isSecret }) => game.user.isGM || !isSecret), ...effectsOf(open)];
  const slots = new Map(known.map((one) => [one.slot, one]));
  const applied = [...slots.values()].flatMap((slot) => standingOf(open, slot).applied ?? []);
  return applied.filter(({ id, stamp }) => stamps.get(id) !== stamp);
}

/** Without its stamp, a receipt does not count as taken back by hand. */
export const undoOutdated = async (open: OpenCard, outdated: readonly Receipt[], user: User): Promise<Receipt[]> =>
  (await undoReceipts(open.card.message, outdated, user)).map((receipt) => ({ ...receipt, stamp: "" }));

async function noteWaiting(message: ChatMessage, isWaiting: boolean): Promise<void> {
  if (awaitsDice(message) === isWaiting || !message.canUserModify(game.user, "update")) return;
  await savePath(message, AWAITS_DICE, isWaiting).catch(console.warn);
}

/** The wait is outside the queue, so that it holds up nothing else. */
async function resumeOnLanding(message: ChatMessage, editor?: Editor): Promise<void> {
  const id = message.id ?? "";
  await rollingAnywhere.landed(message);
  await inTurn(async () => {
    if (game.messages.has(id) && (!game.users.activeGM || isWriter())) await actOnCard(id, editor);
  });
}

/** For the writer, inside its queue, after a card was posted or edited. */
export async function actOnCard(id: string, editor?: Editor): Promise<void> {
  const open = cardNamed(id);
  const { message } = open.card;
  if (rollingAnywhere.has(message)) {
    void runForUser(() => resumeOnLanding(message, editor));
    await applyAutomatic(id, ({ isCost }) => isCost, editor);
    if (effectsOf(open).some((effect) => isDue(open, effect, editor))) await noteWaiting(message, true);
    return;
  }
  try {
    const outdated = awaitsDice(message) ? outdatedReceipts(open, effectsOf(open)) : [];
    const user = editor?.user ?? message.author ?? game.user;
    if (outdated.length > 0) await saveReceipts(open, await undoOutdated(open, outdated, user));
    await applyAutomatic(id, () => true, editor);
  } finally {
    await noteWaiting(message, false);
  }
}

/** For a writer who takes over, inside its queue. */
export async function actOnWaitingCards(): Promise<void> {
  for (const message of game.messages.filter(awaitsDice)) {
    if (openCard(message)) await runForUser(() => actOnCard(message.id ?? ""));
  }
}
