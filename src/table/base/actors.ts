// The actors of a world, wherever they are.
import { actorFrom } from "../../foundry/documents.ts";
import { Refusal } from "./refusal.ts";

/** World actors, and the own actors of unlinked tokens on these scenes. */
export function allActors(scenes: Iterable<Scene> = game.scenes): Actor[] {
  const tokens = [...scenes].flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])];
}

/** A token's own name tells numbered copies apart. */
export const nameOf = (actor: Actor): string => actor.token?.name ?? actor.name;

/** Whether the actor is in a combat that has started. */
export const isFighting = (actor: Actor): boolean =>
  game.combats.some((combat) => combat.started && combat.combatants.some((one) => one.actor?.uuid === actor.uuid));

/** The actor that a card names, which may have been deleted since. */
export function requireActor({ actor: uuid, name }: { actor: string; name: string }): Actor {
  const actor = actorFrom(uuid);
  if (!actor) throw new Refusal("POOL.Refusal.ActorGone", { name });
  return actor;
}
