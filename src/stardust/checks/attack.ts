import { recordOf, Refusal, signed, t } from "../../table/base/index.ts";
import { statusFromPreset } from "../changes/statuses.ts";
import type { CreatureModel } from "../data/creature.ts";
import { harmEffects, statusCalled } from "../data/library.ts";
import type { Outcome, WeaponModel, WeaponOutcome } from "../data/weapon.ts";
import { type EffortChange, TARGET_ROWS, type TargetSituation } from "../rules/attack.ts";
import { HIT_QUALITIES, weaponGroup } from "../rules/hit.ts";
import { strainWith } from "../rules/outcome.ts";
import { type Aim, filledIn, resultOfAim } from "./aim.ts";
import type { AttackDraft, Shot } from "./attack-draft.ts";
import { buildCheck, type Built, type Extras } from "./build.ts";
import type { AttackData, Brought } from "./check.ts";
import { findSkill } from "./skills.ts";

export const MAX_OUTCOME_NAME = 40;
export const MAX_OUTCOME_NOTE = 100;

export const changeLabel = (change: EffortChange): string =>
  change === "critical" ? t("STARDUST.Dialog.Critical") : signed(change);

/** An outcome as this attacker deals it. */
export function dealtOutcome<O extends Outcome>(outcome: O, attacker: CreatureModel | null): O {
  const stat = attacker && outcome.strainStat ? attacker.pools()[outcome.strainStat] : 0;
  const words = { name: outcome.name.slice(0, MAX_OUTCOME_NAME), note: outcome.note.slice(0, MAX_OUTCOME_NOTE) };
  return { ...outcome, ...words, strain: strainWith(outcome.strain, stat), strainStat: "" };
}

/** Refuses a status that the library lacks. */
export function broughtBy({ tier, lethal, name, status, condition }: WeaponOutcome, weapon: string): Brought {
  const harm = (tier || lethal) && harmEffects(name);
  const preset = statusCalled(status);
  if (status && !preset) throw new Refusal("STARDUST.Refusal.NoSuchStatus", { weapon, status });
  return {
    ...(harm && { harm }),
    ...(preset && { status: statusFromPreset(preset) }),
    ...(condition && { condition }),
  };
}

/** What the card keeps of the weapon's outcomes, and of the library's entries that they name. */
function outcomesOf(attacker: CreatureModel, weapon: WeaponModel): Pick<AttackData, "outcomes" | "brings"> {
  const brings: AttackData["brings"] = {};
  const outcomes = recordOf(HIT_QUALITIES, (quality) => {
    const brought = broughtBy(weapon.outcomes[quality], weapon.parent.name);
    if (Object.keys(brought).length > 0) brings[quality] = brought;
    const { status: _status, condition: _condition, ...figures } = weapon.outcomes[quality];
    return dealtOutcome(figures, attacker);
  });
  return { outcomes, brings };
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

/** What helps an attack besides its skill. */
export const attackTraining = (attacker: CreatureModel, weapon: WeaponModel, skill: string): Extras => ({
  tags: ["combat"],
  groups: skill && skill === findSkill(attacker, weapon.skill) ? [weaponGroup(weapon.ranged)] : [],
});

export function buildAttack(attacker: CreatureModel, weapon: WeaponModel, draft: AttackDraft, shot: Shot): Built {
  const aim = aimOf(draft, shot);
  const { effort, sources, automatic, outOfReach } = resultOfAim(aim);
  const { id, name } = weapon.parent;
  const built = buildCheck(
    attacker,
    { ...draft, effort },
    {
      label: name,
      ...attackTraining(attacker, weapon, draft.skill),
      modifiers: weapon.modifiers.map((modifier) => ({ ...modifier, id: `${id}-${modifier.id}`, source: name })),
      sources: [{ label: t("STARDUST.Source.Extra"), part: "effort", value: draft.extraEffort }],
    },
  );
  const dealt = { ...outcomesOf(attacker, weapon), kind: weaponGroup(weapon.ranged) };
  const attack = { ...dealt, automatic, outOfReach, aim, reaimed: false, verdict: "" as const };
  const applying = automatic.length > 0 ? [] : [...built.applying, ...sources];
  return { ...built, applying, data: { ...built.data, subject: shot.subject, attack } };
}
