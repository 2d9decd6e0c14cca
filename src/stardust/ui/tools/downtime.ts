// Days of rest, and the harms that could heal in them.
import { isFighting, phrase, t } from "../../../table/base/index.ts";
import type { Order } from "../../../table/engine/index.ts";
import type { Convalescence, DowntimeRules, Hurt, Remedy } from "../../../table/rolls/index.ts";
import { easeHarm, removeHarm } from "../../changes/harms.ts";
import { type Rest, spendTime } from "../../changes/time.ts";
import type { HarmEntry } from "../../data/creature-data.ts";
import { creatureFor, type CreatureModel } from "../../data/creature.ts";
import { tierBelow, TIERS, tiersAbove } from "../../rules/harms.ts";
import { HEALING_DAYS, suggestHealing, type Suggestion } from "../../rules/healing.ts";
import { followingModifiers } from "./harm.ts";

/** Our ruling: nights are slept properly, and come after any fight that the tracker still shows. */
export const usualRest = ({ activity, danger, parent }: CreatureModel, hasNights: boolean): Rest => ({
  activity,
  danger: danger || (!hasNights && isFighting(parent)),
  woke: hasNights,
  hospital: false,
});

export function restOrder(rest: Rest, { seconds, days }: { seconds: number; days: number }): Order {
  const from = game.time.worldTime;
  return spendTime.order({ ...rest, from, to: from + seconds, ...(days > 0 && { days }) });
}

const keyOf = ({ id, tier }: HarmEntry): string => `${id} ${tier}`;

function remediesFor(harm: HarmEntry, suggestion: Suggestion | undefined): Remedy[] {
  const { id, tier } = harm;
  const heal = {
    label: phrase("POOL.Downtime.Heal"),
    order: removeHarm.order({ id }),
    isSuggested: suggestion === "heal",
  };
  const below = tierBelow(tier);
  if (!below) return [heal];
  const order = easeHarm.order({ id, from: tier, modifiers: followingModifiers(harm, { ...harm, tier: below }) });
  return [{ label: phrase("POOL.Downtime.Ease"), order, isSuggested: suggestion === "ease" }, heal];
}

function hurts(actor: Actor, convalescence: Convalescence): Hurt[] {
  const { harms: held, conditions } = creatureFor(actor).toObject();
  if (conditions.includes("dead")) return [];
  const harms = held.toSorted((one, other) => tiersAbove(one.tier, other.tier));
  const rested = harms.map((harm) => ({ ...harm, days: convalescence.daysFor(keyOf(harm)) }));
  const suggestions = suggestHealing(rested, convalescence);
  return harms.map((harm, at) => ({
    key: keyOf(harm),
    name: harm.name,
    tag: phrase(`STARDUST.Tier.${harm.tier}`),
    removal: harm.removal,
    remedies: remediesFor(harm, suggestions[at]),
  }));
}

export const downtime: DowntimeRules = {
  usualDays: (actor, span) => restOrder(usualRest(creatureFor(actor), true), span),
  times: () => TIERS.map((id) => ({ id, label: t(`STARDUST.Healing.Time.${id}`), days: HEALING_DAYS[id] })),
  timesHint: () => t("STARDUST.Healing.TimesHint"),
  hurts,
};
