import { typeOf } from "../../foundry/documents.ts";
import type { Setting } from "../../foundry/settings.ts";
import type { HouseRule } from "./house-rules.ts";

export interface ItemInfo {
  /** The default picture, as `iconPath` takes it. */
  icon: string;
  /** For modules: it can be carried. Two `single` ones of one name may well differ. */
  loot?: "stacks" | "single";
  /** Those that cannot, by a path in their data and its values. */
  notLoot?: { path: string; values: readonly string[] };
  /** What in its `system` is different for somebody who did not pay for it with points. */
  asFound?: object;
  /** If a species can grant it: what else is different then. Its `system.grantedBy` holds the id of that species. */
  asGranted?: object;
}

export interface ActorInfo extends Pick<ItemInfo, "icon"> {
  /** Characters are linked and make up the party; enemies are neither. */
  linked: boolean;
  /** Paths below `system`, each with a stored `value` and a `max`. The first two are a new token's bars. */
  bars: readonly string[];
  /** Its bars fill as the creature gets worse, where most empty. */
  worseWhenFull?: boolean;
}

export interface Status {
  id: string;
  /** A language key, or the name that the GM gave it. */
  label: string;
  /** As `iconPath` takes it. */
  icon: string;
  /** The GM made it, and may change it during play. */
  isOwn?: boolean;
  /** Shown on tokens, but not offered for toggling. */
  derived?: boolean;
}

/** What every layer may know of a game. */
export interface GameInfo {
  /** Also its folder name, and the CSS class `sp-<id>` on its windows and cards. */
  id: string;
  /** A language key. */
  label: string;
  /** The chat command, without its slash. */
  command: string;
  actors: Record<string, ActorInfo>;
  items: Record<string, ItemInfo>;
  /** The item types whose library entries its changes read, and which are therefore always loaded. */
  ruleTypes?: readonly string[];
  /** Games may share an id, as both do `dead`. It may change along with `rulesChanged`. */
  readonly statuses: readonly Status[];
  /** The bars that this world's rules use, with translated labels. */
  meters(): { id: string; label: string }[];
  /** The dice that a pool is made of in Foundry's own formulas, each without its count. The texts are translated. */
  poolDice(): { formula: string; label: string; tooltip: string }[];
  /** Whether every character has a purse to show, even while the party has no credits. */
  tracksCredits?(): boolean;
  houseRules: readonly HouseRule[];
  settings?: readonly Pick<Setting<never>, "register">[];
}

/** Every installed game, whether or not this world plays it. Filled once, at start. */
export const games: GameInfo[] = [];

export function gameOf(document: Actor | Item | null | undefined): GameInfo | undefined {
  const type = document ? typeOf(document) : "";
  return games.find(({ actors, items }) => Object.hasOwn(actors, type) || Object.hasOwn(items, type));
}

export const itemInfoOf = (type: string): ItemInfo | undefined => games.map(({ items }) => items[type]).find(Boolean);

export const actorTypeOf = (actor: Actor): ActorInfo | undefined => gameOf(actor)?.actors[typeOf(actor)];

export const hasReplaced = (heir: Actor, { uuid }: Actor): boolean =>
  (heir.system as { replaces?: unknown[] }).replaces?.includes(uuid) === true;

/** A game's characters: those that players own, or all while no player owns any. An heir takes their forerunner's place. */
export function partyOf(gameId: string): Actor[] {
  const characters = game.actors.filter((actor) => gameOf(actor)?.id === gameId && !!actorTypeOf(actor)?.linked);
  const played = characters.filter((actor) => actor.hasPlayerOwner);
  const party = played.length > 0 ? played : characters;
  return party.filter((actor) => !party.some((heir) => hasReplaced(heir, actor)));
}
