import { sum } from "../../math/numbers.ts";
import { expectedDamage } from "./attack.ts";
import type { Pool } from "./check.ts";

/** Someone in a fight, or `count` who are alike. */
export interface Fighter {
  count?: number;
  actions: number;
  attack: Pool;
  defense: number;
  life: number;
}

export interface SideForecast {
  life: number;
  /** The mean damage that this side takes in a round. */
  damageTaken: number;
  /** Its Life over that damage; null when it cannot be hurt. */
  roundsToFall: number | null;
}

function total(side: readonly Fighter[], each: (fighter: Fighter) => number): number {
  return sum(side.map((fighter) => (fighter.count ?? 1) * each(fighter)));
}

/**
 * What one round does to `defenders`, exactly, if every action of every attacker is an attack on Life,
 * the attacks are spread evenly, nobody takes a defensive action and nobody falls.
 */
export function forecastRound(attackers: readonly Fighter[], defenders: readonly Fighter[]): SideForecast {
  const heads = total(defenders, () => 1);
  const againstAll = total(attackers, ({ actions, attack }) =>
    total(defenders, ({ defense }) => actions * expectedDamage(attack, defense)),
  );
  const damageTaken = heads > 0 ? againstAll / heads : 0;
  const life = total(defenders, (fighter) => fighter.life);
  return { life, damageTaken, roundsToFall: damageTaken > 0 ? life / damageTaken : null };
}
