import { sum } from "../../../math/numbers.ts";
import { actorTypeOf, t } from "../../../table/base/index.ts";
import { applyChange } from "../../../table/cards/index.ts";
import { awardedTo, awardsOf } from "../../../table/engine/index.ts";
import { logOf } from "../../../table/features/index.ts";
import type { GrowthRules, Holding, Offer } from "../../../table/rolls/index.ts";
import { saveField } from "../../../table/ui/index.ts";
import { award, raise, takeOver } from "../../changes/points.ts";
import { creatureFor } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";
import { PRICED, type Priced } from "../../rules/budget.ts";
import { LIMITS } from "../../rules/limits.ts";
import { pointsLeft, statSteps } from "../../rules/points.ts";
import { HIGHEST_USUAL_STAT, STATS } from "../../rules/stats.ts";
import { budget, worldGroups } from "../../settings.ts";
import { learnSkill } from "../sheets/add-skill.ts";

/** A stat, a group or a skill, as stored. */
interface Ability {
  kind: Priced;
  id: string;
  name: string;
  value: number | "X";
}

function abilitiesOf(actor: Actor): Ability[] {
  const creature = creatureFor(actor);
  const { stats, groups } = creature.toObject();
  return [
    ...STATS.map((id): Ability => {
      const { value, unusable } = stats[id];
      return { kind: "stat", id, name: t(`STARDUST.Stat.${id}`), value: unusable ? "X" : value };
    }),
    ...worldGroups().map(({ id, name }): Ability => {
      const value = groups.find((group) => group.id === id)?.points ?? 0;
      return { kind: "group", id, name: t("STARDUST.Growth.Group", { name }), value };
    }),
    ...creature.owned(SkillModel).map((skill): Ability => {
      const { id, name } = skill.parent;
      return { kind: "skill", id: id ?? "", name, value: skill.toObject().points };
    }),
  ];
}

const holdings = (actor: Actor): Holding[] =>
  abilitiesOf(actor).map(({ kind, id, name, value }) => ({
    id: `${kind}:${id}`,
    name,
    rank: value,
    points: kind === "stat" ? statSteps(value) : Number(value),
  }));

const rate = (id: string): number => budget.get()[PRICED.find((kind) => id.startsWith(`${kind}:`)) ?? "skill"];

function raising(actor: Actor, { kind, id, name, value: from }: Ability): Offer[] {
  if (from === "X" || from >= (kind === "stat" ? LIMITS.dice : LIMITS.rerolls)) return [];
  const [to, cost] = [from + 1, budget.get()[kind]];
  const isTooHigh = kind === "stat" && to > HIGHEST_USUAL_STAT;
  const offer: Offer = {
    id: `${kind}:${id}`,
    label: t("STARDUST.Growth.Raise", { name, from, to }),
    cost,
    warnings: () => (isTooHigh ? [t("STARDUST.Sheet.StatTooHigh", { max: HIGHEST_USUAL_STAT })] : []),
    async buy(title) {
      const item = kind === "skill" ? actor.items.get(id) : undefined;
      if (item) await saveField(item, "system.points", () => to);
      else await applyChange(actor, raise.order({ id, name, cost }), title);
      return item ? { item, raised: { field: "points", from, to } } : null;
    },
  };
  return [offer];
}

function spentSinceFirstAward(actor: Actor): number {
  const { entries } = logOf(actor, growth);
  const first = entries.findIndex(({ awarded }) => awarded !== 0);
  return first < 0 ? 0 : sum(entries.slice(first).map(({ points }) => points));
}

export const growth: GrowthRules = {
  pointsLeft(actor) {
    if (!actorTypeOf(actor)?.linked) return null;
    return pointsLeft(budget.get(), {
      awarded: awardsOf(actor).length > 0 ? awardedTo(actor) : null,
      onSheet: sum(holdings(actor).map(({ id, points }) => points * rate(id))),
      sinceFirstAward: spentSinceFirstAward(actor),
    });
  },
  holdings,
  rate,
  offers: (actor, name) => [
    {
      id: "newSkill",
      label: t("STARDUST.Growth.NewSkill"),
      cost: budget.get().skill,
      nameExample: t("STARDUST.Growth.SkillExample"),
      buy: async () => ({ item: await learnSkill(actor, name), raised: null }),
    },
    ...abilitiesOf(actor)
      .toSorted((one, other) => PRICED.indexOf(other.kind) - PRICED.indexOf(one.kind))
      .flatMap((ability) => raising(actor, ability)),
  ],
  award: {
    order: award.order,
    words: { hint: "STARDUST.Growth.Hint", card: "POOL.Growth.Award.Given", cardWithReason: "STARDUST.Growth.For" },
  },
  takeOver: takeOver.order,
  start: { label: "STARDUST.Budget.Label", open: async () => (await import("./budget-window.ts")).editBudget() },
};
