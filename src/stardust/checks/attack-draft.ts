// An attack while it is being set up.
import { isHidden, publicName, Refusal } from "../../table/base/index.ts";
import { requireInUse } from "../../table/engine/index.ts";
import { MAX_LINES } from "../../table/cards/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import type { WeaponModel } from "../data/weapon.ts";
import { assumedBracket, type OwnSituation, type TargetSituation } from "../rules/attack.ts";
import { ownSituation } from "../rules/conditions.ts";
import { weaponGroup } from "../rules/hit.ts";
import type { WeaponProperties } from "../rules/weapon.ts";
import { filledIn, markOf, type Sight } from "./aim.ts";
import { type Draft, newDraft } from "./draft.ts";
import { findSkill } from "./skills.ts";
import { caughtWith, type Range, rangeTo, type Target, targets } from "./targets.ts";
import { visibilityFor } from "./visibility.ts";

/** The attack on one target, or on nobody. Each has its own Effort, and so its own roll. */
export interface Shot {
  subject: { uuid: string; name: string } | null;
  range: Range | null;
  sight: Sight;
  /** As the dialog has it. */
  situation: TargetSituation;
  /** False once it is unticked. */
  isMade: boolean;
}

export interface AttackDraft extends Draft {
  weapon: WeaponProperties;
  /** It holds for every shot. */
  situation: OwnSituation;
  extraEffort: number;
  shots: Shot[];
  /** The shot that the dialog shows. */
  shown: number;
}

function shotAt(attacker: CreatureModel, weapon: WeaponModel, target: Target | null): Omit<Shot, "isMade"> {
  const range = target && rangeTo(attacker.parent, target.token, weapon.ranged);
  const bracket = range ? range.bracket : assumedBracket(weapon.properties());
  const sight: Sight = {
    silhouette: attacker.combatant().silhouette,
    mark: target && markOf(target.creature),
    bracket: bracket ?? "",
  };
  const subject = target && { uuid: target.creature.parent.uuid, name: publicName(target.creature.parent) };
  return { subject, range, sight, situation: filledIn(sight) };
}

/** An attack with all filled in that the tokens, the characters and the weapon can tell. */
export function draftAttack(attacker: CreatureModel, weapon: WeaponModel, aimedAt = targets()): AttackDraft {
  requireInUse(weapon);
  return draftAsIfInUse(attacker, weapon, aimedAt);
}

/** Paper shows a stowed weapon's figures too. */
export function draftAsIfInUse(attacker: CreatureModel, weapon: WeaponModel, aimedAt: Target[]): AttackDraft {
  const draft = newDraft({
    stat: weapon.poolStat() ?? "",
    skill: findSkill(attacker, weapon.skill) || findSkill(attacker, weaponGroup(weapon.ranged)),
    target: weapon.accuracy,
    ...(weapon.fixedPool !== null && { pool: weapon.fixedPool }),
  });
  const shots = (aimedAt.length > 0 ? caughtWith(aimedAt, weapon.blast) : [null]).map((target) => ({
    ...shotAt(attacker, weapon, target),
    // Its line on the card would give a hidden bystander away.
    isMade: !target || aimedAt.includes(target) || !isHidden(target.creature.parent),
  }));
  const situation = { ...ownSituation(attacker.combatant()), visibility: visibilityFor(attacker.parent) };
  return { ...draft, weapon: weapon.properties(), situation, extraEffort: 0, shots, shown: 0 };
}

/** The scene's unit is unknown, and the weapon's Effort depends on the range. */
export const needsBracket = ({ weapon, shots }: AttackDraft): boolean =>
  !!weapon.ranged && shots.some(({ situation, isMade }) => isMade && !situation.bracket);

/** Those that are ticked. Refuses none, and more than a card holds. */
export function shotsMade({ shots }: AttackDraft): Shot[] {
  const made = shots.filter(({ isMade }) => isMade);
  if (made.length === 0) throw new Refusal("STARDUST.Refusal.NoShots");
  if (made.length > MAX_LINES) throw new Refusal("STARDUST.Refusal.TooManyTargets", { max: MAX_LINES });
  return made;
}
