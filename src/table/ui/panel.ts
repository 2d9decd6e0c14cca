// A window drawn from a state object: dialogs and GM tools.
import { HandlebarsApp, type RenderOptions, show } from "../../foundry/apps.ts";
import { listen } from "../../foundry/hooks.ts";
import { framePath, loadTemplate } from "../../foundry/templates.ts";
import { windowInUse } from "../../foundry/windows.ts";
import { Refusal, runForUser } from "../base/index.ts";
import { setValueAt, valueAt } from "../engine/index.ts";
import { type Control, readEdit } from "./controls.ts";
import { morphParts, watchWindow } from "./morph.ts";

export interface Panel<S> {
  readonly state: S;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** For a template that needs only the state. */
type NoView = Record<string, never>;

/** `S` is its state, `R` what it resolves to, and `View` what its template gets beside `state` and `rootId`. */
export interface PanelSpec<S, R, View extends object = NoView> {
  /** With an id, opening it again replaces the one that is open. */
  id?: string;
  /** Translated. */
  title: string;
  /** A game's id, or `table`. */
  theme: string;
  width: number;
  /** Fits its content unless given. */
  height?: number;
  /** The body, without a form or footer of its own. */
  template: string;
  /** A control's `name` is a dotted path in it, written on every keystroke. */
  state: S;
  /** A Refusal thrown here is shown, and holds back `submit`. */
  context?(state: S): View | Promise<View>;
  /** After a control has changed `state`. */
  changed?(state: S, name: string): void;
  /** For clicks on `data-action`. The window is redrawn afterwards. */
  actions?: Record<string, (panel: Panel<S>, target: HTMLElement, event: MouseEvent) => unknown>;
  /** The main button, which Enter presses. A Refusal keeps the window open with all that was typed. */
  submit?: { label: string; icon?: string; run(state: S): R | Promise<R> };
  /** Foundry hooks that redraw it. */
  redrawOn?: readonly string[];
  /** Runs once it is on the page; what it returns runs when it closes. */
  opened?(panel: Panel<S>): (() => void) | void;
}

/** The causes of a problem, besides a control, which goes by its name. */
const DRAWING = Symbol("drawing");
const SUBMITTING = Symbol("submitting");

interface PanelFrame {
  template: string;
  submit: { label: string; icon?: string } | undefined;
  problems: string[];
  body: object;
}

class PoolPanel<S, R> extends HandlebarsApp {
  static override DEFAULT_OPTIONS = { tag: "form", window: { resizable: true } };
  static override PARTS = { body: { template: framePath("panel") } };

  readonly #spec: PanelSpec<S, R, object>;
  readonly #finish: (result: R | null) => void;
  readonly #problems = new Map<string | symbol, string>();
  readonly #opener = windowInUse().document.activeElement as HTMLElement | null;
  #cleanUp: (() => void)[] = [];
  #context: object = {};
  #isSubmitting = false;

  constructor(spec: PanelSpec<S, R, object>, finish: (result: R | null) => void) {
    super({
      ...(spec.id && { id: `sp-${spec.id}` }),
      classes: ["sp-window", `sp-${spec.theme}`],
      position: { width: spec.width, height: spec.height ?? "auto" },
      form: { handler: () => this.#submit(), closeOnSubmit: false },
    });
    this.#spec = spec;
    this.#finish = finish;
  }

  /** What a spec sees of the window. An application's own `state` is Foundry's. */
  get #panel(): Panel<S> {
    const close = (): Promise<unknown> => this.close();
    return { state: this.#spec.state, element: this.element, render: () => this.render(), close };
  }

  override get title(): string {
    return this.#spec.title;
  }

  /** Runs `work`, and keeps its Refusal for display under `cause`. */
  async #noting(cause: string | symbol, work: () => unknown): Promise<boolean> {
    try {
      await work();
      this.#problems.delete(cause);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#problems.set(cause, error.message);
    }
    return !this.#problems.has(cause);
  }

  protected override async _prepareContext(): Promise<PanelFrame> {
    const { template, submit } = this.#spec;
    await loadTemplate(template);
    await this.#noting(DRAWING, async () => {
      this.#context = (await this.#spec.context?.(this.#spec.state)) ?? {};
    });
    const problems = [...new Set(this.#problems.values())];
    return { template, submit, problems, body: { state: this.#spec.state, rootId: this.id, ...this.#context } };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    if (!morphParts(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { redrawOn = [], opened } = this.#spec;
    watchWindow(this.element);
    // Our own messages name the cause; the browser's would come first.
    this.element.toggleAttribute("novalidate", true);
    this.element.addEventListener("input", ({ target }) => void runForUser(() => this.#read(target as Control)));
    // Foundry ignores Escape while a control has the focus, and one of ours always does.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    this.element.addEventListener("toggle", () => this.#keepOnScreen(), true);
    // A submit may write to every actor listed, and each write would redraw them all.
    const redraw = foundry.utils.debounce(() => {
      if (!this.#isSubmitting) void this.render();
    }, 50);
    this.#cleanUp = redrawOn.map((hook) => listen(hook, () => redraw()));
    const closed = opened?.(this.#panel);
    if (closed) this.#cleanUp.push(closed);
    const first =
      this.element.querySelector<HTMLInputElement>("[autofocus]") ?? this.element.querySelector("[type=submit]");
    first?.focus();
    if (first?.matches("input")) first.select();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!options.isFirstRender) this.#keepOnScreen();
    if (this.#dropProblemsOfGoneControls()) void this.render();
  }

  /** A window that fits its content may have grown past the foot of the screen. */
  #keepOnScreen(): void {
    if (this.element?.isConnected && this.#spec.height === undefined) this.setPosition({});
  }

  /** Whether there were any. */
  #dropProblemsOfGoneControls(): boolean {
    const invalid = new Set([...this.element.querySelectorAll<Control>("[aria-invalid]")].map(({ name }) => name));
    const gone = [...this.#problems.keys()].filter((cause) => typeof cause === "string" && !invalid.has(cause));
    for (const cause of gone) this.#problems.delete(cause);
    return gone.length > 0;
  }

  async #read(control: Control): Promise<void> {
    if (!control.name) return;
    const path = control.name.split(".");
    const isValid = await this.#noting(control.name, () => {
      const value = readEdit(control)(valueAt(this.#spec.state, path));
      if (!setValueAt(this.#spec.state, path, value))
        foundry.utils.setProperty(this.#spec.state as object, control.name, value);
      this.#spec.changed?.(this.#spec.state, control.name);
    });
    control.ariaInvalid = isValid ? null : "true";
    this.#problems.delete(SUBMITTING);
    await this.render();
  }

  async #submit(): Promise<void> {
    const { submit } = this.#spec;
    if (!submit || this.#isSubmitting) return;
    this.#isSubmitting = true;
    this.#problems.delete(SUBMITTING);
    await runForUser(async () => {
      await this.render();
      const invalid = this.element.querySelector<Control>("[aria-invalid]");
      invalid?.closest("details")?.toggleAttribute("open", true);
      if (invalid || this.#problems.has(DRAWING)) return invalid?.focus();
      const isDone = await this.#noting(SUBMITTING, async () => this.#finish(await submit.run(this.#spec.state)));
      await (isDone ? this.close({ animate: false }) : this.render());
    });
    this.#isSubmitting = false;
  }

  protected override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    const action = this.#spec.actions?.[target.dataset.action ?? ""];
    // Foundry sends right clicks here too.
    if (action && event.button === 0)
      void runForUser(() => action(this.#panel, target, event)).then(() => (this.rendered ? this.render() : null));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const stop of this.#cleanUp) stop();
    if (openPanels.get(this.id) === this) openPanels.delete(this.id);
    this.#finish(null);
    const page = this.#opener?.ownerDocument;
    if (page?.activeElement === page?.body) this.#opener?.focus({ preventScroll: true });
  }
}

const openPanels = new Map<string, { close(options?: object): Promise<unknown> }>();

/** Resolves to what `submit` returns, or to null when the window is closed without it. */
export async function openPanel<S, R = null, View extends object = NoView>(
  spec: PanelSpec<S, R, View>,
): Promise<R | null> {
  await openPanels.get(`sp-${spec.id}`)?.close({ animate: false });
  return new Promise((resolve, reject) => {
    const panel = new PoolPanel(spec, resolve);
    openPanels.set(panel.id, panel);
    show(panel).catch(reject);
  });
}
