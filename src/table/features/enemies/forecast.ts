// In an enemy maker: how its enemies would fare against the party, and those that come nearest to a danger.
import { loadBundle } from "../../../foundry/templates.ts";
import { unsavedActor } from "../../../foundry/unsaved-actor.ts";
import { MOST_COMBATANTS } from "../../../math/forecast/rehearse.ts";
import { nearestCount, nearestOf, type Tried } from "../../../math/forecast/search.ts";
import { Refusal, runForUser, t } from "../../base/index.ts";
import { optionsOf, type Panel, type PanelSpec, type SelectOption } from "../../ui/index.ts";
import { Cast } from "../forecast/cast.ts";
import { Job, type JobView } from "../forecast/job.ts";
import { outlookOf } from "../forecast/outlook.ts";
import type { Pacer } from "../forecast/pacer.ts";
import { type ResultView, roughPercent } from "../forecast/result.ts";
import { type Sides, usualSides } from "../forecast/sides.ts";
import { watchFighters } from "../forecast/watch.ts";
import { openRehearsal } from "../forecast/window.ts";
import type { Arrival, EnemySource } from "./arrival.ts";

/** One chance in so many. */
const ODDS = [100, 50, 20, 10, 5, 4, 3, 2];
const RISKS = ["death", "loss"] as const;

/** A search plays a dozen line-ups or more. */
const FIGHTS_PER_TRY = 2000;

/** These change nothing of a fight. */
const COSMETIC = ["name", "place", "fight"];

/** `S` is the maker's state. */
export interface MakerRules<S> {
  game: string;
  /** From the weakest up. */
  tiers: readonly { id: string; label: string }[];
  tierOf(state: S): string;
  /** Edits a copy of the state, as choosing this other tier would. */
  setTier(state: S, tier: string): void;
  sourceOf(state: S): EnemySource;
}

interface Suggestion<S> {
  label: string;
  state: S;
}

/** The controls named `danger.…` write it into the maker's state. */
interface Danger {
  odds: string;
  risk: (typeof RISKS)[number];
}

export interface MakerForecastView extends JobView<ResultView> {
  danger: Danger;
  odds: SelectOption[];
  risks: SelectOption[];
  search: JobView<{ label: string }[]>;
}

export class MakerForecast<S extends Arrival> {
  readonly #state: S;
  readonly #rules: MakerRules<S>;
  readonly #danger: Danger = { odds: "10", risk: "death" };
  readonly #job = new Job<ResultView>(() => this.#panel?.render());
  readonly #search = new Job<Suggestion<S>[]>(() => this.#panel?.render());
  #panel: Panel<S> | undefined;
  /** The enemies that were last rehearsed, as text. */
  #rehearsed = "";

  readonly actions: NonNullable<PanelSpec<S, unknown>["actions"]> = {
    rehearse: () => void runForUser(() => openRehearsal(this.#rules.game, this.#sidesNow())),
    suggest: () =>
      this.#search.view.isRunning ? this.#search.cancel() : this.#search.start((pacer) => this.#suggest(pacer)),
    takeSuggestion: (_panel, { dataset }) => this.#take(Number(dataset.index)),
  };

  constructor(state: S, rules: MakerRules<S>) {
    this.#state = Object.assign(state, { danger: this.#danger });
    this.#rules = rules;
  }

  /** For the partial `table/forecast/maker`. It rehearses the enemies again if they have changed. */
  async view(): Promise<MakerForecastView> {
    await loadBundle("table/forecast");
    const enemies = JSON.stringify([{ ...this.#rules.sourceOf(this.#state), name: "" }, this.#state.count]);
    if (enemies !== this.#rehearsed) this.#job.start((pacer) => this.#forecast(pacer));
    this.#rehearsed = enemies;
    return {
      ...this.#job.view,
      danger: this.#danger,
      odds: optionsOf(ODDS.map(String), (odds) => t("POOL.Forecast.OneIn", { odds })),
      risks: optionsOf(RISKS, (id) => t(`POOL.Forecast.Risk.${id}`)),
      search: this.#search.view,
    };
  }

  changed(name: string): void {
    if (!COSMETIC.includes(name)) this.#search.cancel();
  }

  opened(panel: Panel<S>): () => void {
    this.#panel = panel;
    // It may have ended while the window was first drawn.
    if (!this.#job.view.isRunning) void panel.render();
    const stopWatching = watchFighters(() => {
      this.#rehearsed = "";
      this.#search.cancel();
      void panel.render();
    });
    return () => {
      stopWatching();
      this.#job.cancel();
      this.#search.cancel();
    };
  }

  #sidesWith(enemy: Actor, count: number): Sides {
    return { party: usualSides(this.#rules.game).party, enemies: Array.from({ length: count }, () => enemy) };
  }

  #sidesNow(): Sides {
    return this.#sidesWith(unsavedActor(this.#rules.sourceOf(this.#state)), this.#state.count);
  }

  async #forecast(pacer: Pacer): Promise<ResultView> {
    const sides = this.#sidesNow();
    const cast = await Cast.for(sides, null, pacer);
    return outlookOf(cast, sides, {});
  }

  #stateWith(tier: string, count: number): S {
    const state = { ...structuredClone(this.#state), count };
    if (tier !== this.#rules.tierOf(state)) this.#rules.setTier(state, tier);
    return state;
  }

  /** The nearest number of this tier, and the nearest tier for this number. The nearer comes first. */
  async #suggest(pacer: Pacer): Promise<Suggestion<S>[]> {
    const rules = this.#rules;
    const { risk, odds } = this.#danger;
    const wanted = 1 / Number(odds);
    const enemy = unsavedActor(rules.sourceOf(this.#state));
    const alone = this.#sidesWith(enemy, 1);
    const cast = await Cast.for(alone, null, pacer);
    const chanceWith = async (one: Actor, count: number): Promise<number> => {
      const enemies = Array.from({ length: count }, () => one);
      return (await cast.forecast({ ...alone, enemies }, { fights: FIGHTS_PER_TRY }))[risk];
    };

    const most = MOST_COMBATANTS - alone.party.length;
    const { choice, chance } = await nearestCount((count) => chanceWith(enemy, count), wanted, most);
    const byCount = { choice: this.#stateWith(rules.tierOf(this.#state), choice), chance };
    const byTier: Tried<S>[] = [];
    for (const { id } of rules.tiers) {
      const state = this.#stateWith(id, Math.min(this.#state.count, most));
      byTier.push({ choice: state, chance: await chanceWith(unsavedActor(rules.sourceOf(state)), state.count) });
    }
    // A search that never met the danger has no nearest.
    const found = [
      ...(chance > 0 || choice < most ? [byCount] : []),
      ...(byTier.some((one) => one.chance > 0) ? [nearestOf(byTier, wanted)] : []),
    ];
    if (found.length === 0) throw new Refusal("POOL.Forecast.Refusal.Harmless");
    const gapOf = (one: Tried<S>): number => Math.abs(one.chance - wanted);
    const suggestions = found.sort((one, other) => gapOf(one) - gapOf(other)).map((one) => this.#suggestion(one));
    return suggestions.filter(({ label }, at) => at === 0 || label !== suggestions[0]?.label);
  }

  #suggestion({ choice: state, chance }: Tried<S>): Suggestion<S> {
    const tier = this.#rules.tiers.find(({ id }) => id === this.#rules.tierOf(state))?.label ?? "";
    return { state, label: t("POOL.Forecast.Suggestion", { count: state.count, tier, chance: roughPercent(chance) }) };
  }

  #take(index: number): void {
    const { name, place, fight } = this.#state;
    const taken = this.#search.view.result?.[index]?.state;
    if (taken) Object.assign(this.#state, structuredClone(taken), { name, place, fight, danger: this.#danger });
  }
}
