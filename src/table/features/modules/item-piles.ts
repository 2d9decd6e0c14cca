// Item Piles makes loot, containers and merchants out of actors.
import { actorFrom } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { iconPath } from "../../../foundry/system.ts";
import { containerTests, games, itemInfoOf, playedGames, t } from "../../base/index.ts";
import { acceptsItems } from "../documents/other-game.ts";

interface ItemPiles {
  API: { addSystemIntegration(settings: object): void; isValidItemPile(actor: Actor): boolean };
}

/** What one actor is about to gain. */
interface Gains {
  itemsToCreate: { name: string; type: string; system?: object }[];
}

/** A world keeps its own copy of these settings, which Item Piles replaces when `VERSION` rises. */
function settings(): object {
  const items = games.flatMap((one) => Object.entries(one.items));
  const typesWith = (loot: unknown): string[] => items.flatMap(([type, info]) => (info.loot === loot ? type : []));
  const exceptions = items.flatMap(([, { notLoot }]) =>
    notLoot ? { path: notLoot.path, filters: notLoot.values.join(",") } : [],
  );
  const actors = playedGames().flatMap((one) => Object.entries(one.actors));
  return {
    VERSION: "1.1.0",
    // A character's type would make each pile one of the party.
    ACTOR_CLASS_TYPE: actors.find(([, { linked }]) => !linked)?.[0],
    TOKEN_FLAG_DEFAULTS: { displayBars: CONST.TOKEN_DISPLAY_MODES.NONE },
    ITEM_FILTERS: [{ path: "type", filters: typesWith(undefined).join(",") }, ...exceptions],
    UNSTACKABLE_ITEM_TYPES: typesWith("single"),
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    CURRENCIES: [
      {
        type: "attribute",
        name: t("POOL.Goods.Purse"),
        img: iconPath("table/credits"),
        abbreviation: `{#} ${t("POOL.Goods.CreditsInShort")}`,
        data: { path: "system.credits" },
        primary: true,
        exchangeRate: 1,
      },
    ],
  };
}

/** It takes from the giver first, so an item that was refused only on arrival would be lost. */
function mayGain(actor: Actor | null, { itemsToCreate }: Gains): boolean {
  // As with our own gifts, what changes hands costs its new owner no points.
  for (const item of itemsToCreate) item.system = { ...item.system, ...itemInfoOf(item.type)?.asFound };
  return !actor || acceptsItems(actor, itemsToCreate);
}

function watchTransfers(): void {
  const mayMove = (_giver: unknown, _losses: unknown, taker: Actor, gains: Gains): boolean => mayGain(taker, gains);
  listen("item-piles-preTransferItems", mayMove);
  listen("item-piles-preTransferAllItems", mayMove);
  listen("item-piles-preTransferEverything", mayMove);
  listen("item-piles-preTradeItems", mayMove);
  listen("item-piles-preGiveItem", (_giver: unknown, taker: Actor, { item }: { item: Gains["itemsToCreate"][0] }) =>
    acceptsItems(taker, [item]),
  );
  listen("item-piles-preSplitItemPileContent", (_pile: unknown, _losses: unknown, shares: Record<string, Gains>) =>
    Object.entries(shares).every(([uuid, gains]) => mayGain(actorFrom(uuid), gains)),
  );
}

export function register(): void {
  const { API } = Reflect.get(game, "itempiles") as ItemPiles;
  API.addSystemIntegration(settings());
  // Every pile is of one actor type, whichever game's loot it holds.
  containerTests.push((actor) => API.isValidItemPile(actor));
  watchTransfers();
}
