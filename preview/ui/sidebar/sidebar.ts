import { ApplicationV2 } from "../api/application.ts";
import { Built } from "../api/built.ts";
import { h } from "../dom.ts";
import { type Data, host } from "../host.ts";

export const SIDEBAR_TABS = {
  chat: ["Chat", "fa-comments"],
  combat: ["Combat", "fa-shield-halved"],
  scenes: ["Scenes", "fa-map"],
  actors: ["Actors", "fa-user"],
  items: ["Items", "fa-suitcase"],
  journal: ["Journal", "fa-book-open"],
  tables: ["Tables", "fa-table-list"],
  compendium: ["Compendium Packs", "fa-book-atlas"],
  settings: ["Settings", "fa-gears"],
};

export class Sidebar extends Built(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };

  override tabGroups = { primary: "chat" };
  readonly expanded = true;

  expand(): void {}

  override changeTab(tab: string, group: string, options?: Data): void {
    const before = this.tabGroups.primary;
    super.changeTab(tab, group, options);
    if (tab !== before) host.Hooks.callAll("changeSidebarTab", host.ui[tab]);
  }

  override async _renderHTML(): Promise<Node[]> {
    const buttons = Object.entries(SIDEBAR_TABS).map(([id, [label, glyph]]) =>
      h("button", {
        type: "button",
        class: `ui-control icon fa-solid ${glyph} ${id === this.tabGroups.primary ? "active" : ""}`,
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": id,
        "data-tooltip": "",
        "aria-label": label,
      }),
    );
    const panels = Object.keys(SIDEBAR_TABS).map((id) => h("template", { id }));
    return [
      h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...buttons),
      h("div", { id: "sidebar-content" }, ...panels),
    ];
  }
}
