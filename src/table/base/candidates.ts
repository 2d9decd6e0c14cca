import { isContainer } from "./containers.ts";
import { gameOf } from "./games.ts";
import { isHidden, knownName } from "./hidden.ts";
import { targetedTokens } from "./selection.ts";

/** Whom this user may name as a target or patient in a game: the targeted, the fight, the scene, then the sidebar. */
export function candidates(gameId: string): { uuid: string; name: string }[] {
  const { isGM } = game.user;
  const sceneTokens = game.scenes.viewed?.tokens.contents ?? [];
  // A player's view of the scene may be blocked by walls, so they reach other tokens by targeting them.
  const present = [...targetedTokens(), ...(game.combat?.combatants ?? []), ...(isGM ? sceneTokens : [])];
  // A blow to the original of unlinked tokens would wound them all.
  const copied = new Set(sceneTokens.filter(({ actorLink }) => !actorLink).map(({ actorId }) => actorId));
  const isOriginal = (actor: Actor): boolean => !actor.prototypeToken.actorLink && copied.has(actor.id);
  const listed = game.actors.filter((actor) => (actor.visible || actor.hasPlayerOwner) && !isOriginal(actor));
  return [...new Set([...present.flatMap(({ actor }) => actor ?? []), ...listed])]
    .filter((actor) => gameOf(actor)?.id === gameId && !isContainer(actor) && (isGM || !isHidden(actor)))
    .map((actor) => ({ uuid: actor.uuid ?? "", name: knownName(actor) }));
}
