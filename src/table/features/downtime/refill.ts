// Items whose uses come back with a night's rest.
import { actsInSecret, gameOf, idFrom, phrase, runForUser, t, tokenName } from "../../base/index.ts";
import { type Transfer, postNote, spending, undoCard } from "../../cards/index.ts";
import { isWriter, itemModelOf } from "../../engine/index.ts";
import { isRestUndone } from "./stored.ts";

/** The GM's own creatures rest in secret, and so on a card of their own. */
const SECRECIES = ["open", "secret"] as const;
type Secrecy = (typeof SECRECIES)[number];

/** A card's id follows from its rest's, so that the Undo of the rest finds it. */
const cardIdFor = (receipt: ChatMessage, secrecy: Secrecy): string => idFrom(`${receipt.id}.refill.${secrecy}`);

function refillOf(item: Item): Transfer[] {
  const { usage, charges } = itemModelOf(item) ?? {};
  const isDue = usage?.spends === "use" && usage.refillsAtRest && !!charges?.used;
  return isDue ? [spending(item, { charges: -charges.used })] : [];
}

const named = (actor: Actor, transfer: Transfer): Transfer => ({
  ...transfer,
  lines: transfer.lines.map((line) => phrase("POOL.Use.Whose", { name: tokenName(actor), line })),
});

export async function refillAfterRest(receipt: ChatMessage, sleepers: readonly Actor[]): Promise<void> {
  for (const [secrecy, actors] of Map.groupBy(sleepers, (actor) => (actsInSecret(actor) ? "secret" : "open"))) {
    const transfers = actors.flatMap((actor) =>
      actor.items.contents.flatMap(refillOf).map((transfer) => named(actor, transfer)),
    );
    if (transfers.length === 0) continue;
    const note = { game: gameOf(actors[0])?.id ?? "", title: t("POOL.Use.Rested") };
    await postNote(note, { id: cardIdFor(receipt, secrecy), mode: secrecy === "secret" ? "gm" : "public", transfers });
  }
}

export function takeBackRefillsOnUndo(): void {
  Hooks.on("updateChatMessage", (message) => {
    if (!isWriter() || !isRestUndone(message)) return;
    const ids = SECRECIES.map((secrecy) => cardIdFor(message, secrecy)).filter((id) => game.messages.has(id));
    for (const id of ids) void runForUser(() => undoCard(id));
  });
}
