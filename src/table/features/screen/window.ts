import { HandlebarsApp, openSheet, type RenderOptions, show } from "../../../foundry/apps.ts";
import { actorFrom } from "../../../foundry/documents.ts";
import { reportingFailure } from "../../../foundry/failure.ts";
import { framePath, renderTemplate } from "../../../foundry/templates.ts";
import { games, isSecondClick, oneOf, playedGames, runForUser, t } from "../../base/index.ts";
import { playOf, type ReferenceTable, rollReadied, type Tool } from "../../rolls/index.ts";
import { morphElement, offerFocus, optionsOf, type SelectOption, type Tick } from "../../ui/index.ts";
import { openParty } from "../party/index.ts";
import { openSceneWindow } from "../scene/index.ts";
import { askTrack } from "../tracks/window.ts";
import { ActionBar, type BarView } from "./action-bar.ts";
import { Roster, type RosterEntry, type RosterView } from "./roster.ts";
import { ROSTER_SCOPES, SORTS } from "./rows.ts";
import { watchTable } from "./watch.ts";

const ROSTER_TAB = "roster";
const LONG_TABLE = 50;
const REST_MS_PER_ROW = 0.25;

/** The context of each template in `table/screen/` that is drawn round the rows. */
interface PartViews {
  tabs: { tabs: Tick[]; count: string };
  head: { hasFigures: boolean; isAllSelected: boolean; columns: (SelectOption & { sorted: string | false })[] };
  bars: { hasSelection: boolean; bars: BarView[] };
  /** Empty while the roster is showing. */
  reference: { id?: string; label?: string; tools?: Tool[]; tables?: ReferenceTable[] };
}

/** Names start from A, and figures from the highest. */
function directionOf({ sort, isReversed }: RosterView): string {
  const isAscending = sort === "name" ? !isReversed : isReversed;
  return isAscending ? "ascending" : "descending";
}

const actorsOf = (entries: RosterEntry[], gameId: string): Actor[] =>
  entries.filter(({ row }) => row.game === gameId).flatMap(({ row }) => actorFrom(row.uuid) ?? []);

/** The browser lays a long table out again for any change, so a run of updates to one is drawn in batches. */
async function restAfterDrawing(rows: number): Promise<void> {
  if (rows >= LONG_TABLE) await new Promise((resolve) => setTimeout(resolve, rows * REST_MS_PER_ROW));
}

/** With no token to find, the sheet is the next best thing. */
async function findToken({ member }: RosterEntry): Promise<void> {
  const placed = member.token?.object;
  const actor = actorFrom(member.uuid);
  if (!placed) return actor ? void (await openSheet(actor)) : undefined;
  placed.control({ releaseOthers: true });
  await canvas?.animatePan(placed.center);
}

/** The frame is drawn once. The rows draw themselves, and the parts round them are updated in place. */
class GmScreen extends HandlebarsApp {
  static override DEFAULT_OPTIONS = {
    id: "sp-screen",
    classes: ["sp-window", "sp-table"],
    window: { title: "POOL.Screen.Title", icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 900, height: 620, left: 110, top: 60 },
  };
  static override PARTS = { body: { template: framePath("screen") } };

  readonly #roster = new Roster();
  readonly #stale = new Set<string>();
  #isAllStale = true;
  #bars: ActionBar[] = [];
  #tab = ROSTER_TAB;
  #drawing: Promise<unknown> = Promise.resolve();
  #isDrawQueued = false;
  #stopWatching = (): void => {};

  protected override async _prepareContext(): Promise<{ scopes: SelectOption[] }> {
    this.#bars = await Promise.all(games.map(async (one) => new ActionBar(one, await playOf(one.id))));
    return { scopes: optionsOf(ROSTER_SCOPES, (id) => t(`POOL.Screen.Scope.${id}`)) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    offerFocus(this.element);
    this.element.addEventListener("click", (event) => void runForUser(() => this.#onClick(event)));
    this.element.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    this.element.addEventListener("keydown", ({ key, target }) => {
      const field = target as HTMLElement;
      if (key !== "Enter" || field.dataset.entry !== "amount") return;
      field.parentElement?.querySelector<HTMLElement>("[data-bar=deal]")?.click();
    });
    this.#stopWatching = watchTable({
      actors: (uuids) => {
        for (const uuid of uuids) this.#stale.add(uuid);
        void this.#drawSoon();
      },
      everyone: () => {
        this.#isAllStale = true;
        void this.#drawSoon();
      },
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const body = this.element.querySelector<HTMLElement>("[data-rows]");
    if (body) this.#roster.attach(body);
    await this.#drawSoon();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching();
    if (screen === this) screen = null;
  }

  /** Events that arrive together are drawn together, and one drawing never overtakes another. */
  #drawSoon(): Promise<unknown> {
    if (this.#isDrawQueued) return this.#drawing;
    this.#isDrawQueued = true;
    const drawn = this.#drawing.then(() => runForUser(() => reportingFailure(() => this.#draw())));
    this.#drawing = drawn.then(() => restAfterDrawing(this.#roster.total));
    return drawn;
  }

  async #draw(): Promise<void> {
    const isAllStale = this.#isAllStale;
    const stale = [...this.#stale];
    this.#isDrawQueued = false;
    this.#isAllStale = false;
    this.#stale.clear();
    await (isAllStale ? this.#roster.refreshAll() : this.#roster.refresh(stale));
    for (const [part, context] of Object.entries(await this.#partViews())) {
      const html = await renderTemplate(`table/screen/${part}`, context);
      const element = screen === this && this.element.querySelector<HTMLElement>(`[data-screen-part="${part}"]`);
      if (element) morphElement(element, html);
    }
    if (screen !== this) return;
    this.element.querySelector("[data-roster]")?.toggleAttribute("hidden", this.#tab !== ROSTER_TAB);
    this.element.querySelector("[data-empty]")?.toggleAttribute("hidden", this.#roster.shown.length > 0);
  }

  async #partViews(): Promise<PartViews> {
    const { view, shown, selection, total } = this.#roster;
    const played = this.#bars.filter((bar) => playedGames().includes(bar.game));
    const current = played.find((bar) => bar.game.id === this.#tab);
    this.#tab = current?.game.id ?? ROSTER_TAB;
    const tabs = [
      { id: ROSTER_TAB, label: t("POOL.Screen.Roster") },
      ...played.map(({ game: { id, label } }) => ({ id, label: t("POOL.Screen.Rules", { game: t(label) }) })),
    ];
    const withSelection = this.#bars.filter((bar) => selection.some(({ row }) => row.game === bar.game.id));
    return {
      tabs: {
        tabs: tabs.map(({ id, label }) => ({ id, label, on: id === this.#tab })),
        count: t("POOL.Screen.Count", { shown: shown.length, total }),
      },
      head: {
        hasFigures: shown.some(({ row }) => row.defense !== undefined || row.actions !== undefined),
        isAllSelected: shown.length > 0 && selection.length === shown.length,
        columns: SORTS.map((id) => ({
          id,
          label: t(`POOL.Screen.Column.${id}`),
          sorted: id === view.sort && directionOf(view),
        })),
      },
      bars: {
        hasSelection: selection.length > 0,
        bars: (selection.length > 0 ? withSelection : played).map((bar) => bar.view(actorsOf(selection, bar.game.id))),
      },
      reference: current
        ? {
            id: current.game.id,
            label: t(current.game.label),
            tools: current.play.tools().filter(({ scope }) => scope === "world"),
            tables: await current.play.reference(),
          }
        : {},
    };
  }

  #barAt(element: HTMLElement): ActionBar | undefined {
    return this.#bars.find((bar) => bar.game.id === element.closest<HTMLElement>("[data-game]")?.dataset.game);
  }

  #onInput(field: HTMLInputElement): void {
    const { entry, select, view } = field.dataset;
    const roster = this.#roster;
    if (entry) return void Object.assign(this.#barAt(field)?.entries ?? {}, { [entry]: field.value });
    if (select === "all") for (const { row } of roster.shown) roster.select(row.uuid, field.checked);
    else if (select) roster.select(select, field.checked);
    else if (view === "scope") {
      roster.view.scope = oneOf(ROSTER_SCOPES)(field.value);
      this.#isAllStale = true;
    } else if (view === "filter") {
      roster.view.filter = field.value;
      roster.arrange();
    }
    void this.#drawSoon();
  }

  async #onClick(event: MouseEvent): Promise<unknown> {
    const button = (event.target as HTMLElement).closest<HTMLElement>("button");
    if (!button) return;
    if ("surroundings" in button.dataset) return openSceneWindow();
    if ("newTrack" in button.dataset) return askTrack();
    if ("party" in button.dataset) return openParty();
    const { screenTab, sort, job, row: rowAction, bar: barAction } = button.dataset;
    const bar = this.#barAt(button);
    if (barAction && bar)
      return !isSecondClick(event) && bar.act(button.dataset, actorsOf(this.#roster.selection, bar.game.id), event);
    if (rowAction) return this.#onRowClick(rowAction, button, event);
    if (screenTab) this.#tab = screenTab;
    if (job) bar?.toggleFold(job);
    if (sort) this.#sortBy(sort);
    return this.#drawSoon();
  }

  /** A column sorts one way, then the other, then not at all. */
  #sortBy(column: string): void {
    const { view } = this.#roster;
    const isSame = view.sort === column;
    view.sort = isSame && view.isReversed ? null : oneOf(SORTS)(column);
    view.isReversed = isSame && !view.isReversed;
    this.#roster.arrange();
  }

  #onRowClick(action: string, button: HTMLElement, event: MouseEvent): unknown {
    const entry = this.#roster.entry(button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "");
    const actor = actorFrom(entry?.row.uuid);
    if (!entry || !actor) return;
    if (action === "readied") return !isSecondClick(event) && rollReadied(actor, Number(button.dataset.index));
    if (action === "target")
      return entry.member.token?.object?.setTarget(!entry.row.isTargeted, { releaseOthers: !event.shiftKey });
    return action === "find" ? findToken(entry) : openSheet(actor);
  }
}

let screen: GmScreen | null = null;

export async function showScreen(): Promise<void> {
  if (!game.user.isGM) return;
  if (screen) return screen.rendered ? screen.bringToFront() : undefined;
  screen = new GmScreen();
  await show(screen).catch((error: unknown) => {
    screen = null;
    throw error;
  });
}

export const toggleScreen = (): Promise<unknown> => (screen?.rendered ? screen.close() : showScreen());
