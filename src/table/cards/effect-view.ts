import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { type Phrase, phrase, Refusal, say, seesDetailsOf, shownName, t, unlessRefused } from "../base/index.ts";
import { mayOrder, previewOrder, stampOf } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import { effectsOf, type OpenCard } from "./model.ts";
import { isShown, type ReceiptLines, receiptView, slotOf, standingOf } from "./receipts.ts";
import { whyNobodyCanAct } from "./waiting.ts";

/** What Apply would do now, or why it cannot. */
export function previewLines(effect: Effect, name = ""): Phrase[] {
  const actor = actorFrom(effect.actor);
  if (!actor) return [phrase("POOL.Refusal.ActorGone", { name: effect.name })];
  const lines = unlessRefused(() => previewOrder(actor, effect.order, name));
  if (lines instanceof Refusal) return [lines.reason];
  return lines.length > 0 ? lines : [phrase("POOL.Card.NoChange")];
}

function mayApply(user: User, { actor: uuid, order }: Effect): boolean {
  const actor = actorFrom(uuid);
  return user.isGM || (actor !== null && unlessRefused(() => mayOrder(user, actor, order)) === true);
}

const whyWaiting = ({ card }: OpenCard, effect: Effect): string =>
  whyNobodyCanAct(card.message, effect, (user) => mayApply(user, effect)) || t("POOL.Card.Waiting");

/** A row of `table/effects`. */
interface EffectView {
  slot: string;
  stamp: string;
  attempt: number;
  label: string;
  /** The receipt, or else the preview. */
  lines: string[];
  brief: string | undefined;
  /** The placeholder of the box that names the result. */
  naming: string | undefined;
  isApplied: boolean;
  /** With no GM online there is no one writer, so one player's Apply can cross another's reroll. */
  isOutdated: boolean;
  isMinor: boolean;
  /** What those read who cannot apply it. */
  waiting: string;
  canApply: boolean;
  canUndo: boolean;
  /** Its line has other hits, so it must say whose it is. */
  sharesLine: boolean;
}

function effectView(open: OpenCard, effect: Effect, all: readonly Effect[]): EffectView {
  const { attempt, applied } = standingOf(open, effect);
  const actor = actorFrom(effect.actor);
  const canApply = !applied && mayApply(game.user, effect);
  const preview = canApply && (!actor || seesDetailsOf(actor)) ? previewLines(effect) : [];
  const name = shownName(effect.actor, effect.name);
  const isWaiting = !applied && !canApply && effect.timing !== "now";
  const stamp = stampOf(effect.actor, effect.order);
  const lines = applied ? receiptView(applied).lines : preview.map(say);
  return {
    slot: effect.slot,
    stamp,
    attempt,
    label: effect.label ? t(effect.label.key, { ...effect.label.data, name }) : name,
    isApplied: applied !== null,
    isOutdated: applied !== null && applied.stamp !== stamp,
    isMinor: effect.timing === "now",
    lines,
    brief: lines.length > 0 ? open.kind.brief?.(applied?.lines ?? preview) : "",
    canApply,
    waiting: isWaiting ? whyWaiting(open, effect) : "",
    canUndo: applied !== null && isOwnedBy(actor, game.user),
    naming: canApply ? effect.naming : undefined,
    sharesLine: all.some((other) => other !== effect && other.line === effect.line && other.timing !== "now"),
  };
}

export interface EffectsView {
  /** Those that are in no line. */
  effects: EffectView[];
  effectsByLine: Record<number, EffectView[]>;
  canApplyAll: boolean;
  canUndoAll: boolean;
}

export function effectsView(open: OpenCard): EffectsView {
  const all = effectsOf(open);
  const byLine = Map.groupBy(all, ({ line }) => line);
  const viewsOf = (effects: Effect[] = []): EffectView[] => effects.map((effect) => effectView(open, effect, all));
  const lines = [...byLine].flatMap(([line, effects]) =>
    line === undefined ? [] : [[line, viewsOf(effects)] as const],
  );
  const hits = lines.flatMap(([, views]) => views.filter(({ isMinor }) => !isMinor));
  return {
    effects: viewsOf(byLine.get(undefined)),
    effectsByLine: Object.fromEntries(lines),
    canApplyAll: !open.kind.offersChoices && hits.some(({ canApply }) => canApply),
    canUndoAll: hits.some(({ canUndo }) => canUndo),
  };
}

/** A row of `table/taken-back`. */
interface TakenBack extends ReceiptLines {
  heading: string;
}

/** What was applied from this card and has been undone, by hand or by a reroll or correction. */
export function takenBackView(open: OpenCard): TakenBack[] {
  const slots = new Map([...open.model.receipts.map(slotOf), ...effectsOf(open)].map((one) => [one.slot, one]));
  return [...slots.values()].flatMap((slot) => {
    const { undone } = standingOf(open, slot);
    if (!undone?.undoneBy || !isShown(undone)) return [];
    const view = receiptView(undone);
    const heading = t("POOL.Card.TakenBack", { name: view.name, user: undone.undoneBy });
    // With no GM online, only the ledger knew what it did.
    return [{ ...view, heading, lines: undone.lines.length > 0 ? view.lines : [] }];
  });
}
