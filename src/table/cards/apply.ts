// Changes that come from no card. Several actors share one receipt and one Undo.
import { announceByHook, isAllowedByHook } from "../../foundry/hooks.ts";
import {
  anything,
  arrayOf,
  gameOf,
  idFrom,
  isConcealed,
  isRecord,
  nameOf,
  notify,
  number,
  optional,
  type Phrase,
  Refusal,
  requireActor,
  shape,
  string,
} from "../base/index.ts";
import {
  type ActorOrder,
  aheadOfClock,
  applyOrder,
  changesOf,
  clockFollowers,
  type Intent,
  mayOrder,
  moveClock,
  type Order,
  previewOrder,
  requireWritable,
  sendIntent,
} from "../engine/index.ts";
import type { Receipt } from "./model.ts";
import { createCard, type Posting } from "./post.ts";
import { receiptCard, type ReceiptData } from "./receipt-card.ts";
import { BYSTANDER, ledgerKey } from "./receipts.ts";

export const MAX_ACTORS = 2000;
const MAX_SECONDS = 1e9;

export interface Telling {
  /** The receipt's heading. Without one there is no receipt and no Undo, as suits a toggle or a pip. */
  title?: Phrase | null;
  /** Moves the world clock too, and back on Undo. For GMs. */
  seconds?: number;
  /** Posts a receipt only for the actors whose change had something to say. */
  onlyIfSaid?: boolean;
}

const NO_RECEIPT = "POOL.Refusal.NoReceipt";

async function postReceipt(data: ReceiptData, posting: Posting, receipts: Receipt[]): Promise<void> {
  const post = (): Promise<unknown> => createCard(receiptCard, data, posting, { receipts });
  await post()
    .catch(post)
    .catch(() => {
      throw new Refusal(NO_RECEIPT);
    });
}

/** Each order with its receipt's id. Time passes for everyone else too, and the same Undo takes that back. */
function withBystanders(steps: readonly ActorOrder[], seconds: number): (ActorOrder & { id: string })[] {
  const named = steps.map((one, index) => ({ ...one, id: `${index}` }));
  if (seconds === 0) return named;
  const actors = new Set(steps.map(({ actor }) => actor));
  const others = clockFollowers().flatMap((actor) => {
    const order = !actors.has(actor) && changesOf(actor)?.forClock(actor, game.time.worldTime + seconds);
    return order ? [{ actor, order, id: BYSTANDER + idFrom(actor.uuid) }] : [];
  });
  return [...others.filter(({ actor }) => actor.isToken), ...named, ...others.filter(({ actor }) => !actor.isToken)];
}

/** For the writer, inside its queue. `key` makes it once-only, and becomes the receipt's id. */
export async function runOrders(steps: readonly ActorOrder[], telling: Telling, key: string): Promise<void> {
  const { title = null, seconds = 0, onlyIfSaid = false } = telling;
  if (game.messages.has(key)) return;
  const undoable = title !== null && (onlyIfSaid ? "ifSaid" : true);
  const receipts: Receipt[] = [];
  const all = withBystanders(steps, seconds);
  const ahead = seconds === 0 ? [] : aheadOfClock();
  const finish = async (moved: number): Promise<void> => {
    if (!title || (receipts.length === 0 && moved === 0)) return;
    const data = { game: gameOf(steps[0]?.actor)?.id ?? "", title, seconds: moved, ahead };
    const isSecret = steps.length > 0 && steps.every(({ actor }) => isConcealed(actor));
    const actor = steps.length === 1 ? (steps[0]?.actor ?? null) : null;
    await postReceipt(data, { id: key, actor, mode: isSecret ? "gm" : "public" }, receipts);
  };
  try {
    for (const { id, actor, order } of all) {
      const { lines, stamp = "" } = await applyOrder(actor, order, { key: ledgerKey(key, id, 0), undoable });
      if (lines) receipts.push({ id, actor: actor.uuid, name: nameOf(actor), attempt: 0, undone: false, stamp, lines });
    }
    if (seconds !== 0) await moveClock(seconds, key);
  } catch (error) {
    // What did land keeps its Undo even when a later actor failed.
    await finish(0).catch(console.warn);
    throw error;
  }
  if (seconds !== 0) announceByHook("passTime", { seconds, actors: all.map(({ actor }) => actor) });
  await finish(seconds);
}

function parsePhrase(value: unknown): Phrase {
  const { key, data } = shape({ key: string(), data: anything })(value);
  if (!game.i18n.has(key) || JSON.stringify(value).length > 2000) throw new Refusal("POOL.Refusal.Malformed");
  if (!isRecord(data)) return { key };
  const values = Object.entries(data).map(([name, one]) => [name, typeof one === "object" ? parsePhrase(one) : one]);
  return { key, data: Object.fromEntries(values) as NonNullable<Phrase["data"]> };
}

interface SentOrders {
  steps: { actor: string; name: string; order: Order }[];
  title: Phrase | null;
  seconds: number;
}

export const changeIntent: Intent<SentOrders> = {
  id: "change",
  parse: shape({
    steps: arrayOf(
      shape({ actor: string(), name: string(2000), order: shape({ change: string(), input: anything }) }),
      MAX_ACTORS,
    ),
    title: optional(parsePhrase, null),
    seconds: number(0, MAX_SECONDS),
  }),
  async run({ steps: sent, title, seconds }, { sender, key }) {
    if (game.messages.has(key)) return;
    const steps = sent.map((one) => ({ actor: requireActor(one), order: one.order }));
    const isAllowed =
      steps.every(({ actor, order }) => mayOrder(sender, actor, order)) && (seconds === 0 || sender.isGM);
    if (!isAllowed) throw new Refusal("POOL.Refusal.NotYours");
    // Whatever can refuse does so before the first write.
    for (const { actor, order } of steps) {
      requireWritable(actor);
      if (steps.length > 1) previewOrder(actor, order);
    }
    await runOrders(steps, { title, seconds }, key);
  },
};

/** Has the writer apply these changes, and resolves to the receipt if there is one. Throws a Refusal. */
export async function applyChanges(
  steps: readonly ActorOrder[],
  telling: Omit<Telling, "onlyIfSaid"> = {},
): Promise<ChatMessage | null> {
  const { title = null, seconds = 0 } = telling;
  const actors = withBystanders(steps, seconds).map(({ actor }) => actor);
  if (seconds !== 0 && !isAllowedByHook("prePassTime", { seconds, actors })) return null;
  const [first] = steps;
  // An actor in a compendium is nobody's concern but its editor's.
  if (first && steps.length === 1 && first.actor.pack) {
    await applyOrder(first.actor, first.order, { key: foundry.utils.randomID(), undoable: false });
    return null;
  }
  const sent = steps.map(({ actor, order }) => ({ actor: actor.uuid, name: nameOf(actor), order }));
  try {
    return game.messages.get(await sendIntent(changeIntent, { steps: sent, title, seconds })) ?? null;
  } catch (error) {
    // The changes stand, so a window must not stay open as if to be tried again.
    if (!(error instanceof Refusal && error.reason.key === NO_RECEIPT)) throw error;
    notify(error.message);
    return null;
  }
}

export const applyChange = (actor: Actor, order: Order, title?: Phrase): Promise<ChatMessage | null> =>
  applyChanges([{ actor, order }], { title: title ?? null });
