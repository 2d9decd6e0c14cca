// What users ask about the moves on a card.
import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { Refusal, shape, string } from "../base/index.ts";
import { type Intent, requireWritable, sendIntent } from "../engine/index.ts";
import { cardNamed, type OpenCard } from "./model.ts";
import type { Move } from "./moves.ts";
import { isUnsettled, noteMove, settleAll, settleMove } from "./settle.ts";

/** Whoever asked for it, and whoever owns all those that would lose by an Undo. */
export function mayUndoMove(user: User, { by, legs }: Move): boolean {
  const gains = legs.filter(({ count }) => count > 0);
  return by === user.id || (gains.length > 0 ? gains : legs).every(({ actor }) => isOwnedBy(actorFrom(actor), user));
}

/** Writes a move on a card, and settles it. Throws a Refusal unless it came about. For the writer, inside its queue. */
export async function makeMove(message: ChatMessage, move: Move): Promise<void> {
  requireWritable(message);
  for (const actor of move.legs.flatMap((leg) => actorFrom(leg.actor) ?? [])) requireWritable(actor);
  if (!(await noteMove(message, move))) throw new Refusal("POOL.Refusal.CardNotSaved");
  const { reason } = await settleMove(message, move);
  if (reason) throw new Refusal(reason.key, reason.data);
}

const settleIntent: Intent<string> = { id: "settle", parse: string(), run: settleAll };

/** An intent that takes a move from one state to another, and does nothing to a move in any other. */
function stepIntent(id: string, from: Move["state"], to: Move["state"]): Intent<{ message: string; move: string }> {
  return {
    id,
    parse: shape({ message: string(), move: string() }),
    async run({ message, move: moveId }, { sender }) {
      await settleAll();
      const { card, model } = cardNamed(message);
      const move = model.moves.find((one) => one.id === moveId);
      if (!move) throw new Refusal("POOL.Refusal.CardChanged");
      const isAllowed = to === "undoing" ? mayUndoMove(sender, move) : sender.isGM || move.by === sender.id;
      if (!isAllowed) throw new Refusal("POOL.Refusal.NotYours");
      if (isUnsettled(move)) throw new Refusal("POOL.Goods.Refusal.Unsettled");
      if (move.state === from) await makeMove(card.message, { ...move, state: to, undoneBy: sender.name });
    },
  };
}

const undoMoveIntent = stepIntent("undoMove", "made", "undoing");
const retryMoveIntent = stepIntent("retryMove", "refused", "due");

export const MOVE_INTENTS: readonly Intent<unknown>[] = [settleIntent, undoMoveIntent, retryMoveIntent];

export const askToSettle = (message: ChatMessage): Promise<unknown> => sendIntent(settleIntent, message.id ?? "");

/** A click on a move's Undo or Try again. */
export const pressOnMove = (message: string, move: string, action: string): Promise<unknown> =>
  sendIntent(action === "undoMove" ? undoMoveIntent : retryMoveIntent, { message, move });

export async function undoMovesOf({ card, model }: OpenCard): Promise<void> {
  for (const { id, state } of model.moves.toReversed()) {
    if (state !== "refused" && state !== "undone") await pressOnMove(card.message.id ?? "", id, "undoMove");
  }
}
