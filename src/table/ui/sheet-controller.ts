import { enrich } from "../../foundry/apps.ts";
import { createEmbedded, systemOf } from "../../foundry/documents.ts";
import { loadBundle, loadTemplate } from "../../foundry/templates.ts";
import { gameOf, idFrom, isSecondClick, nameOf, Refusal, runForUser, t } from "../base/index.ts";
import { carriedOf, ItemModel, modelOf, sourceOf } from "../engine/index.ts";
import { usesCredits } from "./belongings.ts";
import { readEdit } from "./controls.ts";
import { offerFocus } from "./keys.ts";
import { watchWindow } from "./morph.ts";
import { saveField } from "./save-field.ts";
import { EDIT_ACTIONS, itemAt, VIEW_ACTIONS } from "./sheet-actions.ts";
import type { FirstStep, LimitedContext, Note, Sheet, SheetContext, SheetView } from "./sheet-view.ts";

type Subject = Actor | Item;

interface Host extends Omit<Sheet<Subject>, "isEditing" | "tab" | "takesDrop" | "editAt"> {
  readonly id: string;
  tabGroups: Record<string, string | null | undefined>;
}

/** Runs a game's view inside one of Foundry's sheets. */
export class SheetController implements Sheet<Subject> {
  readonly view: SheetView<Subject>;
  readonly #host: Host;
  #wantsEditing: boolean;
  #showsSteps = false;

  constructor(host: Host, view: SheetView<Subject>) {
    this.#host = host;
    this.view = view;
    this.#wantsEditing = view.isBlank?.(host.document) ?? false;
  }

  get document(): Subject {
    return this.#host.document;
  }

  get element(): HTMLElement {
    return this.#host.element;
  }

  get isEditable(): boolean {
    return this.#host.isEditable;
  }

  get isEditing(): boolean {
    return this.isEditable && (this.#wantsEditing || this.document.documentName === "Item");
  }

  get tab(): string | undefined {
    return this.#host.tabGroups.sheet ?? undefined;
  }

  render(): Promise<unknown> {
    return this.#host.render();
  }

  editAt(tab?: string): Promise<unknown> {
    this.#wantsEditing = true;
    if (tab) this.#host.tabGroups.sheet = tab;
    return this.render();
  }

  async #steps(): Promise<FirstStep[]> {
    const isUnderWay = this.#showsSteps && this.isEditing;
    this.#showsSteps = this.isEditable && (isUnderWay || !!this.view.firstSteps?.areNeeded(this.document));
    return this.#showsSteps ? (await import("./first-steps.ts")).stepsLeft(this) : [];
  }

  async #editor(field: string, label: string, value: string): Promise<Note> {
    const { document, isEditable: editable } = this;
    const html = await enrich(value, document);
    const stamp = idFrom(`${editable}${html}${value}`);
    return { name: `system.${field}`, label: t(label), value, html, editable, stamp, uuid: document.uuid };
  }

  async #notes(): Promise<Note[]> {
    const { document } = this;
    const item = systemOf(document, ItemModel);
    const actor = document.documentName === "Actor" ? modelOf(document) : null;
    return Promise.all([
      ...(item ? [this.#editor("description", "POOL.Sheet.Description", item.description)] : []),
      ...(actor ? [this.#editor("biography", "POOL.Sheet.Biography", actor.biography)] : []),
      ...(actor && !document.limited ? [this.#editor("notes", "POOL.Sheet.Notes", actor.notes)] : []),
      ...(actor && game.user.isGM ? [this.#editor("gmNotes", "POOL.Sheet.GmNotes", actor.gmNotes)] : []),
    ]);
  }

  #tabs(): SheetContext["tabs"] {
    const { tabs = [] } = this.view;
    const current = (this.#host.tabGroups.sheet ??= tabs[0]?.id);
    return Object.fromEntries(tabs.map((tab) => [tab.id, { ...tab, active: tab.id === current }]));
  }

  async context(): Promise<{ template: string; body: LimitedContext }> {
    const { document, view } = this;
    const template = document.limited ? "table/tools/limited-sheet" : view.template;
    await Promise.all([loadTemplate(template), document instanceof Item && loadBundle("table/goods")]);
    const shownName = document instanceof Actor ? nameOf(document) : document.name;
    const notes = await this.#notes();
    const shared = { document, shownName, rootId: this.#host.id, notes, editable: this.isEditable };
    if (document.limited) return { template, body: shared };
    const body: SheetContext = {
      ...shared,
      system: document.system,
      source: document.toObject().system,
      editing: this.isEditing,
      isGM: game.user.isGM,
      isActor: document.documentName === "Actor",
      canPrint: view.print !== undefined,
      hasPurse: document instanceof Actor && usesCredits(document),
      isCarried: document instanceof Item && carriedOf(document) !== null,
      tabs: this.#tabs(),
      steps: await this.#steps(),
    };
    return { template, body: { ...body, ...(await view.context(this)) } };
  }

  opened(): void {
    const { element } = this;
    watchWindow(element);
    offerFocus(element);
    element.toggleAttribute("novalidate", true);
    element.addEventListener("dragstart", (event) => this.#dragRoll(event), true);
    // Enter in a text box would otherwise submit the form.
    element.addEventListener("keydown", (event) => {
      const target = event.target as HTMLElement;
      const action = target.dataset.enter;
      if (event.key !== "Enter" || !action) return;
      event.preventDefault();
      element.querySelector<HTMLElement>(`[data-action="${action}"]`)?.click();
    });
  }

  /** Foundry disables every control for an observer, who may still change tabs and print. */
  drawn(): void {
    for (const control of this.element.querySelectorAll<HTMLElement>("[data-roll]"))
      control.draggable = this.isEditable;
    if (this.isEditable) return;
    const allowed = new Set(["tab", ...Object.keys({ ...VIEW_ACTIONS, ...this.view.viewActions })]);
    for (const control of this.element.querySelectorAll<HTMLButtonElement>(
      ".sp-sheet :is(button, input, select, textarea)",
    )) {
      control.disabled = !allowed.has(control.dataset.action ?? "");
    }
  }

  #dragRoll(event: DragEvent): void {
    const source = event.target as HTMLElement;
    const what = source.dataset?.roll;
    if (what === undefined) return;
    event.stopPropagation();
    const item = itemAt(this, source);
    const roll = { actor: this.document.uuid, what };
    event.dataTransfer?.setData(
      "text/plain",
      JSON.stringify({ ...(item?.toDragData() ?? { type: "PoolRoll" }), roll }),
    );
  }

  click(event: MouseEvent, target: HTMLElement): void {
    // A stepper counts each click.
    if (isSecondClick(event) && !target.hasAttribute("data-repeats")) return;
    const name = target.dataset.action ?? "";
    const editing = this.isEditable ? (this.view.actions?.[name] ?? EDIT_ACTIONS[name]) : undefined;
    const action = this.view.viewActions?.[name] ?? VIEW_ACTIONS[name] ?? editing;
    if (name === "toggleEditing") {
      this.#wantsEditing = !this.#wantsEditing;
      void this.render();
    } else if (action) void runForUser(() => action(this, target, event));
  }

  #save(control: HTMLInputElement, name: string): Promise<void> {
    const subject = name.startsWith("item:") ? itemAt(this, control) : this.document;
    if (!subject) throw new Refusal("POOL.Refusal.Gone");
    return saveField(subject, name.replace(/^item:/, ""), readEdit(control));
  }

  change(event: Event): void {
    const control = event.target as HTMLInputElement;
    const custom = this.view.changes?.[control.dataset.change ?? ""];
    const name = control.getAttribute("name");
    if (!this.isEditable || !(custom ?? name)) return;
    const work = (): unknown => (custom ? custom(this, control) : this.#save(control, name ?? ""));
    // Redrawing puts back the stored value when nothing was saved.
    void runForUser(work).then(() => this.render());
  }

  async takesDrop(item: Item): Promise<boolean> {
    const { document } = this;
    if (item.parent === document) return false;
    const belonging = carriedOf(item);
    if (belonging && document instanceof Actor) {
      const sheet = { document, isEditable: this.isEditable, isEditing: this.isEditing, view: this.view };
      await runForUser(async () => (await import("./acquire.ts")).dropBelonging(sheet, belonging));
      return true;
    }
    if (!this.isEditable) return true;
    const isTaken = await runForUser(async () => {
      if (gameOf(item) !== gameOf(document)) throw new Refusal("POOL.Refusal.WrongItem", { name: item.name });
      if (await this.view.dropItem?.(this, item)) return true;
      // Foundry's own copy would not remember its entry.
      if (!item.actor) await createEmbedded(document, "Item", [sourceOf(item)]);
      return !item.actor;
    });
    return isTaken ?? true;
  }
}
