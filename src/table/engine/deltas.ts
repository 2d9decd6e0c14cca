// The difference between two states of an actor, in a form that can be reversed after other edits.
import type { Entry } from "../../foundry/fields.ts";

/** Property names, and `#<id>` for a list entry. */
export type Path = string[];

export type Delta =
  | { path: Path; by: number }
  | { path: Path; added: string }
  | { path: Path; removed: Entry; at: number }
  | { path: Path; put: string }
  | { path: Path; took: string }
  /** Would have put this word in the list, had it not been there. */
  | { path: Path; held: string }
  /** This number rose to or past `crossed`, which is why the change added the entry `gave`. */
  | { path: Path; crossed: number; gave: string }
  | { path: Path; from: unknown; to: unknown };

type Bag = Record<string, unknown>;

const isBag = (value: unknown): value is Bag => typeof value === "object" && value !== null && !Array.isArray(value);
const isEntries = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((entry) => isBag(entry) && typeof entry.id === "string");
const isSet = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((one) => typeof one === "string") && new Set(value).size === value.length;
export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

function entryDeltas(before: Entry[], after: Entry[], path: Path): Delta[] {
  const added = after.filter(({ id }) => !before.some((entry) => entry.id === id));
  return [
    ...added.map(({ id }) => ({ path, added: id })),
    ...before.flatMap((entry, at): Delta[] => {
      const kept = after.find(({ id }) => id === entry.id);
      return kept ? difference(entry, kept, [...path, `#${entry.id}`]) : [{ path, removed: entry, at }];
    }),
  ];
}

export function difference(before: unknown, after: unknown, path: Path = []): Delta[] {
  if (isSame(before, after)) return [];
  if (typeof before === "number" && typeof after === "number") return [{ path, by: after - before }];
  if (isEntries(before) && isEntries(after)) return entryDeltas(before, after, path);
  if (isSet(before) && isSet(after)) {
    return [
      ...after.filter((one) => !before.includes(one)).map((put) => ({ path, put })),
      ...before.filter((one) => !after.includes(one)).map((took) => ({ path, took })),
    ];
  }
  if (isBag(before) && isBag(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) => difference(before[key], after[key], [...path, key]));
  }
  return [{ path, from: before ?? null, to: after ?? null }];
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => {
    if (step.startsWith("#")) return isEntries(value) ? value.find(({ id }) => `#${id}` === step) : undefined;
    if (Array.isArray(value)) return /^\d+$/.test(step) ? (value[Number(step)] as unknown) : undefined;
    return isBag(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

/** Sets a value that is already there; false when the path leads nowhere. */
export function setValueAt(root: unknown, path: Path, value: unknown): boolean {
  const holder = valueAt(root, path.slice(0, -1));
  const key = path.at(-1) ?? "";
  if (typeof holder !== "object" || holder === null || !Object.hasOwn(holder, key)) return false;
  return Reflect.set(holder, key, value);
}

function reversed(current: unknown, delta: Delta): unknown {
  if ("held" in delta || "crossed" in delta) return current;
  if ("by" in delta) return typeof current === "number" ? current - delta.by : current;
  if ("from" in delta) return isSame(current, delta.to) ? delta.from : current;
  if ("put" in delta) return isSet(current) ? current.filter((one) => one !== delta.put) : current;
  if ("took" in delta) return isSet(current) ? [...new Set([...current, delta.took])] : current;
  if (!isEntries(current)) return current;
  if ("added" in delta) return current.filter(({ id }) => id !== delta.added);
  return current.some(({ id }) => id === delta.removed.id) ? current : current.toSpliced(delta.at, 0, delta.removed);
}

/** Takes the deltas back out of `draft`, leaving alone whatever else has changed since. */
export function reverse(data: object, deltas: readonly Delta[]): void {
  for (const delta of deltas) setValueAt(data, delta.path, reversed(valueAt(data, delta.path), delta));
}
