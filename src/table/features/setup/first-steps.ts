// What a newcomer is shown first: a character, the help, and the ready encounter.
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { actorTypeOf, type GameInfo, gameOf } from "../../base/index.ts";

/** None if the GM has hidden that compendium from this user. */
export async function documentsOf<D>(name: string): Promise<D[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  return pack?.visible ? ((await pack.getDocuments()) as D[]) : [];
}

export async function helpOf(gameId: string): Promise<JournalEntry | undefined> {
  const journals = await documentsOf<JournalEntry>("table-help");
  return journals.find((entry) => foundry.utils.getProperty(entry, `flags.${SYSTEM_ID}.game`) === gameId);
}

/** The character assigned to this user, or else the first that they own, in one of these games. */
export function ownCharacter(among: GameInfo[]): Actor | undefined {
  const isTheirs = (actor: Actor): boolean =>
    actor.isOwner && !!actorTypeOf(actor)?.linked && among.some((one) => one === gameOf(actor));
  const { character } = game.user;
  return character && isTheirs(character) ? character : game.actors.find(isTheirs);
}
