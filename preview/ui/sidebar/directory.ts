import { Built } from "../api/built.ts";
import { button, h, icon } from "../dom.ts";
import { type Data, type Doc, host, onChange } from "../host.ts";
import { deleteDialog, ownershipDialog } from "../screen/document-dialogs.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { DragDrop, makeDraggable } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { AbstractSidebarTab } from "./tab.ts";

export function entryList(documents: Doc[]): HTMLElement {
  const rows = documents
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((entry) => {
      const open = () => (entry.documentName === "Scene" ? entry.view() : entry.sheet?.render({ force: true }));
      const picture =
        "img" in entry && entry.img && h("img", { class: "thumbnail", src: entry.img, alt: "", draggable: "false" });
      const row = h(
        "li",
        { class: "directory-item entry", "data-entry-id": entry.id },
        picture,
        h("a", { class: "entry-name" }, entry.name),
      );
      row.addEventListener("click", () => void open());
      return makeDraggable(row, { type: entry.documentName, uuid: entry.uuid });
    });
  return h("ol", { class: "directory-list plain" }, ...rows);
}

export function importEntry(entry: Doc): Promise<Doc> {
  return host.game.collections.get(entry.documentName).importFromCompendium(host.game.packs.get(entry.pack!), entry.id);
}

export class DocumentDirectory extends Built(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  get documentName(): string {
    return this.options.collection;
  }
  get collection(): Data {
    return host.game.collections.get(this.documentName);
  }

  #isDue = false;

  /** Once for all the documents of one write. */
  #redraw(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    void this.render();
  }

  override async _renderHTML(): Promise<Node[]> {
    this.#isDue = false;
    const { user } = host.game;
    const create = () => host.getDocumentClass(this.documentName).createDialog();
    const canCreate = user.isGM && ["Actor", "Item", "Scene"].includes(this.documentName);
    const actions = h("div", { class: "header-actions action-buttons flexrow" });
    if (canCreate)
      actions.append(
        button({ "data-action": "createEntry" }, create, icon("fa-solid fa-plus"), `Create ${this.documentName}`),
      );
    return [
      h("header", { class: "directory-header" }, actions),
      entryList(this.collection.filter((entry: Doc) => entry.testUserPermission(user, "LIMITED"))),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    onChange([this.documentName], ({ parent, pack }) => !parent && !pack && this.#redraw());
    const entry = (row: HTMLElement): Doc => this.collection.get(row.dataset.entryId);
    const { isGM } = host.game.user;
    const entries = () => [
      menuEntry("Activate", "fa-bullseye", isGM && this.documentName === "Scene", (row) =>
        entry(row).update({ active: true }),
      ),
      menuEntry("Configure Ownership", "fa-lock", isGM, (row) => ownershipDialog(entry(row))),
      menuEntry("Delete", "fa-trash", isGM, (row) => deleteDialog(entry(row))),
    ];
    this._createContextMenu(entries, ".directory-item", { hookName: `get${this.documentName}ContextOptions` });
    new DragDrop({ permissions: { drop: () => isGM }, callbacks: { drop: (event) => this.#onDrop(event) } }).bind(
      this.element,
    );
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { type, uuid } = TextEditor.getDragEventData(event);
    const dropped = type === this.documentName && (await host.fromUuid(uuid));
    if (dropped && dropped.parent) await host.getDocumentClass(type).create(dropped.toObject());
    else if (dropped && dropped.pack) await importEntry(dropped);
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", collection: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", collection: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", collection: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "tables", collection: "RollTable" };
}

export class SceneDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "scenes", collection: "Scene" };
}
