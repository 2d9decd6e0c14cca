import { typedText } from "../../../foundry/chat.ts";
import { isSameName, withoutCase } from "../../../math/names.ts";
import { actingActor, type GameInfo, gameOf, games, runForUser, t } from "../../base/index.ts";
import { postNote } from "../../cards/index.ts";
import { playOf, type RollOptions } from "../../rolls/index.ts";

/** The game that a line such as `/sd 5 e4` is meant for, and the words after the command. */
export function splitCommand(line: string): { game: GameInfo; words: string } | null {
  // A game's own name is a command too, and comes first so that the 6 of `/pdb-6` is not read as dice.
  const [, name = "", afterName = ""] = /^\s*\/([a-z]+(?:[\p{Pd}−]?\d+)?)(?:\s(.*))?$/isu.exec(line) ?? [];
  const named = games.find(({ id }) => isSameName(id, name));
  if (named) return { game: named, words: afterName.trim() };
  const [, command = "", words = ""] = /^\s*\/([a-z]+)(.*)$/is.exec(line) ?? [];
  const found = games.find((one) => isSameName(one.command, command));
  return found ? { game: found, words: words.trim() } : null;
}

export const rollerFor = (played: GameInfo): Actor | null => actingActor((actor) => gameOf(actor) === played);

export async function runChatCommand(
  played: GameInfo,
  words: string,
  actor: Actor | null,
  options: RollOptions,
): Promise<ChatMessage | null> {
  const play = await playOf(played.id);
  if (words === "") return play.roll(null, "", { ...options, dialog: true });
  if (!["help", "?"].includes(withoutCase(words))) return play.command(words, actor, options);
  const title = t("POOL.Command.Help", { command: played.command });
  return postNote({ game: played.id, title, examples: play.help() }, { mode: "self" });
}

export function registerCommands(): void {
  // Only a synchronous false stops Foundry from handling the line itself.
  Hooks.on("chatMessage", (_log, input) => {
    const command = splitCommand(typedText(input));
    if (!command) return true;
    void runForUser(() => runChatCommand(command.game, command.words, rollerFor(command.game), { dialog: false }));
    return false;
  });
}
