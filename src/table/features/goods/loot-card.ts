// What the fallen carried, once the GM has released it. It stays on them until somebody takes it.
import { flag, group, list, text } from "../../../foundry/fields.ts";
import { boolean, t } from "../../base/index.ts";
import { type CardKind, defineEdit } from "../../cards/index.ts";
import type { LootData } from "./loot.ts";

const load = (): Promise<typeof import("./loot.ts")> => import("./loot.ts");

export const lootCard: CardKind<LootData> = {
  type: "loot",
  fields: () => ({
    game: text(),
    isOpen: flag(true),
    bodies: list(group({ actor: text(), name: text(), things: list(text()) })),
  }),
  template: "table/goods/loot",
  theme: ({ game: id }) => id,
  summary: () => t("POOL.Loot.Title"),
  view: async (card) => (await load()).lootView(card),
  loadActions: async () => (await load()).LOOT_ACTIONS,
  releases: ({ data }, from, item) =>
    data.isOpen && data.bodies.some(({ actor, things }) => actor === from.uuid && things.includes(item?.name ?? "")),
  edits: {
    open: defineEdit<LootData, boolean>({
      parse: boolean,
      allowed: () => false,
      mutate({ data }, isOpen) {
        data.isOpen = isOpen;
      },
    }),
  },
};
