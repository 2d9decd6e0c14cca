// A short tour of each game's character sheet. Its steps are in `tours/<game>.json`.
import { openSheet } from "../../../foundry/apps.ts";
import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { registerTour, Tour, tourCalled, type TourConfig, type TourStep } from "../../../foundry/tours.ts";
import { type GameInfo, games, playedGames, t } from "../../base/index.ts";
import { documentsOf, ownCharacter } from "./first-steps.ts";

/** Its texts are language keys, and its selector is looked for in the sheet. */
interface Stop extends TourStep {
  selector: string;
  /** The selector is for Foundry's own page. */
  outsideSheet?: boolean;
  /** From here on, a sheet that was found in Edit is in Edit again. */
  resumesEditing?: boolean;
}

type FindActor = () => Actor | undefined | Promise<Actor | undefined>;

type OpenSheet = NonNullable<Awaited<ReturnType<typeof openSheet>>>;

/** Presses Edit or Done, unless the sheet is in that mode or has no such button. True if it did. */
async function switchEditing(sheet: OpenSheet, isWanted: boolean): Promise<boolean> {
  const button = sheet.element.querySelector<HTMLElement>(`[data-action=toggleEditing][aria-pressed=${!isWanted}]`);
  if (!button) return false;
  button.click();
  await sheet.render();
  return true;
}

export class SheetTour extends Tour {
  readonly #stops: Stop[];
  readonly #findActor: FindActor;
  #hasLeftEditing = false;

  constructor(config: Omit<TourConfig, "steps">, stops: Stop[], findActor: FindActor) {
    super({ ...config, steps: stops.map(({ id, title, content }) => ({ id, title: t(title), content: t(content) })) });
    this.#stops = stops;
    this.#findActor = findActor;
  }

  /** A step whose target is missing, such as Edit on a sample, shows in the middle of the screen. */
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const step = this.currentStep;
    const stop = this.#stops.find(({ id }) => id === step?.id);
    if (!step || !stop) return;
    const selector = stop.outsideSheet ? stop.selector : await this.#showInSheet(stop);
    if (selector && document.querySelector(selector)?.checkVisibility()) step.selector = selector;
    else delete step.selector;
  }

  /** A blank sheet opens in Edit, where there is nothing to roll. */
  async #setMode(sheet: OpenSheet, { resumesEditing }: Stop): Promise<void> {
    if (resumesEditing) {
      if (this.#hasLeftEditing) await switchEditing(sheet, true);
      this.#hasLeftEditing = false;
    } else if (await switchEditing(sheet, false)) this.#hasLeftEditing = true;
  }

  /** Gives the selector for the whole page. */
  async #showInSheet(stop: Stop): Promise<string | undefined> {
    const actor = await this.#findActor();
    const sheet = actor && (await openSheet(actor));
    if (!sheet) return undefined;
    await this.#setMode(sheet, stop);
    const { selector } = stop;
    const target = sheet.element.querySelector(selector);
    const tab = target?.closest<HTMLElement>(".tab[data-tab]")?.dataset.tab;
    if (tab) sheet.changeTab(tab, "sheet");
    target?.scrollIntoView({ block: "nearest" });
    return `#${CSS.escape(sheet.element.id)} :is(${selector})`;
  }
}

export const sampleCharacter = async ({ id }: GameInfo): Promise<Actor | undefined> =>
  (await documentsOf<Actor>(`${id}-characters`))[0];

/** It shows the user's own character, or a sample if they have none. */
export async function tourOf(played: GameInfo, id = played.id, findActor?: FindActor): Promise<SheetTour> {
  const response = await fetch(`systems/${SYSTEM_ID}/tours/${played.id}.json?${game.system.version}`);
  const config = {
    id,
    namespace: SYSTEM_ID,
    title: t("POOL.Tour.Title", { game: t(played.label) }),
    description: t("POOL.Tour.Description"),
    display: playedGames().includes(played),
  };
  return new SheetTour(
    config,
    await response.json(),
    findActor ?? (() => ownCharacter([played]) ?? sampleCharacter(played)),
  );
}

async function registerTours(): Promise<void> {
  for (const tour of await Promise.all(games.map((one) => tourOf(one)))) {
    registerTour(tour);
    listen(`${SYSTEM_ID}.rulesChanged`, () => {
      tour.config.display = playedGames().some(({ id }) => id === tour.config.id);
    });
  }
}

let listing: Promise<void> | undefined;

/** Puts the tours in Foundry's list, once. `list` is the window of that list, if it was drawn without them. */
export async function listTours(list?: { render(): unknown }): Promise<void> {
  if (games.every(({ id }) => tourCalled(id))) return;
  try {
    await (listing ??= registerTours());
  } finally {
    listing = undefined;
  }
  await list?.render();
}
