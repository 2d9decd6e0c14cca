// Paste, look at what would happen, confirm.
import { typeOf } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { documentNameOf } from "../../../foundry/schemas.ts";
import { gameOf, notify, playedGames, Refusal, runForUser, t, unlessRefused } from "../../base/index.ts";
import type { Layout } from "../../rolls/index.ts";
import { openPanel, type Panel, type SelectOption } from "../../ui/index.ts";
import { afterOtherImports } from "./calls.ts";
import { loadLayouts, openCatalogue } from "./catalogue.ts";
import { askExport, copyText } from "./export-window.ts";
import { templateOf } from "./export.ts";
import { typeOptions } from "./headers.ts";
import { isChange } from "./plan.ts";
import { previewOf, type PreviewView } from "./preview.ts";
import { requireSize, requireText } from "./text/read.ts";
import { likeliestType, type Planned, planText } from "./world.ts";
import { writeSteps, type Written } from "./write.ts";

interface State {
  type: string;
  isExact: boolean;
}

interface ImportView {
  types: SelectOption[] | false;
  example: string;
  preview: PreviewView | false;
  refusal: string;
  canImport: boolean;
  /** What the last import did, while it can be undone. */
  done: string;
}

/** How long typing must pause before the preview follows, in milliseconds. */
const PAUSE = 150;

const WORLD_CHANGES = ["createActor", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"];

class ImportWindow {
  readonly state: State;
  readonly #layouts: readonly Layout[];
  readonly #offered: readonly Layout[];
  readonly #target: Actor | undefined;
  #text = "";
  #assigned: Record<string, string> = {};
  #page = 0;
  #isTypeChosen = false;
  #planned: Planned | Refusal | undefined;
  /** The imports that can still be undone, the latest last. */
  readonly #done: { written: Written; text: string; words: string }[] = [];
  #isWriting = false;

  constructor(layouts: readonly Layout[], offered: readonly Layout[], target: Actor | undefined) {
    this.#layouts = layouts;
    this.#offered = offered;
    this.#target = target;
    this.state = { type: offered[0]?.type ?? "", isExact: false };
  }

  get #layout(): Layout {
    return openCatalogue(this.#layouts).layout(this.state.type);
  }

  /** The text, a choice or the world has changed. */
  forgetPlan(): void {
    this.#planned = undefined;
  }

  chooseType(): void {
    this.#isTypeChosen = true;
    this.#assigned = {};
  }

  /** Until the user chooses a type, it follows the headers. */
  #guessType(): void {
    const offered = [this.#layout, ...this.#offered];
    this.state.type = likeliestType(this.#text, offered, openCatalogue(this.#layouts)) ?? this.state.type;
  }

  #plan(layouts = this.#layouts): Planned {
    return planText(this.#text, layouts, { ...this.state, assigned: this.#assigned, target: this.#target });
  }

  #setText(text: string): void {
    this.#text = text;
    this.#page = 0;
    this.forgetPlan();
    if (!this.#isTypeChosen && this.#offered.length > 1) unlessRefused(() => this.#guessType());
  }

  view(): ImportView {
    if (this.#text.trim() && !this.#isWriting) this.#planned ??= unlessRefused(() => this.#plan());
    const planned = this.#planned instanceof Refusal ? undefined : this.#planned;
    const preview = !!planned && previewOf(planned, this.#layout, this.#page);
    return {
      types: !this.#target && typeOptions(this.#offered),
      example: templateOf(this.#layout),
      preview,
      refusal: this.#planned instanceof Refusal ? this.#planned.message : "",
      canImport: preview && preview.hasChanges && !preview.hasUnknown && !this.#isWriting,
      done: this.#done.at(-1)?.words ?? "",
    };
  }

  /** The text is no part of the state, since the window would draw megabytes of it again at each keystroke. */
  watch(panel: Panel<State>): void {
    const box = (): HTMLTextAreaElement | null => panel.element.querySelector("textarea");
    const show = async (): Promise<void> => {
      this.#setText(box()?.value ?? "");
      if (panel.element.isConnected) await panel.render();
    };
    const showSoon = foundry.utils.debounce(() => void runForUser(show), PAUSE);
    const load = async (picker: HTMLInputElement): Promise<void> => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (!file) return;
      requireSize(file.size);
      const text = await file.text();
      requireText(text);
      Object.assign(box() ?? {}, { value: text });
      await show();
    };
    panel.element.addEventListener("input", ({ target }) => {
      const control = target as HTMLInputElement;
      const { header } = control.dataset;
      if (control.matches("textarea")) showSoon();
      else if (control.type === "file") void runForUser(() => load(control));
      else if (header !== undefined) {
        this.#assigned[header] = control.value;
        this.forgetPlan();
        void panel.render();
      }
    });
  }

  turnPage(by: number): void {
    this.#page = Math.max(0, this.#page + by);
  }

  copyTemplate(): Promise<void> {
    return copyText(templateOf(this.#layout));
  }

  /** A second click finds the first under way. */
  async #alone(work: () => Promise<void>): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    try {
      await afterOtherImports(work);
    } finally {
      this.#isWriting = false;
      this.forgetPlan();
    }
  }

  confirm({ element }: Panel<State>): Promise<void> {
    const box = element.querySelector("textarea");
    // Typed since the preview was drawn, so there is a new one to look at first.
    if (box && box.value !== this.#text) return Promise.resolve(this.#setText(box.value));
    return this.#alone(async () => {
      const { plan } = this.#plan(await loadLayouts());
      const written = await writeSteps(plan.steps, this.#target);
      const updated = plan.steps.filter((step) => step.before && isChange(step)).length;
      const words = t("POOL.Import.Done", { created: written.created.length, updated });
      this.#done.push({ written, text: this.#text, words });
      // With rows left to correct, the text stays.
      if (box && plan.refused === 0) box.value = this.#text = "";
      box?.focus();
    });
  }

  undo({ element }: Panel<State>): Promise<void> {
    return this.#alone(async () => {
      await this.#done.at(-1)?.written.undo();
      const { text = "" } = this.#done.pop() ?? {};
      const box = element.querySelector("textarea");
      if (box?.value === "") box.value = this.#text = text;
      box?.focus();
      notify(t("POOL.Import.Undone"), "info");
    });
  }
}

/** For a tab of the sidebar, or for one actor's sheet. */
export async function openImport(into: "Actor" | "Item" | Actor): Promise<void> {
  const target = typeof into === "string" ? undefined : into;
  const layouts = await loadLayouts();
  const played = playedGames().flatMap(({ actors, items }) => Object.keys({ ...actors, ...items }));
  const offered = layouts.filter(({ type }) =>
    target ? type === typeOf(target) : played.includes(type) && documentNameOf(type) === into,
  );
  const paste = new ImportWindow(layouts, offered, target);
  await openPanel<State, null, ImportView>({
    id: "import",
    title: target
      ? t("POOL.Import.Into", { name: target.name })
      : t(`POOL.Import.Title.${documentNameOf(paste.state.type)}`),
    theme: gameOf(target)?.id ?? "table",
    width: 760,
    height: 660,
    template: "table/import/window",
    state: paste.state,
    context: () => paste.view(),
    changed(_state, name) {
      if (name === "type") paste.chooseType();
      paste.forgetPlan();
    },
    actions: {
      file: ({ element }) => element.querySelector<HTMLInputElement>("[type=file]")?.click(),
      template: () => paste.copyTemplate(),
      export: () => void runForUser(() => askExport(target ?? offered, paste.state.type)),
      page: (_panel, { dataset: { by } }) => paste.turnPage(Number(by)),
      confirm: (panel) => paste.confirm(panel),
      undo: (panel) => paste.undo(panel),
    },
    opened(panel) {
      paste.watch(panel);
      return whenWorldChanges(() => {
        paste.forgetPlan();
        if (panel.element.isConnected) void panel.render();
      });
    },
  });
}

/** Once for many changes. Returns the call that stops listening. */
function whenWorldChanges(follow: () => void): () => void {
  // A changed compendium has to be fetched again first.
  const soon = foundry.utils.debounce(() => void runForUser(() => loadLayouts().then(follow)), PAUSE);
  const stops = WORLD_CHANGES.map((hook) => listen(hook, () => soon()));
  return () => stops.forEach((stop) => stop());
}
