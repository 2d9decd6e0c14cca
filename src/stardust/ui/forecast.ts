// Stardust's side of rehearsing a fight: a character as a plain fighter.
import { contendersUnder } from "../../math/forecast/contender.ts";
import { afterSpending } from "../../math/forecast/supplies.ts";
import { sum } from "../../math/numbers.ts";
import { recordOf, situationsIn, surroundingsFor, t } from "../../table/base/index.ts";
import { loadRuleEntries } from "../../table/engine/index.ts";
import type { ForecastRules, Staging } from "../../table/rolls/index.ts";
import { findHarms } from "../changes/harm-effects.ts";
import { draftAttack } from "../checks/attack-draft.ts";
import { attackTraining, broughtBy } from "../checks/attack.ts";
import { trainingOf } from "../checks/build.ts";
import { skillItem } from "../checks/skills.ts";
import { visibilityFor } from "../checks/visibility.ts";
import { creatureFor, type CreatureModel } from "../data/creature.ts";
import { WeaponModel, type WeaponOutcome } from "../data/weapon.ts";
import type { Listed } from "../rules/consequences.ts";
import type { Fighter, FightOutcome, FightWeapon } from "../rules/fight/fighter.ts";
import { fightRules } from "../rules/fight/rules.ts";
import { TIERS } from "../rules/harms.ts";
import { HIT_QUALITIES } from "../rules/hit.ts";
import { METERS } from "../rules/meters.ts";
import { rangeBracket } from "../rules/range.ts";
import { STATS } from "../rules/stats.ts";
import { houseRules } from "../settings.ts";

const plain = (modifiers: readonly Listed[]): Listed[] =>
  modifiers.map(({ affects, value, scope, subject }) => ({ id: "", affects, value, scope, subject }));

function outcomeOf(outcome: WeaponOutcome, weapon: string): FightOutcome {
  const { tier, kind, lethal, stress, strain, strainStat, condition } = outcome;
  const { harm, status = null } = broughtBy(outcome, weapon);
  return {
    tier,
    kind,
    lethal,
    stress,
    strain,
    strainStat,
    condition,
    status,
    effects: harm ? plain(harm.modifiers) : null,
  };
}

async function armedWith(
  creature: CreatureModel,
  weapon: WeaponModel,
  { metres, upkeepOf }: Staging,
): Promise<Pick<Fighter, "supplies"> & { weapon: FightWeapon }> {
  const draft = draftAttack(creature, weapon, []);
  const { context, sources } = trainingOf(creature, draft, attackTraining(creature, weapon, draft.skill));
  const { supplies, spends, costs } = await upkeepOf([weapon.parent, skillItem(creature, draft.skill)]);
  const made: FightWeapon = {
    id: weapon.parent.id ?? "",
    pool: draft.stat ? creature.basePool(draft.stat) : draft.pool,
    rerolls: sum(sources.map(({ value }) => value)),
    accuracy: draft.target,
    properties: draft.weapon,
    bracket: weapon.ranged && metres !== null ? rangeBracket(metres) : null,
    context,
    modifiers: plain(weapon.modifiers),
    outcomes: recordOf(HIT_QUALITIES, (quality) => outcomeOf(weapon.outcomes[quality], weapon.parent.name)),
    spends,
    costs: costs.map((cost) => recordOf(METERS, (meter) => cost[meter] ?? 0)),
  };
  return { supplies, weapon: made };
}

async function fighterOf(actor: Actor, staging: Staging): Promise<Fighter> {
  const creature = creatureFor(actor);
  const inUse = creature.owned(WeaponModel).filter(({ isInUse }) => isInUse);
  const arms = await Promise.all(inUse.map((weapon) => armedWith(creature, weapon, staging)));
  return {
    name: actor.name,
    stats: recordOf(STATS, (stat) => creature.basePool(stat)),
    stress: creature.stress.value,
    strain: creature.strain.value,
    stressCap: creature.stress.cap,
    strainCap: creature.strain.cap,
    modifiers: plain(creature.modifiers({ ...creature.toObject(), harms: [], statuses: [] })),
    harms: creature.harms.map(({ tier, kind, modifiers }) => ({ tier, kind, modifiers: plain(modifiers) })),
    statuses: creature.statuses.map(({ name, modifiers, endsAt, rounds }) => ({
      name,
      modifiers: plain(modifiers),
      endsAt,
      rounds,
    })),
    conditions: [...creature.conditions],
    silhouette: creature.combatant().silhouette,
    outAt: creature.outAt,
    weapons: arms.map(({ weapon }) => weapon),
    supplies: Object.fromEntries(arms.flatMap(({ supplies }) => Object.entries(supplies))),
    visibility: visibilityFor(actor),
    situations: situationsIn(surroundingsFor(actor)),
  };
}

export async function forecastRules(): Promise<ForecastRules> {
  await loadRuleEntries();
  // Thresholds bring physical and mental harms, so only the third kind has to be asked for.
  const found = findHarms(METERS, "abstract");
  const contenderOf = contendersUnder(fightRules({ house: houseRules.read(), found, now: game.time.worldTime }));
  return {
    async enlist(actor, staging) {
      const fighter = await fighterOf(actor, staging);
      const hasAttack = fighter.weapons.some(({ spends }) => afterSpending(fighter.supplies, spends));
      return { contender: contenderOf(fighter), hasAttack };
    },
    woundLabel: (kind) => t(TIERS.some((tier) => tier === kind) ? `STARDUST.Tier.${kind}` : `STARDUST.Meter.${kind}`),
    notes: [t("STARDUST.Forecast.Tactics"), t("STARDUST.Forecast.LeftOut")],
  };
}
