// What the GM keeps from the players.
import { nameOf } from "./actors.ts";
import { gameOf } from "./games.ts";
import { targetedTokens } from "./selection.ts";
import { revealEnemies } from "./settings.ts";

/** Whether the GM keeps this actor from the players, by hiding a token of theirs. */
export function isConcealed(actor: Actor): boolean {
  if (actor.hasPlayerOwner) return false;
  return actor.token?.hidden ?? actor.getDependentTokens().some(({ actorLink, hidden }) => actorLink && hidden);
}

/** Whether this user may see an actor's Defense and wounds. */
export const seesDetailsOf = (actor: Actor | null): boolean =>
  game.user.isGM ||
  revealEnemies.get() ||
  (actor !== null && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER")));

/** Whom this user may name as a target or patient in a game: the targeted, the fight, the scene, then the sidebar. */
export function candidates(gameId: string): { uuid: string; name: string }[] {
  const { isGM } = game.user;
  const fighters = game.combat?.combatants.filter(({ hidden }) => isGM || !hidden) ?? [];
  // A player's view of the scene may be blocked by walls, so they reach other tokens by targeting them.
  const tokens = isGM ? (game.scenes.viewed?.tokens.contents ?? []) : [];
  const present = [...targetedTokens(), ...fighters, ...tokens].map(({ actor }) => actor);
  // A blow to the original of unlinked tokens would wound them all.
  const copied = new Set(
    game.scenes.viewed?.tokens.filter(({ actorLink }) => !actorLink).map(({ actorId }) => actorId),
  );
  const isOriginal = (actor: Actor): boolean => !actor.prototypeToken.actorLink && copied.has(actor.id);
  const listed = game.actors.filter((actor) => (actor.visible || actor.hasPlayerOwner) && !isOriginal(actor));
  return [...new Set([...present, ...listed])].flatMap((actor) =>
    actor?.uuid && gameOf(actor)?.id === gameId ? [{ uuid: actor.uuid, name: nameOf(actor) }] : [],
  );
}
