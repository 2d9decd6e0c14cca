// What a game supplies so that its fights can be rehearsed. Each function must depend only on what it is given.
import type { Die } from "./dice.ts";

export type Standing = "fighting" | "out" | "dead";

export interface Named {
  name: string;
}

/** A roll that a fighter can make, and the steps that each result leads to. */
export interface Move<Step> {
  /** Says which it is to whoever watches a fight. */
  id: string;
  /** The best is made, and none that is worth nothing. */
  worth: number;
  endsTurn: boolean;
  /** Gives the successes. */
  roll(die: Die): number;
  onTarget(successes: number): Step | null;
  onRoller(successes: number): Step | null;
}

/** The shapes of a game's plain data. All are compared by their JSON. */
export interface Shapes {
  /** As the fight begins. */
  fighter: Named;
  /** All that the fight can change. */
  state: object;
  /** Something that happens to a fighter, such as a blow. */
  step: object;
  /** All of a state that bears on its attacks. */
  stance: object;
  /** All of a fighter and its state that bears on attacks against it. */
  guard: object;
}

export interface FightRules<S extends Shapes> {
  stateOf(fighter: S["fighter"]): S["state"];
  after(fighter: S["fighter"], state: S["state"], step: S["step"]): S["state"];
  atTurn(fighter: S["fighter"], state: S["state"], phase: "start" | "end"): S["state"];
  standing(fighter: S["fighter"], state: S["state"]): Standing;
  /** How much worse off it is than at the start, by kind of wound. */
  wounds(fighter: S["fighter"], state: S["state"]): Record<string, number>;
  stance(fighter: S["fighter"], state: S["state"]): S["stance"];
  guard(fighter: S["fighter"], state: S["state"]): S["guard"];
  attacks(fighter: S["fighter"], stance: S["stance"], guard: S["guard"]): Move<S["step"]>[];
  /** A roll that someone who has just died makes to stay alive. */
  save?(fighter: S["fighter"], state: S["state"]): Move<S["step"]> | null;
}
