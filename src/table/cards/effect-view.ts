import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { type Phrase, phrase, Refusal, say, seesDetailsOf, shownName, t, unlessRefused } from "../base/index.ts";
import { mayOrder, previewOrder, stampOf } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import { effectsOf, type OpenCard, type Receipt } from "./model.ts";
import { isShown, type ReceiptLines, receiptView, slotOf, standingOf } from "./receipts.ts";
import { whyNobodyCanAct } from "./waiting.ts";

/** What Apply would do now, or why it cannot. */
export function previewLines(effect: Effect, name = ""): Phrase[] {
  const actor = actorFrom(effect.actor);
  if (!actor) return [phrase("POOL.Refusal.ActorGone", { name: effect.name })];
  const lines = unlessRefused(() => previewOrder(actor, effect.order, name));
  return lines instanceof Refusal ? [lines.reason] : lines;
}

function mayApply(user: User, { actor: uuid, order }: Effect): boolean {
  const actor = actorFrom(uuid);
  return user.isGM || (actor !== null && unlessRefused(() => mayOrder(user, actor, order)) === true);
}

const whyWaiting = ({ card }: OpenCard, effect: Effect): string =>
  whyNobodyCanAct(card.message, effect, (user) => mayApply(user, effect)) || t("POOL.Card.Waiting");

/** Its own row offers it again just as it was, so that row says who undid it and nothing need be repeated. */
const isOfferedAgain = (undone: Receipt, { actor, order }: Effect): boolean =>
  undone.stamp === stampOf(actor, order) && undone.notes.length === 0;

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
  isNamedAbove: boolean;
  /** The list is there even while it is empty, since the actor may change. */
  hasPreview: boolean;
  undoneBy: string;
  /** What those read who cannot apply it. */
  waiting: string;
  canApply: boolean;
  canUndo: boolean;
  /** Its line has other hits, so it must say whose it is. */
  sharesLine: boolean;
}

function effectView(open: OpenCard, effect: Effect, all: readonly Effect[]): EffectView {
  const { attempt, applied, undone } = standingOf(open, effect);
  const actor = actorFrom(effect.actor);
  const canApply = !applied && mayApply(game.user, effect);
  const hasPreview = canApply && (!actor || seesDetailsOf(actor));
  const preview = hasPreview ? previewLines(effect) : [];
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
    isNamedAbove: effect.isNamedAbove ?? false,
    hasPreview,
    undoneBy: undone && isShown(undone) && isOfferedAgain(undone, effect) ? undone.undoneBy : "",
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
  /** Those that are in no line and no fold. */
  effects: EffectView[];
  routine: EffectView[];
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
  // A lone hit has its own button.
  const hasSeveral = hits.filter(({ canApply, canUndo }) => canApply || canUndo).length > 1;
  const loose = byLine.get(undefined) ?? [];
  return {
    effects: viewsOf(loose.filter(({ isRoutine }) => !isRoutine)),
    routine: viewsOf(loose.filter(({ isRoutine }) => isRoutine)),
    effectsByLine: Object.fromEntries(lines),
    canApplyAll: hasSeveral && !open.kind.offersChoices && hits.some(({ canApply }) => canApply),
    canUndoAll: hasSeveral && hits.some(({ canUndo }) => canUndo),
  };
}

/** A row of `table/taken-back`. */
interface TakenBack extends ReceiptLines {
  heading: string;
}

/** What was applied from this card and has been undone, where no row of its own can say so: mostly by a reroll. */
export function takenBackView(open: OpenCard): TakenBack[] {
  const effects = effectsOf(open);
  const slots = new Map([...open.model.receipts.map(slotOf), ...effects].map((one) => [one.slot, one]));
  return [...slots.values()].flatMap((slot) => {
    const { undone } = standingOf(open, slot);
    if (!undone?.undoneBy || !isShown(undone)) return [];
    if (effects.some((effect) => effect === slot && isOfferedAgain(undone, effect))) return [];
    const view = receiptView(undone);
    return [{ ...view, heading: t("POOL.Card.TakenBack", { name: view.name, user: undone.undoneBy }) }];
  });
}
