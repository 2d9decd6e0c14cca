import { updateSource } from "../../../foundry/documents.ts";
import { iconPath } from "../../../foundry/system.ts";
import { games, runForUser } from "../../base/index.ts";
import { applyChange } from "../../cards/index.ts";
import { changesOf, SECRET } from "../../engine/index.ts";
import { offeredTypes } from "./offered-types.ts";
import { acceptsItems } from "./other-game.ts";

export class PoolItem extends Item {
  static override getDefaultArtwork(source: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const icon = games.map(({ items }) => items[source.type]?.icon).find(Boolean);
    return icon ? { img: iconPath(icon) } : super.getDefaultArtwork(source);
  }

  static override createDialog(
    ...[data, options, dialog]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    return super.createDialog(data, options, offeredTypes("items", dialog));
  }

  /** A preset given to an actor, by a drop or a macro, becomes a change and no item. */
  protected override async _preCreate(...parameters: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    const { actor } = this;
    if (actor && !acceptsItems(actor, [this])) return false;
    // A new entry is for players too, until the GM says otherwise.
    if (!actor && !this.pack && !foundry.utils.hasProperty(this, SECRET)) updateSource(this, { [SECRET]: false });
    const preset = actor && changesOf(this)?.forPreset?.(this);
    if (!preset) return super._preCreate(...parameters);
    await runForUser(() => applyChange(actor, preset.order, preset.title));
    return false;
  }
}
