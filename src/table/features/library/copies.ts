// Who has a copy of an entry, and what a push would make of it.
import { typeOf } from "../../../foundry/documents.ts";
import { deltaOf } from "../../../foundry/saved-data.ts";
import { isSameName } from "../../../math/names.ts";
import { allActors, itemInfoOf } from "../../base/index.ts";
import { entryCalled, isSame, itemModelOf, originOf, patched, type Stored } from "../../engine/index.ts";
import type { LibraryRules } from "./rules.ts";

/** The parts of an item that a push can change. */
export interface Face extends Stored {
  name: string;
  img: string;
  system: Stored;
}

const ALWAYS_OWN = ["quantity", "equipped", "grantedBy"];

export function faceOf(item: Item): Face {
  const { name, img, system } = item.toObject();
  return { name, img: img ?? "", system: { ...system } };
}

/** An unlinked token follows its actor's item until it changes that itself. */
function isOwnItem({ actor, id }: Item): boolean {
  const stored = actor?.token && (deltaOf(actor.token)?.items ?? []);
  return !stored || stored.some((one) => Reflect.get(one, "_id") === id);
}

/** The items of the world's actors and unlinked tokens. */
const heldItems = (type: string): Item[] =>
  allActors().flatMap((actor) => actor.items.filter((item) => typeOf(item) === type));

/** One that remembers another entry counts only if this one has taken that one's place in the library. */
function isCopy(item: Item, entry: Item): boolean {
  const origin = originOf(item);
  if (origin?.uuid === entry.uuid) return true;
  const names = [entry.name, ...(itemModelOf(entry)?.otherNames() ?? [])];
  if (!names.some((name) => isSameName(name, item.name))) return false;
  if (!origin) return true;
  const isOfWorldItem = game.items.has(origin.uuid.replace(/^Item\./, ""));
  return !isOfWorldItem && entryCalled(typeOf(item), item.name)?.uuid === entry.uuid;
}

export const copiesOfEntry = (entry: Item): Item[] =>
  heldItems(typeOf(entry)).filter((item) => isCopy(item, entry) && isOwnItem(item));

/** A name that its owner gave it stays. So does one that would give them two skills or feats of a name. */
function pushedName(copy: Item, entry: Item): string {
  const origin = originOf(copy);
  if (origin?.uuid === entry.uuid && origin.name !== copy.name) return copy.name;
  const isTwin = (other: Item): boolean =>
    other !== copy && typeOf(other) === typeOf(copy) && isSameName(other.name, entry.name);
  return !itemModelOf(copy)?.isCarried && copy.actor?.items.some(isTwin) ? copy.name : entry.name;
}

export function pushedFace(copy: Item, entry: Item, rules: LibraryRules): Face {
  const [held, given] = [faceOf(copy).system, faceOf(entry)];
  const own = [...ALWAYS_OWN, ...rules.own, ...rules.ownUnlessSet.filter((field) => given.system[field] === "")];
  const kept = {
    ...Object.fromEntries(Object.entries(held).filter(([field]) => own.includes(field))),
    ...(!!held.grantedBy && itemInfoOf(typeOf(copy))?.asGranted),
    charges: { used: foundry.utils.getProperty(held, "charges.used") },
  };
  return { name: pushedName(copy, entry), img: given.img, system: patched(given.system, kept) };
}

/** Whatever the order of their keys. */
export const isAlike = (one: Stored, other: Stored): boolean =>
  isSame(patched(one, other), one) && isSame(patched(other, one), other);
