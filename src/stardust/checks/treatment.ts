import { actorFrom } from "../../foundry/documents.ts";
import { nameOf, t } from "../../table/base/index.ts";
import { type CreatureModel, creatureOf } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { type Treatment, TREATMENT_TABLE } from "../rules/treatment.ts";
import { buildCheck, type Built } from "./build.ts";
import { type Draft, newDraft, skillId, skillOf, treatmentCalled } from "./draft.ts";
import { targets } from "./targets.ts";

export interface Care {
  kind: Treatment;
  /** A UUID, or blank for a check on nobody in particular. */
  patient: string;
  /** The id of the harm that First Aid is tried on, or blank. */
  injury: string;
}

/** A check that may be a treatment. */
export interface CheckDraft extends Draft {
  care: Care | null;
}

/** The patient is the targeted token, or else `fallback`. */
export function careFor(kind: Treatment, fallback: CreatureModel | null): Care {
  const patient = targets()[0]?.creature ?? fallback;
  return { kind, patient: patient?.parent.uuid ?? "", injury: patient?.injuryFor(kind) ?? "" };
}

export const treatmentOf = (skill: SkillModel | undefined): Treatment | undefined =>
  skill && treatmentCalled({ key: skill.key, name: skill.parent.name });

export function draftTreatment(healer: CreatureModel, kind: Treatment): CheckDraft {
  const skill = healer.owned(SkillModel).find((one) => treatmentOf(one) === kind);
  const draft = newDraft(skill ? { stat: skill.stat, skill: skillId(skill) } : { stat: TREATMENT_TABLE[kind].stat });
  return { ...draft, care: careFor(kind, healer) };
}

export function buildWithCare(creature: CreatureModel | null, draft: CheckDraft): Built {
  const { care } = draft;
  if (!care) return buildCheck(creature, draft);
  const built = buildCheck(creature, draft, { label: t(`STARDUST.Treatment.${care.kind}`) });
  const patient = creatureOf(actorFrom(care.patient))?.parent;
  const subject = patient ? { uuid: patient.uuid, name: nameOf(patient) } : null;
  return { ...built, data: { ...built.data, subject, treatment: { kind: care.kind, injury: care.injury } } };
}

/** Rolling First Aid, Counseling or Encouragement as a skill is that treatment, on the targeted token. */
export function withCare(creature: CreatureModel | null, draft: Draft): CheckDraft {
  const kind = treatmentOf(skillOf(creature, draft.skill));
  return { ...draft, care: kind ? careFor(kind, null) : null };
}

export const patientOf = (care: Care | null): CreatureModel | null => creatureOf(actorFrom(care?.patient));
