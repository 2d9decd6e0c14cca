// What many fights come to.
import { sum } from "../numbers.ts";
import type { Contender } from "./contender.ts";
import { type Ending, type Fight, MOST_ROUNDS } from "./fight.ts";
import { marginOf, type Verdict, verdictOf } from "./verdict.ts";

/** How one of the party fares. */
export interface Fate {
  name: string;
  /** The chance to die. It is 0 for one who is dead already. */
  death: number;
  /** The chance to end it dead or out of the fight. */
  down: number;
  /** The mean of each kind of wound taken. */
  wounds: Record<string, number>;
}

/** Chances run from 0 to 1. `win`, `loss` and `stalemate` are the party's, and add up to 1. */
export interface Forecast extends Record<Ending, number> {
  /** The chance that any of the party dies. */
  death: number;
  /** The place in `party` of the likeliest to die, or null if nobody did. */
  likeliest: number | null;
  /** The mean length of the fights that ended, or the limit on rounds if none did. */
  rounds: number;
  /** The chance that it ends in each round: index 2 holds that of the second. */
  lengths: number[];
  party: Fate[];
  verdict: Verdict;
  /** How far any of these chances may be off, 19 times in 20. */
  margin: number;
  fights: number;
}

/** Ends are counted by state and summed up in batches, so that a state's wounds are not worked out for each fight. */
const MOST_ENDS_HELD = 500;

class Member {
  readonly #wasDead: boolean;
  readonly #ends = new Map<Contender, number>();
  readonly #totals: Omit<Fate, "name"> = { death: 0, down: 0, wounds: {} };

  constructor(start: Contender) {
    this.#wasDead = start.standing === "dead";
  }

  /** Whether it died in this fight. */
  add(end: Contender): boolean {
    this.#ends.set(end, (this.#ends.get(end) ?? 0) + 1);
    if (this.#ends.size >= MOST_ENDS_HELD) this.#sumUp();
    return this.#hasDied(end);
  }

  fate(name: string, fights: number): Fate {
    this.#sumUp();
    const { death, down, wounds } = this.#totals;
    const means = Object.entries(wounds).map(([kind, total]): [string, number] => [kind, total / fights]);
    return { name, death: death / fights, down: down / fights, wounds: Object.fromEntries(means) };
  }

  #hasDied(end: Contender): boolean {
    return end.standing === "dead" && !this.#wasDead;
  }

  #sumUp(): void {
    const totals = this.#totals;
    for (const [end, count] of this.#ends) {
      if (this.#hasDied(end)) totals.death += count;
      if (end.standing !== "fighting") totals.down += count;
      for (const [kind, amount] of Object.entries(end.wounds()))
        totals.wounds[kind] = (totals.wounds[kind] ?? 0) + amount * count;
    }
    this.#ends.clear();
  }
}

export class Tally {
  readonly #members: Member[];
  readonly #endings: Record<Ending, number> = { win: 0, loss: 0, stalemate: 0 };
  readonly #lengths: number[] = [];
  #deaths = 0;

  constructor(party: readonly Contender[]) {
    this.#members = party.map((start) => new Member(start));
  }

  add({ contenders, round }: Fight, ending: Ending): void {
    this.#endings[ending] += 1;
    if (ending !== "stalemate") this.#lengths[round] = (this.#lengths[round] ?? 0) + 1;
    const dead = this.#members.filter((member, who) => member.add(contenders[who] as Contender));
    if (dead.length > 0) this.#deaths += 1;
  }

  forecast(names: readonly string[]): Forecast {
    const { win, loss, stalemate } = this.#endings;
    const fights = win + loss + stalemate;
    const chances = { win: win / fights, loss: loss / fights, stalemate: stalemate / fights };
    const death = this.#deaths / fights;
    const counts = Array.from(this.#lengths, (count) => count ?? 0);
    const party = this.#members.map((member, who) => member.fate(names[who] ?? "", fights));
    const deaths = party.map((fate) => fate.death);
    return {
      ...chances,
      death,
      likeliest: death > 0 ? deaths.indexOf(Math.max(...deaths)) : null,
      rounds: win + loss > 0 ? sum(counts.map((count, round) => count * round)) / (win + loss) : MOST_ROUNDS,
      lengths: counts.map((count) => count / fights),
      party,
      verdict: verdictOf({ ...chances, death }),
      margin: marginOf(fights),
      fights,
    };
  }
}
