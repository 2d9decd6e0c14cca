import { seesDetailsOf } from "../../base/index.ts";
import { modelOf } from "../../engine/index.ts";

export class PoolEffect extends ActiveEffect {
  /** The icon of a wound is there only for those who may know how hurt its bearer is. */
  override get isSuppressed(): boolean {
    const actor = this.parent instanceof Actor && game.user && !game.user.isGM ? this.parent : null;
    const [status = "", ...others] = this.statuses;
    const isWound = others.length === 0 && !!modelOf(actor)?.woundStatuses().includes(status);
    return (isWound && !seesDetailsOf(actor)) || super.isSuppressed;
  }
}
