// Handing things over, which the writer does since the receiver may be another player's.
import { actorFrom, createDocuments, isOwnedBy } from "../../foundry/documents.ts";
import { iconPath } from "../../foundry/system.ts";
import {
  acceptsItem,
  arrayOf,
  gameOf,
  integer,
  isStash,
  namesOf,
  partyStash,
  Refusal,
  shape,
  STASH_TYPE,
  string,
  t,
} from "../base/index.ts";
import { carriedOf, type Intent, MAX_CREDITS, requireWritable, sendIntent } from "../engine/index.ts";
import { goodsCard } from "./goods-card.ts";
import { cardFor, cardNamed, type OpenCard } from "./model.ts";
import { makeTransfer } from "./transfer-intents.ts";
import { type Gift, type Transfer, transferOf } from "./transfers.ts";
import { createCard } from "./post.ts";
import { settleAll, settleTransfer } from "./settle.ts";

export const MAX_GIFTS = 200;

/** UUIDs, and the item's id or `""` for credits. */
type SentGift = Record<"from" | "to" | "item", string> & { count: number };

function giftOf(sent: SentGift): Gift {
  const [from, to] = [actorFrom(sent.from), actorFrom(sent.to)];
  const item = from?.items.get(sent.item) ?? null;
  if (!from || !to) throw new Refusal("POOL.Refusal.Gone");
  if (sent.item && !carriedOf(item)) throw new Refusal("POOL.Goods.Refusal.NotThere");
  if (from === to) throw new Refusal("POOL.Goods.Refusal.ToSelf");
  if (!(gameOf(to) ?? isStash(to)) || (item && !acceptsItem(to, item))) {
    throw new Refusal("POOL.Refusal.WrongGame", namesOf(to));
  }
  return { from, to, item, count: sent.count };
}

/** Only a GM's card can release anything: a player can write what they like into theirs. */
function isReleased({ kind, card }: OpenCard, { from, item }: Gift): boolean {
  return !!card.message.author?.isGM && !!kind.releases?.(card, from, item);
}

/** The card is the writer's own, since a player's may transfer only what is theirs. */
async function postGifts(id: string, gifts: readonly Gift[], transfer: Transfer): Promise<void> {
  const ends = gifts.flatMap(({ from, to }) => [from, to]);
  for (const actor of ends) requireWritable(actor);
  const mode = ends.some(({ hasPlayerOwner }) => hasPlayerOwner) ? "public" : "gm";
  const data = { game: ends.map(gameOf).find(Boolean)?.id ?? "", lines: transfer.lines };
  const message = await createCard(goodsCard, data, { id, actor: ends[0] ?? null, mode, transfers: [transfer] });
  const { state, reason } = await settleTransfer(message, transfer);
  if (!reason) return;
  // Nothing happened at all, so the user may simply try again.
  if (state === "refused") await message.delete().catch(console.warn);
  throw new Refusal(state === "refused" ? reason.key : "POOL.Goods.Refusal.Unsettled", reason.data);
}

export const giveIntent: Intent<{ gifts: SentGift[]; card: string }> = {
  id: "give",
  parse: shape({
    gifts: arrayOf(shape({ from: string(), to: string(), item: string(), count: integer(1, MAX_CREDITS) }), MAX_GIFTS),
    card: string(),
  }),
  async run({ gifts: sent, card }, { sender, key }) {
    await settleAll();
    const isBegun = card ? cardNamed(card).model.transfers.some(({ id }) => id === key) : game.messages.has(key);
    if (isBegun || sent.length === 0) return;
    const gifts = sent.map(giftOf);
    const open = card ? cardFor(card, sender) : null;
    const isAllowed = (gift: Gift): boolean => (open ? isReleased(open, gift) : isOwnedBy(gift.from, sender));
    if (!gifts.every(isAllowed)) throw new Refusal("POOL.Refusal.NotYours");
    const transfer = { ...transferOf(gifts, sender), id: key };
    await (open ? makeTransfer(open.card.message, transfer) : postGifts(key, gifts, transfer));
  },
};

/** All of them or none. With a `card`, they are taken from what that releases, and noted on it. */
export async function give(gifts: readonly Gift[], card?: ChatMessage): Promise<void> {
  const sent = gifts.map(({ from, to, item, count }) => ({
    from: from.uuid ?? "",
    to: to.uuid ?? "",
    item: item?.id ?? "",
    count,
  }));
  await sendIntent(giveIntent, { gifts: sent, card: card?.id ?? "" });
}

export const stashIntent: Intent<object> = {
  id: "makeStash",
  parse: shape({}),
  async run() {
    if (partyStash()) return;
    if (!game.user.isGM) throw new Refusal("POOL.Refusal.NoGM");
    const stash = {
      name: t("POOL.Goods.Stash"),
      type: STASH_TYPE,
      img: iconPath("table/stash"),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      prototypeToken: { actorLink: true, texture: { src: iconPath("table/stash") } },
    };
    await createDocuments("Actor", [stash]);
  },
};

/** Has it made if there is none yet. */
export async function requireStash(): Promise<Actor> {
  if (!partyStash()) await sendIntent(stashIntent, {});
  const stash = partyStash();
  if (!stash) throw new Refusal("POOL.Refusal.Unexpected");
  return stash;
}
