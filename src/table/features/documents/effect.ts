import { listen } from "../../../foundry/hooks.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { seesDetailsOf } from "../../base/index.ts";
import { itemModelOf, modelOf } from "../../engine/index.ts";

export class PoolEffect extends ActiveEffect {
  /** A stowed item's effect rests. The icon of a wound is there only for those who may know how hurt its bearer is. */
  override get isSuppressed(): boolean {
    if (this.parent instanceof Item && itemModelOf(this.parent)?.isInUse === false) return true;
    const actor = this.parent instanceof Actor && game.user && !game.user.isGM ? this.parent : null;
    const [status = "", ...others] = this.statuses;
    const isWound = others.length === 0 && !!modelOf(actor)?.woundStatuses().includes(status);
    return (isWound && !seesDetailsOf(actor)) || super.isSuppressed;
  }
}

/** Foundry draws icons again when an effect changes, and here only who may see them does. */
export function watchWoundIcons(): void {
  listen(`${SYSTEM_ID}.rulesChanged`, () => {
    if (game.user.isGM) return;
    for (const token of canvas?.ready ? (canvas.tokens?.placeables ?? []) : []) void token.drawEffects();
    void ui.combat?.render();
  });
}
