import { systemOf } from "../../foundry/documents.ts";
import { type Fields, flag, group, html, whole } from "../../foundry/fields.ts";
import { DataModel, type ModelClass, type WithData, withFields } from "../../foundry/models.ts";
import { MAX_AMOUNT, Refusal } from "../base/index.ts";
import { type Usage, usageField } from "./usage.ts";

/** Users call them uses. `max` is for one of the item, or 0 for no limit; `used` counts for its whole stack. */
export interface Charges {
  max: number;
  used: number;
}

/** An entry of the library. */
export interface Named {
  uuid: string;
  name: string;
}

export class ItemModel extends DataModel<Item> {
  declare description: string;
  declare charges: Charges;
  declare usage: Usage | null;

  static override defineSchema(): object {
    return {
      description: html(),
      charges: group<Charges>({ max: whole(0, { min: 0, max: MAX_AMOUNT }), used: whole(0, { min: 0 }) }),
      usage: usageField(),
    };
  }

  /** A belonging, which can change hands. */
  get isCarried(): boolean {
    return false;
  }

  /** Whether it counts for its owner. */
  get isInUse(): boolean {
    return true;
  }

  /** Whether its owner attacks with it. */
  get isAttack(): boolean {
    return false;
  }

  /** How many this row stands for. */
  get count(): number {
    return 1;
  }

  get chargesLeft(): number {
    return Math.max(0, this.count * this.charges.max - this.charges.used);
  }

  /** The name that it had before Babele translated it, which is the one that other items and macros know. */
  get originalName(): string {
    const name: unknown = foundry.utils.getProperty(this.parent, "flags.babele.originalName");
    return typeof name === "string" ? name : this.parent.name;
  }

  /** What else it answers to, when nothing has the name that was asked for. */
  otherNames(): string[] {
    return [this.originalName];
  }

  /** What comes and goes with it, if it is a species. */
  get granted(): Named[] | null {
    return null;
  }

  /** What lets two entries of one name stand side by side in the library. */
  get variant(): string {
    return "";
  }

  /** Short translated facts, for the item's chat card. */
  facts(): string[] {
    return [];
  }
}

export const itemModel = <D>(fields: () => Fields<D>): ModelClass<WithData<D> & ItemModel> =>
  withFields<ItemModel, D>(ItemModel, fields);

export interface CarriedData {
  quantity: number;
  /** Of one, in credits. */
  price: number;
  /** Worn or at hand, and not stowed. */
  equipped: boolean;
}

export class CarriedModel extends itemModel<CarriedData>(() => ({
  quantity: whole(1, { min: 0 }),
  price: whole(0, { min: 0 }),
  equipped: flag(true),
})) {
  override get isCarried(): boolean {
    return true;
  }

  override get isInUse(): boolean {
    return !this.isCarried || (this.equipped && this.quantity > 0);
  }

  override get count(): number {
    return this.isCarried ? this.quantity : 1;
  }

  /** Whether more of the same join its row. */
  get stacks(): boolean {
    return true;
  }
}

export const carriedModel = <D>(fields: () => Fields<D>): ModelClass<WithData<D> & CarriedModel> =>
  withFields<CarriedModel, D>(CarriedModel, fields);

export const itemModelOf = (item: Item | null | undefined): ItemModel | null => systemOf(item, ItemModel);

export const usageOf = (item: Item | null | undefined): Usage | null => itemModelOf(item)?.usage ?? null;

export function carriedOf(item: Item | null | undefined): CarriedModel | null {
  const model = systemOf(item, CarriedModel);
  return model?.isCarried ? model : null;
}

export function requireInUse({ isInUse, count, parent }: ItemModel): void {
  if (!isInUse)
    throw new Refusal(count > 0 ? "POOL.Goods.Refusal.Stowed" : "POOL.Goods.Refusal.UsedUp", { what: parent.name });
}

/** In the sheet's order. */
export const belongingsOf = (actor: Actor): CarriedModel[] =>
  actor.items.contents
    .toSorted((a, b) => a.sort - b.sort || a.name.localeCompare(b.name))
    .flatMap((item) => carriedOf(item) ?? []);
