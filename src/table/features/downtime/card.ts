// Offers the GM what could heal after a rest.
import { json, list, text, whole } from "../../../foundry/fields.ts";
import { type Phrase, t } from "../../base/index.ts";
import type { CardKind } from "../../cards/index.ts";
import { type Healing, HEALING_CARD, type HurtLine } from "./data.ts";
import type { HealingView } from "./face.ts";

const loadFace = (): Promise<typeof import("./face.ts")> => import("./face.ts");

export const healingCard: CardKind<Healing, HealingView> = {
  type: HEALING_CARD,
  fields: () => ({
    game: text(),
    receipt: text(),
    span: json<Phrase>(),
    seconds: whole(),
    lines: list(json<HurtLine>()),
    unlisted: whole(),
  }),
  template: "table/downtime/card",
  theme: ({ game: id }) => id,
  summary: () => t("POOL.Downtime.Title"),
  view: async (card) => (await loadFace()).healingView(card),
  effects: ({ data }) => data.lines.flatMap(({ remedies }) => remedies),
  offersChoices: true,
  loadActions: async () => (await loadFace()).healingActions,
};
