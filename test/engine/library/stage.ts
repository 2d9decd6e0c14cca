import { onTestFinished } from "vitest";
import { done, system } from "../stage/world.ts";

export const libraryOf = (gameId = "stardust") => system().library(gameId);

export const entry = (name, type, data = {}) => done(Item.create({ name, type, system: data }));

/** A compendium that holds these items. `as` makes it pass for a module's. */
export async function compendium(label, items, as = {}) {
  const { CompendiumCollection } = foundry.documents.collections;
  const pack = await done(CompendiumCollection.createCompendium({ label, type: "Item" }));
  await done(Item.createDocuments(items, { pack: pack.collection }));
  Object.assign(pack.metadata, as);
  onTestFinished(() => {
    const now = game.packs.get(pack.collection);
    now.metadata.packageType = "world";
    return done(now.deleteCompendium());
  });
  return pack;
}

export async function giveCopy(actor, item, data = {}) {
  const source = foundry.utils.mergeObject((await libraryOf()).copyOfEntry(item), data);
  return (await done(actor.createEmbeddedDocuments("Item", [source])))[0];
}
