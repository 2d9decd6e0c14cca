import { type Phrase, phrase, recordOf, say, signed, t } from "../../table/base/index.ts";
import type { CreatureModel } from "../data/creature.ts";
import type { Outcome, WeaponModel } from "../data/weapon.ts";
import { type Attack, attackEffort, type EffortChange, type EffortFactor } from "../rules/attack.ts";
import { situationOf } from "../rules/conditions.ts";
import { HIT_QUALITIES, weaponGroup } from "../rules/hit.ts";
import { LIMITS } from "../rules/limits.ts";
import { isBeyond } from "../rules/range.ts";
import { statNumber } from "../rules/stats.ts";
import type { WeaponProperties } from "../rules/weapon.ts";
import { buildCheck, type Built } from "./build.ts";
import type { Source } from "./check.ts";
import { type Draft, findSkill, newDraft } from "./draft.ts";
import { type Range, rangeTo, type Target, targets } from "./targets.ts";

export const MAX_OUTCOME_NAME = 40;
export const MAX_OUTCOME_NOTE = 100;

/** The attack on one target, or on nobody. Each has its own Effort, and so its own roll. */
export interface Shot {
  subject: { uuid: string; name: string } | null;
  range: Range | null;
  situation: Attack;
}

export interface AttackDraft extends Draft {
  weapon: WeaponProperties;
  extraEffort: number;
  shots: Shot[];
  /** The shot that the dialog shows. */
  shown: number;
}

function shotAt(attacker: CreatureModel, weapon: WeaponModel, target: Target | null): Shot {
  const range = target && rangeTo(attacker.parent, target.token, weapon.ranged);
  const assumed = weapon.ranged ? weapon.effective.far : weapon.effective.near;
  return {
    subject: target && { uuid: target.creature.parent.uuid, name: target.token.name },
    range,
    situation: {
      ...situationOf(attacker.combatant(), target?.creature.combatant() ?? null),
      bracket: range ? range.bracket : assumed,
    },
  };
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
  return { ...draft, weapon: weapon.properties(), extraEffort: 0, shots, shown: 0 };
}

/** The scene's unit is unknown, and the weapon's Effort depends on the range. */
export const needsBracket = ({ weapon, shots }: AttackDraft): boolean =>
  !!weapon.ranged && shots.some(({ situation }) => !situation.bracket);

export function choiceLabel(row: EffortFactor["row"], choice: string): Phrase {
  if (row === "bracket") return phrase(`STARDUST.Bracket.${choice}`);
  return phrase(row === "alien" || row === "wear" ? `STARDUST.WeaponState.${choice}` : `STARDUST.Choice.${choice}`);
}

export const changeLabel = (change: EffortChange): string =>
  change === "critical" ? t("STARDUST.Dialog.Critical") : signed(change);

const factorLabel = ({ row, choice }: EffortFactor): Phrase =>
  choice ? choiceLabel(row, choice) : phrase(`STARDUST.Row.${row}`);

/** An outcome as this attacker deals it. */
export function dealtOutcome(outcome: Outcome, attacker: CreatureModel | null): Outcome {
  const bonus = attacker && outcome.strainStat ? Math.max(0, statNumber(attacker.pools()[outcome.strainStat])) : 0;
  const words = { name: outcome.name.slice(0, MAX_OUTCOME_NAME), note: outcome.note.slice(0, MAX_OUTCOME_NOTE) };
  return { ...outcome, ...words, strain: Math.min(LIMITS.amount, outcome.strain + bonus), strainStat: "" };
}

export function buildAttack(attacker: CreatureModel, weapon: WeaponModel, draft: AttackDraft, shot: Shot): Built {
  const { factors } = attackEffort({ ...shot.situation, weapon: draft.weapon });
  const sources = factors.flatMap((factor): Source[] =>
    factor.change === "critical" ? [] : [{ label: say(factorLabel(factor)), part: "effort", value: factor.change }],
  );
  const { id, name } = weapon.parent;
  const built = buildCheck(attacker, draft, {
    label: name,
    tags: ["combat"],
    modifiers: weapon.modifiers.map((modifier) => ({ ...modifier, id: `${id}-${modifier.id}`, source: name })),
    sources: [...sources, { label: t("STARDUST.Source.Extra"), part: "effort", value: draft.extraEffort }],
  });
  const [{ ranged, effective }, { bracket }] = [draft.weapon, shot.situation];
  const attack = {
    outcomes: recordOf(HIT_QUALITIES, (quality) => dealtOutcome(weapon.outcomes[quality], attacker)),
    automatic: factors.filter(({ change }) => change === "critical").map(factorLabel),
    outOfReach: !ranged && !!effective && !!bracket && isBeyond(effective, bracket),
    reaimed: false,
    verdict: "" as const,
  };
  return { ...built, data: { ...built.data, subject: shot.subject, attack } };
}
