// Where every name is looked up: the world's items, then the GM's and modules' compendia, then our samples.
import { typeOf } from "../../foundry/documents.ts";
import { listen } from "../../foundry/hooks.ts";
import { allPacks, type Pack } from "../../foundry/saved-data.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { findNamed, nameKey, roughName } from "../../math/names.ts";
import { useSamples } from "../base/index.ts";
import { itemModelOf } from "./item-model.ts";

/** By compendium and type: what came last, which stands while it is fetched again. */
const fetched = new Map<string, Item[]>();
const fetches = new Map<string, Promise<void>>();

/** By type and `roughName`. Every preview of a blow, and every row of an import, looks names up. */
const indexes = new Map<string, Map<string, Item[]>>();

export const isSample = (pack: string | null): boolean => pack?.startsWith(`${SYSTEM_ID}.`) ?? false;

/** The GM's own, then modules', then ours. */
export const libraryPacks = (): Pack[] =>
  ["world", "module", ...(useSamples.get() ? ["system"] : [])].flatMap((kind) =>
    allPacks().filter(({ documentName, metadata }) => documentName === "Item" && metadata.packageType === kind),
  );

/** Whether the GM keeps an entry from players. Undefined for one that is older than the library, or in a compendium. */
export const SECRET = `flags.${SYSTEM_ID}.secret`;

/** Whether this user may pick it. An older world item stays with those who could see it before. */
export function isOffered(entry: Item): boolean {
  const secret: unknown = foundry.utils.getProperty(entry, SECRET);
  if (game.user.isGM) return true;
  if (secret) return false;
  return entry.pack ? !!game.packs.get(entry.pack)?.visible : secret === false || entry.visible;
}

function fetchOnce(pack: Pack, type: string): Promise<void> {
  const key = `${pack.collection} ${type}`;
  const fetch = async (): Promise<void> => {
    const entries = pack.index.some((entry) => entry.type === type) ? await pack.getDocuments({ type }) : [];
    fetched.set(key, entries as Item[]);
    indexes.delete(type);
  };
  const fail = (error: unknown): void => {
    fetches.delete(key);
    console.warn(error);
  };
  const fetching = fetches.get(key) ?? fetch().catch(fail);
  fetches.set(key, fetching);
  return fetching;
}

/** Also from compendia that this user cannot see, for `entriesLike`. */
export async function loadEntries(types: readonly string[], packs = libraryPacks()): Promise<void> {
  await Promise.all(packs.flatMap((pack) => types.map((type) => fetchOnce(pack, type))));
}

/** Fetches the compendia's entries of these item types: once, and again after they change. */
export const loadLibrary = (...types: string[]): Promise<void> =>
  loadEntries(
    types,
    libraryPacks().filter(({ visible }) => visible),
  );

const everyEntry = (type: string): Item[] => [
  ...game.items.filter((item) => typeOf(item) === type),
  ...libraryPacks().flatMap(({ collection }) => fetched.get(`${collection} ${type}`) ?? []),
];

const otherNames = (entry: Item): string[] => itemModelOf(entry)?.otherNames() ?? [];

/** The loaded entries that a name might mean, in the library's order, whoever may see them. */
export function entriesLike(type: string, name: string): Item[] {
  let index = indexes.get(type);
  if (!index) {
    index = new Map();
    for (const entry of everyEntry(type))
      for (const key of new Set([entry.name, ...otherNames(entry)].map(roughName)))
        index.set(key, [...(index.get(key) ?? []), entry]);
    indexes.set(type, index);
  }
  return index.get(roughName(name)) ?? [];
}

/** The one that a name means. Any match among the GM's own comes before a sample. */
export function entryCalled(name: string, entries: readonly Item[]): Item | undefined {
  const among = (some: readonly Item[]): Item | undefined =>
    findNamed(name, some, (entry) => [entry.name]) ?? findNamed(name, some, otherNames);
  return among(entries.filter(({ pack }) => !isSample(pack))) ?? among(entries);
}

/** The loaded entry that this user means by a name. */
export const libraryItem = (type: string, name: string): Item | undefined =>
  entryCalled(name, entriesLike(type, name).filter(isOffered));

/** The loaded entries that this user may pick. An earlier one hides a later one of its name. */
export function libraryItems(type: string): Item[] {
  const byName = new Map<string, Item>();
  for (const entry of everyEntry(type).filter(isOffered)) {
    const key = `${nameKey(entry.name)} ${itemModelOf(entry)?.variant}`;
    if (!byName.has(key)) byName.set(key, entry);
  }
  return [...byName.values()];
}

export function watchLibrary(): void {
  const forget = (pack: string | null): void => {
    for (const key of fetches.keys()) if (key.startsWith(`${pack} `)) fetches.delete(key);
    indexes.clear();
  };
  for (const change of ["create", "update", "delete"]) {
    listen(`${change}Item`, ({ parent, pack }: Item) => void (parent ?? forget(pack)));
    // Settings hold which compendia there are, and whether our samples count.
    listen(`${change}Setting`, () => indexes.clear());
  }
  listen("updateCompendium", ({ collection }: Pack) => forget(collection));
}
