// A leg is one write to one item, or to one actor's credits. Its key goes into the same write, so whoever comes next
// can tell whether it landed.
import { createEmbedded, deleteEmbedded, savePaths } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { idFrom, namesOf, Refusal, requireActor } from "../base/index.ts";
import { creditsOf } from "./actor-model.ts";
import { amountOf, isSameGear, type ItemSource, MARKS, stackFor } from "./goods.ts";
import { carriedOf, type ItemModel, itemModelOf } from "./item-model.ts";
import { patched } from "./paths.ts";

export interface Leg {
  /** A UUID, and its `publicName`. */
  actor: string;
  name: string;
  /** The row's id and name, or null for credits. */
  item: { id: string; name: string } | null;
  /** How far the quantity or the credits go up. */
  count: number;
  /** How far the spent charges go up. */
  used: number;
  /** With it, the row is made when it is missing, and goes when it is emptied. */
  source?: ItemSource;
  /** What is used up stays on the sheet, at 0. */
  keepsRow?: boolean;
  /** The credits may end below 0. */
  mayOwe?: boolean;
}

/** Transfers are settled before the next begins, so only the latest keys are ever asked for. */
const REMEMBERED_KEYS = 8;
const MARKS_PATH = `flags.${SYSTEM_ID}.${MARKS}`;

export const reversed = (leg: Leg): Leg => ({ ...leg, count: 0 - leg.count, used: 0 - leg.used });

function marksOf(document: Actor | Item): unknown[] {
  const marks: unknown = foundry.utils.getProperty(document, MARKS_PATH);
  return Array.isArray(marks) ? marks : [];
}

const markedRow = (actor: Actor, key: string): Item | undefined =>
  actor.items.find((item) => marksOf(item).includes(key));

export const hasLanded = (actor: Actor | null, leg: Leg, key: string): boolean =>
  actor !== null && (leg.item ? markedRow(actor, key) !== undefined : marksOf(actor).includes(key));

/** The row that it names, or else one of the same gear. */
function rowFor(actor: Actor, { item, source, count }: Leg): Item | undefined {
  const named = actor.items.get(item?.id ?? "");
  if (!source) return named;
  if (count > 0) return named ?? stackFor(actor, source);
  const hasEnough = (row: Item): boolean => (carriedOf(row)?.quantity ?? 0) >= -count;
  return named && hasEnough(named) ? named : actor.items.find((row) => hasEnough(row) && isSameGear(row, source));
}

function tooFew(actor: Actor, { item, count }: Leg): Refusal {
  return new Refusal("POOL.Goods.Refusal.TooFew", { ...namesOf(actor), amount: amountOf(item?.name, -count) });
}

function requireCharges({ charges, count: held, parent }: ItemModel, { count, used }: Leg): void {
  // A quantity that was lowered by hand may have left more uses spent than the row has.
  const spent = Math.min(charges.used, held * charges.max);
  const isPastMax = charges.max > 0 && count <= 0 && spent + used > (held + count) * charges.max;
  if (charges.used + used < 0) throw new Refusal("POOL.Goods.Refusal.Refilled", { what: parent.name });
  if (isPastMax)
    throw new Refusal(count === 0 ? "POOL.Goods.Refusal.NoUses" : "POOL.Goods.Refusal.UsedSince", {
      what: parent.name,
    });
}

function changeRow(actor: Actor, row: Item | undefined, leg: Leg, marks: unknown[]): Promise<unknown> {
  const model = itemModelOf(row);
  const quantity = Number(foundry.utils.getProperty(row?._source ?? {}, "system.quantity")) + leg.count;
  if (!row || !model) throw leg.count < 0 ? tooFew(actor, leg) : new Refusal("POOL.Refusal.Gone");
  if (leg.count !== 0 && !(quantity >= 0)) throw tooFew(actor, leg);
  requireCharges(model, leg);
  return savePaths(row, {
    ...(leg.count !== 0 && { "system.quantity": quantity }),
    "system.charges.used": model.charges.used + leg.used,
    [MARKS_PATH]: marks,
  });
}

function makeRow(actor: Actor, { item, count, used }: Leg, source: ItemSource, key: string): Promise<unknown> {
  // An unlinked token remembers the ids of the items that it has lost.
  const _id = actor.isToken ? idFrom(key) : item?.id;
  const own = { _id, system: { quantity: count, charges: { used } }, flags: { [SYSTEM_ID]: { [MARKS]: [key] } } };
  return createEmbedded(actor, "Item", [patched({ ...source }, own)], { keepId: true });
}

function changeCredits(actor: Actor, { count }: Leg, marks: unknown[]): Promise<unknown> {
  return savePaths(actor, { "system.credits": creditsOf(actor) + count, [MARKS_PATH]: marks });
}

/** A key starts with its transfer's id, and no key of a transfer that is under way may be dropped. */
function withKey(document: Actor | Item | undefined, key: string): unknown[] {
  const [transfer] = key.split(".");
  const marks = [...(document ? marksOf(document) : []), key];
  return marks.filter((mark, at) => at >= marks.length - REMEMBERED_KEYS || String(mark).startsWith(`${transfer}.`));
}

function write(actor: Actor, leg: Leg, key: string): Promise<unknown> {
  if (!leg.item) {
    if (leg.count < 0 && !leg.mayOwe && creditsOf(actor) + leg.count < 0) throw tooFew(actor, leg);
    return changeCredits(actor, leg, withKey(actor, key));
  }
  const row = rowFor(actor, leg);
  if (!row && leg.source && leg.count > 0) return makeRow(actor, leg, leg.source, key);
  return changeRow(actor, row, leg, withKey(row, key));
}

/** Once per key. Throws a Refusal if it has not landed. */
export async function landLeg(leg: Leg, key: string): Promise<void> {
  const actor = requireActor(leg);
  if (hasLanded(actor, leg, key)) return;
  await write(actor, leg, key).catch(console.warn);
  if (!hasLanded(actor, leg, key)) throw new Refusal("POOL.Refusal.NotSaved", namesOf(actor));
}

/** Takes a leg back with its key, as if it had never landed. Throws a Refusal if it still stands. */
export async function liftLeg(actor: Actor, leg: Leg, key: string): Promise<void> {
  if (!hasLanded(actor, leg, key)) return;
  const row = markedRow(actor, key);
  const marks = marksOf(row ?? actor).filter((mark) => mark !== key);
  const back = reversed(leg);
  await (row ? changeRow(actor, row, back, marks) : changeCredits(actor, back, marks)).catch(console.warn);
  if (hasLanded(actor, leg, key)) throw new Refusal("POOL.Refusal.NotSaved", namesOf(actor));
}

/** An emptied row held a key until the card said how its transfer ended. Now it can go. */
export async function clearEmptied(actor: Actor, legs: readonly Leg[]): Promise<void> {
  const isTouched = (row: Item): boolean =>
    legs.some(({ item, source, keepsRow }) => source && !keepsRow && (row.id === item?.id || isSameGear(row, source)));
  const ids = actor.items
    .filter((row) => carriedOf(row)?.quantity === 0 && isTouched(row))
    .flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await deleteEmbedded(actor, "Item", ids).catch(console.warn);
}
