// Who has been seen guarding an ally, so that finding someone's guards does not search every token.
import { actorFrom } from "../../foundry/documents.ts";
import type { Guard } from "./creature-data.ts";

export const protectors = new Set<string>();
const protectedAllies = new Set<string>();

export function noteProtector({ uuid }: Actor, guards: readonly Guard[]): void {
  for (const { ally } of guards) {
    if (!ally || !uuid) continue;
    protectors.add(uuid);
    protectedAllies.add(ally);
  }
}

/** An ally's Defense changes with no update of their own, so their sheet has to be told. */
export function redrawProtected(actor: Actor): void {
  if (protectors.has(actor.uuid ?? "")) for (const ally of protectedAllies) actorFrom(ally)?.render(false);
}
