import { ApplicationV2, instances } from "../api/application.ts";
import { Built } from "../api/built.ts";
import { h, icon } from "../dom.ts";
import { type Data, host, type Pack } from "../host.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { entryList, importEntry } from "./directory.ts";
import { AbstractSidebarTab } from "./tab.ts";

class Compendium extends Built(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { left: 70, top: 50, width: 320, height: 600 },
  };

  get collection(): Pack {
    return this.options.collection();
  }
  override get title(): string {
    return this.collection.title;
  }

  override async _renderHTML(): Promise<Node[]> {
    return [entryList(await this.collection.getDocuments())];
  }

  override async _onFirstRender(): Promise<void> {
    const canImport = host.game.user.isGM && this.collection.documentName !== "Adventure";
    const run = async ({ dataset }: HTMLElement) => importEntry(await this.collection.getDocument(dataset.entryId));
    this._createContextMenu(() => [menuEntry("Import", "fa-download", canImport, run)], ".directory-item");
  }
}

export function openPack(pack: Pack, options: Data = {}): Promise<ApplicationV2> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, collection: () => pack })).render({ ...options, force: true });
}

function packRow(pack: Pack): HTMLElement {
  const row = h(
    "li",
    { class: "directory-item compendium", "data-pack": pack.collection },
    icon("fa-solid fa-book-atlas"),
    h("a", { class: "entry-name" }, pack.title),
  );
  row.addEventListener("click", () => void openPack(pack));
  return row;
}

export class CompendiumDirectory extends Built(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = { id: "compendium", classes: ["directory"] };

  override async _renderHTML(): Promise<Node[]> {
    const packs = host.game.packs.filter((pack) => pack.visible);
    const folders: Data[] = host.game.system.packFolders ?? [];
    const folderOf = ({ metadata }: Pack) =>
      metadata.packageType === "system" ? folders.find(({ packs }) => packs.includes(metadata.name)) : undefined;
    const rowsIn = (folder?: Data) => packs.filter((pack) => folderOf(pack) === folder).map(packRow);
    const folderRows = folders.map((folder) =>
      h(
        "li",
        { class: "directory-item folder" },
        h("header", { class: "folder-header" }, icon("fa-solid fa-folder-open"), folder.name),
        h("ol", { class: "subdirectory plain" }, ...rowsIn(folder)),
      ),
    );
    return [h("ol", { class: "directory-list plain" }, ...folderRows, ...rowsIn())];
  }
}
