import type { Arrival, EnemySource } from "./arrival.ts";

export * from "./arrival.ts";

/** Resolves to one actor for each enemy: on a scene, its token's own. */
export const createEnemies = async (source: EnemySource, arrival: Arrival): Promise<Actor[]> =>
  (await import("./create.ts")).createEnemies(source, arrival);
