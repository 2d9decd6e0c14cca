import { actorFrom } from "../../foundry/documents.ts";
import { renderTemplate } from "../../foundry/templates.ts";
import { say, seesDetailsOf, t } from "../base/index.ts";
import type { OpenCard } from "./model.ts";
import { mayUndoMove } from "./move-intents.ts";
import type { Move } from "./moves.ts";
import { RECEIPT_CARD } from "./receipt-data.ts";
import { isUnsettled } from "./settle.ts";

interface MoveView extends Record<"isMade" | "isVoid" | "canUndo" | "canRetry", boolean> {
  id: string;
  lines: string[];
  note: string;
  warning: string;
}

function noteOn(move: Move): string {
  if (move.state === "undone") return t("POOL.Card.UndoneBy", { user: move.undoneBy ?? "" });
  return isUnsettled(move) ? t("POOL.Goods.UnderWay") : "";
}

/** A receipt has one Undo, for its moves and all else on it. */
function moveView(move: Move, sharesUndo: boolean): MoveView {
  const { id, lines, state, reason, by } = move;
  const mayRetry = state === "undoing" ? mayUndoMove(game.user, move) : game.user.isGM || by === game.user.id;
  return {
    id,
    lines: lines.map(say),
    isMade: state === "made",
    isVoid: state === "undone" || state === "refused",
    note: noteOn(move),
    warning: reason ? say(reason) : "",
    canUndo: !sharesUndo && state === "made" && mayUndoMove(game.user, move),
    canRetry: (state === "refused" || isUnsettled(move)) && mayRetry,
  };
}

/** How many rounds an enemy has left is as secret as its wounds. */
const isShown = ({ legs, by }: Move): boolean =>
  by === game.user.id || legs.some(({ actor }) => seesDetailsOf(actorFrom(actor)));

export function drawMoves({ kind, model }: OpenCard): Promise<string> {
  const sharesUndo = kind.type === RECEIPT_CARD && model.receipts.some(({ undone }) => !undone);
  const moves = model.moves.filter(isShown).map((move) => moveView(move, sharesUndo));
  return renderTemplate("table/goods/moves", { moves });
}
