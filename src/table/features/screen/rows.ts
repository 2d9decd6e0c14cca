// Who is on the GM screen, and what a row says about them.
import { actorFrom } from "../../../foundry/documents.ts";
import { mentions } from "../../../math/names.ts";
import { gameOf, games, isContainer, isFriendly, nameOf, partyOf, playedGames, viewedScene } from "../../base/index.ts";
import { modelOf, type Overview } from "../../engine/index.ts";

export const ROSTER_SCOPES = ["here", "party", "enemies", "hurt", "world"] as const;
export type RosterScope = (typeof ROSTER_SCOPES)[number];

export const SORTS = ["name", "pools", "troubles", "defense", "actions"] as const;
export type Sort = (typeof SORTS)[number];

export interface Member {
  uuid: string;
  isParty: boolean;
  token: TokenDocument | null;
}

/** Plain data, so that two can be compared to tell whether a row needs drawing again. */
export interface Row extends Overview {
  uuid: string;
  game: string;
  name: string;
  img: string;
  isParty: boolean;
  /** In the party, or beside it with a friendly token. */
  isAlly: boolean;
  isHidden: boolean;
  isDefeated: boolean;
  isActing: boolean;
  hasToken: boolean;
  isTargeted: boolean;
}

/** The party, the scene's tokens and whoever is in the fight. With no scene, every actor stands in for the tokens. */
export function membersOf(scope: RosterScope): Member[] {
  const scene = viewedScene();
  const played = playedGames();
  const party = new Set(games.flatMap(({ id }) => partyOf(id)));
  const members = new Map<string, Member>();
  const add = (actor: Actor | null, token: TokenDocument | null = null): void => {
    if (!actor || !gameOf(actor) || isContainer(actor) || members.has(actor.uuid)) return;
    members.set(actor.uuid, { uuid: actor.uuid, isParty: party.has(actor), token });
  };
  for (const token of scene?.tokens ?? []) add(token.actor, token);
  for (const combatant of game.combat?.combatants ?? []) add(combatant.actor);
  for (const actor of scope === "world" || !scene ? game.actors : party) {
    if (played.some((one) => one === gameOf(actor))) add(actor);
  }
  return [...members.values()];
}

export function rowOf({ uuid, isParty, token }: Member): Row | null {
  const actor = actorFrom(uuid);
  const model = modelOf(actor);
  if (!actor || !model) return null;
  const overview = model.overview();
  return {
    ...overview,
    meters: overview.meters.map((meter) => ({ ...meter, ...gaugeOf(meter) })),
    uuid,
    isParty,
    isAlly: isParty || isFriendly(actor, token),
    game: gameOf(actor)?.id ?? "",
    name: nameOf(actor),
    img: actor.img ?? "",
    isHidden: token?.hidden ?? false,
    isDefeated: model.isDefeated(),
    isActing: !!game.combat?.started && game.combat.combatant?.actor?.uuid === uuid,
    hasToken: token !== null,
    isTargeted: !!token?.object && game.user.targets.has(token.object),
  };
}

function gaugeOf({ value, max, hurt }: Overview["meters"][number]): { filled: number; tone: string } {
  const filled = Math.round(Math.min(1, value / Math.max(1, max)) * 100);
  if (hurt >= 1) return { filled, tone: "bad" };
  return { filled, tone: hurt >= 0.5 ? "warn" : "fine" };
}

const hurtOf = ({ meters }: Row): number => Math.max(0, ...meters.map(({ hurt }) => hurt));

/** Every word typed must be in the row's name, harms or conditions. */
export function filterFor(scope: RosterScope, typed: string): (row: Row) => boolean {
  return (row) => {
    if ((scope === "party" && !row.isParty) || (scope === "enemies" && row.isAlly)) return false;
    if (scope === "hurt" && hurtOf(row) === 0 && row.troubles.length === 0) return false;
    return typed === "" || mentions([row.name, ...row.troubles], typed);
  };
}

const FIGURES: Record<Exclude<Sort, "name">, (row: Row) => number> = {
  pools: hurtOf,
  troubles: ({ troubles }) => troubles.length,
  defense: ({ defense = -1 }) => defense,
  actions: ({ actions }) => actions?.left ?? -1,
};

/** The party, then its allies, then the rest. */
function closenessOf({ isParty, isAlly }: Row): number {
  if (isParty) return 2;
  return isAlly ? 1 : 0;
}

/** Figures sort highest first. With no column chosen, the party leads and each game stays together. */
export function orderFor(sort: Sort | null, isReversed: boolean): (a: Row, b: Row) => number {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const byColumn = (a: Row, b: Row): number => {
    if (sort === null) return closenessOf(b) - closenessOf(a) || compare(a.game, b.game);
    return sort === "name" ? 0 : FIGURES[sort](b) - FIGURES[sort](a);
  };
  const direction = isReversed ? -1 : 1;
  return (a, b) => direction * (byColumn(a, b) || compare(a.name, b.name));
}
