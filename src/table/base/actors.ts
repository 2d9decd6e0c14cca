// The actors of a world, wherever they are.
import { actorFrom } from "../../foundry/documents.ts";
import { Refusal } from "./refusal.ts";

/** World actors, and the own actors of unlinked tokens on these scenes. */
export function allActors(scenes: Iterable<Scene> = game.scenes): Actor[] {
  const tokens = [...scenes].flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])];
}

/** The actors of its unlinked tokens, which take from it whatever they have not changed themselves. */
export const copiesOf = (actor: Actor): Actor[] =>
  actor.isToken ? [] : actor.getDependentTokens().flatMap((token) => (!token.actorLink && token.actor) || []);

/** For those who own the actor; `hidden.ts` has what others call it. A token's own name tells numbered copies apart. */
export const nameOf = (actor: Actor): string => actor.token?.name ?? actor.name;

/** On the party's side, by this token or else by the one that it would be given. */
export const isFriendly = (actor: Actor, token: TokenDocument | null): boolean =>
  (token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** Whether the actor is in a combat that has started. */
export const isFighting = (actor: Actor): boolean =>
  game.combats.some(
    (combat) =>
      combat.started && combat.combatants.some((one) => one.actorId === actor.id && one.actor?.uuid === actor.uuid),
  );

/** The actor that a card names, which may have been deleted since. */
export function requireActor({ actor: uuid, name }: { actor: string; name: string }): Actor {
  const actor = actorFrom(uuid);
  if (!actor) throw new Refusal("POOL.Refusal.ActorGone", { name });
  return actor;
}

/** False once the actor or its token has been deleted. */
export const isInWorld = (actor: Actor): boolean =>
  actor.token ? (actor.token.parent?.tokens.has(actor.token.id ?? "") ?? false) : game.actors.has(actor.id ?? "");
