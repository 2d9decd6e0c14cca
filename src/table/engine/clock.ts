// Lets actors follow the world clock, whoever moves it. It posts no cards.
import { listen } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { secondsIn } from "../../math/numbers.ts";
import {
  allActors,
  counted,
  isWorldHeld,
  longestRewind,
  notify,
  runForUser,
  say,
  unlessRefused,
} from "../base/index.ts";
import { modelOf } from "./actor-model.ts";
import { changesOf, countFromNow } from "./change.ts";
import { lastStepOf } from "./history.ts";
import { Ledgers } from "./save.ts";
import { markIn } from "./stored.ts";
import { inTurn, isWriter, onTakeover } from "./writer.ts";

/** What a window for resting offers as a night. */
export const NIGHT_HOURS = 8;

/** How many days, each with its night, pass in one step at most. */
export const MAX_DAYS = 730;

let isQueued = false;

/** Every client sees the key go by, so the next writer knows whether the last one moved the clock before leaving. */
const moves = new Set<unknown>();

/** Once per key. A tab that has since reloaded saw no key, and goes by whether the clock has got as far as `to`. */
export async function moveClock(seconds: number, to: number, key: string): Promise<boolean> {
  const hasArrived = seconds > 0 ? game.time.worldTime >= to : game.time.worldTime <= to;
  if (moves.has(key) || hasArrived) return false;
  const options: object = { [SYSTEM_ID]: key };
  await game.time.advance(seconds, options);
  return true;
}

export const clockFollowers = (): Actor[] => allActors().filter((actor) => modelOf(actor));

/** The world time up to which this actor's recovery is counted. */
const countedTo = (actor: Actor): number => markIn(actor, actor.system);

/** Whether anything that this actor has stored is dated after `time`. */
export const hasLivedPast = (actor: Actor, time: number): boolean =>
  countedTo(actor) > time || (lastStepOf(actor)?.now ?? time) > time;

/** Our ruling: time that is wound back a little was lived, and does not count twice. More is a corrected calendar. */
function isOfAnotherCalendar(actor: Actor): boolean {
  const hours = longestRewind.get();
  return hours > 0 && countedTo(actor) - game.time.worldTime > secondsIn(hours);
}

async function followClock(): Promise<void> {
  const ledgers = new Ledgers();
  const corrected = clockFollowers().filter(isOfAnotherCalendar);
  for (const actor of corrected) {
    unlessRefused(() =>
      ledgers.of(actor).apply(countFromNow.order({}), { key: foundry.utils.randomID(), receipt: false }),
    );
  }
  for (const actor of clockFollowers()) {
    if (changesOf(actor)?.isDue(actor, game.time.worldTime)) ledgers.of(actor).followClock();
  }
  // Whoever could not be saved is tried again when the clock next moves.
  const [failure] = (await ledgers.save()).values();
  if (failure) throw failure;
  if (corrected.length > 0) notify(say(counted("POOL.Clock.Corrected", corrected.length)), "info");
}

function catchUpWithClock(): void {
  if (isQueued || !isWriter() || isWorldHeld()) return;
  isQueued = true;
  void inTurn(async () => {
    isQueued = false;
    if (isWriter()) await runForUser(followClock);
  });
}

export function watchWorldClock(): void {
  listen("updateWorldTime", (_now: number, _delta: number, options?: Record<string, unknown>) => {
    moves.add(options?.[SYSTEM_ID]);
    catchUpWithClock();
  });
  onTakeover(catchUpWithClock);
}
