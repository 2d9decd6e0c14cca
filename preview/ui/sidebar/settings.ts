import * as fields from "../../data/fields/index.ts";
import { release } from "../../data/release.ts";
import { ApplicationV2, instances } from "../api/application.ts";
import { Built } from "../api/built.ts";
import { DialogV2 } from "../api/dialog.ts";
import { button, h, icon } from "../dom.ts";
import { type Data, host, localize } from "../host.ts";
import { ToursManagement } from "../screen/tours.ts";
import { fieldGroup, formGroup } from "../templates/inputs.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { AbstractSidebarTab } from "./tab.ts";

function fieldOf({ type, choices, range }: Data): Data {
  if (type instanceof fields.DataField) return type;
  if (type === Boolean) return new fields.BooleanField();
  return type === Number ? new fields.NumberField({ choices, ...range }) : new fields.StringField({ choices });
}

export class SettingsConfig extends Built(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", resizable: true, contentClasses: ["standard-form"] },
    position: { width: 680 },
    form: { closeOnSubmit: true, handler: this.#save },
  };

  override async _renderHTML(): Promise<Node[]> {
    const { settings, user } = host.game;
    const menus = [...(settings.menus as Map<string, Data>)]
      .filter(([, menu]) => user.isGM || !menu.restricted)
      .map(([id, menu]) => {
        const open = () => new menu.type().render(true);
        const opener = button(
          { "data-action": "openSubmenu", "data-key": id },
          open,
          icon(menu.icon ?? ""),
          localize(menu.label),
        );
        return formGroup(opener, { label: menu.name, hint: menu.hint, localize: true });
      });
    const groups = [...(settings.settings as Map<string, Data>)]
      .filter(([, setting]) => setting.config && (user.isGM || setting.scope !== "world"))
      .map(([name, setting]) => {
        const group = { label: setting.name, hint: setting.hint, localize: true, rootId: this.id };
        return fieldGroup(fieldOf(setting), group, { name, value: settings.get(setting.namespace, setting.key) });
      });
    const footer = h(
      "footer",
      { class: "form-footer" },
      h("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), "Save Changes"),
    );
    return [h("div", { class: "standard-form scrollable" }, ...menus, ...groups), footer];
  }

  static async #save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
    const { settings } = host.game;
    let needsReload = false;
    for (const [id, value] of Object.entries(object)) {
      const { namespace, key, requiresReload } = settings.settings.get(id);
      if (settings.get(namespace, key) === value) continue;
      await settings.set(namespace, key, value);
      needsReload ||= requiresReload;
    }
    if (needsReload) void SettingsConfig.reloadConfirm();
  }

  static async reloadConfirm(): Promise<void> {
    const content = "<p>Some of the changed settings need a reload. Reload now?</p>";
    if (await DialogV2.confirm({ window: { title: "Reload Application?" }, content })) location.reload();
  }
}

export class Settings extends Built(AbstractSidebarTab) {
  static override DEFAULT_OPTIONS: Data = { id: "settings" };

  override async _renderHTML(): Promise<Node[]> {
    const { system, settings } = host.game;
    const open = button(
      { "data-app": "configure" },
      () => settings.sheet.render({ force: true }),
      icon("fa-solid fa-gears"),
      "Game Settings",
    );
    const openTours = () => (instances.get("tours-management") ?? new ToursManagement()).render({ force: true });
    const tours = button({ "data-app": "tours" }, openTours, icon("fa-solid fa-person-hiking"), "Tour Management");
    return [
      h(
        "section",
        { class: "info" },
        h("p", {}, `${system.title} ${system.version}`),
        h("p", {}, `On a stand-in for Foundry ${release.version}`),
      ),
      h("section", { class: "settings flexcol" }, open, tours),
    ];
  }
}
