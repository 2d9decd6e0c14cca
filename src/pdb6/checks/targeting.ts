// Whom the user aims at.
import { actorFrom } from "../../foundry/documents.ts";
import { Refusal, targetedTokens, tokenOf, withBlast } from "../../table/base/index.ts";
import { characterOf } from "../data/character.ts";
import { creatureOf } from "../data/creature.ts";
import { MAX_TARGETS } from "./targets.ts";

export const uuidsOf = (actors: readonly (Actor | null)[]): string[] => [
  ...new Set(actors.flatMap((actor) => (actor?.uuid && creatureOf(actor) ? [actor.uuid] : []))),
];

export const targetedUuids = (): string[] => uuidsOf(targetedTokens().map((token) => token.actor));

/** Those aimed at, and whoever else a blast of this radius catches. */
export function caughtWith(aimedAt: readonly string[], radius: number): string[] {
  const tokenFor = (uuid: string): TokenDocument | null =>
    targetedTokens().find(({ actor }) => actor?.uuid === uuid) ?? tokenOf(actorFrom(uuid));
  const tokens = radius > 0 ? aimedAt.flatMap((uuid) => tokenFor(uuid) ?? []) : [];
  return [...new Set([...aimedAt, ...uuidsOf(withBlast(tokens, radius).map(({ actor }) => actor))])];
}

/** A foe or a corpse is often still targeted from the last attack, and is not who anyone means to heal. */
export function targetedPatients(healer: Actor | null): string[] {
  const isFoe = ({ disposition }: TokenDocument): boolean =>
    characterOf(healer) !== null && disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  const isDead = ({ actor }: TokenDocument): boolean =>
    creatureOf(actor)?.vitals().conditions.includes("dead") ?? false;
  return uuidsOf(targetedTokens().map((token) => (isFoe(token) || isDead(token) ? null : token.actor)));
}

export function assertFewTargets(uuids: readonly string[]): void {
  if (uuids.length > MAX_TARGETS) throw new Refusal("POOL.Refusal.TooMany", { max: MAX_TARGETS });
}
