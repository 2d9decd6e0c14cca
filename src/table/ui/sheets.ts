// The sheet classes that Foundry is given at start. A game's view loads with the first one opened.
import {
  HandlebarsActorSheet,
  HandlebarsItemSheet,
  registerSheet,
  type RenderOptions,
  type SheetClass,
} from "../../foundry/apps.ts";
import { framePath, loadBundle } from "../../foundry/templates.ts";
import { morphParts } from "./morph.ts";
import { SheetController } from "./sheet-controller.ts";
import type { SheetView } from "./sheet-view.ts";

/** What this layer needs of an actor or item type. */
export interface SheetType<D extends Actor | Item> {
  size: { width: number; height: number };
  sheet: () => Promise<SheetView<D>>;
}

const SIDEBAR_WIDTH = 348;

/** In the middle, unless a sheet there would cover the chat log, where its rolls land. */
function leftEdgeFor(width: number): number {
  const spare = window.innerWidth - width;
  return Math.max(0, Math.min(spare / 2, spare - SIDEBAR_WIDTH));
}

function sheetClass(Base: SheetClass, theme: string, type: SheetType<Actor> | SheetType<Item>): object {
  return class extends Base {
    static override DEFAULT_OPTIONS = {
      classes: ["sp-window", `sp-${theme}`],
      position: { ...type.size, left: leftEdgeFor(type.size.width) },
      window: { resizable: true },
      // Foundry's picture picker saves only when this is on.
      form: { submitOnChange: true },
    };

    static override PARTS = { body: { template: framePath("sheet") } };

    controller: SheetController | undefined;

    protected override async _prepareContext(options: RenderOptions): Promise<object> {
      const context = await super._prepareContext(options);
      if (!this.controller) {
        const [view] = await Promise.all([type.sheet(), loadBundle(theme)]);
        this.controller = new SheetController(this, view as SheetView<Actor | Item>);
      }
      return { ...context, ...(await this.controller.context()) };
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      // The parts that a module's subclass adds are replaced, as it expects of Foundry.
      const { body, ...others } = parts;
      const isMorphed = body !== undefined && morphParts({ body }, content);
      super._replaceHTML(isMorphed ? others : parts, content, options);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.controller?.opened();
    }

    protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      this.controller?.drawn();
    }

    protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
      // Foundry sends right clicks here too.
      if (event.button === 0) this.controller?.click(event, target);
    }

    protected override _onChangeForm(config: object, event: Event): void {
      // Revealing a secret in the notes is Foundry's own business.
      if ((event.target as HTMLElement).localName === "secret-block") super._onChangeForm(config, event);
      else this.controller?.change(event);
    }

    /** Controls save themselves one by one, so a submit carries the picture alone. */
    protected override _processFormData(
      event: Event | null,
      form: HTMLFormElement,
      formData: object,
    ): Record<string, unknown> {
      const { img } = super._processFormData(event, form, formData);
      return typeof img === "string" ? { img } : {};
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      void this.render();
    }
  };
}

/** By name, such as `PdbCharacterSheet`, for modules to extend. */
export const sheetClasses: Record<string, object> = {};

function addSheet(document: "Actor" | "Item", type: string, sheet: object): void {
  const name = `${type.charAt(0).toUpperCase()}${type.slice(1)}Sheet`;
  sheetClasses[name] = sheet;
  registerSheet(document, type, sheet, name);
}

export function registerSheets(
  id: string,
  actors: Record<string, SheetType<Actor>>,
  items: Record<string, SheetType<Item>>,
): void {
  for (const [name, type] of Object.entries(actors)) {
    class WithDrops extends HandlebarsActorSheet {
      declare controller: SheetController | undefined;

      /** Anyone may offer a gift. Foundry still lets only owners add anything themselves. */
      protected override _canDragDrop(): boolean {
        return true;
      }

      protected override async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
        return (await this.controller?.takesDrop(item)) ? null : super._onDropItem(event, item);
      }
    }
    addSheet("Actor", name, sheetClass(WithDrops, id, type));
  }
  for (const [name, type] of Object.entries(items)) {
    addSheet("Item", name, sheetClass(HandlebarsItemSheet, id, type));
  }
}
