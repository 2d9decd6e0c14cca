// What a card of loot shows, and its buttons.
import { actorFrom } from "../../../foundry/documents.ts";
import { partyOf, Refusal, say, shownName } from "../../base/index.ts";
import { type Card, type CardAction, editCard, give, type Lot, lotsOf, requireStash } from "../../cards/index.ts";
import { amountOf } from "../../engine/index.ts";
import { askGive } from "../../ui/index.ts";

export interface Body {
  /** A UUID, and its `publicName`. */
  actor: string;
  name: string;
  /** Items' names, since an Undo may give a token's item a new id, and `""` for credits. */
  things: string[];
}

export interface LootData {
  game: string;
  isOpen: boolean;
  bodies: Body[];
}

export interface LotView {
  /** The item's id, or `""` for credits. */
  item: string;
  label: string;
  img: string | null | undefined;
}

interface LootView {
  bodies: { actor: string; name: string; lots: LotView[] }[];
  isOpen: boolean;
  isGM: boolean;
}

export const lotView = ({ item, count }: Lot): LotView => ({
  item: item?.id ?? "",
  label: say(amountOf(item?.name, count)),
  img: item?.img,
});

function leftOn({ actor: uuid, things }: Body): Lot[] {
  const actor = actorFrom(uuid);
  return actor ? lotsOf(actor).filter(({ item }) => things.includes(item?.name ?? "")) : [];
}

export function lootView({ data }: Card<LootData>): LootView {
  const bodies = data.bodies
    .map((body) => ({ actor: body.actor, name: shownName(body.actor, body.name), lots: leftOn(body).map(lotView) }))
    .filter(({ lots }) => lots.length > 0);
  return { bodies, isOpen: data.isOpen, isGM: game.user.isGM };
}

/** Whom a player takes things for without being asked. */
function ownCharacter(gameId: string): Actor | undefined {
  if (game.user.isGM) return undefined;
  const own = partyOf(gameId).filter(({ isOwner }) => isOwner);
  return own.length === 1 ? own[0] : own.find((one) => one === game.user.character);
}

export const LOOT_ACTIONS: Record<string, CardAction<LootData>> = {
  take({ message, data }, { dataset }) {
    const lot = data.bodies
      .flatMap(leftOn)
      .find(({ from, item }) => from.uuid === dataset.actor && (item?.id ?? "") === (dataset.item ?? ""));
    if (!lot) throw new Refusal("POOL.Loot.Taken");
    const to = ownCharacter(data.game);
    return to && lot.count === 1 ? give([{ ...lot, to }], message) : askGive({ ...lot, suggested: to, card: message });
  },
  async stash({ message, data }) {
    const to = await requireStash();
    await give(
      data.bodies.flatMap(leftOn).map((lot) => ({ ...lot, to })),
      message,
    );
  },
  toggle: ({ message, data }) => editCard(message, "open", !data.isOpen),
};
