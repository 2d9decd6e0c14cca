import { publicName, recordOf, signed, t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import type { Outcome, WeaponModel } from "../data/weapon.ts";
import {
  assumedBracket,
  type EffortChange,
  type OwnSituation,
  TARGET_ROWS,
  type TargetSituation,
} from "../rules/attack.ts";
import { ownSituation } from "../rules/conditions.ts";
import { HIT_QUALITIES, weaponGroup } from "../rules/hit.ts";
import { LIMITS } from "../rules/limits.ts";
import { statNumber } from "../rules/stats.ts";
import type { WeaponProperties } from "../rules/weapon.ts";
import { type Aim, filledIn, markOf, resultOfAim, type Sight } from "./aim.ts";
import { buildCheck, type Built } from "./build.ts";
import { type Draft, newDraft } from "./draft.ts";
import { findSkill } from "./skills.ts";
import { type Range, rangeTo, type Target, targets } from "./targets.ts";

export const MAX_OUTCOME_NAME = 40;
export const MAX_OUTCOME_NOTE = 100;

/** The attack on one target, or on nobody. Each has its own Effort, and so its own roll. */
export interface Shot {
  subject: { uuid: string; name: string } | null;
  range: Range | null;
  sight: Sight;
  /** As the dialog has it. */
  situation: TargetSituation;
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

function shotAt(attacker: CreatureModel, weapon: WeaponModel, target: Target | null): Shot {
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
  const draft = newDraft({
    stat: weapon.poolStat() ?? "",
    skill: findSkill(attacker, weapon.skill) || findSkill(attacker, weaponGroup(weapon.ranged)),
    target: weapon.accuracy,
    ...(weapon.fixedPool !== null && { pool: weapon.fixedPool }),
  });
  const shots = (aimedAt.length > 0 ? aimedAt : [null]).map((target) => shotAt(attacker, weapon, target));
  const situation = ownSituation(attacker.combatant());
  return { ...draft, weapon: weapon.properties(), situation, extraEffort: 0, shots, shown: 0 };
}

/** The scene's unit is unknown, and the weapon's Effort depends on the range. */
export const needsBracket = ({ weapon, shots }: AttackDraft): boolean =>
  !!weapon.ranged && shots.some(({ situation }) => !situation.bracket);

export const changeLabel = (change: EffortChange): string =>
  change === "critical" ? t("STARDUST.Dialog.Critical") : signed(change);

/** An outcome as this attacker deals it. */
export function dealtOutcome(outcome: Outcome, attacker: CreatureModel | null): Outcome {
  const bonus = attacker && outcome.strainStat ? Math.max(0, statNumber(attacker.pools()[outcome.strainStat])) : 0;
  const words = { name: outcome.name.slice(0, MAX_OUTCOME_NAME), note: outcome.note.slice(0, MAX_OUTCOME_NOTE) };
  return { ...outcome, ...words, strain: Math.min(LIMITS.amount, outcome.strain + bonus), strainStat: "" };
}

/** The target's high ground only ever cancels the attacker's. */
export const targetRowsOf = ({ situation }: AttackDraft): (keyof TargetSituation)[] =>
  TARGET_ROWS.filter((row) => row !== "targetHighGround" || situation.highGround);

/** Keeps a card small. */
const withoutBlanks = <T extends object>(rows: T): Partial<T> =>
  Object.fromEntries(Object.entries(rows).filter(([, value]) => value)) as Partial<T>;

function aimOf(draft: AttackDraft, { sight, situation }: Shot): Aim {
  const usual = filledIn(sight);
  // A list that is set back to its blank choice holds "", where one left alone holds null.
  const changed = targetRowsOf(draft).filter((row) => (situation[row] || null) !== (usual[row] || null));
  return {
    own: { ...withoutBlanks(draft.situation), weapon: withoutBlanks(draft.weapon) },
    ...sight,
    byHand: Object.fromEntries(changed.map((row) => [row, situation[row]])),
  };
}

export function buildAttack(attacker: CreatureModel, weapon: WeaponModel, draft: AttackDraft, shot: Shot): Built {
  const aim = aimOf(draft, shot);
  const { effort, automatic, outOfReach } = resultOfAim(aim);
  const { id, name } = weapon.parent;
  const built = buildCheck(
    attacker,
    { ...draft, effort },
    {
      label: name,
      tags: ["combat"],
      groups: draft.skill && draft.skill === findSkill(attacker, weapon.skill) ? [weaponGroup(weapon.ranged)] : [],
      modifiers: weapon.modifiers.map((modifier) => ({ ...modifier, id: `${id}-${modifier.id}`, source: name })),
      sources: [{ label: t("STARDUST.Source.Extra"), part: "effort", value: draft.extraEffort }],
    },
  );
  const outcomes = recordOf(HIT_QUALITIES, (quality) => dealtOutcome(weapon.outcomes[quality], attacker));
  const attack = { outcomes, automatic, outOfReach, aim, reaimed: false, verdict: "" as const };
  return { ...built, data: { ...built.data, subject: shot.subject, attack } };
}
