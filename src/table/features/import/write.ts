// Carries a plan out, and takes it back. Each kind of document is created in one write, and updated in one.
import {
  createDocuments,
  createEmbedded,
  deleteDocuments,
  deleteEmbedded,
  savePaths,
  updateDocuments,
  updateEmbedded,
} from "../../../foundry/documents.ts";
import { documentNameOf } from "../../../foundry/schemas.ts";
import { isRecord } from "../../base/index.ts";
import { isSame, patchOf, type Stored } from "../../engine/index.ts";
import type { Sketch } from "../../rolls/index.ts";
import type { Step } from "./plan.ts";

type Subject = Actor | Item;

interface Update {
  before: Sketch;
  after: Sketch;
  /** All the stored data of the items that it removes, for Undo. */
  removed?: object[];
}

export interface Written {
  created: Subject[];
  /** All that a row matched, whether or not it had anything to change. */
  updated: Subject[];
  undo(): Promise<void>;
}

/** Foundry's updates never remove a key, so one that is gone becomes null. */
function withNulls(before: unknown, after: unknown): unknown {
  if (!isRecord(before) || !isRecord(after)) return after ?? null;
  const keys = [...new Set([...Object.keys(after), ...Object.keys(before)])];
  return Object.fromEntries(keys.map((key) => [key, withNulls(before[key], after[key])]));
}

function changesOf({ before, after }: Update): Stored {
  const own = ({ name, img, system, flags }: Sketch): Stored => ({ name, img, system, flags });
  return patchOf(own(before), withNulls(own(before), own(after)) as Stored);
}

const hasAny = (changes: Stored): boolean => !isSame(changes, {});

function sourceOf({ img, items, ...rest }: Sketch): object {
  const actor = { items: items.map(sourceOf), ...(img && { prototypeToken: { texture: { src: img } } }) };
  return { ...rest, ...(img && { img }), ...(documentNameOf(rest.type) === "Actor" && actor) };
}

function documentOf({ _id, type }: Sketch, target: Actor | undefined): Subject | undefined {
  return target ?? (documentNameOf(type) === "Actor" ? game.actors.get(_id) : game.items.get(_id));
}

/** Foundry has no write for the items of several actors, so each actor takes up to three. */
async function writeItems(actor: Actor, update: Update, restored: readonly object[] = []): Promise<void> {
  const earlier = new Map(update.before.items.map((item) => [item._id, item]));
  const wanted = new Set(update.after.items.map(({ _id }) => _id));
  const gone = [...earlier.keys()].flatMap((id) => (wanted.has(id) ? [] : (actor.items.get(id) ?? [])));
  const added = update.after.items.filter(({ _id }) => !earlier.has(_id) && !actor.items.has(_id));
  const changed = update.after.items.flatMap((after) => {
    const before = actor.items.has(after._id) && earlier.get(after._id);
    const changes = before ? changesOf({ before, after }) : {};
    return hasAny(changes) ? { ...changes, _id: after._id } : [];
  });
  const sources = added.map((item) => restored.find((one) => Reflect.get(one, "_id") === item._id) ?? sourceOf(item));
  update.removed = gone.map((item) => item.toObject());
  if (gone.length > 0)
    await deleteEmbedded(
      actor,
      "Item",
      gone.flatMap(({ id }) => id ?? []),
    );
  if (sources.length > 0) await createEmbedded(actor, "Item", sources, { keepId: true });
  if (changed.length > 0) await updateEmbedded(actor, "Item", changed);
}

async function writeUpdates(
  updates: readonly Update[],
  target: Actor | undefined,
  undone: readonly Update[] = [],
): Promise<void> {
  const live = updates.flatMap((update, index) => {
    const document = documentOf(update.after, target);
    return document ? { update, document, changes: changesOf(update), restored: undone[index]?.removed } : [];
  });
  // Items first, so that after a failure the actor still knows what the last paste listed.
  await Promise.all(
    live.map(
      async ({ update, document, restored }) => document instanceof Actor && writeItems(document, update, restored),
    ),
  );
  const changed = live.filter(({ changes }) => hasAny(changes));
  // A sheet's actor may be a token's, or in a compendium.
  if (target) for (const { changes } of changed) await savePaths(target, changes);
  else
    for (const [name, some] of Map.groupBy(changed, ({ update }) => documentNameOf(update.after.type)))
      await updateDocuments(
        name,
        some.map(({ document, changes }) => ({ ...changes, _id: document.id })),
      );
}

export async function writeSteps(steps: readonly Step[], target?: Actor): Promise<Written> {
  const fresh = Map.groupBy(
    steps.filter(({ before }) => !before),
    ({ after }) => documentNameOf(after.type),
  );
  const updates = steps.flatMap(({ before, after }): Update[] => (before ? [{ before, after }] : []));
  const created: Subject[] = [];
  for (const [name, some] of fresh)
    created.push(
      ...(await createDocuments(
        name,
        some.map(({ after }) => sourceOf(after)),
        { keepId: true },
      )),
    );
  await writeUpdates(updates, target);

  async function undo(): Promise<void> {
    await writeUpdates(
      updates.map(({ before, after }) => ({ before: after, after: before })),
      target,
      updates,
    );
    for (const [name, some] of fresh) {
      const ids = some.flatMap(({ after }) => documentOf(after, undefined)?.id ?? []);
      if (ids.length > 0) await deleteDocuments(name, ids);
    }
  }
  return { created, updated: updates.flatMap(({ after }) => documentOf(after, target) ?? []), undo };
}
