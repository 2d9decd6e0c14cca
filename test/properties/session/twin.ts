// What one of the frail would be had the undone changes never been made: the rest, played in order by the book.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { RAT_SIZE } from "./stage.ts";

/** What an active Stardust character recovers in an hour. */
export const HOURLY = { stress: 4, strain: 1 };

const TIERS = ["minor", "major", "critical"];
const CAP = 100;

/** Each threshold, with the tier of its harm. Only Strain goes past the cap, where every 20 is a critical harm. */
const THRESHOLDS = [[30, 0], [60, 1], ...Array.from({ length: 200 }, (_, step) => [CAP + 20 * step, 2])];

function move(eve, pool: string, amount: number): void {
  const from = eve[pool];
  eve[pool] = Math.max(0, from + amount);
  for (const [, least] of THRESHOLDS.filter(([at]) => from < at && at <= eve[pool])) {
    const tier = eve.harms.findIndex((count, at) => at >= least && count < 3);
    if (tier >= 0) eve.harms[tier]++;
    else if (pool === "strain") eve.isDead = true;
  }
}

function recover(eve, hours: number): void {
  if (!eve.isDead) for (const [pool, rate] of Object.entries(HOURLY)) move(eve, pool, -rate * hours);
}

const RULES = {
  Eve: {
    fresh: () => ({ stress: 0, strain: 0, harms: [0, 0, 0], isDead: false }),
    play(eve, { hours, pool, amount }) {
      if (hours) return recover(eve, hours);
      const spill = pool === "stress" ? Math.max(0, eve.stress + amount - CAP) : 0;
      move(eve, pool, amount - spill);
      move(eve, "strain", spill);
    },
    seen({ hurt, harms, conditions, recoveredTo }, clock) {
      const counts = TIERS.map((name) => harms.filter(({ tier }) => tier === name).length);
      const eve = { ...hurt, harms: counts, isDead: conditions.includes("dead") };
      // Hours that could not be written are counted with the next change.
      recover(eve, Math.max(0, clock - recoveredTo) / 3600);
      return eve;
    },
  },
  "Rat 1": {
    fresh: () => ({ life: 0, stamina: 0 }),
    play: (rat, { pool, amount }) => void (rat[pool] = Math.min(RAT_SIZE, Math.max(0, rat[pool] + amount))),
    seen: ({ hurt }) => hurt,
  },
};

interface Change {
  number: number;
  hours?: number;
  pool?: string;
  amount?: number;
}

export class Twin {
  readonly #name: string;
  /** Every list of standing changes that fits what users were told and what has been seen. */
  #pasts: Change[][] = [[]];

  constructor(name: string) {
    this.#name = name;
  }

  add(action, isSure: boolean): void {
    this.#pasts = this.#pasts.flatMap((past) => [[...past, action], ...(isSure ? [] : [past])]);
  }

  undo(action, isSure: boolean): void {
    const without = (past) => past.filter((other) => other !== action);
    this.#pasts = this.#pasts.flatMap((past) =>
      isSure || !past.includes(action) ? [without(past)] : [without(past), past],
    );
  }

  check(actor, clock: number): void {
    const { fresh, play, seen } = RULES[this.#name];
    const outcomes = this.#pasts.map((past) => {
      const state = fresh();
      for (const action of past) play(state, action);
      return state;
    });
    const found = seen(actor, clock);
    const fitting = this.#pasts.filter((_past, at) => isDeepStrictEqual(outcomes[at], found));
    const past = this.#pasts[0].map(
      ({ number, hours, pool, amount }) => `#${number} ${hours ? `${hours} h` : `${pool} ${amount}`}`,
    );
    assert.ok(
      fitting.length > 0,
      `${this.#name} is ${JSON.stringify(found)}, and the twin ${JSON.stringify(outcomes)} after ${past.join(", ")}`,
    );
    this.#pasts = fitting;
  }
}
