// The library's entries, whoever may see them: the world's items, the GM's and modules' compendia, then our samples.
// Rules read these. What a user may pick from is in library.ts.
import { typeOf } from "../../foundry/documents.ts";
import { listen } from "../../foundry/hooks.ts";
import { allPacks, type Pack } from "../../foundry/saved-data.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { findNamed, roughName } from "../../math/names.ts";
import { games, useSamples } from "../base/index.ts";
import { itemModelOf } from "./item-model.ts";
import { inTurn } from "./writer.ts";

/** Whether the GM keeps a world item from players. One that is older than the library has no such flag. */
export const SECRET = `flags.${SYSTEM_ID}.secret`;

/** By compendium and type: what came last, which stands while it is fetched again. */
const fetched = new Map<string, Item[]>();
const fetches = new Map<string, Promise<unknown>>();

/** By type and `roughName`. Every preview of a blow, and every row of an import, looks names up. */
const indexes = new Map<string, Map<string, Item[]>>();

export const isSample = ({ pack }: Item): boolean => !!pack?.startsWith(`${SYSTEM_ID}.`);

export const libraryPacks = (): Pack[] =>
  ["world", "module", useSamples.get() && "system"].flatMap((kind) =>
    allPacks().filter(({ documentName, metadata }) => documentName === "Item" && metadata.packageType === kind),
  );

function fetchOnce(pack: Pack, type: string): Promise<unknown> {
  const key = `${pack.collection} ${type}`;
  const fetch = async (): Promise<void> => {
    const entries = pack.index.some((entry) => entry.type === type) ? await pack.getDocuments({ type }) : [];
    fetched.set(key, entries as Item[]);
    indexes.delete(type);
  };
  const fetching =
    fetches.get(key) ??
    fetch().catch((error: unknown) => {
      fetches.delete(key);
      console.warn(error);
    });
  fetches.set(key, fetching);
  return fetching;
}

export const loadEntries = (types: readonly string[], packs = libraryPacks()): Promise<unknown> =>
  Promise.all(packs.flatMap((pack) => types.map((type) => fetchOnce(pack, type))));

/** Those that changes read, such as Stardust's harms. */
export const loadRuleEntries = (): Promise<unknown> => loadEntries(games.flatMap(({ ruleTypes = [] }) => ruleTypes));

/** Those that are loaded, in the library's order. */
export const everyEntry = (type: string): Item[] => [
  ...game.items.filter((item) => typeOf(item) === type),
  ...libraryPacks().flatMap(({ collection }) => fetched.get(`${collection} ${type}`) ?? []),
];

const otherNames = (entry: Item): string[] => itemModelOf(entry)?.otherNames() ?? [];

function indexOf(type: string): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const entry of everyEntry(type))
    for (const key of [entry.name, ...otherNames(entry)].map(roughName))
      index.set(key, [...(index.get(key) ?? []), entry]);
  indexes.set(type, index);
  return index;
}

/** The loaded entry that a name means, of those that `fit`. Any match of the GM's comes before a sample. */
export function entryCalled(type: string, name: string, fit: (entry: Item) => boolean = Boolean): Item | undefined {
  const entries = (indexes.get(type) ?? indexOf(type)).get(roughName(name))?.filter(fit) ?? [];
  const among = (some: readonly Item[]): Item | undefined =>
    findNamed(name, some, (entry) => [entry.name]) ?? findNamed(name, some, otherNames);
  return among(entries.filter((entry) => !isSample(entry))) ?? among(entries);
}

export function watchLibrary(): void {
  const refresh = (pack?: string | null): void => {
    for (const key of fetches.keys()) if (key.startsWith(`${pack} `)) fetches.delete(key);
    indexes.clear();
    // In the writer's queue, so that no blow lands before its harms are there.
    void inTurn(loadRuleEntries);
  };
  for (const hook of ["createItem", "updateItem", "deleteItem"])
    listen(hook, ({ parent, pack }: Item) => void (parent ?? refresh(pack)));
  // Settings hold which compendia there are, and whether our samples count.
  for (const hook of ["createSetting", "updateSetting"]) listen(hook, () => refresh());
  listen("updateCompendium", ({ collection }: Pack) => refresh(collection));
  refresh();
}
