// Every document of a self-check is marked with the GM who runs it. By that it is kept from everyone else and swept up.
import { updateSource } from "../../../foundry/documents.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";

const MARK = `flags.${SYSTEM_ID}.selfCheck`;

/** The id of the user whose self-check made this document. */
export function runnerOf(document: object): string | undefined {
  const mark: unknown = foundry.utils.getProperty(document, MARK);
  return typeof mark === "string" ? mark : undefined;
}

export const isScratchOfAnother = (document: object): boolean => (runnerOf(document) ?? game.user.id) !== game.user.id;

/** A new card about a scratch actor is scratch too, whether the runner posts it or the writer does. */
export function markCard(message: ChatMessage): void {
  const scratch = game.user.isGM && !runnerOf(message) ? game.actors.filter((actor) => !!runnerOf(actor)) : [];
  if (scratch.length === 0) return;
  const source = JSON.stringify(message.toObject());
  const subject = scratch.find(({ id }) => source.includes(id));
  if (!subject) return;
  const runner = runnerOf(subject);
  updateSource(message, { [MARK]: runner, whisper: [runner], sound: null, "flags.dice-so-nice.skip": true });
}
