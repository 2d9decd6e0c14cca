// A game's rules with their answers remembered. Thousands of fights pass through the same few thousand states, so each
// rule is asked once for a state, and a fight is mostly a walk along links.
import type { Die } from "./dice.ts";
import type { FightRules, Move, Shapes, Standing } from "./rules.ts";

/** Past so many the rules are asked afresh each time, so that memory stays bounded. */
const MOST_STATES_KEPT = 50_000;
const MOST_ATTACKS_KEPT = 20_000;

/** A fighter at one moment of a fight. It never changes. */
export interface Contender {
  readonly standing: Standing;
  readonly state: object;
  wounds(): Record<string, number>;
  atTurn(phase: "start" | "end"): Contender;
  /** The best that does not cost it the fight. Null when it has none that could hurt this target. */
  attackOn(target: Contender): Play | null;
  save(): Play | null;
  /** These two are numbers by which everyone in the same fights knows a guard and a step. */
  guardNumber(): number;
  after(stepNumber: number | null): Contender;
}

/** A move, with its steps by their numbers. */
export interface Play extends Pick<Move<never>, "id" | "endsTurn"> {
  roll(die: Die): number;
  onTarget(successes: number): number | null;
  onRoller(successes: number): number | null;
}

/** Numbers plain data, so that equal data has one number. */
class Catalogue<T> {
  readonly #numbers = new Map<string, number>();
  readonly #entries: T[] = [];

  numberOf(entry: T): number {
    const key = JSON.stringify(entry);
    const number = this.#numbers.get(key) ?? this.#entries.push(entry) - 1;
    this.#numbers.set(key, number);
    return number;
  }

  entry(number: number): T {
    return this.#entries[number] as T;
  }
}

interface Shared<S extends Shapes> {
  rules: FightRules<S>;
  steps: Catalogue<S["step"]>;
  guards: Catalogue<S["guard"]>;
  statesKept: number;
  attacksKept: number;
}

function playOf<Step>(move: Move<Step>, steps: Catalogue<Step>): Play {
  const numbered = (stepFor: (successes: number) => Step | null): Play["onTarget"] => {
    const known: (number | null)[] = [];
    return (successes) => {
      const number = known[successes];
      if (number !== undefined) return number;
      const step = stepFor(successes);
      return (known[successes] = step && steps.numberOf(step));
    };
  };
  const { id, endsTurn, roll } = move;
  return { id, endsTurn, roll, onTarget: numbered(move.onTarget), onRoller: numbered(move.onRoller) };
}

/** All that is known of one fighter, and of any that are like it. */
class Career<S extends Shapes> {
  readonly shared: Shared<S>;
  readonly fighter: S["fighter"];
  readonly stances = new Catalogue<S["stance"]>();
  readonly #moments = new Map<string, Moment<S>>();
  readonly #attacks = new Map<string, Play[]>();

  constructor(shared: Shared<S>, fighter: S["fighter"]) {
    this.shared = shared;
    this.fighter = fighter;
  }

  momentIn(state: S["state"]): Moment<S> {
    const key = JSON.stringify(state);
    const known = this.#moments.get(key);
    if (known) return known;
    const moment = new Moment(this, state, this.shared.statesKept++ < MOST_STATES_KEPT);
    if (moment.isKept) this.#moments.set(key, moment);
    return moment;
  }

  /** The best first. */
  attacks(stance: number, guard: number): Play[] {
    const { rules, guards, steps } = this.shared;
    const key = `${stance} ${guard}`;
    const known = this.#attacks.get(key);
    if (known) return known;
    const plays = rules
      .attacks(this.fighter, this.stances.entry(stance), guards.entry(guard))
      .filter(({ worth }) => worth > 0)
      .sort((one, other) => other.worth - one.worth)
      .map((move) => playOf(move, steps));
    if (this.shared.attacksKept++ < MOST_ATTACKS_KEPT) this.#attacks.set(key, plays);
    return plays;
  }
}

class Moment<S extends Shapes> implements Contender {
  readonly standing: Standing;
  readonly state: S["state"];
  readonly isKept: boolean;
  readonly #career: Career<S>;
  readonly #next = new Map<number, Moment<S>>();
  readonly #chosen = new Map<number, Play | null>();
  #atStart: Moment<S> | undefined;
  #atEnd: Moment<S> | undefined;
  #save: Play | null | undefined;
  #stance = -1;
  #guard = -1;

  constructor(career: Career<S>, state: S["state"], isKept: boolean) {
    this.#career = career;
    this.state = state;
    this.isKept = isKept;
    this.standing = career.shared.rules.standing(career.fighter, state);
  }

  wounds(): Record<string, number> {
    const { shared, fighter } = this.#career;
    return shared.rules.wounds(fighter, this.state);
  }

  atTurn(phase: "start" | "end"): Moment<S> {
    const known = phase === "start" ? this.#atStart : this.#atEnd;
    if (known) return known;
    const { shared, fighter } = this.#career;
    const next = this.#momentIn(shared.rules.atTurn(fighter, this.state, phase));
    if (next.isKept && phase === "start") this.#atStart = next;
    else if (next.isKept) this.#atEnd = next;
    return next;
  }

  after(stepNumber: number | null): Moment<S> {
    if (stepNumber === null) return this;
    const known = this.#next.get(stepNumber);
    if (known) return known;
    const { shared, fighter } = this.#career;
    const next = this.#momentIn(shared.rules.after(fighter, this.state, shared.steps.entry(stepNumber)));
    if (next.isKept) this.#next.set(stepNumber, next);
    return next;
  }

  guardNumber(): number {
    const { shared, fighter } = this.#career;
    if (this.#guard < 0) this.#guard = shared.guards.numberOf(shared.rules.guard(fighter, this.state));
    return this.#guard;
  }

  attackOn(target: Contender): Play | null {
    const guard = target.guardNumber();
    const known = this.#chosen.get(guard);
    if (known !== undefined) return known;
    const { shared, fighter, stances } = this.#career;
    if (this.#stance < 0) this.#stance = stances.numberOf(shared.rules.stance(fighter, this.state));
    const isAffordable = (play: Play): boolean => this.after(play.onRoller(0)).standing === "fighting";
    const chosen = this.#career.attacks(this.#stance, guard).find(isAffordable) ?? null;
    if (shared.attacksKept < MOST_ATTACKS_KEPT) this.#chosen.set(guard, chosen);
    return chosen;
  }

  save(): Play | null {
    if (this.#save !== undefined) return this.#save;
    const { shared, fighter } = this.#career;
    const move = shared.rules.save?.(fighter, this.state);
    return (this.#save = move ? playOf(move, shared.steps) : null);
  }

  #momentIn(state: S["state"]): Moment<S> {
    return state === this.state ? this : this.#career.momentIn(state);
  }
}

/** Gives fighters as they begin. Only those from one call can meet. */
export function contendersUnder<S extends Shapes>(rules: FightRules<S>): (fighter: S["fighter"]) => Contender {
  const shared: Shared<S> = { rules, steps: new Catalogue(), guards: new Catalogue(), statesKept: 0, attacksKept: 0 };
  const careers = new Map<string, Career<S>>();
  return (fighter) => {
    const key = JSON.stringify({ ...fighter, name: "" });
    const career = careers.get(key) ?? new Career(shared, fighter);
    careers.set(key, career);
    return career.momentIn(rules.stateOf(fighter));
  };
}
