// The modifiers that an actor brings to a check, each of which can be ticked on or off.
import { holdsIn, type Surroundings, surroundingsFor, t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import type { FeatModel } from "../data/feat.ts";
import type { Modifier } from "../rules/check.ts";
import { featDice } from "../rules/feats.ts";
import { houseRules } from "../settings.ts";
import { conditionOffers } from "./condition-offers.ts";
import type { Plan } from "./plan.ts";
import { optimalRange, rangeCauses } from "./range.ts";

export interface Offer extends Modifier {
  id: string;
  on: boolean;
  /** When it applies. */
  when?: string;
  /** It counts towards the limit on disadvantage. */
  isDisadvantage?: boolean;
  /** The scene or the map calls for it, so it starts ticked. */
  isFromScene?: boolean;
}

function featOffer(creature: CreatureModel, feat: FeatModel, plan: Plan, around: Surroundings): Offer[] {
  const isWielded = feat === plan.weapon;
  // Harm is done with one weapon, and only that one helps.
  if (feat.isAttack && plan.harms && !isWielded) return [];
  const ownSkills = feat.isAttack && feat.skills.length === 0 ? [feat.attack.skill] : feat.skills;
  const { kind, grade, trait, boost, stops, restrictedAction } = feat;
  const dice = featDice(
    { kind, grade, trait, boost, stops, restrictedAction, skills: isWielded ? [] : ownSkills },
    plan.skill,
  );
  if (dice === 0) return [];
  const isWorking = creature.isWorking(feat);
  const isNamed = ownSkills.length > 0 || (kind === "trait" && trait === "senses");
  const alwaysApplies = feat.isAttack ? isWielded : isNamed && !feat.when;
  const when = isWorking ? feat.when : t("PDB6.Roll.SwitchedOff");
  const isFromScene = isWorking && !feat.isAttack && holdsIn(around, feat.when);
  return [{ id: feat.id, label: feat.name, dice, when, isFromScene, on: isFromScene || (isWorking && alwaysApplies) }];
}

const disadvantage = (id: string, label: string, isFromScene: boolean, when = ""): Offer => ({
  id,
  label,
  when,
  dice: -1,
  isDisadvantage: true,
  isFromScene,
  on: isFromScene,
});

function rangeOffers(creature: CreatureModel, plan: Plan): Offer[] {
  if (plan.purpose !== "attack") return [];
  const mayBeGun = plan.weapon?.attack.ranged ?? plan.skill === "combat";
  const { range, melee } = rangeCauses(creature.parent, plan);
  return [
    ...(mayBeGun || optimalRange(plan) ? [disadvantage("range", t("PDB6.Roll.BadRange"), range !== "", range)] : []),
    ...(mayBeGun ? [disadvantage("melee", t("PDB6.Roll.GunInMelee"), melee !== "", melee)] : []),
  ];
}

/** House rule: poor visibility and darkness hinder attacks and Perception. */
function sightOffers({ purpose, skill }: Plan, { visibility }: Surroundings): Offer[] {
  const needsSight = purpose === "attack" || skill === "perception";
  if (visibility === "clear" || !needsSight || !houseRules.read().sightHinders) return [];
  return [disadvantage("sight", t("PDB6.Roll.Sight", { visibility: t(`POOL.Scene.Visibility.${visibility}`) }), true)];
}

/** A bare pool is rolled as typed, so it has none. */
export function offersFor(creature: CreatureModel | null, plan: Plan): Offer[] {
  if (!creature || !plan.skill) return [];
  const around = surroundingsFor(creature.parent);
  const offers = [
    ...creature.featsInUse.flatMap((feat) => featOffer(creature, feat, plan, around)),
    ...rangeOffers(creature, plan),
    ...sightOffers(plan, around),
    ...conditionOffers(creature),
  ];
  return offers.map((offer) => ({ ...offer, on: plan.ticked[offer.id] ?? offer.on }));
}
