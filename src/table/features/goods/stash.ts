import { openSheet } from "../../../foundry/apps.ts";
import { requireStash } from "../../cards/index.ts";
import { belongingsOf } from "../../engine/index.ts";
import { type BelongingRow, belongingRow, type SheetView } from "../../ui/index.ts";

export const openStash = async (): Promise<unknown> => openSheet(await requireStash());

export const stashSheet: SheetView<Actor, { rows: BelongingRow[] }> = {
  template: "table/goods/stash",
  context: ({ document }) => ({ rows: belongingsOf(document).map(belongingRow) }),
};
