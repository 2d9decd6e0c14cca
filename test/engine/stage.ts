// What a test does at the table. Each step resolves once all that it set off has been written.
import { expect, onTestFinished, vi } from "vitest";
import { plainText, startClient } from "./headless.ts";

export const HOUR = 3600;

export const USER_IDS = {
  gm: "gm00000000000000",
  gm2: "gm20000000000000",
  player1: "player1000000000",
  player2: "player2000000000",
};

const FIRST_RUN_DONE = { _id: "firstRunDone0000", key: "stardust-pdb6.firstRunDone", value: "true", user: null };

/** Gives what `work` gave, once no write or import is under way. */
export async function done(work?) {
  try {
    return await work;
  } finally {
    for (let before; preview.activity.pending > 0 || before !== preview.activity.started;) {
      before = preview.activity.started;
      await vi.dynamicImportSettled();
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
export async function openStage({ core = 13, saved } = {}) {
  const errors = vi.spyOn(console, "error");
  onTestFinished(async () => {
    await done();
    const logged = [...errors.mock.calls];
    vi.restoreAllMocks();
    expect(logged).toEqual([]);
  });
  if (!saved && globalThis.client?.core === core && client.user === "gm") await clearStage();
  else await start({ core, user: "gm", world: saved ?? { Setting: [FIRST_RUN_DONE] } });
}

/** Everyone leaves, and this user opens the world as it was stored. Documents held from before are stale. */
export async function rejoinAs(user) {
  await start({ core: client.core, user, world: await preview.dump() });
}

/** What `system.ts` takes from the running system. */
export const system = () => client.system;

// The cast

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

// Intents

/** Sends an intent as another user's client would. Gives the refusal's key, or null when it was done. */
export async function send(intent, input, { from = "gm2", key = foundry.utils.randomID() } = {}) {
  client.deliver(`system.${game.system.id}`, [JSON.parse(JSON.stringify({ intent, key, input }))], USER_IDS[from]);
  await done();
  const { refusal } = client.emitted.findLast(({ answers }) => answers === key);
  if (refusal) client.notices.push(system().say(refusal));
  return refusal?.key ?? null;
}

/** Orders changes under one receipt, each step as `[actor, change id, input]`. Gives the receipt or throws the refusal. */
export async function orderAll(steps, { seconds = 0, from } = {}) {
  const sent = steps.map(([actor, change, input]) => ({ actor: actor.uuid, name: "", order: { change, input } }));
  const refusal = await send("change", { steps: sent, title: { key: "POOL.Api.Applied" }, seconds }, { from });
  if (refusal) throw Object.assign(new Error(client.notices.pop()), { reason: { key: refusal } });
  return game.messages.contents.findLast(({ type }) => type === "receipt");
}

export const order = (actor, change, input = {}, how?) => orderAll([[actor, change, input]], how);

export const deal = (actor, amounts) => done(game.system.api.apply(actor, amounts));

export const undo = (card) => done(game.system.api.undo(card));

// Rolls and cards

/** The next dice show these faces; later ones are random again. */
export function queueDice(faces) {
  client.dice.splice(0, Infinity, ...faces);
}

export function target(...names) {
  client.targets.clear();
  for (const name of names) client.targets.add(canvas.scene.tokens.getName(name).object);
}

export function roll(name, what, faces, options?) {
  queueDice(faces);
  return done(game.system.api.roll(who(name), what, options));
}

export function command(line, faces = [], name?) {
  queueDice(faces);
  return done(game.system.api.command(line, name && { actor: who(name) }));
}

export const lastCard = () => game.messages.contents.at(-1);

export const effectsOf = (card) => system().effectsOf(card);

/** What a card's Apply or Undo button sends for this slot, or else for the first that is waiting. */
export function buttonOf(card, slot?) {
  const effect = effectsOf(card).find((one) => (slot ? one.slot === slot : !one.applied));
  return { message: card.id, slot: effect.slot, attempt: effect.attempt, stamp: effect.stamp, name: "" };
}

export const apply = (card, { slot, name = "", from } = {}) =>
  send("apply", { ...buttonOf(card, slot), name }, { from });

export const edit = (card, name, input, how?) =>
  send("edit", { message: card.id, edit: name, revision: card.system.revision, input }, how);

/** The card's one-line result. */
export const summaryOf = (card) => plainText(card.content);

/** What the receipts that stand on a card say. */
export const linesOf = (card) =>
  card.system.receipts.flatMap(({ undone, lines }) => (undone ? [] : lines.map((line) => system().say(line))));

// Time and turns

export const advance = (seconds) => done(game.time.advance(seconds));

export const passTime = (hours) => done(game.system.api.passTime({ hours }));

/** Starts a fight with these taking turns in this order. */
export async function startFight(...names) {
  const scene = game.scenes.active;
  const combat = await Combat.create({ scene: scene?.id ?? null, active: true });
  const combatants = names.map((name, index) => ({
    actorId: who(name).id,
    tokenId: scene?.tokens.getName(name)?.id,
    sceneId: scene?.id,
    initiative: names.length - index,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await done(combat.startCombat());
}

export async function nextTurn(times = 1) {
  for (let turn = 0; turn < times; turn++) await done(game.combat.nextTurn());
}

export const previousTurn = () => done(game.combat.previousTurn());

export const endFight = () => done(game.combat.delete());

// What went on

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
