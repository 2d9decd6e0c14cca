import { t } from "../../base/index.ts";
import { itemModelOf } from "../../engine/index.ts";
import type { GamePlay, Rollable } from "../../rolls/index.ts";
import { stockOf, totalOf } from "./stock.ts";

/** Something stowed can be fetched out to be used. A weapon is the game's to offer, as an attack. */
function isAtHand(item: Item): boolean {
  const model = itemModelOf(item);
  return !!model?.usage && model.count > 0 && !model.isAttack;
}

function rollableFor(item: Item): Rollable {
  const stock = stockOf(item);
  const detail = stock ? `${totalOf(stock)}` : "";
  return { id: `item:${item.id}`, label: item.name, group: t("POOL.Use.Title"), detail };
}

/** The game's rolls, and after them the actor's other items that can be used. */
export function rollablesOf(play: GamePlay, actor: Actor): Rollable[] {
  const own = play.rollables(actor);
  const usable = actor.items.filter(isAtHand).map(rollableFor);
  return [...own, ...usable.filter(({ id }) => !own.some((one) => one.id === id))];
}
