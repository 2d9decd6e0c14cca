import { isNamed } from "../../../math/names.ts";
import { actingActors, type GameInfo, gameOf, nameOf, notify, Refusal, t, wordsFor } from "../../base/index.ts";
import { postNote } from "../../cards/index.ts";
import { type GamePlay, playOf, type RollOptions } from "../../rolls/index.ts";

/** Resolves to the first card. Those who cannot make the roll are named, unless nobody can. */
async function rollForEach(
  play: GamePlay,
  words: string,
  actors: Actor[],
  options: RollOptions,
): Promise<ChatMessage | null> {
  const cards: (ChatMessage | null)[] = [];
  const refused: { name: string; refusal: Refusal }[] = [];
  for (const actor of actors) {
    try {
      cards.push(await play.command(words, actor, options));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.push({ name: nameOf(actor), refusal: error });
    }
  }
  if (cards.length === 0) throw refused[0]?.refusal;
  for (const [reason, group] of Map.groupBy(refused, ({ refusal }) => refusal.message)) {
    notify(t("POOL.Command.PassedOver", { names: group.map(({ name }) => name).join(", "), reason }));
  }
  return cards.find((card) => card !== null) ?? null;
}

export async function runChatCommand(
  played: GameInfo,
  words: string,
  options: RollOptions,
  actors = actingActors((actor) => gameOf(actor) === played),
): Promise<ChatMessage | null> {
  const play = await playOf(played.id);
  if (words === "") return play.roll(null, "", { ...options, dialog: true });
  if (isNamed(words, ["?", ...wordsFor("POOL.Command.Word.help")])) {
    const title = t("POOL.Command.Help", { command: played.command });
    return postNote({ game: played.id, title, examples: await play.help() }, { mode: "self" });
  }
  return actors.length > 0 ? rollForEach(play, words, actors, options) : play.command(words, null, options);
}
