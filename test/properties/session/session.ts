// Two GMs and two players act at once, in bursts, over a bad connection. After each burst the oracle checks the table.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { World } from "../../browser/harness/world.ts";
import { Oracle } from "./oracle.ts";
import { equipPage } from "./page.ts";
import { isGM, planBurst, seeded } from "./plan.ts";
import { HALFWAY, setStage, VICTIMS } from "./stage.ts";

export interface SessionOptions {
  seed: number;
  actions: number;
  core: number;
  /** Whether hits apply themselves. */
  isAutomatic?: boolean;
  /** The chance that the active GM leaves in the middle of a burst. */
  leaving?: number;
  /** Runs in every tab before play, to plant a fault that the oracle must find. */
  sabotage?: () => unknown;
}

/** The chances that a request is delayed, that a socket message is sent twice, and that a write fails. */
const TROUBLE = { delay: 0.3, duplicate: 0.2, failure: 0.05 };
const USERS = ["gm", "gm2", "player1", "player2"];
const MESSAGES_KEPT = 24;

const FAILED_WRITE = /could not be saved, and is unchanged/;

/** What a user may conclude from the notices they were shown. */
function outcomeOf(action, result, burst): "done" | "refused" | "unsure" | "skipped" {
  if (!result) return "unsure";
  if (result.skipped) return "skipped";
  const notices = result.notices.filter((notice) => !notice.startsWith("The change was made"));
  if (notices.length === 0) return "done";
  const isOneWrite = !["passTime", "undoAll"].includes(action.kind) && !(action.targets?.length > 1);
  // A GM is also told of failed writes that follow a turn or an hour, and a last reroll is followed by its hit.
  const mayBeAnothers = (isGM(action.user) && burst.hasEvents) || (burst.isAutomatic && action.kind === "reroll");
  if ((!isOneWrite || mayBeAnothers) && notices.every((notice) => FAILED_WRITE.test(notice))) return "unsure";
  // Somebody else's toggle can land between this one and the look at its result.
  const wasOverruled = action.kind === "status" && notices.some((notice) => notice.includes("follows from"));
  return wasOverruled || burst.lostLastGM ? "unsure" : "refused";
}

async function agreedView(world) {
  const views = await Promise.all(
    world.clients.map((client) => client.run((names) => session.view(names), Object.keys(VICTIMS))),
  );
  for (const [at, view] of views.entries()) assert.deepEqual(view, views[0], `${world.clients[at].name} disagrees`);
  return views[0];
}

/** Deletes old messages, and brings PDB-6 pools back from their ends. False when there was no need. */
async function tidy(world, view, oracle): Promise<boolean> {
  const gm = world.clients.find(({ name }) => isGM(name));
  const strayed = Object.entries(view.actors).flatMap(([name, { hurt }]) =>
    ["life", "stamina"].filter((pool) => Math.abs(hurt[pool] - HALFWAY) > 12).map((pool) => [name, pool]),
  );
  const deleted = await gm?.run(
    async ({ strayed, kept, halfway }) => {
      for (const [name, pool] of strayed) await session.who(name).update({ [`system.${pool}.lost`]: halfway });
      const old = game.messages.size > 2 * kept ? game.messages.map(({ id }) => id).slice(0, -kept) : [];
      if (old.length > 0) await ChatMessage.deleteDocuments(old);
      return old;
    },
    { strayed, kept: MESSAGES_KEPT, halfway: HALFWAY },
  );
  for (const id of deleted ?? []) oracle.receipts.delete(id);
  return gm !== undefined && deleted.length + strayed.length > 0;
}

/** Plays one burst. An absent GM may come back during it, or the active one may leave. */
async function playBurst(world, random, actions, leaving: number) {
  const gms = world.clients.filter(({ name }) => isGM(name)).sort((a, b) => a.name.localeCompare(b.name));
  const absent = ["gm", "gm2"].find((name) => !gms.some((gm) => gm.name === name));
  const leaver = random.chance(absent ? 2 * leaving : leaving) ? gms[0] : undefined;
  const joiner = !leaver && random.chance(0.4) ? absent : undefined;
  const arrival = joiner && world.context.waitForEvent("page");
  const joining = joiner && world.join(joiner);
  if (arrival) await (await arrival).waitForLoadState("domcontentloaded");
  const plays = world.clients.map((client) => {
    const own = actions.filter(({ user }) => user === client.name);
    const trouble = { ...TROUBLE, seed: random.upTo(2 ** 30) };
    const playing = client.run(({ trouble, own }) => session.play(trouble, own), { trouble, own });
    return client === leaver ? playing.catch(() => undefined) : playing;
  });
  const going = leaver && sleep(random.upTo(200)).then(() => world.leave(leaver.name));
  await Promise.all([...plays, joining, going]);
  await world.settle();
  const failed = (await Promise.all(world.clients.map((client) => client.run(() => session.calm())))).flat();
  return { failed, hasLeft: leaver !== undefined, lostLastGM: leaver !== undefined && gms.length === 1 };
}

/** Resolves to a count of what happened, or throws with the burst that broke the books. */
export async function playSession(options: SessionOptions): Promise<Record<string, number>> {
  const { seed, core, isAutomatic = false, leaving = 0.1, sabotage } = options;
  const world = await World.open({ core, users: [], module: equipPage });
  try {
    const results = new Map();
    await world.context.exposeFunction("report", (number, result) => void results.set(number, result));
    for (const user of USERS) await world.join(user);
    await setStage(world, isAutomatic);
    if (sabotage) for (const client of world.clients) await client.run(sabotage);
    const random = seeded(seed);
    const oracle = new Oracle(await agreedView(world));
    const tally = { actions: 0, failedWrites: 0, departures: 0, done: 0, refused: 0, unsure: 0, skipped: 0 };
    for (let number = 0; tally.actions < options.actions || (leaving > 0 && tally.departures === 0);) {
      const users = world.clients.map(({ name }) => name).sort();
      const actions = planBurst(random, users, oracle, number);
      number += actions.length;
      const { failed, hasLeft, lostLastGM } = await playBurst(world, random, actions, leaving);
      const hasEvents = actions.some(({ kind }) => ["turn", "passTime", "moveClock", "undoAll"].includes(kind));
      for (const action of actions) {
        const result = results.get(action.number);
        const outcome = outcomeOf(action, result, { hasEvents, isAutomatic, lostLastGM });
        Object.assign(action, result, { outcome, lands: action.faces?.[0] });
        tally[outcome]++;
        if (outcome === "done") tally[action.kind] = (tally[action.kind] ?? 0) + 1;
      }
      tally.actions = number - tally.skipped;
      tally.failedWrites += failed.length;
      tally.departures += Number(hasLeft);
      try {
        const view = await agreedView(world);
        const hasGM = world.clients.some(({ name }) => isGM(name));
        oracle.check(view, actions, { isAutomatic, hasLeft, hasGM, isShaky: failed.includes("Actor") || lostLastGM });
        assert.deepEqual(world.errors, []);
        if (await tidy(world, view, oracle)) oracle.accept(await world.settle().then(() => agreedView(world)));
      } catch (error) {
        const burst = actions.map((action) => JSON.stringify(action)).join("\n");
        const setting = JSON.stringify({ ...options, users, failed, hasLeft });
        throw new Error(`${error.message.slice(0, 3000)}\n${setting}\n${burst}`, { cause: error });
      }
    }
    return tally;
  } finally {
    await world.close();
  }
}
