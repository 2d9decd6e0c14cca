// PDB-6's side of using an item.
import { isFighting } from "../../table/base/index.ts";
import { type Amounts, usageOf } from "../../table/engine/index.ts";
import type { UseRules } from "../../table/rolls/index.ts";
import type { ItemEffect } from "../changes/use.ts";
import { newDraft } from "../checks/draft.ts";
import { featOf } from "../data/feat.ts";
import { gearOf } from "../data/gear.ts";
import { HARMED_METERS } from "../rules/attack.ts";
import { rollDraft } from "./roll.ts";

const byPool = (amounts: Amounts): ItemEffect["amounts"] =>
  HARMED_METERS.flatMap((pool) => (amounts[pool] ? { pool, amount: amounts[pool] } : []));

function ownRoll(item: Item): ReturnType<UseRules["ownRoll"]> {
  const feat = featOf(item);
  if (feat?.kind === "power") return feat.use === "utility" ? "check" : "action";
  return (feat ?? gearOf(item))?.isAttack ? "action" : "";
}

export const uses: UseRules = {
  ownRoll,
  ownCosts(item) {
    if (featOf(item)?.kind === "power") return ["actions", "sanity"];
    return ownRoll(item) ? ["actions"] : [];
  },
  cost(item, { actions = 0, ...pools }) {
    // A roll's card takes its own actions.
    const isCounted = !usageOf(item)?.roll.subject && item.actor !== null && isFighting(item.actor);
    const cost = { amounts: byPool(pools), actions: isCounted ? actions : 0 };
    return cost.amounts.length + cost.actions > 0 ? cost : null;
  },
  effect: (_item, { amounts, gives, ends }) => ({ amounts: byPool(amounts), gives, ends }),
  roll(actor, { subject, dials: { needed = 0, advantage = 0 } }, options) {
    const { item, cost } = options.use ?? {};
    const chosen = { needed, advantage, label: item?.name ?? "", actions: cost?.actions ?? null };
    return rollDraft(actor, { ...newDraft(actor, subject, "check"), ...chosen }, options);
  },
};
