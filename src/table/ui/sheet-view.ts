/** An open sheet, as a game's view sees it. */
export interface Sheet<D> {
  readonly document: D;
  readonly element: HTMLElement;
  /** The user may change the document. */
  readonly isEditable: boolean;
  /** Edit mode is on. Item sheets are always in it for those who may edit. */
  readonly isEditing: boolean;
  render(): Promise<unknown>;
}

export type SheetAction<D> = { run(sheet: Sheet<D>, target: HTMLElement, event: MouseEvent): unknown }["run"];

/**
 * A game's part of a sheet, loaded when it first opens.
 *
 * The template also gets `document`, `system` (derived), `source` (stored `system`; bind inputs to it), `editable`,
 * `editing`, `isGM`, `rootId`, `tabs` and `notes`.
 *
 * Only the control that changed is saved, by its `name`: `name`, `system.stress.value`, or
 * `system.harms.#<id>.name` in a list of entries. Inside `data-item-id`, `item:system.points` saves to that item.
 *
 * Every sheet has the actions `toggleEditing`, `print`, `roll` (with `data-roll`, which also makes the element
 * draggable to the hotbar), `post`, `createItem` (with `data-type`) and, inside `data-item-id`, `editItem`,
 * `deleteItem` and `postItem`; also `setValue` (with `data-name` and a JSON `data-value`), `addEntry` (with
 * `data-name`) and `removeEntry` (with `data-name` and `data-id`).
 */
export interface SheetView<D> {
  template: string;
  /** For the `table/tabs` partial. `label` is a language key. */
  tabs?: readonly { id: string; label: string; icon?: string }[];
  /** Nothing has been filled in yet, so the sheet opens in edit mode. */
  isBlank?(document: D): boolean;
  context(sheet: Sheet<D>): object | Promise<object>;
  /** For clicks on `data-action`, by those who may edit. */
  actions?: Record<string, SheetAction<D>>;
  /** For clicks by anyone who sees the sheet. */
  viewActions?: Record<string, SheetAction<D>>;
  /** For a control with `data-change`, in place of saving it. A Refusal restores what it showed. */
  changes?: Record<string, { run(sheet: Sheet<D>, control: HTMLInputElement): unknown }["run"]>;
  /** An item of this game was dropped on the actor. Return true if that is dealt with, as a preset is. */
  dropItem?(sheet: Sheet<D>, item: Item): boolean | Promise<boolean>;
  /** A page for paper; `blank` leaves every value out. It is drawn inside `.sp-print`, above the reference tables. */
  print?: { template: string; context(document: D, blank: boolean): object | Promise<object> };
}
