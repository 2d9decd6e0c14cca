// Actors that only hold things: the party's stash, and a module's chests and piles.
import { typeOf } from "../../foundry/documents.ts";
import { gameOf, games } from "./games.ts";

/** What the party keeps in common is held by an actor of no game, which every player owns. */
export const STASH_TYPE = "partyStash";

export const isStash = (document: Actor | Item): boolean => typeOf(document) === STASH_TYPE;

/** There is none until it is first wanted. */
export const partyStash = (): Actor | undefined => game.actors.find(isStash);

/** Each tells a module's containers, which are of a creature's type. */
export const containerTests: ((actor: Actor) => boolean)[] = [];

export const isContainer = (actor: Actor): boolean => isStash(actor) || containerTests.some((test) => test(actor));

/** A sheet shows only its own game's items, so any other would be carried unseen. */
export function acceptsItem(actor: Actor, { type }: { type?: unknown }): boolean {
  const own = gameOf(actor);
  return !own || isContainer(actor) || games.every((one) => one === own || !Object.hasOwn(one.items, String(type)));
}
