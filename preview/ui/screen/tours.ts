// Tours, with only the members that the system uses.
import { Collection } from "../../data/collection.ts";
import { deepClone } from "../../data/objects.ts";
import { PreviewError, strictInstances } from "../../data/strict.ts";
import { ApplicationV2 } from "../api/application.ts";
import { Built } from "../api/built.ts";
import { button, h } from "../dom.ts";
import { type Data, host, localize } from "../host.ts";
import { sanitize } from "../sanitize.ts";

const GAP = 10;

/** Beside the target: below it if there is room, and always on the screen. */
function place(box: HTMLElement, target: HTMLElement | null): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  let [left, top] = [(innerWidth - width) / 2, (innerHeight - height) / 2];
  if (target) {
    const at = target.getBoundingClientRect();
    left = Math.max(GAP, Math.min(at.left + (at.width - width) / 2, innerWidth - width - GAP));
    top = at.bottom + height + 2 * GAP > innerHeight ? at.top - height - GAP : at.bottom + GAP;
  }
  Object.assign(box.style, { left: `${left}px`, top: `${top}px` });
}

function spotlight(target: HTMLElement | null): HTMLElement {
  const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
  return h("div", { class: "tour-fadeout", style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px` });
}

export class Tour {
  static #active: Tour | null = null;

  readonly config: Data;
  targetElement: HTMLElement | null = null;
  #index = -1;
  #drawn: HTMLElement[] = [];

  constructor(config: Data) {
    const lacking = ["id", "namespace", "title", "steps"].find((key) => !config[key]);
    if (lacking) throw new PreviewError(`A tour needs its ${lacking}.`);
    this.config = deepClone(config);
  }

  static get activeTour(): Tour | null {
    return Tour.#active;
  }
  get currentStep(): Data | null {
    return this.config.steps[this.#index] ?? null;
  }

  /** It does not go back by itself: a tour that was left or finished must be reset. */
  async start(): Promise<void> {
    if (this.#index >= this.config.steps.length) throw new PreviewError("This tour is finished. Reset it first.");
    await this.#go(Math.max(this.#index, 0));
  }

  async next(): Promise<void> {
    if (Tour.#active !== this) throw new PreviewError("This tour is not running.");
    await this.#go(this.#index + 1);
  }

  async reset(): Promise<void> {
    await this.#go(-1);
  }

  exit(): void {
    for (const element of this.#drawn.splice(0)) element.remove();
    this.targetElement = null;
    if (Tour.#active === this) Tour.#active = null;
  }

  async _preStep(): Promise<void> {}

  async #go(index: number): Promise<void> {
    if (Tour.#active && Tour.#active !== this) throw new PreviewError("Another tour is running.");
    this.exit();
    this.#index = index;
    if (!this.currentStep) return;
    Tour.#active = this;
    await this._preStep();
    if (Tour.#active === this) this.#draw(this.currentStep);
  }

  /** Foundry may give up on a missing target, and draws a step with a hidden one in the screen's corner. */
  #draw({ id, title, content, selector }: Data): void {
    const target = selector ? document.querySelector<HTMLElement>(selector) : null;
    if (selector && !target?.checkVisibility()) throw new PreviewError(`The tour's step ${id} has no ${selector}.`);
    const { length } = this.config.steps;
    const text = h("div");
    text.innerHTML = sanitize(localize(content));
    const next = button({ "data-action": "next" }, () => this.next(), this.#index < length - 1 ? "Next" : "Finish");
    const box = h(
      "div",
      { class: "tour", role: "dialog", "aria-label": localize(title), "data-step": id },
      h("strong", {}, localize(title)),
      text,
      h(
        "footer",
        {},
        button({ "data-action": "exit" }, () => this.exit(), "Exit"),
        h("span", {}, `Step ${this.#index + 1} of ${length}`),
        next,
      ),
    );
    this.#drawn = [h("div", { class: "tour-overlay" }), spotlight(target), box];
    document.body.append(...this.#drawn);
    place(box, target);
    next.focus();
    this.targetElement = target ?? box;
  }
}

strictInstances(Tour, () => false);

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (!(tour instanceof Tour)) throw new PreviewError("Only a Tour can be registered.");
    if (this.has(key)) throw new PreviewError(`The tour ${key} is registered already.`);
    this.set(key, tour);
  }
}

export class ToursManagement extends Built(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "tours-management",
    window: { title: "Tour Management", contentClasses: ["standard-form"] },
    position: { width: 520 },
  };

  override async _renderHTML(): Promise<Node[]> {
    const listed = (host.game.tours as ToursCollection).filter(({ config }) => config.display);
    return listed.map((tour) => {
      const play = async () => {
        await this.close();
        await tour.reset();
        await tour.start();
      };
      return h(
        "div",
        { class: "form-group", "data-tour": tour.config.id },
        h("strong", {}, localize(tour.config.title)),
        button({ "data-action": "play" }, play, "Start Tour"),
        h("p", { class: "hint" }, localize(tour.config.description ?? "")),
      );
    });
  }
}
