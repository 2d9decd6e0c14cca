// One fight, turn by turn. The tactics are ours.
import type { Contender, Play } from "./contender.ts";
import type { Die, Draw } from "./dice.ts";

/** A fight that goes on for longer is a stalemate. */
export const MOST_ROUNDS = 100;

/** Focused, a side picks a foe at random and attacks it until it is down. Spread, each attack goes to the next foe. */
export const TACTICS = ["focused", "spread"] as const;
export type Tactics = (typeof TACTICS)[number];

export interface Lineup {
  party: readonly Contender[];
  enemies: readonly Contender[];
  tactics: Tactics;
  /** Who acts when, by their places in the party and then the enemies. */
  order: readonly number[];
  /** The place in `order` whose turn has begun, in a fight that is under way. */
  turn: number | null;
}

export type Ending = "win" | "loss" | "stalemate";

/** What is about to happen. `who` and `target` are places, as in `order`. */
export type FightEvent =
  | { type: "start" | "end"; who: number }
  | { type: "attack"; who: number; target: number; id: string }
  | { type: "save"; who: number };

export interface Chance {
  die: Die;
  /** For the choice of targets. */
  draw: Draw;
}

interface Side {
  /** The places of those who are still fighting, in order. */
  standing: number[];
  /** The place of the one who was attacked last. */
  attacked: number;
}

export class Fight {
  /** Everyone as they are now: the party, and then the enemies. */
  readonly contenders: Contender[];
  ending: Ending | null = null;
  /** Counted from the one in which the rehearsal begins. It stays 0 if a side is down already. */
  round = 0;

  readonly #lineup: Lineup;
  readonly #chance: Chance;
  readonly #watch: ((event: FightEvent) => void) | undefined;
  readonly #party: Side = { standing: [], attacked: -1 };
  readonly #enemies: Side = { standing: [], attacked: -1 };
  #turn: number;
  /** Turns in a row in which no die was thrown and nothing changed. */
  #idleTurns = 0;

  constructor(lineup: Lineup, chance: Chance, watch?: (event: FightEvent) => void) {
    this.#lineup = lineup;
    this.#chance = chance;
    this.#watch = watch;
    this.#turn = lineup.turn ?? 0;
    this.contenders = lineup.party.concat(lineup.enemies);
    this.contenders.forEach(({ standing }, who) => standing === "fighting" && this.#sideOf(who).standing.push(who));
    this.#checkEnd();
  }

  playTurn(): void {
    const { order, turn } = this.#lineup;
    const hasBegun = this.round === 0 && turn !== null;
    if (this.round === 0 || this.#turn === 0) this.round += 1;
    const who = order[this.#turn] ?? 0;
    const before = this.#at(who);
    this.#idleTurns += 1;
    if (!hasBegun) this.#pass(who, "start");
    while (!this.ending && this.#at(who).standing === "fighting" && this.#attack(who));
    this.#pass(who, "end");
    if (hasBegun || this.#at(who) !== before) this.#idleTurns = 0;
    this.#turn = this.#turn + 1 < order.length ? this.#turn + 1 : 0;
    const isOutOfTime = this.#turn === 0 && this.round >= MOST_ROUNDS;
    if (isOutOfTime || this.#idleTurns >= order.length) this.ending ??= "stalemate";
  }

  #at(who: number): Contender {
    return this.contenders[who] as Contender;
  }

  #sideOf(who: number): Side {
    return who < this.#lineup.party.length ? this.#party : this.#enemies;
  }

  #checkEnd(): void {
    if (this.#party.standing.length === 0) this.ending = "loss";
    else if (this.#enemies.standing.length === 0) this.ending = "win";
  }

  /** Those who are down but alive still have turns, in which they may bleed or come round. */
  #pass(who: number, phase: "start" | "end"): void {
    if (this.ending || this.#at(who).standing === "dead") return;
    this.#watch?.({ type: phase, who });
    this.#become(who, this.#at(who).atTurn(phase));
  }

  /** Whether the turn goes on. A foe that it cannot hurt is passed over for the next. */
  #attack(who: number): boolean {
    const foes = this.#sideOf(who) === this.#party ? this.#enemies : this.#party;
    const { standing } = foes;
    const first = this.#firstChoice(foes);
    for (let passed = 0; passed < standing.length; passed++) {
      const target = standing[(first + passed) % standing.length] ?? 0;
      const play = this.#at(who).attackOn(this.#at(target));
      if (!play) continue;
      if (passed === 0 || this.#lineup.tactics === "spread") foes.attacked = target;
      this.#watch?.({ type: "attack", who, target, id: play.id });
      const successes = this.#roll(who, play);
      this.#become(target, this.#at(target).after(play.onTarget(successes)));
      return !play.endsTurn;
    }
    return false;
  }

  /** A place among those standing. */
  #firstChoice({ standing, attacked }: Side): number {
    if (this.#lineup.tactics === "focused") {
      const same = standing.indexOf(attacked);
      return same < 0 ? this.#chance.draw(standing.length) : same;
    }
    if (attacked < 0) return this.#chance.draw(standing.length);
    const next = standing.findIndex((who) => who > attacked);
    return Math.max(0, next);
  }

  #roll(who: number, play: Play): number {
    const successes = play.roll(this.#chance.die);
    this.#idleTurns = 0;
    this.#become(who, this.#at(who).after(play.onRoller(successes)));
    return successes;
  }

  #become(who: number, next: Contender): void {
    const before = this.#at(who).standing;
    this.contenders[who] = next;
    if (next.standing === before) return;
    const side = this.#sideOf(who);
    side.standing = side.standing.filter((other) => other !== who);
    if (next.standing === "fighting") side.standing = [...side.standing, who].sort((one, other) => one - other);
    // Whether a fallen enemy lives changes nothing that is counted.
    const save = next.standing === "dead" && side === this.#party ? next.save() : null;
    if (save) {
      this.#watch?.({ type: "save", who });
      this.#roll(who, save);
    }
    this.#checkEnd();
  }
}
