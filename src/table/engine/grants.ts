// What a species brings with it, and takes away again.
import { createEmbedded, deleteEmbedded } from "../../foundry/documents.ts";
import { isSameName } from "../../math/names.ts";
import { gameOf, itemInfoOf, notify, t } from "../base/index.ts";
import { entryCalled, isSample, loadEntries } from "./entries.ts";
import { type ItemSource, originOf, sourceAsFound } from "./goods.ts";
import { itemModelOf, type Named } from "./item-model.ts";

/** The types of item that can be granted in this document's game. */
export const grantableTypes = (document: Actor | Item): string[] =>
  Object.entries(gameOf(document)?.items ?? {}).flatMap(([type, { asGranted }]) => (asGranted ? type : []));

/** The one that was picked, even if players cannot see it. The library stands in for a sample, or one that is gone. */
async function entryFor({ uuid, name }: Named, types: string[]): Promise<Item | undefined> {
  const found: unknown = uuid ? await fromUuid(uuid) : null;
  const picked = found instanceof Item && types.includes(found.type) ? found : undefined;
  if (picked && !isSample(picked)) return picked;
  const asked = picked ? [picked.type] : types;
  await loadEntries(asked);
  return asked.map((type) => entryCalled(type, picked?.name ?? name)).find(Boolean) ?? picked;
}

/** The data of free copies for a document's game. `giver` is the id of the item with which they go again, if any. */
export async function grantedCopies(of: Actor | Item, listed: readonly Named[], giver: string): Promise<ItemSource[]> {
  const copies: ItemSource[] = [];
  for (const named of listed) {
    const entry = await entryFor(named, grantableTypes(of));
    if (entry) copies.push(sourceAsFound(entry, { ...itemInfoOf(entry.type)?.asGranted, grantedBy: giver }));
    else notify(t("POOL.Library.GrantGone", { name: named.name }));
  }
  return copies;
}

const isCopyOf = (item: Item, { uuid, name }: Named): boolean =>
  (uuid !== "" && originOf(item)?.uuid === uuid) || isSameName(originOf(item)?.name ?? item.name, name);

/** Makes what an actor has from a species match its list, which is empty once the species is gone. */
export async function settleGrants(species: Item, actor: Actor): Promise<void> {
  const id = species.id ?? "";
  const listed = itemModelOf(actor.items.get(id))?.granted ?? [];
  const held = actor.items.filter((item) => foundry.utils.getProperty(item, "system.grantedBy") === id);
  const gone = held.flatMap((item) => (listed.some((named) => isCopyOf(item, named)) ? [] : (item.id ?? [])));
  const missing = listed.filter((named) => !held.some((item) => isCopyOf(item, named)));
  const copies = await grantedCopies(species, missing, id);
  // The species may have been replaced while its entries were fetched.
  if (copies.length > 0 && actor.items.has(id)) await createEmbedded(actor, "Item", copies);
  if (gone.length > 0) await deleteEmbedded(actor, "Item", gone);
}
