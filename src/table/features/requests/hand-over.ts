// An actor that is given to a player takes the rolls that it still owes with it.
import { actorFrom, changesOwnership } from "../../../foundry/documents.ts";
import { listen } from "../../../foundry/hooks.ts";
import { isNameless, runForUser } from "../../base/index.ts";
import { editCard, openCard } from "../../cards/index.ts";
import { isWriter } from "../../engine/index.ts";
import { requestCard } from "./card.ts";
import type { Asked, Request } from "./data.ts";

/** A token's own actor has its original's id, and its owners. */
function isKeptFromOwner(row: Asked, given: Actor): boolean {
  const actor = actorFrom(row.actor);
  const isKept = row.isEnemy || isNameless(row.name);
  return isKept && !row.answer && actor?.id === given.id && actor.hasPlayerOwner;
}

async function handOver(given: Actor): Promise<void> {
  for (const message of game.messages.contents) {
    const open = openCard(message);
    if (open?.kind.type !== requestCard.type) continue;
    const { asked } = open.card.data as Request;
    const rows = asked.flatMap((row, index) => (isKeptFromOwner(row, given) ? index : []));
    if (rows.length > 0) await editCard(message, "handOver", rows);
  }
}

export function handOverRequests(): void {
  listen("updateActor", (actor: Actor, changes: object) => {
    if (changesOwnership(changes) && isWriter()) void runForUser(() => handOver(actor));
  });
}
