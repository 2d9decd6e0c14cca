import type { ItemModel } from "../engine/index.ts";

/** An item in a list on its owner's sheet. */
export interface ItemRow {
  id: string | null;
  name: string;
  img: string | null;
  facts: string;
}

export const itemRow = (model: ItemModel): ItemRow => ({
  id: model.parent.id,
  name: model.parent.name,
  img: model.parent.img ?? null,
  facts: model.facts().join(" · "),
});
