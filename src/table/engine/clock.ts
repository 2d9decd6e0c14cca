// Lets actors follow the world clock, whoever moves it. It posts no cards.
import { savePath } from "../../foundry/documents.ts";
import { listen } from "../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { allActors, isWorldNewer, runForUser } from "../base/index.ts";
import { modelOf } from "./actor-model.ts";
import { inTurn } from "./intents.ts";
import { followClock } from "./ledger.ts";

/** What a window for resting offers as a night. */
export const NIGHT_HOURS = 8;

let isQueued = false;

/** Every client sees the key go by, so the next GM knows whether the last one moved the clock before leaving. */
const moves = new Set<unknown>();

/** Once per key. */
export async function moveClock(seconds: number, key: string): Promise<void> {
  const options: object = { [SYSTEM_ID]: key };
  if (!moves.has(key)) await game.time.advance(seconds, options);
}

/** Tokens come first: one that shares its base actor's data would otherwise see that change as its own. */
export const clockFollowers = (): Actor[] => allActors().toReversed();

const markOf = (actor: Actor, path: string): number => Number(foundry.utils.getProperty(actor.system, path));

function clockMarks(): { actor: Actor; path: string; at: number }[] {
  return clockFollowers().flatMap((actor) =>
    (modelOf(actor)?.clockMarks() ?? []).map((path) => ({ actor, path, at: markOf(actor, path) })),
  );
}

/** The UUIDs of those who have already counted time that is still to come, as after a rewind. */
export const aheadOfClock = (): string[] =>
  clockMarks().flatMap(({ actor, at }) => (at > game.time.worldTime && actor.uuid) || []);

/**
 * Takes `seconds` off the clock, once per key. Call the result when what they did is undone. Whoever was hurt or made
 * after them has counted them too, with no receipt, and would otherwise recover nothing until they had passed again.
 * Those who were `ahead` before the span really did recover in it, and keep their count.
 */
export async function takeTimeBack(
  seconds: number,
  key: string,
  ahead: readonly string[],
): Promise<() => Promise<void>> {
  const now = game.time.worldTime;
  const marks = (moves.has(key) ? [] : clockMarks()).filter(
    ({ actor, at }) => now - seconds < at && at <= now && !ahead.includes(actor.uuid ?? ""),
  );
  await moveClock(-seconds, key);
  return async () => {
    for (const { actor, path, at } of marks) {
      if (markOf(actor, path) === at) await savePath(actor, `system.${path}`, at - seconds).catch(console.warn);
    }
  };
}

function catchUpWithClock(): void {
  if (!game.user.isActiveGM || isQueued || isWorldNewer()) return;
  isQueued = true;
  void inTurn(async () => {
    isQueued = false;
    // A base actor, whose id its tokens share, waits for any of them that failed.
    const failed = new Set<string | null>();
    for (const actor of clockFollowers()) {
      if (!actor.isToken && failed.has(actor.id)) continue;
      if (!(await runForUser(() => followClock(actor).then(() => true)))) failed.add(actor.id);
    }
  });
}

export function watchWorldClock(): void {
  listen("updateWorldTime", (_now: number, _delta: number, options?: Record<string, unknown>) => {
    moves.add(options?.[SYSTEM_ID]);
    catchUpWithClock();
  });
  Hooks.on("userConnected", catchUpWithClock);
  catchUpWithClock();
}
