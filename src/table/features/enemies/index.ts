import type { Arrival, EnemySource } from "./arrival.ts";
import type { MakerForecast, MakerRules } from "./forecast.ts";

export * from "./arrival.ts";
export type { MakerForecast, MakerForecastView } from "./forecast.ts";

/** Resolves to one actor for each enemy: on a scene, its token's own. */
export const createEnemies = async (source: EnemySource, arrival: Arrival): Promise<Actor[]> =>
  (await import("./create.ts")).createEnemies(source, arrival);

/** The part of an enemy maker that rehearses its enemies against the party. `state` is the maker's own. */
export const forecastForMaker = async <S extends Arrival>(state: S, rules: MakerRules<S>): Promise<MakerForecast<S>> =>
  new (await import("./forecast.ts")).MakerForecast(state, rules);
