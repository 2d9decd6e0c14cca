import { typedText } from "../../../foundry/chat.ts";
import { actingActor, type GameInfo, gameOf, games, runForUser, t } from "../../base/index.ts";
import { postNote } from "../../cards/index.ts";
import { playOf, type RollOptions } from "../../rolls/index.ts";

/** The game that a line such as `/sd 5 e4` is meant for, and the words after the command. */
export function splitCommand(line: string): { game: GameInfo; words: string } | null {
  const [, name = "", words = ""] = /^\s*\/([a-z]+)(?![a-z])(.*)$/is.exec(line) ?? [];
  const found = games.find(({ command }) => command === name.toLowerCase());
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
  if (!["help", "?"].includes(words.toLowerCase())) return play.command(words, actor, options);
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
