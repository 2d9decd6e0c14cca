// A belonging that is dragged from a sheet to a token on the map.
import { acceptsItem, gameOf, isInWorld, isStash, Refusal } from "../../base/index.ts";
import { carriedOf } from "../../engine/index.ts";
import { askGive } from "../../ui/index.ts";

export interface CanvasDrop {
  type?: string;
  uuid?: string;
  x: number;
  y: number;
}

function covers(token: TokenDocument, { x, y }: CanvasDrop): boolean {
  const size = token.parent?.grid.size ?? 0;
  return x >= token.x && x < token.x + token.width * size && y >= token.y && y < token.y + token.height * size;
}

/** A player's drop must not find somebody whom they cannot see. */
const isSeen = ({ hidden, object }: TokenDocument): boolean =>
  !!object && (game.user.isGM || (!hidden && object.isVisible));

export async function dropOnToken(drop: CanvasDrop): Promise<void> {
  // Item Piles answers such a drop itself.
  if (game.modules.get("item-piles")?.active) return;
  const item = (await fromUuid(drop.uuid ?? "")) as Item | null;
  const from = item instanceof Item && carriedOf(item) ? item.actor : null;
  if (!item || !from || !isInWorld(from)) return;
  const takers = (canvas?.scene?.tokens.contents ?? [])
    .filter((token) => isSeen(token) && covers(token, drop))
    .toSorted((a, b) => a.elevation - b.elevation || a.sort - b.sort)
    .flatMap(({ actor }) => (actor && actor !== from && (gameOf(actor) ?? isStash(actor)) ? actor : []));
  const to = takers.at(-1);
  if (!to) return;
  if (!acceptsItem(to, item)) throw new Refusal("POOL.Refusal.WrongItem", { name: item.name });
  await askGive({ from, item, to });
}
