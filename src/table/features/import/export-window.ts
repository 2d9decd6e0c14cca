// Choosing what to write out: a type, a folder, or single entries.
import { typeOf } from "../../../foundry/documents.ts";
import { documentNameOf } from "../../../foundry/schemas.ts";
import { notify, Refusal, t } from "../../base/index.ts";
import type { Layout } from "../../rolls/index.ts";
import { openPanel, type SelectOption, type Tick } from "../../ui/index.ts";
import { exportText } from "./calls.ts";
import { typeOptions } from "./headers.ts";
import { documentsOf } from "./world.ts";

interface State {
  type: string;
  folder: string;
  /** The ids of those that are ticked. */
  chosen: string[];
}

interface ExportView {
  types: SelectOption[];
  folders: SelectOption[];
  entries: Tick[];
  count: number;
}

export async function copyText(text: string): Promise<void> {
  await game.clipboard.copyPlainText(text);
  notify(t("POOL.Import.Copied"), "info");
}

/** With a byte order mark, by which spreadsheets know UTF-8. */
function saveText(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/tab-separated-values" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.tsv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Its own folder, and those that hold that. */
function foldersOf({ folder }: Actor | Item): Folder[] {
  const folders: Folder[] = [];
  for (let one: Folder | null = folder; one && !folders.includes(one); one = one.folder) folders.push(one);
  return folders;
}

/** One actor is copied at once. */
export async function askExport(from: Actor | readonly Layout[], type: string): Promise<void> {
  if (from instanceof Actor) return copyText(await exportText([from]));
  const all = (): (Actor | Item)[] =>
    documentsOf(documentNameOf(type))
      .filter((one) => one.isOwner && from.some((layout) => layout.type === typeOf(one)))
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  const listed = (state: State): (Actor | Item)[] =>
    all().filter(
      (one) =>
        [typeOf(one), ""].includes(state.type) &&
        (!state.folder || foldersOf(one).some(({ id }) => id === state.folder)),
    );
  const tickAll = (state: State): void => void (state.chosen = listed(state).flatMap(({ id }) => id ?? []));
  const chosenIn = (state: State): (Actor | Item)[] =>
    listed(state).filter(({ id }) => state.chosen.includes(id ?? ""));
  function textOf(state: State): Promise<string> {
    if (chosenIn(state).length === 0) throw new Refusal("POOL.Import.Refusal.NoneChosen");
    return exportText(chosenIn(state));
  }
  const state: State = { type: all().some((one) => typeOf(one) === type) ? type : "", folder: "", chosen: [] };
  tickAll(state);

  await openPanel<State, null, ExportView>({
    id: "export",
    title: t("POOL.Import.Export"),
    theme: "table",
    width: 440,
    height: 520,
    template: "table/import/export",
    state,
    context: () => ({
      types: typeOptions(from),
      folders: [...new Set(all().flatMap(foldersOf))].map(({ id, name }) => ({ id: id ?? "", label: name })),
      entries: listed(state).map(({ id, name }) => ({
        id: id ?? "",
        label: name,
        on: state.chosen.includes(id ?? ""),
      })),
      count: chosenIn(state).length,
    }),
    changed(_state, name) {
      if (name !== "chosen") tickAll(state);
    },
    actions: {
      all: () => tickAll(state),
      none: () => void (state.chosen = []),
      save: async () => saveText(await textOf(state), state.type || documentNameOf(type)),
    },
    submit: {
      label: t("POOL.Import.Copy"),
      icon: "fa-regular fa-copy",
      run: async () => copyText(await textOf(state)).then(() => null),
    },
  });
}
