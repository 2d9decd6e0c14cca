// Asking for the same roll again.
import { actorFrom } from "../../../foundry/documents.ts";
import { idFrom, Refusal, unlessUnderWay } from "../../base/index.ts";
import { cardNamed, postCard } from "../../cards/index.ts";
import { requireTrack } from "../tracks/store.ts";
import { modeOf, newRow } from "./data.ts";
import { linkedRequest } from "./fillings.ts";

/** A card has one next round, however often it is asked for. */
const nextRoundId = (message: ChatMessage): string => idFrom(`${message.id}.next`);

export const hasNextRound = (message: ChatMessage): boolean => game.messages.has(nextRoundId(message));

export async function askNextRound(message: ChatMessage): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Request.GmOnly");
  const last = linkedRequest(message);
  if (!last?.track || hasNextRound(message)) return;
  requireTrack(last.track.id);
  const asked = last.asked.flatMap((row) => actorFrom(row.actor) ?? []).map((actor) => newRow(actor, last.game));
  if (asked.length === 0) throw new Refusal("POOL.Request.AllGone");
  const request = { ...structuredClone(last), secrecy: last.track.secrecy, asked };
  const { kind } = cardNamed(message.id ?? "");
  const id = nextRoundId(message);
  await unlessUnderWay(id, () => postCard(kind, request, { id, mode: modeOf(request) }));
}
