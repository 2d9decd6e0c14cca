// A card falls behind an actor's ledger when its receipt could not be written: the write failed, the GM left, or no GM
// was online. It is drawn from the ledger meanwhile, and the GM writes the receipt before the ledger forgets.
import { redrawMessage } from "../../foundry/chat.ts";
import { inTurn, modelOf } from "../engine/index.ts";
import { effectsOf, type OpenCard, openCard, type Receipt } from "./model.ts";
import { saveReceipts, slotOf, standingOf } from "./receipts.ts";

/** Time for a receipt to follow its change in the usual way. */
const GRACE_MS = 200;

function isBehind(written: Receipt | undefined, attempt: number, isUndone: boolean): boolean {
  if (!written || written.attempt < attempt) return true;
  return written.attempt === attempt && isUndone && !written.undone;
}

function cardsBehind(actor: Actor): OpenCard[] {
  return (modelOf(actor)?.ledger ?? []).flatMap(({ key, deltas }) => {
    const [id = "", slot, attempt] = key.split(".");
    const open = openCard(game.messages.get(id));
    const written = open?.model.receipts.find((receipt) => receipt.id === slot);
    return open && isBehind(written, Number(attempt), !deltas) ? [open] : [];
  });
}

async function writeReceipts(actor: Actor): Promise<void> {
  for (const open of game.user.isActiveGM ? cardsBehind(actor) : []) {
    const slots = [...open.model.receipts.map(slotOf), ...effectsOf(open)].filter((one) => one.actor === actor.uuid);
    const standings = slots.map((slot) => standingOf(open, slot));
    await saveReceipts(
      open,
      standings.flatMap(({ applied, undone }) => applied ?? undone ?? []),
    );
  }
}

/** For every client, when an actor's ledger has changed. */
export function mendCardsOf(actor: Actor): void {
  if (cardsBehind(actor).length === 0) return;
  const redraw = (): void => cardsBehind(actor).forEach(({ card }) => redrawMessage(card.message));
  if (game.users.activeGM) setTimeout(redraw, GRACE_MS);
  else redraw();
  if (game.user.isActiveGM) inTurn(() => writeReceipts(actor)).catch(console.warn);
}
