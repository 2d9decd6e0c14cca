// Writing an entry to its copies, and taking that back. Each copy notes what it lost, in the write that changes it.
import { updateEmbedded } from "../../../foundry/documents.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isRecord, Refusal } from "../../base/index.ts";
import { itemModelOf, type Named, originOf, patched, patchOf, settleGrants, type Stored } from "../../engine/index.ts";
import { copiesOfEntry, type Face, faceOf, isAlike, pushedFace } from "./copies.ts";
import type { LibraryRules } from "./rules.ts";

/** Kept as text, since Foundry would merge a record into the last one. */
interface PushNote {
  /** The same on all the copies of one push, and higher for a later one. */
  number: number;
  /** The UUID of the entry that was pushed. */
  entry: string;
  /** What the copy remembered until then. */
  origin: Named | null;
  /** The parts that changed. */
  before: Stored;
  after: Stored;
}

interface Rewrite {
  copy: Item;
  face: Face;
  flags: { entry: Named | null; pushed: string };
}

function noteOn(copy: Item, entry: Item): PushNote | null {
  const text: unknown = foundry.utils.getProperty(copy, `flags.${SYSTEM_ID}.pushed`);
  const note = typeof text === "string" && text ? (JSON.parse(text) as PushNote) : null;
  return note?.entry === entry.uuid ? note : null;
}

async function rewriteOn(actor: Actor, all: readonly Rewrite[]): Promise<void> {
  const planned = all.map(({ copy, face, flags }) => {
    const before = faceOf(copy);
    // An update cannot take an amount out of a use, so such a use is cleared and then written whole.
    const isCleared = !isAlike(patched(before, face), face);
    const patch = patchOf(isCleared ? patched(before, { system: { usage: null } }) : before, face);
    const granted = JSON.stringify(itemModelOf(copy)?.granted);
    return { isCleared, granted, changes: { ...patch, _id: copy.id ?? "", flags: { [SYSTEM_ID]: flags } } };
  });
  const cleared = planned.flatMap(({ isCleared, changes: { _id } }) =>
    isCleared ? { _id, system: { usage: null } } : [],
  );
  const updates = planned.map(({ changes }) => changes);
  if (cleared.length > 0) await updateEmbedded(actor, "Item", cleared);
  await updateEmbedded(actor, "Item", updates);
  for (const { changes, granted } of planned) {
    const now = actor.items.get(changes._id);
    if (now && JSON.stringify(itemModelOf(now)?.granted) !== granted) await settleGrants(now, actor);
  }
}

/** Each actor is finished before the next, so that a failed write leaves the rest as they were. */
async function rewrite(all: readonly Rewrite[]): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  for (const [actor, own] of Map.groupBy(all, ({ copy }) => copy.actor)) if (actor) await rewriteOn(actor, own);
}

/** What `one` has where `other` differs. A use counts as one value. */
function differing(one: Stored, other: Stored): Stored {
  const parts = Object.entries(one).filter(([key, value]) => !isAlike({ value }, { value: other[key] }));
  return Object.fromEntries(
    parts.map(([key, value]) => {
      const rival = other[key];
      return [key, key !== "usage" && isRecord(value) && isRecord(rival) ? differing(value, rival) : value];
    }),
  );
}

/** `now` with each part put back that still is as the push left it. */
function restored(now: Stored, before: Stored, after: Stored): Stored {
  const result = { ...now };
  for (const [key, old] of Object.entries(before)) {
    const [value, pushed] = [now[key], after[key]];
    if (key !== "usage" && isRecord(value) && isRecord(old) && isRecord(pushed))
      result[key] = restored(value, old, pushed);
    else if (isAlike({ value }, { value: pushed })) result[key] = old;
  }
  return result;
}

const lastNumber = (copies: readonly Item[], entry: Item): number =>
  copies.reduce((most, copy) => Math.max(most, noteOn(copy, entry)?.number ?? 0), 0);

export function push(entry: Item, copies: readonly Item[], rules: LibraryRules): Promise<void> {
  const number = lastNumber(copiesOfEntry(entry), entry) + 1;
  return rewrite(
    copies.map((copy) => {
      const [old, face] = [faceOf(copy), pushedFace(copy, entry, rules)];
      const [before, after] = [differing(old, face), differing(face, old)];
      const note: PushNote = { number, entry: entry.uuid ?? "", origin: originOf(copy) ?? null, before, after };
      return {
        copy,
        face,
        flags: { entry: { uuid: entry.uuid ?? "", name: entry.name }, pushed: JSON.stringify(note) },
      };
    }),
  );
}

/** The copies that the entry's latest push changed. */
export function lastPushed(entry: Item): Item[] {
  const copies = copiesOfEntry(entry);
  const number = lastNumber(copies, entry);
  return copies.filter((copy) => noteOn(copy, entry)?.number === number);
}

/** What was edited on a copy since then stays. */
export const undoPush = (entry: Item): Promise<void> =>
  rewrite(
    lastPushed(entry).map((copy) => {
      const { before = {}, after = {}, origin = null } = noteOn(copy, entry) ?? {};
      return { copy, face: restored(faceOf(copy), before, after) as Face, flags: { entry: origin, pushed: "" } };
    }),
  );
