import { createHash } from "node:crypto";
import { basename, dirname, join } from "node:path";
import { isRecord, listFiles } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import { listPacks, type Pack, readSource, SOURCES } from "./catalogue.ts";

export type Source = Record<string, unknown>;

const COLLECTIONS: Record<string, string | undefined> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
};

/** The lists of documents that each kind of document holds. */
const CHILDREN: Record<string, string[] | undefined> = {
  actors: ["items", "effects"],
  adventures: ["actors", "items", "journal", "scenes", "tables", "macros", "folders"],
  items: ["effects"],
  journal: ["pages"],
  scenes: ["tokens", "notes", "drawings", "walls", "lights"],
  tables: ["results"],
};

/**
 * Sources are in the shape of the oldest Foundry we support. Foundry migrates each document, embedded ones too, from the
 * version that it states, and takes one that states none for far older.
 */
const STATS = { coreVersion: "13.341" };

/** A document id that never changes while `key` does not, so links to it outlive releases. */
export function idFor(key: string): string {
  return createHash("sha256")
    .update(key)
    .digest("base64")
    .replaceAll(/[^a-z\d]/gi, "")
    .slice(0, 16);
}

function merge(base: Source, overrides: Source): Source {
  const merged = { ...base };
  for (const [key, value] of Object.entries(overrides)) {
    const present = merged[key];
    merged[key] = isRecord(present) && isRecord(value) ? merge(present, value) : value;
  }
  return merged;
}

const NOTICE = "<p>A model-written sample, and not the work of the game’s author.</p>";

/** An item's sheet shows the notice itself, which keeps it off the copies that characters carry and print. */
function withNotice(actor: Source): Source {
  const written = isRecord(actor.system) ? actor.system.biography : undefined;
  return merge(actor, { system: { biography: (typeof written === "string" ? written : "") + NOTICE } });
}

/** Turns the readable sources below `packs/` into the documents that Foundry's pack compiler takes. */
export class Library {
  /** By `<group>/<pack>/<file name>`. Subfolders are not part of it, so moving a file keeps its id. */
  readonly #files = new Map<string, { pack: Pack; file: string }>();

  constructor() {
    for (const pack of listPacks()) {
      for (const file of listFiles(join(SOURCES, pack.folder)).filter((path) => path !== "_pack.yml")) {
        const key = `${pack.folder}/${basename(file, ".yml")}`;
        if (this.#files.has(key)) throw new Error(`packs/${pack.folder} has two files named ${basename(file)}.`);
        this.#files.set(key, { pack, file });
      }
    }
  }

  /** A pack's documents, and a folder for each of its subfolders. */
  documents({ folder, entry }: Pack): Source[] {
    const collection = COLLECTIONS[entry.type];
    if (!collection) throw new Error(`packs/${folder}: "${entry.type}" is not a type of pack that we build.`);
    const documents = new Map<string, Source>();
    for (const [key, { pack, file }] of this.#files) {
      if (pack.folder !== folder) continue;
      const written = this.#read(key);
      const source: Source = { _id: idFor(key), ...(entry.type === "Actor" ? withNotice(written) : written) };
      const subfolder = dirname(file);
      if (subfolder !== ".") {
        const _id = idFor(`${folder}/${subfolder}/`);
        const name = subfolder.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
        documents.set(_id, { _id, _key: `!folders!${_id}`, name, type: entry.type, sorting: "a", _stats: STATS });
        source.folder = _id;
      }
      documents.set(key, this.#complete(source, [collection], [], true));
    }
    return [...documents.values()];
  }

  #find(key: string): { pack: Pack; file: string } {
    const found = this.#files.get(key);
    if (!found) throw new Error(`A pack source refers to "${key}", and there is no such <group>/<pack>/<file>.`);
    return found;
  }

  /** Reads a source, filling in `$uuid(<group>/<pack>/<file>)` and `$id(<any key>)`. */
  #read(key: string): Source {
    const { pack, file } = this.#find(key);
    const text = JSON.stringify(readSource(`${pack.folder}/${file}`))
      .replaceAll(/\$id\((.+?)\)/g, (_, target: string) => idFor(target))
      .replaceAll(/\$uuid\((.+?)\)/g, (_, target: string) => {
        const { name, type } = this.#find(target).pack.entry;
        return `Compendium.${SYSTEM_ID}.${name}.${type}.${idFor(target)}`;
      });
    return this.#inherit(JSON.parse(text) as Source);
  }

  /** `from: <group>/<pack>/<file>` starts a document as a copy of another. */
  #inherit({ from, ...source }: Source): Source {
    return typeof from === "string" ? merge(this.#read(from), source) : source;
  }

  /** Gives a document and all inside it an `_id`, and a `_key` unless an Adventure holds them whole. */
  #complete(source: Source, collections: string[], parentIds: string[], keyed: boolean): Source {
    const collection = collections.at(-1) ?? "";
    const ids = [...parentIds, String(source._id)];
    const document: Source = { ...source };
    if (keyed) document._key = `!${collections.join(".")}!${ids.join(".")}`;
    // What is placed on a scene has no such field.
    if (collections.at(-2) !== "scenes") document._stats = STATS;
    for (const list of CHILDREN[collection] ?? []) {
      const children = source[list];
      if (!Array.isArray(children)) continue;
      const seen = new Map<string, number>();
      document[list] = children.map((written: Source) => {
        const child = this.#inherit(written);
        const name = typeof child.name === "string" ? child.name : "";
        seen.set(name, (seen.get(name) ?? 0) + 1);
        const _id = idFor([...ids, list, name, seen.get(name)].join("/"));
        return this.#complete({ _id, ...child }, [...collections, list], ids, keyed && collection !== "adventures");
      });
    }
    return document;
  }
}
