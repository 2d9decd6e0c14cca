// Keeps the other game's items off an actor.
import { deleteEmbedded } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { acceptsItem, games, isRecord, knownName, notify, runForUser, t } from "../../base/index.ts";

/** False, and the user is told why, if one of these items is of another game than the actor. */
export function acceptsItems(actor: Actor, items: readonly { name?: unknown; type?: unknown }[]): boolean {
  for (const { name, type } of items) {
    const other = games.find((one) => Object.hasOwn(one.items, String(type)));
    if (!other || acceptsItem(actor, { type })) continue;
    notify(t("POOL.Refusal.OtherGamesItem", { item: String(name), game: t(other.label), name: knownName(actor) }));
    return false;
  }
  return true;
}

/** An item that arrives inside its actor's data is never asked whether it may be created. */
export function watchInlineItems(): void {
  listen("createActor", (actor: Actor, _options: object, userId: string) => {
    if (userId !== game.user.id) return;
    const ids = actor.items.contents.flatMap((item) => (acceptsItems(actor, [item]) ? [] : (item.id ?? [])));
    if (ids.length > 0) void runForUser(() => deleteEmbedded(actor, "Item", ids));
  });
  listen("preUpdateActor", (actor: Actor, changes: { items?: unknown }) => {
    if (!Array.isArray(changes.items)) return;
    changes.items = changes.items.filter(
      (item) => !isRecord(item) || actor.items.has(String(item._id)) || acceptsItems(actor, [item]),
    );
  });
}
