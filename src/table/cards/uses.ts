// What the items that a card used cost and do. Any kind of card may carry them, beside its own effects.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { phrase } from "../base/index.ts";
import { changesIn } from "../engine/index.ts";
import type { AnyCardKind, Awaited, Card, Effect } from "./kind.ts";

/** One item's cost or effect, as it stood when the card was made. */
export interface CardUse {
  game: string;
  /** The item's name. */
  item: string;
  /** For the game's `forUse`. A card never names the change, so that a player's card cannot choose any other. */
  input: object;
  /** A cost is paid however the roll goes. `now` is an effect that leaves nothing to decide. */
  role: "cost" | "now" | "hit";
  on: Awaited[];
}

/** They are in a flag, so that other cards store nothing for them. Null for a card that used no item. */
export function usesOn(message: ChatMessage): CardUse[] | null {
  const uses: unknown = foundry.utils.getProperty(message, `flags.${SYSTEM_ID}.uses`);
  return Array.isArray(uses) ? uses : null;
}

export const useEffects = (kind: AnyCardKind, card: Card<object>): Effect[] =>
  (usesOn(card.message) ?? []).flatMap(({ game: gameId, item, input, role, on }, at) => {
    const order = changesIn(gameId)?.forUse?.(input);
    const isCost = role === "cost";
    const reached = isCost ? on : (kind.reached?.(card, on) ?? (card.rolls.length > 0 ? [] : on));
    const label = phrase(isCost ? "POOL.Use.CostOf" : "POOL.Use.EffectOf", { item });
    const timing = role === "hit" ? role : "now";
    return reached.flatMap(({ actor, name }, place) =>
      order ? { slot: `use${at}on${place}`, actor, name, order, label, timing, isCost } : [],
    );
  });
