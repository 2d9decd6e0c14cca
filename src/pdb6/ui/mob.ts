import type { MobRules } from "../../table/rolls/index.ts";
import { volleyCard } from "../cards/volley/card.ts";
import { buildCheck, checkData } from "../checks/build.ts";
import { diceFor, poolOf } from "../checks/check.ts";
import { newDraft } from "../checks/draft.ts";
import { oddsOf } from "../checks/odds.ts";
import { itemsOf, planOf } from "../checks/plan.ts";
import { assertFewTargets, caughtWith } from "../checks/targeting.ts";

export const mob: MobRules = {
  card: volleyCard,
  prepare(actor, what, target, isCaught) {
    const targeted = { others: [target.uuid ?? ""], patients: [] };
    const usual = planOf(actor, { ...newDraft(actor, what, "attack"), targeted });
    const plan = {
      ...usual,
      targets: caughtWith(targeted.others, usual.blast).filter((uuid) => uuid === target.uuid || isCaught(uuid)),
    };
    assertFewTargets(plan.targets);
    const side = buildCheck(actor, plan);
    const { chance } = oddsOf({ ...plan, targets: targeted.others }, poolOf(side), null);
    const data = checkData(actor, plan, side, "attack");
    return [{ ...diceFor(side), actor, data, means: itemsOf(plan), victims: plan.targets, chance }];
  },
};
