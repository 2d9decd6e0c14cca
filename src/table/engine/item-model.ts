import { type Fields, html } from "../../foundry/fields.ts";
import { DataModel, type ModelClass, type WithData, withFields } from "../../foundry/models.ts";

export class ItemModel extends DataModel<Item> {
  declare description: string;

  static override defineSchema(): object {
    return { description: html() };
  }

  /** Short translated facts, for the item's chat card. */
  facts(): string[] {
    return [];
  }
}

export const itemModel = <D>(fields: () => Fields<D>): ModelClass<WithData<D> & ItemModel> =>
  withFields<ItemModel, D>(ItemModel, fields);
