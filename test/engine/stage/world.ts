// A world to test in, and who is in it. Here and beside it, each step resolves once all that it set off is written.
import { setImmediate as nextTask } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { startClient } from "./headless.ts";

export const USER_IDS = {
  gm: "gm00000000000000",
  gm2: "gm20000000000000",
  player1: "player1000000000",
  player2: "player2000000000",
};

const FIRST_RUN_DONE = { _id: "firstRunDone0000", key: "stardust-pdb6.firstRunDone", value: "true", user: null };

/** Gives what `work` gave, once no write is under way. */
export async function done(work?) {
  try {
    return await work;
  } finally {
    for (let before; preview.activity.pending > 0 || before !== preview.activity.started;) {
      before = preview.activity.started;
      await nextTask();
    }
  }
}

const start = (options) => done(startClient(options));

/** Far quicker than starting again. */
export async function clearStage() {
  preview.faults.failWrite = () => false;
  for (const collection of [game.combats, game.scenes, game.actors, game.items, game.messages]) {
    if (collection.size > 0) await done(collection.documentClass.deleteDocuments([], { deleteAll: true }));
  }
  if (game.time.worldTime !== 0) await done(game.time.set(0));
  for (const { namespace, key, default: initial } of game.settings.settings.values()) {
    const isChanged = JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(initial);
    if (isChanged && !/firstRunDone|dataVersion/.test(key)) await done(game.settings.set(namespace, key, initial));
  }
  for (const list of [client.dice, client.notices, client.emitted, preview.writes]) list.length = 0;
  client.targets.clear();
}

/** An empty world, or the `saved` one, with its GM online. The test then fails on any console error. */
export async function openStage({ core = 13, saved, modules, lang = "en" } = {}) {
  const errors = vi.spyOn(console, "error");
  onTestFinished(async () => {
    await done();
    const logged = [...errors.mock.calls];
    vi.restoreAllMocks();
    expect(logged).toEqual([]);
  });
  const isPlain = !saved && !modules && Object.keys(globalThis.client?.modules ?? {}).length === 0;
  if (isPlain && globalThis.client?.core === core && client.user === "gm" && client.lang === lang) await clearStage();
  else await start({ core, user: "gm", lang, modules, world: saved ?? { Setting: [FIRST_RUN_DONE] } });
}

/** Everyone leaves, and this user opens the world as it was stored. Documents held from before are stale. */
export async function rejoinAs(user, modules = client.modules, lang = client.lang) {
  const world = await preview.dump();
  // A welcome is drawn from a template, and there are none here.
  const welcomed = {
    _id: user.padEnd(16, "w"),
    key: "stardust-pdb6.welcomed",
    value: "true",
    user: user.padEnd(16, "0"),
  };
  const others = (world.Setting ?? []).filter(({ _id }) => _id !== welcomed._id);
  await start({ core: client.core, user, lang, modules, world: { ...world, Setting: [...others, welcomed] } });
}

/** The same, with this user's language changed. */
export const rejoinIn = (lang, user = "gm") => rejoinAs(user, client.modules, lang);

/** What `system.ts` takes from the running system. */
export const system = () => client.system;

/** The actor of the token with this name, or else the world's. */
export const who = (name) => game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name);

export const createActor = (data) => done(Actor.create({ name: "Someone", ...data }));

export const ownedBy = (user) => ({ [USER_IDS[user]]: 3 });

/** A scene of 2 m squares with a token for each `[name, x, y]`. Unlinked ones are numbered: Guard 1, Guard 2. */
export async function placeTokens(...places) {
  const scene = await Scene.create({ name: "Stage", active: true, grid: { size: 100, distance: 2, units: "m" } });
  for (const [name, x = 0, y = 0] of places) {
    const token = await game.actors.getName(name).getTokenDocument({ x, y });
    await done(scene.createEmbeddedDocuments("Token", [token.toObject()]));
  }
}

export const update = (name, changes) => done(who(name).update(changes));

export const setRule = (key, value) => done(game.settings.set(game.system.id, key, value));

/** The notices and refusals since the last call. */
export const notices = () => client.notices.splice(0);

/** The writes since the last call, such as `update Actor`. */
export const writes = () => preview.writes.splice(0).map(({ action, type }) => `${action} ${type}`);

/** Makes the next writes to a kind of document fail, as when the server cannot store them. */
export function failWrites(type, count = 1) {
  // The system logs each one.
  vi.spyOn(console, "warn").mockImplementation(() => {});
  preview.faults.failWrite = (write) => write.type === type && count-- > 0;
}
