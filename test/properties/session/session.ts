// Two GMs, one of them in two tabs, and two players act at once, in bursts, over a bad connection. After each burst the
// oracle checks the table.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { World } from "../../browser/harness/world.ts";
import { Oracle } from "./oracle.ts";
import { equipPage } from "./page.ts";
import { isGM, planBurst, seeded } from "./plan.ts";
import { FRAIL, HALFWAY, setStage, VICTIMS } from "./stage.ts";

export interface SessionOptions {
  seed: number;
  actions: number;
  core: number;
  /** Whether hits apply themselves. */
  isAutomatic?: boolean;
  /** The chance that a tab of the active GM closes or reloads in the middle of a burst. */
  leaving?: number;
  /** Runs in every tab before play, to plant a fault that the oracle must find. */
  sabotage?: () => unknown;
}

/** The chances that a request is delayed, that a socket message is sent twice, and that a write fails. */
const TROUBLE = { delay: 0.3, duplicate: 0.2, failure: 0.05 };
const USERS = ["gm", "gm", "gm2", "player1", "player2"];
const MESSAGES_KEPT = 24;

const FAILED_WRITE = /could not be saved/;

/** What a user may conclude from the notices they were shown. */
function outcomeOf(action, result, burst): "done" | "refused" | "unsure" | "skipped" {
  if (!result) return "unsure";
  if (result.skipped) return "skipped";
  // A call says how it ended. Whoever it skipped is tried again before the books are checked.
  if (["deal", "passTime"].includes(action.kind)) return result.isRejected ? "refused" : "done";
  const notices = result.notices.filter((notice) => !notice.startsWith("The change was made"));
  if (notices.length === 0) return "done";
  // A GM is also told of failed writes that follow a turn or an hour, and a last reroll is followed by its hit.
  const mayBeAnothers = (isGM(action.user) && burst.hasEvents) || (burst.isAutomatic && action.kind === "reroll");
  const isInDoubt = mayBeAnothers || action.kind === "undoAll";
  if (isInDoubt && notices.every((notice) => FAILED_WRITE.test(notice))) return "unsure";
  // Somebody else's toggle can land between this one and the look at its result.
  const wasOverruled = action.kind === "status" && notices.some((notice) => notice.includes("follows from"));
  return wasOverruled || burst.lostLastGM ? "unsure" : "refused";
}

async function agreedView(world) {
  const views = await Promise.all(
    world.clients.map((client) => client.run((names) => session.view(names), Object.keys({ ...VICTIMS, ...FRAIL }))),
  );
  for (const [at, view] of views.entries()) assert.deepEqual(view, views[0], `${world.clients[at].name} disagrees`);
  return views[0];
}

/** Deletes old messages, brings large PDB-6 pools back to halfway, and may revive Eve. False if there was no need. */
async function tidy(world, view, oracle, random): Promise<boolean> {
  const gm = world.clients.find(({ name }) => isGM(name));
  const strayed = Object.keys(VICTIMS).flatMap((name) =>
    ["life", "stamina"]
      .filter((pool) => Math.abs(view.actors[name].hurt[pool] - HALFWAY) > 12)
      .map((pool) => [name, pool]),
  );
  const renews = gm !== undefined && view.actors.Eve.conditions.includes("dead") && random.chance(0.5);
  if (renews) oracle.renewEve();
  const deleted = await gm?.run(
    async ({ strayed, renews, kept, halfway }) => {
      const system = { stress: { value: 0 }, strain: { value: 0 }, harms: [], conditions: [] };
      if (renews) await session.who("Eve").update({ system });
      // A value typed by hand would outlast the Undo of anything before it.
      for (const [name, pool] of strayed) {
        const actor = session.who(name);
        await game.system.api.apply(actor, { [pool]: halfway - actor.system[pool].lost });
      }
      const old = game.messages.size > 2 * kept ? game.messages.map(({ id }) => id).slice(0, -kept) : [];
      if (old.length > 0) await ChatMessage.deleteDocuments(old);
      return old;
    },
    { strayed, renews, kept: MESSAGES_KEPT, halfway: HALFWAY },
  );
  for (const id of deleted ?? []) oracle.receipts.delete(id);
  return gm !== undefined && (renews || deleted.length + strayed.length > 0);
}

const gmTabs = (world) => world.clients.filter(({ name }) => isGM(name)).sort((a, b) => a.name.localeCompare(b.name));

/** Plays one burst. A GM's tab may open during it, or one of the active GM's may close or reload. */
async function playBurst(world, random, actions, leaving: number) {
  const tabs = world.clients;
  const gms = gmTabs(world);
  const isShort = (user) =>
    gms.filter(({ name }) => name === user).length < USERS.filter((name) => name === user).length;
  const absent = random.pick(["gm", "gm2"].filter(isShort));
  const active = gms.filter(({ name }) => name === gms[0].name);
  const leaver = random.chance(absent ? 2 * leaving : leaving) ? random.pick([active[0], ...active]) : undefined;
  const reloads = leaver !== undefined && random.chance(0.4);
  const joiner = !leaver && random.chance(0.4) ? absent : undefined;
  let joining = Promise.resolve(undefined);
  if (joiner) await new Promise((whileLoading) => (joining = world.join(joiner, { whileLoading })));
  const plays = tabs.map((client, at) => {
    const own = actions.filter(({ tab }) => tab === at);
    const trouble = { ...TROUBLE, seed: random.upTo(2 ** 30) };
    const playing = client.run(({ trouble, own }) => session.play(trouble, own), { trouble, own });
    return client === leaver ? playing.catch(() => undefined) : playing;
  });
  const going = leaver && sleep(random.upTo(300)).then(() => (reloads ? leaver.reload() : world.leave(leaver)));
  await Promise.all([...plays, joining, going]);
  await world.settle();
  await Promise.all(world.clients.map((client) => client.run(() => session.calm())));
  const lostLastGM = leaver !== undefined && gms.length === 1;
  // What the last GM left half done waits for the next.
  if (lostLastGM && !reloads) await world.join("gm2");
  return { reloads, lostLastGM, hasLeft: leaver !== undefined, hasJoined: joiner !== undefined };
}

/** With the trouble over, a GM sees to whatever was skipped or only partly undone. */
async function finishBurst(world, actions): Promise<void> {
  const [gm] = gmTabs(world);
  if (!gm) return;
  const undos = actions.filter(({ kind, outcome }) => kind === "undoAll" && outcome === "unsure");
  const notices = await gm.run(
    (cards) => session.finish(cards),
    undos.map(({ card }) => card),
  );
  await world.settle();
  assert.deepEqual(notices, []);
  for (const action of undos) action.outcome = "done";
}

/** Only with no GM can an Apply cross a reroll. The oracle finds one that the card does not warn of. */
async function applyCrossedAnew(world): Promise<void> {
  for (const client of world.clients) await client.run(() => session.applyAnew()).then(() => world.settle());
}

/** Resolves to a count of what happened, or throws with the burst that broke the books. */
export async function playSession(options: SessionOptions): Promise<Record<string, number>> {
  const { seed, core, isAutomatic = false, leaving = 0.1, sabotage } = options;
  const world = await World.open({ core, users: [], module: equipPage, warm: true });
  const results = new Map();
  const reporting = await world.context.exposeFunction("report", (number, result) => void results.set(number, result));
  const failures: string[] = [];
  const reportingFailures = await world.context.exposeFunction("reportFailure", (type) => void failures.push(type));
  try {
    for (const user of USERS) await world.join(user);
    await setStage(world, isAutomatic);
    if (sabotage) for (const client of world.clients) await client.run(sabotage);
    const random = seeded(seed);
    const oracle = new Oracle(await agreedView(world));
    const tally = {
      actions: 0,
      failedWrites: 0,
      departures: 0,
      reloads: 0,
      done: 0,
      refused: 0,
      unsure: 0,
      skipped: 0,
    };
    for (let number = 0; tally.actions < options.actions || (leaving > 0 && tally.departures === 0);) {
      // Now and then the players are left to themselves.
      if (gmTabs(world).length === 1 && random.chance(2 * leaving))
        await world.leave(gmTabs(world)[0]).then(() => world.settle());
      const users = world.clients.map(({ name }) => name);
      const actions = planBurst(random, users, oracle, number);
      number += actions.length;
      const burst = { ...(await playBurst(world, random, actions, leaving)), failed: failures.splice(0) };
      const { failed, hasLeft, lostLastGM } = burst;
      const hasHandover = hasLeft || burst.hasJoined;
      const hasEvents =
        hasHandover || actions.some(({ kind }) => ["turn", "passTime", "moveClock", "undoAll"].includes(kind));
      for (const action of actions) {
        const result = results.get(action.number);
        const outcome = outcomeOf(action, result, { hasEvents, isAutomatic, lostLastGM });
        Object.assign(action, result, { outcome, lands: action.faces?.[0] });
        tally[outcome]++;
        const kind = action.frail ? "dealAtLimits" : action.kind;
        if (outcome === "done") tally[kind] = (tally[kind] ?? 0) + 1;
      }
      tally.actions = number - tally.skipped;
      tally.failedWrites += failed.length;
      tally.departures += Number(hasLeft);
      tally.reloads += Number(burst.reloads);
      try {
        await finishBurst(world, actions);
        if (lostLastGM || !users.some(isGM)) await applyCrossedAnew(world);
        const view = await agreedView(world);
        const isShaky = failed.includes("Actor") || lostLastGM;
        oracle.check(view, actions, { isAutomatic, hasHandover, isShaky, hasGM: gmTabs(world).length > 0 });
        assert.deepEqual(world.errors, []);
        if (await tidy(world, view, oracle, random)) oracle.accept(await world.settle().then(() => agreedView(world)));
      } catch (error) {
        const played = actions.map((action) => JSON.stringify(action)).join("\n");
        // No run can be repeated, so the world is kept for a look at its ledgers and cards.
        const kept = join(tmpdir(), `broken-world-${seed}.json`);
        writeFileSync(kept, JSON.stringify(await world.dump()));
        const setting = JSON.stringify({ ...options, users, ...burst, kept });
        throw new Error(`${error.message.slice(0, 3000)}\n${setting}\n${played}`, { cause: error });
      }
    }
    return tally;
  } finally {
    await world.close();
    await reporting.dispose();
    await reportingFailures.dispose();
  }
}
