// An item that an actor gained, or improved. The ledger holds no items, so the note that tells of it takes it back.
import { actorFrom, deleteEmbedded, savePath } from "../../foundry/documents.ts";
import { type Field, groupOrNull, text, whole } from "../../foundry/fields.ts";
import { Refusal } from "../base/index.ts";

export interface ItemGain {
  /** The item's id. */
  item: string;
  /** The number in its `system` that went up, or null if the item is new. */
  raised: { field: string; from: number; to: number } | null;
  /** A user's name. */
  undoneBy: string;
}

export const itemGainField = (): Field<ItemGain | null> =>
  groupOrNull<ItemGain>({
    item: text(),
    raised: groupOrNull({ field: text(), from: whole(), to: whole() }),
    undoneBy: text(),
  });

/** Harmless to run twice, in case the card could not be written after it. */
export async function takeBackGain(owner: string, { item: id, raised }: ItemGain): Promise<void> {
  const actor = actorFrom(owner);
  const item = actor?.items.get(id);
  if (!actor || !item) return;
  if (!raised) return deleteEmbedded(actor, "Item", [id]);
  const path = `system.${raised.field}`;
  const value = Number(foundry.utils.getProperty(item.toObject(), path));
  if (value > raised.to) throw new Refusal("POOL.Refusal.RaisedAgain", { name: item.name });
  if (value > raised.from) await savePath(item, path, raised.from);
}
