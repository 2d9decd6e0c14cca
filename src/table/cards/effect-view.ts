import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { Refusal, say, seesDetailsOf, t } from "../base/index.ts";
import { mayOrder, previewOrder, stampOf } from "../engine/index.ts";
import type { Effect } from "./kind.ts";
import type { OpenCard } from "./model.ts";
import { receiptView, standingOf } from "./receipts.ts";

/** What Apply would do now, or why it cannot. */
export function previewLines(effect: Effect, name = ""): string[] {
  const actor = actorFrom(effect.actor);
  if (!actor) return [t("POOL.Refusal.ActorGone", { name: effect.name })];
  try {
    const lines = previewOrder(actor, effect.order, name).map(say);
    return lines.length > 0 ? lines : [t("POOL.Card.NoChange")];
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
}

function mayApply({ actor: uuid, order }: Effect): boolean {
  const actor = actorFrom(uuid);
  try {
    return game.user.isGM || (actor !== null && mayOrder(game.user, actor, order));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** A row of `table/effects`. */
interface EffectView {
  slot: string;
  stamp: string;
  attempt: number;
  label: string;
  /** The receipt, or else the preview. */
  lines: string[];
  /** The placeholder of the box that names the result. */
  naming: string | undefined;
  isApplied: boolean;
  isMinor: boolean;
  isWaiting: boolean;
  canApply: boolean;
  canUndo: boolean;
}

export function effectView(open: OpenCard, effect: Effect): EffectView {
  const { attempt, applied } = standingOf(open, effect);
  const actor = actorFrom(effect.actor);
  const canApply = !applied && mayApply(effect);
  const preview = canApply && (!actor || seesDetailsOf(actor)) ? previewLines(effect) : [];
  return {
    slot: effect.slot,
    stamp: stampOf(effect.actor, effect.order),
    attempt,
    label: effect.label ? say(effect.label) : effect.name,
    isApplied: applied !== null,
    isMinor: effect.timing === "now",
    lines: applied ? receiptView(applied).lines : preview,
    canApply,
    isWaiting: !applied && !canApply && effect.timing !== "now",
    canUndo: applied !== null && isOwnedBy(actor, game.user),
    naming: canApply ? effect.naming : undefined,
  };
}
