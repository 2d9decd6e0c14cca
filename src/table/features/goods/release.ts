// The GM chooses what of the fallen's belongings can be taken. A beast's claws are no loot.
import { isHidden, nameOf, publicName, Refusal, t } from "../../base/index.ts";
import { type Lot, lotsOf, postCard } from "../../cards/index.ts";
import { openPanel } from "../../ui/index.ts";
import { lootCard } from "./loot-card.ts";
import { type Body, lotView } from "./loot.ts";

interface Choice {
  chosen: string[];
}

interface ReleaseView {
  bodies: { name: string; lots: { id: string; label: string; isChosen: boolean }[] }[];
}

/** Rows of one name are released together. */
const idOf = ({ from, item }: Lot): string => `${from.uuid} ${item?.name ?? ""}`;

function bodyOf(actor: Actor, { chosen }: Choice): Body {
  const things = lotsOf(actor).flatMap((lot) => (chosen.includes(idOf(lot)) ? (lot.item?.name ?? "") : []));
  return { actor: actor.uuid ?? "", name: publicName(actor), things };
}

export async function askRelease(gameId: string, fallen: readonly Actor[]): Promise<void> {
  const laden = fallen.filter((actor) => lotsOf(actor).length > 0);
  if (laden.length === 0) throw new Refusal("POOL.Loot.Empty");
  await openPanel<Choice, ChatMessage, ReleaseView>({
    id: "release",
    title: t("POOL.Loot.Release"),
    theme: gameId,
    width: 360,
    template: "table/goods/release",
    state: { chosen: laden.flatMap((actor) => (isHidden(actor) ? [] : lotsOf(actor).map(idOf))) },
    context: ({ chosen }) => ({
      bodies: laden.map((actor) => ({
        name: nameOf(actor),
        lots: lotsOf(actor).map((lot) => ({ ...lotView(lot), id: idOf(lot), isChosen: chosen.includes(idOf(lot)) })),
      })),
    }),
    submit: {
      label: t("POOL.Loot.Release"),
      icon: "fa-solid fa-sack-dollar",
      run(choice) {
        const bodies = laden.map((actor) => bodyOf(actor, choice)).filter(({ things }) => things.length > 0);
        if (bodies.length === 0) throw new Refusal("POOL.Loot.NothingChosen");
        return postCard(lootCard, { game: gameId, isOpen: true, bodies }, { mode: "public" });
      },
    },
  });
}
