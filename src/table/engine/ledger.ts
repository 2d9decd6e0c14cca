// Applies and undoes changes on one actor. A change and its record go in one update, so neither exists alone.
import { isOwnedBy, saveSystem } from "../../foundry/documents.ts";
import { announceByHook, isAllowedByHook } from "../../foundry/hooks.ts";
import { idFrom, type Phrase, Refusal } from "../base/index.ts";
import { type ActorData, type ActorModel, type LedgerEntry, modelOf, type TurnScope } from "./actor-model.ts";
import { type AnyChange, changesOf, type Order, setField } from "./change.ts";
import { type Delta, difference, isSame, reverse } from "./deltas.ts";
import { handOverCrossings, handOverWords, shareShortfall } from "./later-changes.ts";

/** Tells whether a card still calls for what was applied from it. */
export const stampOf = (actor: string | null, order: Order): string => idFrom(JSON.stringify([actor, order]));

/** How many of an actor's latest receipts can be undone. As many bare keys are kept beside them. */
export const LEDGER_LENGTH = 30;

type Stored = Record<string, unknown>;

function modelFor(actor: Actor): ActorModel {
  const model = modelOf(actor);
  if (!model) throw new Refusal("POOL.Refusal.WrongGame", { name: actor.name });
  return model;
}

function storedCopy(actor: Actor): Stored {
  const data: Stored = { ...modelFor(actor).toObject() };
  delete data.ledger;
  return data;
}

function changeFor(actor: Actor, order: Order): AnyChange {
  const change = [setField, ...(changesOf(actor)?.all ?? [])].find(({ id }) => id === order.change);
  if (!change) throw new Refusal("POOL.Refusal.WrongGame", { name: actor.name });
  return change;
}

export function mayOrder(user: User, actor: Actor, order: Order): boolean {
  const change = changeFor(actor, order);
  const input = change.parse(order.input);
  return user.isGM || (change.allowed ? change.allowed(user, actor, input) : isOwnedBy(actor, user));
}

/** Without a GM, a client does the writing itself, and only where Foundry lets it. */
export function requireWritable(document: Actor | ChatMessage | Combat): void {
  if (!document.canUserModify(game.user, "update")) throw new Refusal("POOL.Refusal.NoGM");
}

function rehearse(
  actor: Actor,
  order: Order,
  key: string,
  name: string,
): { draft: Stored; lines: Phrase[]; claims: Delta[] } {
  const change = changeFor(actor, order);
  const data = storedCopy(actor);
  let made = 0;
  const newId = (): string => idFrom(`${key}.${made++}`);
  const claims: Delta[] = [];
  const cause = (list: string, word: string): void => {
    const words = data[list] as string[];
    if (words.includes(word)) claims.push({ path: [list], held: word });
    else words.push(word);
  };
  const crossed = (path: string[], line: number, gave: string): void => void claims.push({ path, crossed: line, gave });
  const lines = change.mutate(data, change.parse(order.input), { actor, newId, name, cause, crossed });
  return { draft: data, claims, lines };
}

/** What the order would do now. Nothing is written. */
export const previewOrder = (actor: Actor, order: Order, name = ""): Phrase[] =>
  rehearse(actor, order, "preview", name).lines;

export const ledgerEntry = (actor: Actor, key: string): LedgerEntry | undefined =>
  modelOf(actor)?.ledger.find((entry) => entry.key === key);

async function write(actor: Actor, data: Stored, entry: LedgerEntry, ledger = modelFor(actor).ledger): Promise<void> {
  const all = [...ledger.filter(({ key }) => key !== entry.key), entry];
  const bareKeys = all.filter(({ deltas }) => !deltas).slice(-LEDGER_LENGTH);
  const undoable = all.filter(({ deltas }) => deltas).slice(-LEDGER_LENGTH);
  const stored = storedCopy(actor);
  const changed = Object.entries(data).filter(([field, value]) => !isSame(stored[field], value));
  requireWritable(actor);
  const system = { ...Object.fromEntries(changed), ledger: [...bareKeys, ...undoable] };
  await saveSystem<ActorData>(actor, system).catch((error: unknown) => console.warn(error));
  const kept = ledgerEntry(actor, entry.key);
  if (!kept || kept.stamp !== entry.stamp) throw new Refusal("POOL.Refusal.NotSaved", { name: actor.name });
}

export interface Recording {
  key: string;
  name?: string;
  /** `ifSaid` is for turn events: it keeps an Undo only when the change has something to say. */
  undoable: boolean | "ifSaid";
}

async function record(actor: Actor, order: Order, how: Recording): Promise<LedgerEntry> {
  const { key, name = "" } = how;
  if (!isAllowedByHook("preApply", { actor, order })) throw new Refusal("POOL.Refusal.Vetoed");
  const { draft: data, lines, claims } = rehearse(actor, order, key, name);
  const deltas = [...difference(storedCopy(actor), data), ...claims];
  const undoable = how.undoable === "ifSaid" ? lines.length > 0 : how.undoable;
  const turn = modelFor(actor).turnScope(data)?.turn;
  const receipt = { deltas, lines, stamp: stampOf(actor.uuid, order), ...(turn !== undefined && { turn }) };
  const entry: LedgerEntry = undoable ? { key, ...receipt } : { key };
  // A list that was only reordered has no deltas, and is still a change.
  if (undoable || !isSame(storedCopy(actor), data)) await write(actor, data, entry);
  announceByHook("apply", { actor, order, lines });
  return entry;
}

/** Applies what the world clock has made due. A later change must wait for it, or would close that span unpaid. */
export async function followClock(actor: Actor): Promise<void> {
  const order = actor.pack ? null : changesOf(actor)?.forClock(actor, game.time.worldTime);
  if (order) await record(actor, order, { key: foundry.utils.randomID(), undoable: false });
}

/** Applies an order once per key, and returns its record. */
export async function applyOrder(actor: Actor, order: Order, how: Recording): Promise<LedgerEntry> {
  const earlier = ledgerEntry(actor, how.key);
  if (earlier) return earlier;
  // A fight's start or end accounts for the time before it in its own way.
  if (how.undoable !== "ifSaid") await followClock(actor);
  return record(actor, order, how);
}

/** Leaves out what a new turn has reset since, so that an old card refunds nothing of this turn. */
function unlapsed({ deltas = [], turn }: LedgerEntry, scope: TurnScope | null): Delta[] {
  if (!scope || scope.turn === turn) return deltas;
  return deltas.filter(({ path }) => !scope.paths.some((one) => `${path.join(".")}.`.startsWith(`${one}.`)));
}

/** Undoes the change with this key, once. */
export async function undoOrder(actor: Actor, key: string): Promise<void> {
  const entry = ledgerEntry(actor, key);
  if (!entry) throw new Refusal("POOL.Refusal.TooOld", { name: actor.name, max: LEDGER_LENGTH });
  if (!entry.deltas) return;
  await followClock(actor);
  const data = storedCopy(actor);
  const ledger = structuredClone(modelFor(actor).ledger);
  const later = ledger.slice(ledger.findIndex((one) => one.key === key) + 1).map(({ deltas = [] }) => deltas);
  const standing = unlapsed(entry, modelFor(actor).turnScope(data));
  const deltas = handOverCrossings(handOverWords(standing, later), later, data);
  reverse(data, deltas);
  const unlimited = structuredClone(data);
  modelFor(actor).restoreLimits(data);
  shareShortfall(deltas, later, unlimited, data);
  await write(actor, data, { key }, ledger);
  announceByHook("undo", { actor, lines: entry.lines });
}
