// Changes that come from no card. Several actors share one receipt and one Undo.
import { actorFrom, isOwnedBy } from "../../foundry/documents.ts";
import { isAllowedByHook } from "../../foundry/hooks.ts";
import { currentMode } from "../../foundry/modes.ts";
import {
  actsInSecret,
  anything,
  arrayOf,
  boolean,
  gameOf,
  idFrom,
  isFighting,
  isHidden,
  isRecord,
  nameOf,
  notify,
  number,
  optional,
  type Phrase,
  phrase,
  Refusal,
  requireActor,
  shape,
  string,
  t,
  tokenName,
} from "../base/index.ts";
import {
  type ActorOrder,
  changesOf,
  clockFollowers,
  hasLivedPast,
  type Intent,
  Ledger,
  mayOrder,
  type Order,
  type Recording,
  requireWritable,
  saveLedger,
  sendIntent,
} from "../engine/index.ts";
import { finishIfInterrupted, finishOrders } from "./finish.ts";
import type { Receipt } from "./model.ts";
import { createCard } from "./post.ts";
import { receiptCard } from "./receipt-card.ts";
import { type Left, openReceipt, progressOf, type ReceiptData, receiptNamed } from "./receipt-data.ts";
import { BYSTANDER, ledgerKey, receiptOf, type Slot } from "./receipts.ts";

export const MAX_ACTORS = 2000;
const MAX_SECONDS = 1e9;

const NO_RECEIPT = "POOL.Refusal.NoReceipt";

/** What a receipt is to say, and to whom. */
interface Telling {
  /** Makes it once-only, and becomes the card's id. */
  key: string;
  /** Without one there is no receipt and no Undo, as suits a toggle or a pip. */
  title: Phrase | null;
  author: User;
  /** The author's rolls are not public at the moment. */
  isPrivate?: boolean;
}

function rowOf({ actor, order }: ActorOrder, slot: string, isSecret = isHidden(actor)): Left {
  return {
    slot,
    actor: actor.uuid ?? "",
    name: isSecret ? nameOf(actor) : tokenName(actor),
    isSecret,
    order,
    reason: null,
  };
}

function postReceipt(
  telling: Telling & { title: Phrase },
  rows: readonly Slot[],
  data: Partial<ReceiptData>,
  receipts: Receipt[] = [],
): Promise<ChatMessage> {
  const { key: id, title, author, isPrivate } = telling;
  const named = rows.filter(({ slot }) => !slot.startsWith(BYSTANDER));
  const first = actorFrom(named[0]?.actor);
  const isSecret = isPrivate === true || (named.length > 0 && named.every((row) => row.isSecret));
  const posting = { id, author, actor: named.length === 1 ? first : null, mode: isSecret ? "gm" : "public" } as const;
  const blank = { seconds: 0, from: null, ahead: [], clockTo: null, undoing: "", left: [] };
  return createCard(receiptCard, { game: gameOf(first)?.id ?? "", title, ...blank, ...data }, posting, { receipts });
}

/** One write changes the actor, and its receipt follows. For the writer, inside its queue. */
export async function changeOne(
  actor: Actor,
  orders: readonly Order[],
  telling: Telling,
  how: Omit<Recording, "key">,
): Promise<void> {
  const { key, title } = telling;
  const ledger = new Ledger(actor);
  const rows = orders.map((order, at) => rowOf({ actor, order }, `${at}`));
  const entries = rows.map(({ slot, order }) => ledger.apply(order, { ...how, key: ledgerKey(key, slot, 0) }));
  await saveLedger(ledger);
  const receipts = rows.flatMap((row, at) => (entries[at]?.stamp ? receiptOf(row, 0, entries[at]) : []));
  if (!title || receipts.length === 0 || game.messages.has(key)) return;
  const post = (): Promise<unknown> => postReceipt({ ...telling, title }, rows, {}, receipts);
  if (!(await post().catch(post).catch(console.warn))) throw new Refusal(NO_RECEIPT);
}

/** Time passes for everyone else too, and the same Undo takes that back. */
function bystanders(named: readonly { actor: string | null }[], seconds: number): Actor[] {
  const uuids = new Set(named.map(({ actor }) => actor));
  const isDue = (actor: Actor): boolean => changesOf(actor)?.isDue(actor, game.time.worldTime + seconds) ?? false;
  return seconds === 0 ? [] : clockFollowers().filter((actor) => !uuids.has(actor.uuid) && isDue(actor));
}

/** The receipt comes first, so that nothing can land without one. */
async function changeMany(
  named: readonly Left[],
  seconds: number,
  telling: Telling & { title: Phrase },
): Promise<void> {
  const from = game.time.worldTime;
  const others = bystanders(named, seconds).flatMap((actor) => {
    const order = changesOf(actor)?.forClock({ now: from + seconds, fighting: isFighting(actor) });
    return order ? rowOf({ actor, order }, BYSTANDER + idFrom(actor.uuid), actsInSecret(actor)) : [];
  });
  const left = [...named, ...others];
  const ahead = clockFollowers().flatMap((actor) => (hasLivedPast(actor, from) ? (actor.uuid ?? "") : []));
  const span = seconds === 0 ? {} : { seconds, from, ahead, clockTo: from + seconds };
  const message = await postReceipt(telling, left, { left, ...span }).catch(console.warn);
  if (!message) throw new Refusal("POOL.Refusal.CardNotSaved");
  const failure = await finishOrders(receiptNamed(telling.key), left).catch((error: unknown) => error);
  const done = progressOf(receiptNamed(telling.key));
  if (done.receipts.length > 0 || game.time.worldTime !== from || (seconds !== 0 && !failure)) return;
  if (failure) console.warn(failure);
  // Nothing happened at all, so the user may simply try again. A card that stays offers that itself.
  if (!(await message.delete().catch(console.warn))) return;
  const { key, data } =
    done.left[0]?.reason ?? phrase(seconds === 0 ? "POOL.Refusal.Unexpected" : "POOL.Refusal.ClockNotSaved");
  throw new Refusal(key, data);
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
  isPrivate: boolean;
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
    isPrivate: optional(boolean, false),
  }),
  async run({ steps, title, seconds, isPrivate }, { sender, key }) {
    const begun = openReceipt(game.messages.get(key));
    if (begun) return finishIfInterrupted(begun);
    if (seconds !== 0 && !sender.isGM) throw new Refusal("POOL.Refusal.NotYours");
    const rows = steps.map(({ actor: uuid, name, order }, at): Left => {
      const actor = actorFrom(uuid);
      if (!actor) return { slot: `${at}`, actor: uuid, name, isSecret: true, order, reason: null };
      // What a change allows to others, it allows through a roll's card.
      if (!isOwnedBy(actor, sender) || !mayOrder(sender, actor, order)) throw new Refusal("POOL.Refusal.NotYours");
      requireWritable(actor);
      return rowOf({ actor, order }, `${at}`);
    });
    const telling = { key, title, author: sender, isPrivate };
    const byActor = Map.groupBy(rows, ({ actor }) => actor);
    if (seconds !== 0 || (title && byActor.size > 1)) {
      return changeMany(rows, seconds, { ...telling, title: title ?? phrase("POOL.Api.Applied") });
    }
    for (const own of byActor.values()) {
      const orders = own.map(({ order }) => order);
      if (own[0]) await changeOne(requireActor(own[0]), orders, telling, { receipt: title !== null });
    }
  },
};

export async function sendChanges(
  orders: readonly ActorOrder[],
  title: Phrase | null,
  seconds: number,
): Promise<ChatMessage | null> {
  const steps = orders.map(({ actor, order }) => ({ actor: actor.uuid, name: nameOf(actor), order }));
  const actors = [...orders.map(({ actor }) => actor), ...bystanders(steps, seconds)];
  if (seconds !== 0 && !isAllowedByHook("prePassTime", { seconds, actors })) return null;
  const [first] = orders;
  // An actor in a compendium is nobody's concern but its editor's.
  if (first && orders.length === 1 && first.actor.pack) {
    const telling = { key: foundry.utils.randomID(), title: null, author: game.user };
    await changeOne(first.actor, [first.order], telling, { receipt: false });
    return null;
  }
  try {
    const key = await sendIntent(changeIntent, { steps, title, seconds, isPrivate: currentMode() !== "public" });
    const skipped = openReceipt(game.messages.get(key))?.card.data.left.filter(({ reason }) => reason) ?? [];
    if (skipped.length > 0) notify(t("POOL.Card.Skipped", { name: skipped.map(({ name }) => name).join(", ") }));
    return game.messages.get(key) ?? null;
  } catch (error) {
    // The change stands, so a window must not stay open as if to be tried again.
    if (!(error instanceof Refusal && error.reason.key === NO_RECEIPT)) throw error;
    notify(error.message);
    return null;
  }
}
