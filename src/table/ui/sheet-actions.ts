// The actions that every sheet has.
import { confirmDeletion, openSheet, openSheetAtName } from "../../foundry/apps.ts";
import { createEmbedded } from "../../foundry/documents.ts";
import type { Entry } from "../../foundry/fields.ts";
import { gameOf, t, wantsDialog, typeKey } from "../base/index.ts";
import { postItem } from "../cards/index.ts";
import { playOf } from "../rolls/index.ts";
import { saveField } from "./save-field.ts";
import type { Sheet, SheetView } from "./sheet-view.ts";

type Action = (
  sheet: Sheet<Actor | Item> & { view: SheetView<Actor | Item> },
  target: HTMLElement,
  event: MouseEvent,
) => unknown;

/** The actor's item whose row holds `target`. */
export function itemAt({ document }: Sheet<Actor | Item>, target: HTMLElement): Item | undefined {
  const id = target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return id && document.documentName === "Actor" ? document.items.get(id) : undefined;
}

const onItem =
  (run: (item: Item) => unknown): Action =>
  (sheet, target) => {
    const item = itemAt(sheet, target);
    return item && run(item);
  };

const entriesOf = (list: unknown): Entry[] => (Array.isArray(list) ? (list as Entry[]) : []);

export const VIEW_ACTIONS: Record<string, Action> = {
  editItem: onItem(openSheet),
  print: async ({ document, view }, target) =>
    (await import("./print.ts")).printSheet(document, view, target.hasAttribute("data-blank")),
};

export const EDIT_ACTIONS: Record<string, Action> = {
  async roll({ document }, target, event) {
    if (document.documentName !== "Actor") return;
    const play = await playOf(gameOf(document)?.id);
    await play.roll(document, target.dataset.roll ?? "", { dialog: wantsDialog(event) });
  },
  post: ({ document }) => document.documentName === "Item" && postItem(document),
  postItem: onItem(postItem),
  deleteItem: onItem(confirmDeletion),
  stow: onItem((item) => saveField(item, "system.equipped", (equipped) => !equipped)),
  /** An item's own sheet gives that, a row gives its item, and anything else gives credits. */
  async give(sheet, target) {
    const { document } = sheet;
    const [from, item] = document instanceof Item ? [document.actor, document] : [document, itemAt(sheet, target)];
    if (from) await (await import("./give-window.ts")).askGive({ from, item: item ?? null });
  },
  goToStep: async (sheet, { dataset: { step } }) => (await import("./first-steps.ts")).goToStep(sheet, step),
  hideSteps: async ({ document }) => (await import("./first-steps.ts")).hideSteps(document),
  async createItem({ document }, { dataset: { type } }) {
    const [item] = await createEmbedded(document, "Item", [{ type, name: t(typeKey("Item", type ?? "")) }]);
    if (item) await openSheetAtName(item);
  },
  setValue: ({ document }, { dataset: { name = "", value = "null" } }) =>
    saveField(document, name, () => JSON.parse(value)),
  addEntry: ({ document }, { dataset: { name = "" } }) =>
    saveField(document, name, (list) => [...entriesOf(list), { id: foundry.utils.randomID() }]),
  removeEntry: ({ document }, { dataset: { name = "", id } }) =>
    saveField(document, name, (list) => entriesOf(list).filter((entry) => entry.id !== id)),
};
