// The games' layouts and the library, as plain data for planning.
import { typeOf } from "../../../foundry/documents.ts";
import { blankSystem } from "../../../foundry/schemas.ts";
import { findNamed, roughName } from "../../../math/names.ts";
import { games, Refusal } from "../../base/index.ts";
import { copyOfEntry, libraryItem, libraryItems, loadLibrary, patched } from "../../engine/index.ts";
import { type Layout, type LibraryEntry, type Lookup, playOf, type Sketch } from "../../rolls/index.ts";
import { loadTranslations } from "../words/translations.ts";
import { nearestName } from "./text/nearest.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";

/** A search through the whole library for each of thousands of new names would hold the page up. */
const MOST_HINTS = 100;

export interface Catalogue extends Lookup {
  /** Items before the species that grant them, and those before actors. */
  layouts: readonly Layout[];
  /** Lets later rows name an item that the same paste brings. */
  expect(item: Sketch): void;
}

/** Loads both games' columns, and the library. */
export async function loadLayouts(): Promise<Layout[]> {
  const types = games.flatMap(({ items }) => Object.keys(items));
  // Columns are made with their names in every language.
  await loadTranslations();
  const loading = games.map(async ({ id }) => (await playOf(id)).layouts());
  const [layouts] = await Promise.all([Promise.all(loading), loadLibrary(...types)]);
  return layouts.flat();
}

export function sketchOf(document: Actor | Item): Sketch {
  const { _id, name, img, system, flags } = document.toObject();
  const held = document instanceof Actor ? document.items.contents : [];
  const items = held.toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name)).map(sketchOf);
  return { _id: _id ?? "", name, type: typeOf(document), img: img ?? "", system: { ...system }, flags, items };
}

function entryOf(uuid: string, source: Omit<Sketch, "_id" | "items">): LibraryEntry {
  const json = JSON.stringify(source);
  const copy = (): Sketch => ({ ...(JSON.parse(json) as Sketch), _id: foundry.utils.randomID(), items: [] });
  return { uuid, name: source.name, type: source.type, copy };
}

export function remembering<T>(find: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, find(key));
    return answers.get(key) as T;
  };
}

/** For one paste or one export, during which the world stands still. */
export function openCatalogue(layouts: readonly Layout[]): Catalogue {
  const entries = new Map<Item, LibraryEntry>();
  const entryFor = (item: Item | null | undefined): LibraryEntry | undefined => {
    if (item && !entries.has(item))
      entries.set(item, entryOf(item.uuid, { flags: {}, ...copyOfEntry(item), img: item.img ?? "" }));
    return item ? entries.get(item) : undefined;
  };
  const all = remembering(libraryItems);
  const byName = remembering((type) => remembering((name) => entryFor(libraryItem(type, name))));
  const byUuid = remembering((type) => new Map(all(type).map((item) => [item.uuid, item])));
  const blanks = remembering((type) => JSON.stringify(blankSystem(type)));
  const expected = remembering((): LibraryEntry[] => []);
  const expectedByUuid = new Map<string, LibraryEntry>();
  const hints = new Map<string, string | undefined>();
  const find = (type: string, name: string): LibraryEntry | undefined =>
    findNamed(name, expected(`${type} ${roughName(name)}`), (entry) => [entry.name]) ?? byName(type)(name);

  return {
    layouts,
    find(types, name) {
      const found = types.flatMap((type) => find(type, name) ?? []);
      return found.length > 1 ? (findNamed(name, found, (entry) => [entry.name]) ?? found[0]) : found[0];
    },
    byUuid: (uuid) =>
      expectedByUuid.get(uuid) ??
      // As on a sheet, a species grants even what the GM keeps from players.
      entryFor(game.items.get(uuid.replace(/^Item\./, ""))) ??
      entryFor(games.flatMap(({ items }) => Object.keys(items).flatMap((type) => byUuid(type).get(uuid) ?? []))[0]),
    nearest(types, name) {
      const question = [...types, name].join();
      if (!hints.has(question) && hints.size < MOST_HINTS)
        hints.set(
          question,
          nearestName(
            name,
            types.flatMap((type) => all(type).map((item) => item.name)),
          ),
        );
      return hints.get(question);
    },
    blank(type, name) {
      const system = JSON.parse(blanks(type)) as Sketch["system"];
      return { _id: foundry.utils.randomID(), name, type, img: "", system, flags: {}, items: [] };
    },
    layout(type) {
      const layout = layouts.find((one) => one.type === type);
      if (layout) return layout;
      throw new Refusal("POOL.Import.Refusal.Type", { types: layouts.map((one) => one.type).join(", ") });
    },
    expect(item) {
      const uuid = `Item.${item._id}`;
      const entry = entryOf(uuid, {
        ...item,
        flags: patched(item.flags, { [SYSTEM_ID]: { entry: { uuid, name: item.name } } }),
      });
      expected(`${item.type} ${roughName(item.name)}`).push(entry);
      expectedByUuid.set(uuid, entry);
    },
  };
}
