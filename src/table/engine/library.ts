// The library as one user may pick from it: without what the GM keeps from them.
import { systemOf, typeOf } from "../../foundry/documents.ts";
import type { Pack } from "../../foundry/saved-data.ts";
import { nameKey, roughName } from "../../math/names.ts";
import { entryCalled, everyEntry, libraryPacks, loadEntries, SECRET } from "./entries.ts";
import { type ItemSource, sourceOf } from "./goods.ts";
import { itemModelOf, type Named } from "./item-model.ts";

/** A world item that is older than the library stays with those who could see it before. */
export function isOffered(entry: Item): boolean {
  if (game.user.isGM) return true;
  if (entry.pack) return !!game.packs.get(entry.pack)?.visible;
  const secret: unknown = foundry.utils.getProperty(entry, SECRET);
  return secret === undefined ? entry.visible : !secret;
}

const visiblePacks = (): Pack[] => libraryPacks().filter(({ visible }) => visible);

/** Fetches the compendia's entries of these item types: once, and again after they change. */
export const loadLibrary = async (...types: string[]): Promise<void> => void (await loadEntries(types, visiblePacks()));

/** For a roll, which should not wait for a large compendium that has none of the names that it needs. */
export function loadLibraryFor(type: string, names: readonly string[]): Promise<unknown> {
  const keys = names.map(roughName);
  const isNeeded = ({ metadata, index }: Pack): boolean =>
    metadata.packageType === "system" ||
    index.some((entry) => entry.type === type && keys.includes(roughName(entry.name)));
  return loadEntries([type], visiblePacks().filter(isNeeded));
}

function firstOfEach<T>(all: readonly T[], keyOf: (one: T) => string): T[] {
  const first = new Map<string, T>();
  for (const one of all) {
    const key = keyOf(one);
    if (!first.has(key)) first.set(key, one);
  }
  return [...first.values()];
}

/** The loaded entry that this user means by a name. */
export const libraryItem = (type: string, name: string): Item | undefined => entryCalled(type, name, isOffered);

/** The loaded entries that this user may pick. An earlier one hides a later one of its name. */
export const libraryItems = (type: string): Item[] =>
  firstOfEach(everyEntry(type).filter(isOffered), (entry) => `${nameKey(entry.name)} ${itemModelOf(entry)?.variant}`);

export const libraryModels = <M>(type: string, model: abstract new (...parameters: never[]) => M): M[] =>
  libraryItems(type).flatMap((entry) => systemOf(entry, model) ?? []);

/** In order of name. It reads the compendia's indexes, so nothing is fetched. */
export function libraryIndex(type: string): Named[] {
  const all = [
    ...game.items.filter((item) => typeOf(item) === type && isOffered(item)),
    ...visiblePacks().flatMap(({ index }) => index.filter((entry) => entry.type === type)),
  ];
  return firstOfEach(all, ({ name }) => nameKey(name))
    .map(({ uuid, name }) => ({ uuid: uuid ?? "", name }))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export const libraryNames = (type: string): string[] => libraryIndex(type).map(({ name }) => name);

/** The data for an actor's copy, which remembers its entry so that edits can be pushed to it. */
export const copyOfEntry = (entry: Item): ItemSource => sourceOf(entry);
