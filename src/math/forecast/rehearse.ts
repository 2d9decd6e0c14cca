// Many fights, as work that can be put down and taken up again.
import { type Seed, seededDraw } from "./dice.ts";
import { Fight, type Lineup } from "./fight.ts";
import { type Forecast, Tally } from "./tally.ts";

export const MOST_COMBATANTS = 100;
export const MOST_FIGHTS = 1_000_000;
export const USUAL_FIGHTS = 10_000;
export const USUAL_SEED = 1;

const TURNS_AT_A_TIME = 16;

/** It yields often, with the share that is done. */
export type Work<Result> = Generator<number, Result, void>;

export interface Rehearsal
  extends Pick<Lineup, "party" | "enemies">, Partial<Pick<Lineup, "order" | "turn" | "tactics">> {
  /** Of the party. */
  names?: readonly string[];
  fights?: number;
  seed?: Seed;
}

/** Unless told otherwise the party acts first. */
export function lineupOf({ party, enemies, order, turn = null, tactics = "focused" }: Rehearsal): Lineup {
  return { party, enemies, order: order ?? [...party, ...enemies].map((_one, who) => who), turn, tactics };
}

export function* rehearse(rehearsal: Rehearsal): Work<Forecast> {
  const { names = [], fights = USUAL_FIGHTS, seed = USUAL_SEED } = rehearsal;
  const lineup = lineupOf(rehearsal);
  const draw = seededDraw(seed);
  const chance = { draw, die: () => draw(6) + 1 };
  const tally = new Tally(lineup.party);
  let turns = 0;
  for (let played = 0; played < fights; played++) {
    const fight = new Fight(lineup, chance);
    do {
      if (!fight.ending) fight.playTurn();
      if (++turns % TURNS_AT_A_TIME === 0) yield played / fights;
    } while (!fight.ending);
    tally.add(fight, fight.ending);
  }
  return tally.forecast(names);
}

/** Does it all at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
