// Asks how many of an item, or how many credits, and for whom. Several receivers share them evenly.
import {
  acceptsItem,
  counted,
  gameOf,
  isStash,
  knownName,
  partyOf,
  partyStash,
  playedGames,
  Refusal,
  say,
  STASH_TYPE,
  t,
  targetedTokens,
} from "../base/index.ts";
import { give, requireStash } from "../cards/index.ts";
import { amountOf, carriedOf, creditsOf } from "../engine/index.ts";
import { openPanel } from "./panel.ts";

export interface Offer {
  from: Actor;
  /** Null for credits. */
  item: Item | null;
  /** The one that it was dropped on. The user then chooses nobody. */
  to?: Actor;
  /** Whom to tick at first. */
  suggested?: Actor | undefined;
  /** The card that released it. */
  card?: ChatMessage;
  /** For the GM, who may have meant the giver to keep it. */
  copy?: (count: number) => unknown;
}

interface GiveState {
  count: number;
  /** UUIDs, or the stash's type while there is no stash yet. */
  to: string[];
}

interface Receiver {
  id: string;
  label: string;
  actor: Actor | null;
}

interface GiveView {
  held: number;
  receivers: (Receiver & { isChosen: boolean })[];
  outcome: string;
  canCopy: boolean;
}

const heldBy = ({ from, item }: Offer): number => (item ? (carriedOf(item)?.quantity ?? 0) : creditsOf(from));

const receiverOf = (actor: Actor): Receiver => ({ id: actor.uuid ?? "", label: knownName(actor), actor });

/** The party, anyone targeted, and the stash. A giver of the party comes last, to keep a share of what is split. */
function receiversOf(offer: Offer): Receiver[] {
  const { from, item, to } = offer;
  if (to) return [receiverOf(to)];
  const own = gameOf(item) ?? gameOf(from);
  const party = (own ? [own] : playedGames()).flatMap(({ id }) => partyOf(id));
  const targets = targetedTokens().flatMap(({ actor }) => (actor && gameOf(actor) ? actor : []));
  const others = [...new Set([...party, ...targets])].filter(
    (one) => one !== from && (!item || acceptsItem(one, item)),
  );
  const stash = { id: STASH_TYPE, label: partyStash()?.name ?? t("POOL.Goods.Stash"), actor: null };
  const giver = { ...receiverOf(from), label: t("POOL.Goods.Keeps", { name: knownName(from) }) };
  const maySplit = party.includes(from) && heldBy(offer) > 1;
  return [...others.map(receiverOf), ...(isStash(from) ? [] : [stash]), ...(maySplit ? [giver] : [])];
}

/** What does not divide evenly stays with the giver. */
const shareOf = ({ count, to }: GiveState): number => Math.floor(count / Math.max(1, to.length));

function outcomeOf({ item }: Offer, state: GiveState): string {
  if (state.to.length < 2) return "";
  const share = amountOf(item?.name, shareOf(state));
  const left = state.count - shareOf(state) * state.to.length;
  return left === 0 ? t("POOL.Goods.Each", { share }) : say(counted("POOL.Goods.EachAndRest", left, { share }));
}

async function handOver(offer: Offer, receivers: readonly Receiver[], state: GiveState): Promise<true> {
  const { from, item, card } = offer;
  const chosen = receivers.filter(({ id, actor }) => state.to.includes(id) && actor !== from);
  const count = shareOf(state);
  if (chosen.length === 0) throw new Refusal("POOL.Goods.Refusal.Nobody");
  if (count === 0) throw new Refusal("POOL.Goods.Refusal.NoShare");
  const actors = await Promise.all(chosen.map(async ({ actor }) => actor ?? requireStash()));
  await give(
    actors.map((to) => ({ from, item, count, to })),
    card,
  );
  return true;
}

export async function askGive(offer: Offer): Promise<void> {
  const { from, item, to, suggested, card, copy } = offer;
  const what = item?.name ?? t("POOL.Goods.Credits");
  if (heldBy(offer) <= 0) throw new Refusal("POOL.Goods.Refusal.None", { name: knownName(from), what });
  const receivers = receiversOf(offer);
  const first = receivers.filter(({ actor }) => receivers.length === 1 || (actor && actor === suggested));
  const verb = card || isStash(from) ? "Take" : "Give";
  await openPanel<GiveState, true, GiveView>({
    id: "give",
    title: to ? t("POOL.Goods.GiveTo", { what, name: knownName(to) }) : t(`POOL.Goods.Title.${verb}`, { what }),
    theme: (gameOf(item) ?? gameOf(from))?.id ?? "table",
    width: 340,
    template: "table/goods/give",
    state: { count: heldBy(offer), to: first.map(({ id }) => id) },
    context: (state) => ({
      held: heldBy(offer),
      receivers: to ? [] : receivers.map((one) => ({ ...one, isChosen: state.to.includes(one.id) })),
      outcome: outcomeOf(offer, state),
      canCopy: copy !== undefined,
    }),
    actions: { copy: (panel) => panel.close().then(() => copy?.(panel.state.count)) },
    submit: {
      label: t(`POOL.Goods.Verb.${verb}`),
      icon: "fa-solid fa-hand-holding-hand",
      run: (state) => handOver(offer, receivers, state),
    },
  });
}
