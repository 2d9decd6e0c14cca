// Who fights whom, in what order and how far apart.
import type { Lineup } from "../../../math/forecast/fight.ts";
import { MOST_COMBATANTS } from "../../../math/forecast/rehearse.ts";
import { toMetres } from "../../../math/lengths.ts";
import {
  gameOf,
  gapBetween,
  isContainer,
  isFriendly,
  partyOf,
  Refusal,
  tokenOf,
  viewedScene,
} from "../../base/index.ts";
import { modelOf } from "../../engine/index.ts";

/** An actor that is listed several times stands for so many like it. */
export interface Sides {
  party: readonly Actor[];
  enemies: readonly Actor[];
}

export const SIDES = ["party", "enemies"] as const;

export const canFight = (actor: Actor, gameId: string): boolean => gameOf(actor)?.id === gameId && !isContainer(actor);

export function requireFewEnough(count: number): void {
  if (count > MOST_COMBATANTS) throw new Refusal("POOL.Forecast.Refusal.TooMany", { max: MOST_COMBATANTS, count });
}

/** Gives the id of the game that they all play. */
export function gameBetween({ party, enemies }: Sides): string {
  if (party.length === 0) throw new Refusal("POOL.Forecast.Refusal.NoParty");
  if (enemies.length === 0) throw new Refusal("POOL.Forecast.Refusal.NoEnemies");
  requireFewEnough(party.length + enemies.length);
  const gameId = gameOf(party[0])?.id ?? "";
  if (![...party, ...enemies].every((actor) => canFight(actor, gameId)))
    throw new Refusal("POOL.Forecast.Refusal.OneGame");
  return gameId;
}

/** Those of this game, by side. The fallen are left out. */
export function sidesAmong(actors: readonly (Actor | null)[], gameId: string): Sides {
  const party = partyOf(gameId);
  const standing = [...new Set(actors)].filter(
    (actor): actor is Actor => !!actor && canFight(actor, gameId) && !modelOf(actor)?.isDefeated(),
  );
  const isAlly = (actor: Actor): boolean =>
    party.includes(actor) || actor.hasPlayerOwner || isFriendly(actor, tokenOf(actor));
  return { party: standing.filter(isAlly), enemies: standing.filter((actor) => !isAlly(actor)) };
}

/** The chosen. A side of which none is chosen is whoever is in the tracker, or else on the map, or else the party. */
export function usualSides(gameId: string, chosen: readonly (Actor | null)[] = []): Sides {
  const found = (side: keyof Sides, ...places: (() => readonly (Actor | null)[])[]): readonly Actor[] => {
    for (const place of places) {
      const actors = sidesAmong(place(), gameId)[side];
      if (actors.length > 0) return actors;
    }
    return [];
  };
  const places = [
    () => chosen,
    () => game.combat?.combatants.map(({ actor }) => actor) ?? [],
    () => viewedScene()?.tokens.map(({ actor }) => actor) ?? [],
  ];
  return { party: found("party", ...places, () => partyOf(gameId)), enemies: found("enemies", ...places) };
}

type Turns = Pick<Lineup, "order" | "turn">;

/** Those of the fight which is under way between them, if any, from the present turn. Whoever is not in it acts last. */
export function turnsUnderWay({ party, enemies }: Sides): Turns | null {
  const holdsAny = (combat: Combat, side: readonly Actor[]): boolean =>
    combat.combatants.some(({ actor }) => !!actor && side.includes(actor));
  const combat = [game.combat, ...game.combats].find(
    (one) => one?.started && holdsAny(one, party) && holdsAny(one, enemies),
  );
  if (!combat) return null;
  const rows = combat.turns.map(({ actor }) => actor);
  const ranked = [...party, ...enemies]
    .map((actor, who) => ({ who, row: rows.includes(actor) ? rows.indexOf(actor) : rows.length }))
    .sort((one, other) => one.row - other.row);
  const order = ranked.map(({ who }) => who);
  const present = combat.turn ?? 0;
  const next = Math.max(
    0,
    ranked.findIndex(({ row }) => row >= present),
  );
  if (ranked[next]?.row === present) return { order, turn: next };
  return { order: [...order.slice(next), ...order.slice(0, next)], turn: null };
}

/** One side acts, and then the other. */
export function turnsBySide({ party, enemies }: Sides, first: keyof Sides): Turns {
  const ours = [...party.keys()];
  const theirs = enemies.map((_enemy, at) => party.length + at);
  return { order: first === "party" ? [...ours, ...theirs] : [...theirs, ...ours], turn: null };
}

const MOST_MEASURED = 8;

/** The median distance between the first few tokens of each side. Null when the map cannot tell. */
export function metresBetween({ party, enemies }: Sides): number | null {
  const tokensOf = (side: readonly Actor[]): TokenDocument[] =>
    [...new Set(side)].flatMap((actor) => tokenOf(actor) ?? []).slice(0, MOST_MEASURED);
  const others = tokensOf(enemies);
  const gaps = tokensOf(party).flatMap((one) => others.flatMap((other) => gapBetween(one, other) ?? []));
  const lengths = gaps.flatMap(({ distance, units }) => toMetres(distance, units) ?? []).sort((a, b) => a - b);
  const median = lengths[Math.floor(lengths.length / 2)];
  // Rounded up, so that what is just past a range stays past it.
  return median === undefined ? null : Math.ceil(median * 10) / 10;
}
