// The card for transfers that came from no other: a gift, a purchase, a find.
import { json, list, text } from "../../foundry/fields.ts";
import { type Phrase, say } from "../base/index.ts";
import type { CardKind } from "./kind.ts";

interface GoodsData {
  game: string;
  /** For its summary. The page shows the transfers themselves. */
  lines: Phrase[];
}

export const goodsCard: CardKind<GoodsData> = {
  type: "goods",
  fields: () => ({ game: text(), lines: list(json<Phrase>()) }),
  template: "table/goods/card",
  summary: ({ data }) => data.lines.map(say).join("; "),
  theme: ({ game: id }) => id,
  view: () => ({}),
};
