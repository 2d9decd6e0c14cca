// What both games' enemy makers share: how many enemies arrive, and where.
import { loadBundle } from "../../../foundry/templates.ts";
import { viewedScene } from "../../base/index.ts";

const MOST_ENEMIES = 100;

/** One enemy, as `Actor.create` takes it. */
export interface EnemySource {
  name: string;
  type: string;
  system: object;
  items?: object[];
}

/** A maker's state holds these, for the partials in `table/enemies/`. */
export interface Arrival {
  /** As typed. Blank for the maker's own. */
  name: string;
  count: number;
  /** As tokens on the scene in view, if there is one. */
  place: boolean;
  fight: boolean;
}

export interface ArrivalView {
  defaultName: string;
  most: number;
  hasScene: boolean;
}

export const newArrival = (): Arrival => ({ name: "", count: 1, place: true, fight: false });

export async function arrivalView(defaultName: string): Promise<ArrivalView> {
  await loadBundle("table/enemies");
  return { defaultName, most: MOST_ENEMIES, hasScene: viewedScene() !== null };
}
