// Columns that list an actor's items by name.
import { findNamed, isSameName } from "../../../../math/names.ts";
import { Refusal, t } from "../../../base/index.ts";
import type { CellReader, Column, Heading, LibraryEntry, Lookup, Sketch } from "../../../rolls/index.ts";
import { excerpt } from "../text/grid.ts";
import { asMember, quoted, splitBrackets, splitNumber } from "../text/lists.ts";
import { cellsBetween, readCell, readDetails, writeDetails } from "./details.ts";
import { isNone, readList, readWords, refusalOf, withHint } from "./values.ts";

export interface ItemList {
  /** Where names are looked up. The first is the type of an item that the library lacks. */
  types: readonly [string, ...string[]];
  /** Whether a name that the library lacks makes a plain new item. */
  takesNew?: boolean;
  /** The column of the item that a number beside its name stands for. */
  numberOf?(item: Sketch): "quantity" | "points" | "value" | undefined;
  /** Which bare numbers after an unknown name are no part of it. */
  usualNumbers?: RegExp;
  /** Whether its name would be read as something else, such as a skill group's. */
  isShadowed?(name: string): boolean;
  /** An actor has one of each name at most. */
  isUnique?: boolean;
}

export interface Member {
  name: string;
  number?: string | undefined;
  details?: string | undefined;
}

/** The id of the species item that granted it, or `""`. */
export const giverOf = ({ system: { grantedBy } }: Sketch): string => (typeof grantedBy === "string" ? grantedBy : "");

/** Of the first type. What a species grants comes with the species, unless a value was bought for it. */
const heldBy = (actor: Sketch<object>, { types: [type] }: ItemList): Sketch[] =>
  actor.items.filter((item) => item.type === type && (!giverOf(item) || Number(item.system.value) > 1));

const namesOf = ({ name }: Sketch): string[] => [name];

export function memberOf(typed: string, isKnown: (name: string) => boolean, usualNumbers?: RegExp): Member {
  const [named, details] = splitBrackets(typed, "[");
  const { name, number } = splitNumber(readWords(named), isKnown, usualNumbers);
  if (name.trim() === "") throw new Refusal("POOL.Import.Problem.Unnamed");
  return { name, number, details };
}

export function unknownName(name: string, types: readonly string[], lookup: Lookup): Refusal {
  return refusalOf(withHint(t("POOL.Import.Problem.Unknown", { name: excerpt(name) }), lookup.nearest(types, name)));
}

export function entryNamed(name: string, types: readonly string[], lookup: Lookup): LibraryEntry {
  const entry = lookup.find(types, name);
  if (!entry) throw unknownName(name, types, lookup);
  return entry;
}

/** Adds the items of one cell to an actor, or changes those that it has. */
export class ItemReader {
  readonly #actor: Sketch<object>;
  readonly #list: ItemList;
  readonly #reader: CellReader;
  /** What this cell has named so far, each with its details. */
  readonly #named = new Map<Sketch, string | undefined>();

  constructor(actor: Sketch<object>, list: ItemList, reader: CellReader) {
    this.#actor = actor;
    this.#list = list;
    this.#reader = reader;
  }

  get #candidates(): Sketch[] {
    return this.#actor.items.filter(({ type }) => this.#list.types.includes(type));
  }

  isKnown(name: string): boolean {
    return !!(this.#reader.find(this.#list.types, name) ?? findNamed(name, this.#candidates, namesOf));
  }

  #create({ name, details }: Member, entry: LibraryEntry | undefined): Sketch {
    const { types, takesNew } = this.#list;
    if (!entry && details === undefined) {
      if (!takesNew) throw unknownName(name, types, this.#reader);
      this.#reader.note(withHint(t("POOL.Import.Note.New", { name }), this.#reader.nearest(types, name)));
    }
    const item = entry?.copy() ?? this.#reader.blank(types[0], name);
    this.#actor.items.push(item);
    return item;
  }

  #itemFor(member: Member): Sketch {
    const { name, details } = member;
    const free = this.#candidates.filter((item) => !this.#named.has(item));
    const found = this.#reader.find(this.#list.types, name);
    // Details belong to the name as it is written: `Rifle [Accuracy: 2]` is not the library's Rifles.
    const entry =
      details === undefined || found?.name === name || isSameName(found?.name ?? "", name) ? found : undefined;
    const alike = free.filter(({ type }) => type === this.#list.types[0] || type === entry?.type);
    const held =
      alike.find((item) => item.name === name) ??
      free.find((item) => item.name === name) ??
      alike.find((item) => [name, entry?.name ?? name].some((one) => isSameName(item.name, one))) ??
      (entry || details !== undefined ? undefined : findNamed(name, alike, namesOf));
    if (held) return held;
    const twin = [...this.#named.keys()].find((item) => isSameName(item.name, entry?.name ?? name));
    if (twin && this.#list.isUnique) throw new Refusal("POOL.Import.Problem.Twice", { name: twin.name });
    const isStack = twin && this.#named.get(twin) === details && this.#list.numberOf?.(twin) === "quantity";
    return isStack ? twin : this.#create(member, entry);
  }

  add(member: Member): Sketch {
    const item = this.#itemFor(member);
    const earlier = this.#named.has(item) ? Number(item.system.quantity) : 0;
    this.#named.set(item, member.details);
    this.#reader.listed(item._id);
    readDetails(member.details ?? "", item, this.#reader);
    const id = this.#list.numberOf?.(item);
    const column = this.#reader.layout(item.type).columns.find((one) => one.id === id);
    const number = member.number ?? (id === "quantity" ? "1" : "");
    if (column) readCell(column, number, item, this.#reader);
    else if (number) throw new Refusal("POOL.Import.Problem.NoNumber", { name: item.name });
    if (earlier > 0) item.system.quantity = earlier + Number(item.system.quantity);
    return item;
  }
}

function writeItem(item: Sketch, list: ItemList, lookup: Lookup): string {
  const entry = lookup.find([item.type], item.name);
  const start = entry && isSameName(entry.name, item.name) ? entry.copy() : undefined;
  const cells = cellsBetween(start ?? lookup.blank(item.type, item.name), item, lookup);
  const id = list.numberOf?.(item);
  for (const column of cells.keys()) if (column.id === id) cells.delete(column);
  const isPlain =
    cells.size === 0 && (start !== undefined || (list.takesNew && !entry)) && !list.isShadowed?.(item.name);
  const number = Number(id && item.system[id]);
  // After a name that may be unknown, only a marked number is sure to be read as one.
  const mark = id === "quantity" ? " x" : isPlain && number < 10 ? " " : ": ";
  const count = id === "points" || (id && number !== 1) ? `${mark}${number}` : "";
  return `${isNone(item.name) ? quoted(item.name) : asMember(item.name)}${count}${isPlain ? "" : ` [${writeDetails(cells)}]`}`;
}

export function itemsColumn(head: Heading, list: ItemList): Column<object> & Required<Pick<Column<object>, "members">> {
  return {
    ...head,
    shape: "list",
    read(cell, actor, reader) {
      const items = new ItemReader(actor, list, reader);
      for (const typed of readList(cell)) items.add(memberOf(typed, (name) => items.isKnown(name), list.usualNumbers));
    },
    write: (actor, lookup) =>
      heldBy(actor, list)
        .map((item) => writeItem(item, list, lookup))
        .join(", "),
    members: {
      held: (actor) => heldBy(actor, list).flatMap((item) => (giverOf(item) ? [] : { key: item._id, name: item.name })),
      drop: (actor, key) => void (actor.items = actor.items.filter((item) => item._id !== key || giverOf(item))),
    },
  };
}
