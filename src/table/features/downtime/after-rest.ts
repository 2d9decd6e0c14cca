// All that follows a finished rest, from the window or the API. It runs for the user who asked for the rest.
import { runForUser } from "../../base/index.ts";
import { openReceipt } from "../../cards/index.ts";
import type { RestSpan } from "../../ui/index.ts";
import { offerHealing } from "./offer.ts";
import { refillAfterRest } from "./refill.ts";

/** How one actor spent a rest. */
export interface Stay {
  /** Of proper sleep. */
  nights: number;
  hospital: boolean;
}

export interface FinishedRest {
  receipt: ChatMessage;
  span: RestSpan;
  resters: (Stay & { actor: Actor })[];
}

export async function afterRest(rest: FinishedRest): Promise<void> {
  const skipped = openReceipt(rest.receipt)?.card.data.left.filter(({ reason }) => reason) ?? [];
  const resters = rest.resters.filter(({ actor }) => !skipped.some((row) => row.actor === actor.uuid));
  const sleepers = resters.filter(({ nights }) => nights > 0).map(({ actor }) => actor);
  // The rest stands whatever fails here.
  await runForUser(() => refillAfterRest(rest.receipt, sleepers));
  await runForUser(() => offerHealing(rest.receipt, rest.span, resters));
}
