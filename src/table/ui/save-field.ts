import { save, savePath } from "../../foundry/documents.ts";
import { Refusal } from "../base/index.ts";
import { applyChange } from "../cards/index.ts";
import { setField, setValueAt, valueAt } from "../engine/index.ts";

let lastSave: Promise<unknown> = Promise.resolve();

/** The sheet of a token's own actor shows the token's name, so the two change together. */
async function rename(document: Actor | Item, name: string): Promise<void> {
  if (name.trim() === "") throw new Refusal("POOL.Refusal.BlankName");
  if (document instanceof Actor && document.token) await save(document.token, { name });
  await save(document, { name });
}

async function write(document: Actor | Item, name: string, next: (current: unknown) => unknown): Promise<void> {
  const source = document.toObject();
  const path = name.split(".");
  const value = next(valueAt(source, path));
  if (name === "name") return rename(document, String(value));
  const listAt = path.findIndex((_step, index) => Array.isArray(valueAt(source, path.slice(0, index + 1))));
  if (listAt < 0) await savePath(document, name, value);
  else if (document.documentName === "Actor")
    await applyChange(document, setField.order({ path: path.slice(1), value }));
  else {
    // Foundry replaces a list whole, so the edit is made in a copy.
    if (!setValueAt(source, path, value)) throw new Refusal("POOL.Refusal.Gone");
    const list = path.slice(0, listAt + 1);
    await savePath(document, list.join("."), valueAt(source, list));
  }
}

/** Saves one stored value, after any save still under way. `name` may pass through `#<id>` list entries. */
export function saveField(document: Actor | Item, name: string, next: (current: unknown) => unknown): Promise<void> {
  const saved = lastSave.then(() => write(document, name, next));
  lastSave = saved.catch(() => undefined);
  return saved;
}
