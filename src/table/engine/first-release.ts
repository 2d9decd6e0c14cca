// Version 0.1.0 recorded a change as a difference, and not its order. Such a change is undone by reversing that.
import type { Entry } from "../../foundry/fields.ts";
import type { Phrase } from "../base/index.ts";
import { isEntries, isSame, isSet, type Path, setValueAt, valueAt } from "./paths.ts";

type Delta =
  | { path: Path; by: number }
  | { path: Path; added: string }
  | { path: Path; removed: Entry; at: number }
  | { path: Path; put: string }
  | { path: Path; took: string }
  | { path: Path; from: unknown; to: unknown };

export interface OldEntry {
  key: string;
  deltas: Delta[];
  lines: Phrase[];
  stamp: string;
}

function reversed(current: unknown, delta: Delta): unknown {
  if ("by" in delta) return typeof current === "number" ? current - delta.by : current;
  if ("from" in delta) return isSame(current, delta.to) ? delta.from : current;
  if ("put" in delta) return isSet(current) ? current.filter((one) => one !== delta.put) : current;
  if ("took" in delta) return isSet(current) ? [...new Set([...current, delta.took])] : current;
  if (!isEntries(current)) return current;
  if ("added" in delta) return current.filter(({ id }) => id !== delta.added);
  if (!("removed" in delta)) return current;
  return current.some(({ id }) => id === delta.removed.id) ? current : current.toSpliced(delta.at, 0, delta.removed);
}

/** Takes the deltas back out of `draft`, leaving alone whatever else has changed since. */
export function reverse(data: object, deltas: readonly Delta[]): void {
  for (const delta of deltas) setValueAt(data, delta.path, reversed(valueAt(data, delta.path), delta));
}
