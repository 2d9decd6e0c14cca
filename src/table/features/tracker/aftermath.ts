// The GM's card after a fight: each game's checks for afterwards, and the loot.
import { actorFrom } from "../../../foundry/documents.ts";
import { list, text } from "../../../foundry/fields.ts";
import { t } from "../../base/index.ts";
import type { CardKind } from "../../cards/index.ts";
import { type GamePlay, playOf } from "../../rolls/index.ts";

interface Aftermath {
  game: string;
  /** The characters who still stand. */
  actors: string[];
  /** The GM's creatures who fell, and carry something. */
  fallen: string[];
}

export async function offersOf(gameId: string): Promise<ReturnType<NonNullable<GamePlay["aftermath"]>>> {
  return (await playOf(gameId)).aftermath?.() ?? [];
}

const present = (uuids: readonly string[]): Actor[] => uuids.flatMap((uuid) => actorFrom(uuid) ?? []);

export const aftermathCard: CardKind<Aftermath, { offers: string[]; hasLoot: boolean }> = {
  type: "aftermath",
  fields: () => ({ game: text(), actors: list(text()), fallen: list(text()) }),
  template: "table/tracker/aftermath-card",
  theme: ({ game: id }) => id,
  summary: () => t("POOL.Receipt.Turn.leaveFight"),
  view: async ({ data }) => ({
    offers: game.user.isGM && data.actors.length > 0 ? (await offersOf(data.game)).map(({ label }) => label) : [],
    hasLoot: game.user.isGM && data.fallen.length > 0,
  }),
  actions: {
    offer: async ({ data }, { dataset }) =>
      (await offersOf(data.game))[Number(dataset.index)]?.run(present(data.actors)),
    loot: async ({ data }) => (await import("../goods/release.ts")).askRelease(data.game, present(data.fallen)),
  },
};
