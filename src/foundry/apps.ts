// Extending the declared HandlebarsApplicationMixin exhausts the compiler, so each base is cast once to the members
// that we use, written out from Foundry's API documentation.
import { showFailure } from "./failure.ts";
import { inWindowInUse } from "./windows.ts";

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

declare class TypedApp {
  constructor(options?: object);
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, { template: string }>;
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  tabGroups: Record<string, string | null | undefined>;
  get title(): string;
  render(options?: RenderOptions): Promise<this>;
  close(options?: object): Promise<this>;
  bringToFront(): void;
  setPosition(position?: object): unknown;
  changeTab(tab: string, group: string, options?: object): void;
  protected _configureRenderParts(options: RenderOptions): Record<string, { template: string }>;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _onClose(options: object): void;
  protected _onClickAction(event: MouseEvent, target: HTMLElement): void;
  protected _onChangeForm(config: object, event: Event): void;
}

declare class TypedSheet extends TypedApp {
  readonly document: Actor | Item;
  get isEditable(): boolean;
  protected _processFormData(event: Event | null, form: HTMLFormElement, formData: object): Record<string, unknown>;
  protected _toggleDisabled(disabled: boolean): void;
}

declare class TypedActorSheet extends TypedSheet {
  readonly document: Actor;
  protected _canDragDrop(selector: string): boolean;
  protected _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
}

const { api, sheets, apps } = foundry.applications;
const mixin = api.HandlebarsApplicationMixin as unknown as (base: unknown) => typeof TypedApp;

/** Foundry tells only the console when a window cannot be drawn. */
const withHandlebars = (base: unknown): unknown =>
  class PoolWindow extends mixin(base) {
    #failure = "";

    override async render(...parameters: Parameters<TypedApp["render"]>): Promise<this> {
      const isOpening = !this.rendered;
      try {
        return await super.render(...parameters);
      } catch (error) {
        // An open window fails again with every change that redraws it.
        if (isOpening || this.#failure !== String(error)) showFailure("Window", error);
        this.#failure = String(error);
        throw error;
      }
    }
  };

export const HandlebarsApp = withHandlebars(api.ApplicationV2) as typeof TypedApp;
export const HandlebarsActorSheet = withHandlebars(sheets.ActorSheetV2) as typeof TypedActorSheet;
export const HandlebarsItemSheet = withHandlebars(sheets.ItemSheetV2) as typeof TypedSheet;
export type SheetClass = typeof TypedSheet;

/** `name` becomes part of the id under which a world remembers its choice of sheet. */
export function registerSheet(document: "Actor" | "Item", type: string, sheet: object, name: string): void {
  Object.defineProperty(sheet, "name", { value: name });
  const config = apps.DocumentSheetConfig as unknown as { registerSheet(...parameters: unknown[]): void };
  config.registerSheet(document === "Actor" ? Actor : Item, game.system.id, sheet, {
    types: [type],
    makeDefault: true,
    label: `TYPES.${document}.${type}`,
  });
}

/** Opens a window where the user is looking. */
export async function show<App extends Pick<TypedApp, "render">>(app: App): Promise<App> {
  await app.render({ force: true, ...inWindowInUse() });
  return app;
}

export async function openSheet(document: Actor | Item | JournalEntry): Promise<TypedApp | null> {
  const sheet = document.sheet as unknown as TypedApp | null;
  return sheet && show(sheet);
}

/** `renderOptions` is new in v14. */
export const confirmDeletion = (item: Item): Promise<unknown> =>
  item.deleteDialog({ renderOptions: inWindowInUse() } as object);

/** For a new document: typing then names it. */
export async function openSheetAtName(document: Item): Promise<void> {
  const sheet = await openSheet(document);
  const name = sheet?.element.querySelector<HTMLInputElement>("input[name=name]");
  name?.focus();
  name?.select();
}

export function enrich(
  content: string,
  document: Actor | Item | null,
  secrets = document?.isOwner ?? false,
): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(content, {
    secrets,
    ...(document && { relativeTo: document, rollData: document.getRollData() }),
  });
}
