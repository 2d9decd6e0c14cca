// Several creatures attack at once, spread over the targets, on one card.
import { counted, gameOf, Refusal, say, usualMode } from "../../base/index.ts";
import { MAX_LINES, postCard } from "../../cards/index.ts";
import { type GamePlay, type Rollable, throwAndPost } from "../../rolls/index.ts";
import { joinTurn } from "../tracker/group-turn.ts";
import { postingFor } from "../use/index.ts";
import { type Mob, partsFor, prepareAll, usuallyCaught } from "./parts.ts";
import { askMob } from "./window.ts";

/** Resolves to the card, or to null if it was dismissed or cancelled. */
export async function attackTogether(
  { rollables, mob: loadRules }: GamePlay,
  actors: readonly Actor[],
  attack: Rollable,
  dialog: boolean,
): Promise<ChatMessage | null> {
  if (actors.length > MAX_LINES) throw new Refusal("POOL.Mob.TooMany", { max: MAX_LINES });
  const play = { rollables, ...(await loadRules()) };
  const parts = partsFor(play, actors, attack);
  if (parts.length === 0) return null;
  // One attacker out of sight keeps the whole card from the players.
  const modes = parts.map(({ actor }) => usualMode(actor));
  const start: Mob = { parts, mode: modes.find((mode) => mode !== "public") ?? "public", inBlast: usuallyCaught() };
  const lacksTargets = parts.every(({ target }) => !target);
  const mob = dialog || lacksTargets ? await askMob(play, gameOf(actors[0] ?? null)?.id ?? "", start) : start;
  if (!mob) return null;
  const { mode } = mob;
  await joinTurn(prepareAll(play, mob).map(({ actor }) => actor));
  // Prepared anew, since the start of a turn may have changed them.
  const throws = prepareAll(play, mob).map((one) => ({ ...one, mode }));
  return throwAndPost(throws, async (thrown) => {
    const title = say(counted("POOL.Mob.Attackers", new Set(thrown.map(({ actor }) => actor)).size));
    const lines = thrown.map(({ actor, data }) => ({ actor: actor.uuid ?? "", data }));
    const used = await postingFor(thrown.flatMap(({ means }) => means));
    return postCard(play.card, { title, lines }, { ...used, mode, rolls: thrown.map(({ roll }) => roll) });
  });
}
