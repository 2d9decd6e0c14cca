import { t } from "../base/index.ts";
import type { ItemModel } from "../engine/index.ts";

/** An item in a list on its owner's sheet. */
export interface ItemRow {
  id: string | null;
  name: string;
  img: string | null;
  facts: string;
  /** These two are for `table/use-buttons`. A weapon is used by attacking with it. */
  canUse: boolean;
  canRefill: boolean;
}

export function itemRow(model: ItemModel): ItemRow {
  const { parent: item, usage, charges, chargesLeft: left } = model;
  return {
    id: item.id,
    name: item.name,
    img: item.img ?? null,
    facts: [...(charges.max > 0 ? [t("POOL.Use.Left", { left })] : []), ...model.facts()].join(" · "),
    canUse: usage !== null && !model.isAttack,
    canRefill: charges.used > 0,
  };
}
