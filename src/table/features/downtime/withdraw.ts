// Days that never passed healed nothing, so their Undo takes back the offer and all that was applied from it.
import { counted, notify, runForUser, say } from "../../base/index.ts";
import { undoReceipts } from "../../cards/index.ts";
import { asWriter, isWriter } from "../../engine/index.ts";
import { appliedOn, healingCards, isRestUndone } from "./stored.ts";

/** If the healing cannot be undone, the card stays, with its own Undo. */
async function withdraw(receipt: ChatMessage): Promise<void> {
  for (const open of healingCards().filter(({ card }) => card.data.receipt === receipt.id)) {
    const { message, data } = open.card;
    const applied = data.lines.flatMap((line) => appliedOn(open, line));
    await undoReceipts(message, applied.toReversed(), game.user);
    await message.delete();
    if (applied.length > 0) notify(say(counted("POOL.Downtime.TakenBack", applied.length)), "info");
  }
}

export function withdrawHealingOnUndo(): void {
  Hooks.on("updateChatMessage", (message) => {
    if (isWriter() && isRestUndone(message)) void runForUser(() => asWriter(() => withdraw(message)));
  });
}
