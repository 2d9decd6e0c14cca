// The editor for a list of names that the GM keeps for the whole world, such as its skills.
import { loadTemplate } from "../../foundry/templates.ts";
import { isSameName } from "../../math/names.ts";
import { Refusal } from "../base/index.ts";
import { openPanel } from "./panel.ts";

interface Listed {
  id: string;
  name: string;
  /** Out of play, but still listed so that it can come back. */
  removed?: boolean;
}

export interface WorldList<Entry extends Listed> {
  window: { id: string; title: string; theme: string; width: number };
  /** A row's controls are named `<listName>.<index>.<field>`. */
  listName: string;
  /** What follows a row's name. It gets the entry and its `path`, and has the actions `remove` and `toggle`. */
  rowTemplate: string;
  /** Translated. */
  words: { name: string; example?: string; add: string; hint: string };
  submit: { label: string; icon: string };
  /** Language keys. `twice` gets the `name`. */
  refusals: { blank: string; twice: string };
  /** Names that no entry may take. */
  reserved?: readonly string[];
  max?: number;
  /** An empty list opens with a row to type in. */
  startsWithRow?: boolean;
  stored(): Entry[];
  newEntry(id: string): Entry;
  save(entries: Entry[]): Promise<void>;
}

interface WorldListView<Entry extends Listed> extends Pick<WorldList<Entry>, "rowTemplate" | "words"> {
  rows: (Entry & { path: string })[];
}

/** The entries to store. A row that was added and left blank is dropped; a stored one is only removed on purpose. */
function entriesToStore<Entry extends Listed>(list: WorldList<Entry>, typed: readonly Entry[]): Entry[] {
  const stored = new Map(list.stored().map((entry) => [entry.id, entry]));
  const entries = typed
    .map((entry) => ({ ...entry, name: entry.name.trim() }))
    .filter(({ id, name, removed }) => stored.has(id) || (name !== "" && !removed));
  if (entries.some(({ name }) => name === "")) throw new Refusal(list.refusals.blank);

  // Twins that the world already holds, such as "C++" and "C#", must still save.
  const earlier = (list.reserved ?? []).map((name) => ({ name, isNew: false }));
  for (const { id, name } of entries.filter(({ removed }) => !removed)) {
    const before = stored.get(id);
    const isNew = before?.name !== name || before.removed === true;
    if (earlier.some((other) => (isNew || other.isNew) && isSameName(other.name, name)))
      throw new Refusal(list.refusals.twice, { name });
    earlier.push({ name, isNew });
  }
  return entries;
}

export async function editWorldList<Entry extends Listed>(list: WorldList<Entry>): Promise<void> {
  const { listName, rowTemplate, words, max = Infinity } = list;
  const entries = structuredClone(list.stored());
  const addEntry = (): void => void entries.push(list.newEntry(foundry.utils.randomID()));
  if (list.startsWithRow && entries.length === 0) addEntry();
  await loadTemplate(rowTemplate);
  await openPanel<Record<string, Entry[]>, void, WorldListView<Entry>>({
    ...list.window,
    template: "table/tools/world-list",
    state: { [listName]: entries },
    context: () => ({
      rowTemplate,
      words,
      rows: entries.map((entry, index) => ({ ...entry, path: `${listName}.${index}` })),
    }),
    actions: {
      async add(panel) {
        if (entries.length >= max) throw new Refusal("POOL.Refusal.TooMany", { max });
        addEntry();
        await panel.render();
        [...panel.element.querySelectorAll<HTMLElement>("input[type=text]")].at(-1)?.focus();
      },
      remove(_panel, { dataset }) {
        const index = entries.findIndex(({ id }) => id === dataset.id);
        if (index >= 0) entries.splice(index, 1);
      },
      toggle(_panel, { dataset }) {
        for (const entry of entries) if (entry.id === dataset.id) entry.removed = !entry.removed;
      },
    },
    submit: { ...list.submit, run: () => list.save(entriesToStore(list, entries)) },
  });
}
