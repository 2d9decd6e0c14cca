// Reading, writing and comparing stored data by path.
import type { Entry } from "../../foundry/fields.ts";
import { isRecord, recordOf } from "../base/index.ts";

/** Property names, and `#<id>` for a list entry. */
export type Path = string[];
export const isEntries = (value: unknown): value is Entry[] =>
  Array.isArray(value) && value.every((entry) => isRecord(entry) && typeof entry.id === "string");
export const isSet = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((one) => typeof one === "string") && new Set(value).size === value.length;
export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => {
    if (step.startsWith("#")) return isEntries(value) ? value.find(({ id }) => `#${id}` === step) : undefined;
    if (Array.isArray(value)) return /^\d+$/.test(step) ? (value[Number(step)] as unknown) : undefined;
    return isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

/** Sets a value that is already there; false when the path leads nowhere. */
export function setValueAt(root: unknown, path: Path, value: unknown): boolean {
  const holder = valueAt(root, path.slice(0, -1));
  const key = path.at(-1) ?? "";
  const isThere = Array.isArray(holder)
    ? /^\d+$/.test(key) && Number(key) < holder.length
    : isRecord(holder) && Object.hasOwn(holder, key);
  return isThere && Reflect.set(holder as object, key, value);
}

export type Stored = Record<string, unknown>;

/** What `after` has that differs, as Foundry takes an update: records are merged, and lists replaced whole. */
export function patchOf(before: Stored, after: Stored): Stored {
  const patch: Stored = {};
  for (const [key, value] of Object.entries(after)) {
    const earlier = before[key];
    if (isSame(earlier, value)) continue;
    const part = isRecord(earlier) && isRecord(value) ? patchOf(earlier, value) : value;
    // The same members in another order are no difference.
    if (part === value || !isSame(part, {})) patch[key] = part;
  }
  return patch;
}

export function patched(data: Stored, patch: Stored): Stored {
  const result = { ...data };
  for (const [key, part] of Object.entries(patch)) {
    const earlier = data[key];
    result[key] = isRecord(earlier) && isRecord(part) ? patched(earlier, part) : part;
  }
  return result;
}

/**
 * `onto`, changed as `before` was to give `after`. Lists gain and lose the same entries. Numbers are `set` to the same
 * value, or `moved` by the same amount.
 */
export function changedAlike(before: unknown, after: unknown, onto: unknown, numbers: "set" | "moved"): unknown {
  if (isSame(before, after)) return onto;
  if (typeof before === "number" && typeof after === "number" && typeof onto === "number") {
    return numbers === "set" ? after : onto + after - before;
  }
  if (isEntries(before) && isEntries(after) && isEntries(onto)) {
    const find = (list: Entry[], id: string): Entry | undefined => list.find((entry) => entry.id === id);
    const kept = onto.filter(({ id }) => find(after, id) ?? !find(before, id));
    const added = after.filter(({ id }) => !find(before, id) && !find(onto, id));
    return [
      ...kept.map((entry) => changedAlike(find(before, entry.id), find(after, entry.id), entry, numbers)),
      ...added,
    ];
  }
  if (isSet(before) && isSet(after) && isSet(onto)) {
    const kept = onto.filter((word) => after.includes(word) || !before.includes(word));
    return [...new Set([...kept, ...after.filter((word) => !before.includes(word))])];
  }
  if (isRecord(before) && isRecord(after) && isRecord(onto)) {
    return recordOf(Object.keys(onto), (key) => changedAlike(before[key], after[key], onto[key], numbers));
  }
  return after;
}
