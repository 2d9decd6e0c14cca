import type { Paper, PaperOptions } from "./paper.ts";

/** An open sheet, as a game's view sees it. */
export interface Sheet<D> {
  readonly document: D;
  readonly element: HTMLElement;
  /** The user may change the document. */
  readonly isEditable: boolean;
  /** Edit mode is on. Item sheets are always in it for those who may edit. */
  readonly isEditing: boolean;
  /** The id of the tab that is shown. Changing tab redraws the sheet. */
  readonly tab?: string | undefined;
  render(): Promise<unknown>;
  /** Turns edit mode on, and shows that tab if the sheet has tabs. */
  editAt?(tab?: string): Promise<unknown>;
  /** Deals with an item as if it were dropped here. True when Foundry should not go on to create it. */
  takesDrop?(item: Item): Promise<boolean>;
}

export type SheetAction<D> = { run(sheet: Sheet<D>, target: HTMLElement, event: MouseEvent): unknown }["run"];

/** One of a document's long texts, for the `table/editor` partial. */
export interface Note {
  name: string;
  label: string;
  value: string;
  html: string;
  editable: boolean;
  /** Changes whenever the editor must be drawn afresh. */
  stamp: string;
  uuid: string;
}

/** What every sheet's template gets. Someone with limited permission gets nothing else. */
export interface LimitedContext {
  document: Actor | Item;
  shownName: string;
  rootId: string;
  notes: Note[];
  editable: boolean;
}

export interface SheetContext extends LimitedContext {
  /** Derived. */
  system: unknown;
  /** The stored `system`. Bind controls to it. */
  source: unknown;
  editing: boolean;
  isGM: boolean;
  isActor: boolean;
  canPrint: boolean;
  /** For the `table/purse` partial. */
  hasPurse: boolean;
  /** For the `table/goods/fields` partial. */
  isCarried: boolean;
  tabs: Record<string, Tab & { active: boolean }>;
  /** For the `table/steps/list` partial: those still to do. */
  steps: FirstStep[];
}

/** One thing to fill in on a new sheet. Its texts are translated. */
export interface FirstStep {
  id: string;
  label: string;
  hint: string;
  isDone: boolean;
  tab?: string;
  /** A selector for the control that it leads to. */
  control: string;
}

/** What an item would cost a character in points. Its texts are translated. */
export interface PointsOffer {
  label: string;
  warning: string | false;
  /** What it costs in credits instead. */
  credits: number;
  buy(): Promise<void>;
}

interface Tab {
  id: string;
  /** A language key. */
  label: string;
  icon?: string;
}

/**
 * A game's part of a sheet, loaded when it first opens. Its template gets `View` beside the SheetContext.
 *
 * Only the control that changed is saved, by its `name`: `name`, `system.stress.value`, or
 * `system.harms.#<id>.name` in a list of entries. Inside `data-item-id`, `item:system.points` saves to that item.
 *
 * Every sheet has the actions `toggleEditing`, `print`, `roll` (with `data-roll`, which also makes the element
 * draggable to the hotbar), `post`, `give`, `createItem` (with `data-type`) and, inside `data-item-id`, `editItem`,
 * `deleteItem`, `stow` and `postItem`; also `setValue` (with `data-name` and a JSON `data-value`), `addEntry` (with
 * `data-name`) and `removeEntry` (with `data-name` and `data-id`).
 */
export interface SheetView<D, View extends object = object> {
  template: string;
  /** For the `table/tabs` partial. */
  tabs?: readonly Tab[];
  /** Nothing has been filled in yet, so the sheet opens in edit mode. */
  isBlank?(document: D): boolean;
  /** They show while they `areNeeded`, and from then until each is done or edit mode is left. */
  firstSteps?: { areNeeded(document: D): boolean; list(document: D): Promise<FirstStep[]> };
  context(sheet: Sheet<D>): View | Promise<View>;
  /** For clicks on `data-action`, by those who may edit. */
  actions?: Record<string, SheetAction<D>>;
  /** For clicks by anyone who sees the sheet. */
  viewActions?: Record<string, SheetAction<D>>;
  /** For a control with `data-change`, in place of saving it. A Refusal restores what it showed. */
  changes?: Record<string, { run(sheet: Sheet<D>, control: HTMLInputElement): unknown }["run"]>;
  /** An item of this game was dropped on the actor. Return true if that is dealt with, as a preset is. */
  dropItem?(sheet: Sheet<D>, item: Item): boolean | Promise<boolean>;
  /** A belonging was dropped on the actor. Null unless points can buy it. */
  offerForPoints?(actor: Actor, item: Item): Promise<PointsOffer | null>;
  /** An actor's printout. */
  print?(document: D, options: PaperOptions): Promise<Paper>;
}
