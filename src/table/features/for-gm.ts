// What only a GM's tab does, and so a player never waits for.
import { MOVE_INTENTS } from "../cards/index.ts";
import { registerIntents } from "../engine/index.ts";
import { handOverRequests } from "./requests/hand-over.ts";
import { keepRounds } from "./requests/keep-rounds.ts";
import { noteOwnRun, sweepIntent } from "./self-check/sweep.ts";
import { watchRevealSetting } from "./tokens/reveal.ts";
import { offerAftermath } from "./tracker/aftermath.ts";
import { gatherIntent, moveIntent, startEarlyIntent, waitIntent } from "./tracker/order.ts";
import { watchFights } from "./tracker/turns.ts";
import { TRACK_INTENTS } from "./tracks/intents.ts";

export { settleAll } from "../cards/index.ts";
export { sweepInterruptedRuns } from "./self-check/sweep.ts";
export { catchUpWithFights } from "./tracker/turns.ts";

export function readyForGm(): void {
  registerIntents([moveIntent, gatherIntent, waitIntent, startEarlyIntent, sweepIntent, ...MOVE_INTENTS]);
  registerIntents(TRACK_INTENTS);
  noteOwnRun();
  offerAftermath();
  watchFights();
  watchRevealSetting();
  handOverRequests();
  keepRounds();
}
