// What only a GM's tab does, and so a player never waits for.
import {
  applyHitsIntent,
  changeIntent,
  giveIntent,
  TRANSFER_INTENTS,
  retryIntent,
  stashIntent,
  undoAllIntent,
  undoHitsIntent,
} from "../cards/index.ts";
import { registerIntents } from "../engine/index.ts";
import { takeBackRefillsOnUndo } from "./downtime/refill.ts";
import { withdrawHealingOnUndo } from "./downtime/withdraw.ts";
import { replaceIntent } from "./growth/replace.ts";
import { revealingIntent, watchPurchases } from "./growth/watch.ts";
import { handOverRequests } from "./requests/hand-over.ts";
import { keepRounds } from "./requests/keep-rounds.ts";
import { noteOwnRun, sweepIntent } from "./self-check/sweep.ts";
import { watchImports } from "./setup/imports.ts";
import { watchRevealSetting } from "./tokens/reveal.ts";
import { offerAftermath } from "./tracker/fight-end.ts";
import { gatherIntent, moveIntent, startEarlyIntent, waitIntent } from "./tracker/order.ts";
import { watchFights } from "./tracker/turns.ts";
import { TRACK_INTENTS } from "./tracks/intents.ts";

export { settleAll } from "../cards/index.ts";
export { sweepInterruptedRuns } from "./self-check/sweep.ts";
export { catchUpWithFights } from "./tracker/turns.ts";

export function readyForGm(): void {
  registerIntents([changeIntent, retryIntent, undoAllIntent, applyHitsIntent, undoHitsIntent]);
  registerIntents([moveIntent, gatherIntent, waitIntent, startEarlyIntent, sweepIntent]);
  registerIntents([giveIntent, stashIntent, ...TRANSFER_INTENTS, ...TRACK_INTENTS]);
  registerIntents([revealingIntent, replaceIntent]);
  watchPurchases();
  noteOwnRun();
  offerAftermath();
  withdrawHealingOnUndo();
  takeBackRefillsOnUndo();
  watchFights();
  watchRevealSetting();
  handOverRequests();
  keepRounds();
  watchImports();
}
