// What a check's card says now, and what it does to whom.
import { phrase } from "../../../table/base/index.ts";
import type { Card, Effect } from "../../../table/cards/index.ts";
import { takeGuard } from "../../changes/actions.ts";
import { harm, setCondition, spare } from "../../changes/harm.ts";
import { treat } from "../../changes/recovery.ts";
import type { CheckData } from "../../checks/check.ts";
import { defenseOfTarget } from "../../checks/targets.ts";
import { damage, successesToHit } from "../../rules/attack.ts";
import { guardFromCheck } from "../../rules/defense.ts";
import { healing } from "../../rules/recovery.ts";
import { costEffects } from "../side.ts";

export type CheckCard = Omit<Card<CheckData>, "message">;

export const successesOf = ({ rolls }: CheckCard): number => rolls[0]?.total ?? 0;

export const hasPassed = (card: CheckCard): boolean =>
  card.data.needed !== null && successesOf(card) >= card.data.needed;

/** Ruling: with no difficulty, one success is enough for an item's effect. */
export const passesUse = (card: CheckCard): boolean =>
  ["check", "heal"].includes(card.data.purpose) && successesOf(card) >= (card.data.needed ?? 1);

/** Successes beyond those needed. Against several targets, the hardest counts. */
export function marginOf(card: CheckCard): number | null {
  const { purpose, targets, needed } = card.data;
  const isAimed = purpose === "attack" && targets.length > 0;
  const least = isAimed ? successesToHit(Math.max(...targets.map(defenseOfTarget))) : needed;
  return least === null ? null : successesOf(card) - least;
}

function outcomeEffects(card: CheckCard): Effect[] {
  const { purpose, targets, pool, condition, atRest, name } = card.data;
  const successes = successesOf(card);
  const own = { slot: "own", actor: card.actor, name, timing: "now" } as const;
  if (purpose === "deathSave") {
    return [
      { ...own, order: hasPassed(card) ? spare.order({}) : setCondition.order({ condition: "dead", active: true }) },
    ];
  }
  if (purpose === "guard") {
    const guard = { kind: "skill", skill: card.data.skillId, value: guardFromCheck(successes), actions: 0 } as const;
    const { turn, rolledAt } = card.data;
    const order = takeGuard.order({
      ...guard,
      ally: targets[0]?.actor ?? "",
      turn,
      ...(rolledAt !== null && { rolledAt }),
    });
    return card.actor && guard.value > 0 ? [{ ...own, label: phrase("PDB6.Purpose.guard"), order }] : [];
  }
  return targets.flatMap((target): Effect[] => {
    const { actor, name } = target;
    const isNamedAbove = targets.length === 1;
    const effect = { slot: `target${target.slot}`, actor, name, timing: "hit", isNamedAbove } as const;
    if (purpose === "attack") {
      const amount = damage(successes, defenseOfTarget(target));
      const place = targets.length > 1 && { line: target.slot };
      return amount > 0 ? [{ ...effect, ...place, order: harm.order({ pool, amount, condition }) }] : [];
    }
    const treatment = { amount: healing(successes), stabilise: hasPassed(card), atRest };
    if (purpose !== "heal" || pool === "actions" || (treatment.amount === 0 && !treatment.stabilise)) return [];
    return [{ ...effect, order: treat.order({ pool, ...treatment }) }];
  });
}

export const checkEffects = (card: CheckCard): Effect[] => [
  ...outcomeEffects(card),
  ...costEffects(card.data, card.actor, marginOf(card)),
];
