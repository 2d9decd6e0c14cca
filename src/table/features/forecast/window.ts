// Rehearse this fight.
import { actorFrom } from "../../../foundry/documents.ts";
import { renderTemplate } from "../../../foundry/templates.ts";
import { TACTICS, type Tactics } from "../../../math/forecast/fight.ts";
import { MOST_COMBATANTS, USUAL_SEED } from "../../../math/forecast/rehearse.ts";
import { MOST_METRES } from "../../../math/lengths.ts";
import { candidates, gameOf, isInWorld, nameOf, Refusal, t } from "../../base/index.ts";
import { documentOptions, openPanel, optionsOf, type Panel, type SelectOption } from "../../ui/index.ts";
import { Cast } from "./cast.ts";
import { Job, type JobView } from "./job.ts";
import { outlookOf } from "./outlook.ts";
import { Pacer } from "./pacer.ts";
import type { ResultView } from "./result.ts";
import { metresBetween, requireFewEnough, SIDES, type Sides, sidesAmong, turnsUnderWay, usualSides } from "./sides.ts";
import { watchFighters } from "./watch.ts";

const TEMPLATE = "table/forecast/window";

interface Row {
  side: keyof Sides;
  count: number;
}

interface State {
  /** By place in the list of actors. */
  rows: Record<string, Row>;
  tactics: Tactics;
  first: keyof Sides;
  metres: number | null;
  seed: number;
  /** The UUID of someone to add. */
  added: string;
}

interface RehearsalView extends JobView<ResultView> {
  rows: (Row & { id: number; name: string })[];
  sides: SelectOption[];
  others: SelectOption[];
  tactics: SelectOption[];
  tacticHint: string;
  isUnderWay: boolean;
  most: number;
  mostMetres: number;
}

/** An enemy maker's enemy is in no world yet, and has no id. */
const isPresent = (actor: Actor): boolean => !actor.id || isInWorld(actor);

class Rehearsal {
  readonly state: State;
  readonly #gameId: string;
  readonly #actors: Actor[] = [];
  readonly #job = new Job<ResultView>(() => this.#panel?.render());
  #panel: Panel<State> | undefined;

  constructor(gameId: string, sides: Sides) {
    this.#gameId = gameId;
    const metres = metresBetween(sides);
    const inReach = metres === null ? null : Math.min(metres, MOST_METRES);
    this.state = { rows: {}, tactics: TACTICS[0], first: "party", metres: inReach, seed: USUAL_SEED, added: "" };
    for (const side of SIDES) for (const actor of sides[side]) this.#add(actor, side);
  }

  #add(actor: Actor, side: keyof Sides): void {
    if (!this.#actors.includes(actor)) this.#actors.push(actor);
    const row = (this.state.rows[this.#actors.indexOf(actor)] ??= { side, count: 0 });
    row.count += 1;
  }

  get #rows(): (Row & { id: number; actor: Actor })[] {
    return this.#actors.flatMap((actor, id) => {
      const row = this.state.rows[id];
      return row && isPresent(actor) ? { ...row, id, actor } : [];
    });
  }

  get #sides(): Sides {
    const on = (side: keyof Sides): Actor[] =>
      this.#rows.flatMap((row) => (row.side === side ? Array.from({ length: row.count }, () => row.actor) : []));
    return { party: on("party"), enemies: on("enemies") };
  }

  run(): void {
    const { tactics, first, metres, seed } = this.state;
    const sides = this.#sides;
    const showProgress = (share: number): void =>
      this.#panel?.element.querySelector("progress")?.setAttribute("value", `${share}`);
    this.#job.start(async (pacer) => {
      const cast = await Cast.for(sides, metres, pacer);
      return outlookOf(cast, sides, { tactics, first, seed }, showProgress);
    });
  }

  /** One button does both, so that it keeps the focus. */
  stopOrRun(): void {
    const { isRunning, result } = this.#job.view;
    if (isRunning) return this.#job.cancel();
    if (result) this.state.seed += 1;
    this.run();
  }

  addChosen(): void {
    const added = actorFrom(this.state.added);
    if (!added) return;
    this.#add(added, sidesAmong([added], this.#gameId).party.length > 0 ? "party" : "enemies");
    this.state.added = "";
    this.run();
  }

  opened(panel: Panel<State>): () => void {
    this.#panel = panel;
    const runAgain = (): void => {
      this.run();
      void panel.render();
    };
    // It may have ended while the window was first drawn.
    if (!this.#job.view.isRunning) void panel.render();
    // Drawing it again keeps the unfolded notes on the screen.
    panel.element.addEventListener("toggle", () => void panel.render(), true);
    const stopWatching = watchFighters(runAgain);
    return () => {
      stopWatching();
      this.#job.cancel();
    };
  }

  view(): RehearsalView {
    const listed = new Set(this.#actors.map(({ uuid }) => uuid));
    return {
      ...this.#job.view,
      rows: this.#rows.map(({ actor, ...row }) => ({ ...row, name: nameOf(actor) })),
      sides: optionsOf(SIDES, (id) => t(`POOL.Forecast.Side.${id}`)),
      others: documentOptions(candidates(this.#gameId).filter(({ uuid }) => !listed.has(uuid))),
      tactics: optionsOf(TACTICS, (id) => t(`POOL.Forecast.Tactic.${id}`)),
      tacticHint: t(`POOL.Forecast.TacticHint.${this.state.tactics}`),
      isUnderWay: turnsUnderWay(this.#sides) !== null,
      most: MOST_COMBATANTS,
      mostMetres: MOST_METRES,
    };
  }
}

export async function openRehearsal(gameId: string, sides: Sides): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  requireFewEnough(sides.party.length + sides.enemies.length);
  const rehearsal = new Rehearsal(gameId, sides);
  // Handlebars compiles a template as it is first used. With the window's layout, that would be one long block.
  await renderTemplate(TEMPLATE, rehearsal.view());
  await new Pacer().rest();
  rehearsal.run();
  await openPanel<State, null, RehearsalView>({
    id: "forecast",
    title: t("POOL.Forecast.Title"),
    theme: gameId,
    width: 800,
    template: TEMPLATE,
    state: rehearsal.state,
    context: () => rehearsal.view(),
    changed(_state, name) {
      if (name !== "added") rehearsal.run();
    },
    actions: { add: () => rehearsal.addChosen(), stopOrRun: () => rehearsal.stopOrRun() },
    opened: (panel) => rehearsal.opened(panel),
  });
}

/** From the GM screen, with its selected rows. */
export const rehearseChosen = (gameId: string, chosen: readonly Actor[]): Promise<void> =>
  openRehearsal(gameId, usualSides(gameId, chosen));

/** From the tracker. */
export function rehearseCombat({ turns }: Combat): Promise<void> {
  const actors = turns.map(({ actor }) => actor);
  const gameId = actors.map(gameOf).find(Boolean)?.id;
  if (!gameId) throw new Refusal("POOL.Forecast.Refusal.NoEnemies");
  return openRehearsal(gameId, usualSides(gameId, actors));
}
