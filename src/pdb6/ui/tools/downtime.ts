// Days of rest, and the Life, Sanity and conditions that could heal in them.
import { phrase, t } from "../../../table/base/index.ts";
import type { Order } from "../../../table/engine/index.ts";
import type { Convalescence, DowntimeRules, Hurt, Remedy } from "../../../table/rolls/index.ts";
import { setCondition } from "../../changes/harm.ts";
import { rest, treat } from "../../changes/recovery.ts";
import { conditionPhrase } from "../../data/conditions.ts";
import { creatureFor, type CreatureModel } from "../../data/creature.ts";
import { HEALING_DAYS, isPassing, regainedIn } from "../../rules/healing.ts";
import { type Condition, trackedMeters } from "../../rules/vitals.ts";
import { houseRules } from "../../settings.ts";

export function restOrder(
  regained: { life: number; sanity: number },
  { seconds, days }: { seconds: number; days: number },
): Order {
  return rest.order({ ...regained, until: game.time.worldTime + seconds, ...(days > 0 && { days }) });
}

function lossOf(creature: CreatureModel, pool: "life" | "sanity", convalescence: Convalescence): Hurt[] {
  const lost = creature[pool].max - creature[pool].value;
  if (lost <= 0 || !trackedMeters(houseRules.read()).includes(pool)) return [];
  const key = `${pool} ${lost}`;
  const earned = regainedIn(convalescence.daysFor(key), convalescence.times[pool] ?? 0, lost);
  const amounts = new Set([Math.max(1, earned), lost]);
  const remedies = [...amounts].map((amount): Remedy => ({
    label: amount === lost ? phrase("PDB6.Healing.RegainAll") : phrase("PDB6.Healing.Regain", { count: amount }),
    order: treat.order({ pool, amount, stabilise: false, atRest: false }),
    isSuggested: amount === earned,
  }));
  return [{ key, name: phrase(`PDB6.Pool.${pool}`), tag: phrase("PDB6.Rest.Lost", { count: lost }), remedies }];
}

function conditionHurt(condition: Condition, convalescence: Convalescence): Hurt {
  const hasPassed = regainedIn(convalescence.daysFor(condition), convalescence.times.condition ?? 0, 1) > 0;
  const clear = {
    label: phrase("PDB6.Healing.Clear"),
    order: setCondition.order({ condition, active: false }),
    isSuggested: isPassing(condition) && hasPassed,
  };
  return { key: condition, name: conditionPhrase(condition), remedies: [clear] };
}

/** Conditions that follow from a pool go with its healing, so only those set by hand are listed. */
function hurts(actor: Actor, convalescence: Convalescence): Hurt[] {
  const creature = creatureFor(actor);
  if (creature.vitals().conditions.includes("dead")) return [];
  const { conditions } = creature.toObject();
  const asHurt = (condition: Condition): Hurt => conditionHurt(condition, convalescence);
  return [
    ...conditions.filter(isPassing).map(asHurt),
    ...lossOf(creature, "life", convalescence),
    ...lossOf(creature, "sanity", convalescence),
    ...conditions.filter((condition) => !isPassing(condition)).map(asHurt),
  ];
}

export const downtime: DowntimeRules = {
  usualDays: (_actor, span) => restOrder({ life: 0, sanity: 0 }, span),
  times: () => Object.entries(HEALING_DAYS).map(([id, days]) => ({ id, label: t(`PDB6.Healing.Time.${id}`), days })),
  timesHint: () => t("PDB6.Healing.TimesHint"),
  hurts,
};
