// PDB-6's side of rehearsing a fight: a character or an enemy as a plain fighter.
import { contendersUnder } from "../../math/forecast/contender.ts";
import type { Supplies } from "../../math/forecast/supplies.ts";
import { sum } from "../../math/numbers.ts";
import { recordOf, t } from "../../table/base/index.ts";
import type { ForecastRules, Staging } from "../../table/rolls/index.ts";
import { regenerationsOf } from "../changes/recovery.ts";
import { isUnfamiliar, needsTraining } from "../checks/build.ts";
import { conditionOffers } from "../checks/condition-offers.ts";
import { newDraft } from "../checks/draft.ts";
import { offersFor } from "../checks/offers.ts";
import { itemsOf, type Plan, planOf, usesLeft, weaponsOf } from "../checks/plan.ts";
import { optimalRange } from "../checks/range.ts";
import { creatureFor, type CreatureModel } from "../data/creature.ts";
import { defenseParts } from "../data/defenses.ts";
import { FeatModel } from "../data/feat.ts";
import { itemSkillId } from "../data/skills.ts";
import { HARMED_METERS } from "../rules/attack.ts";
import { defense, defenseOf } from "../rules/defense.ts";
import type { FightAttack, Fighter, FightPower } from "../rules/fight/fighter.ts";
import { fightRules } from "../rules/fight/rules.ts";
import { HARM_TYPES } from "../rules/house.ts";
import { USE_PERIODS } from "../rules/powers.ts";
import { isOutside } from "../rules/range.ts";
import { BASE_ACTIONS, METERS } from "../rules/vitals.ts";
import { houseRules, ownConditions, ownHarmTypes } from "../settings.ts";

/** As a quick roll would have it, whomever the user has targeted. */
const planFor = ({ parent }: CreatureModel, what: string): Plan =>
  planOf(parent, { ...newDraft(parent, what), targeted: { others: [], patients: [] } });

/** Without what conditions and fatigue take off, which changes as a fight goes on. */
function diceOf(creature: CreatureModel, plan: Plan): number {
  const passing = conditionOffers(creature).map(({ id }) => id);
  const offers = offersFor(creature, plan).filter(({ id, on }) => on && !passing.includes(id));
  return (creature.skill(plan.skill)?.dice ?? 0) + sum(offers.map(({ dice = 0 }) => dice));
}

/** Not one that the roll would warn of, or that needs training. */
function isAllowed(creature: CreatureModel, { skill, weapon, power }: Plan): boolean {
  const isOff = [weapon, power].some((item) => item instanceof FeatModel && !creature.isWorking(item));
  return !isOff && !needsTraining(creature.skill(skill)) && !(weapon && isUnfamiliar(creature, weapon));
}

function attackIds(creature: CreatureModel): string[] {
  const weapons = weaponsOf(creature.parent).filter(({ attack }) => creature.skill(attack.skill));
  const items = [...weapons, ...creature.powers.filter(({ isAttack }) => isAttack)];
  return ["attack", ...items.map(({ parent }) => itemSkillId(parent.id ?? ""))];
}

function powerOf(creature: CreatureModel, feat: FeatModel): { power: FightPower; uses: Supplies } {
  const uses: Record<string, number> = {};
  const periods = recordOf(USE_PERIODS, (period) => {
    const [supply, left] = [`${feat.id} ${period}`, usesLeft(creature, feat, period)];
    if (left === null) return null;
    uses[supply] = left;
    return supply;
  });
  const { refund, staminaWhenSpent, sanityCost } = feat;
  return { power: { ...periods, refund, staminaWhenSpent, sanityCost }, uses };
}

async function attackOf(
  creature: CreatureModel,
  id: string,
  { metres, upkeepOf }: Staging,
): Promise<{ attack: FightAttack; supplies: Supplies }[]> {
  const plan = planFor(creature, id);
  if (!isAllowed(creature, plan)) return [];
  const optimal = optimalRange(plan);
  const range = optimal !== null && metres !== null && isOutside(optimal, metres);
  const dice = diceOf(creature, { ...plan, ticked: { range } });
  const { supplies, spends, costs } = await upkeepOf(itemsOf(plan));
  const { power = null, uses = {} } = plan.power ? powerOf(creature, plan.power) : {};
  const amounts = costs.flatMap((cost) =>
    HARMED_METERS.flatMap((pool) => (cost[pool] ? { pool, amount: cost[pool] } : [])),
  );
  const { harm, pool, condition } = plan;
  return [
    { attack: { id, dice, harm, pool, condition, power, spends, costs: amounts }, supplies: { ...supplies, ...uses } },
  ];
}

function defensesOf(creature: CreatureModel): Pick<Fighter, "defense" | "defenseAgainst" | "guard"> {
  const against = (harm: string): number =>
    defenseOf(defenseParts(creature, harm).filter(({ source }) => source !== "action"));
  const own = creature.standingGuards.filter(({ ally }) => ally === "");
  return {
    defense: against(houseRules.read().commonHarm),
    defenseAgainst: recordOf([...HARM_TYPES, ...ownHarmTypes.get().map(({ id }) => id)], against),
    guard: defense({ actions: own.map(({ value }) => value) }),
  };
}

async function fighterOf(actor: Actor, staging: Staging): Promise<Fighter> {
  const creature = creatureFor(actor);
  const arms = (await Promise.all(attackIds(creature).map((id) => attackOf(creature, id, staging)))).flat();
  const pools = creature.feats.filter((feat) => feat.isDevice && feat.actionPool > 0 && creature.isWorking(feat));
  const inPools = pools.map(
    (feat) => [feat.id, Math.max(0, feat.actionPool - creature.used(feat, "actionPool"))] as const,
  );
  const { baseActions = BASE_ACTIONS, veteran = false } = creature.body();
  return {
    name: actor.name,
    ...recordOf(METERS, (meter) => creature.gauge(meter)),
    baseActions,
    veteran,
    conditions: [...creature.conditions],
    spared: creature.spared,
    turn: { ...creature.turn },
    ...defensesOf(creature),
    attacks: arms.map(({ attack }) => attack),
    supplies: Object.fromEntries([...arms.flatMap(({ supplies }) => Object.entries(supplies)), ...inPools]),
    actionPools: pools.map(({ id }) => id),
    regeneration: regenerationsOf(creature, "turn").map(({ pool, amount }) => ({ pool, amount })),
    saveDice: diceOf(creature, planFor(creature, "deathSave")),
  };
}

export function forecastRules(): ForecastRules {
  const contenderOf = contendersUnder(fightRules({ house: houseRules.read(), own: ownConditions.get() }));
  return {
    async enlist(actor, staging) {
      const fighter = await fighterOf(actor, staging);
      return { contender: contenderOf(fighter), hasAttack: fighter.attacks.length > 0 };
    },
    woundLabel: (kind) => t(`PDB6.Pool.${kind}`),
    notes: [t("PDB6.Forecast.Tactics"), t("PDB6.Forecast.LeftOut")],
  };
}
