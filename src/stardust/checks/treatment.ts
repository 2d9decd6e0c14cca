// Rolling First Aid, Counseling or Encouragement as a skill is that treatment, however the roll began.
import { actorFrom } from "../../foundry/documents.ts";
import { publicName, seesDetailsOf, t, targetedTokens } from "../../table/base/index.ts";
import type { HarmEntry } from "../data/creature-data.ts";
import { type CreatureModel, creatureOf } from "../data/creature.ts";
import { type Treatment, TREATMENT_TABLE } from "../rules/treatment.ts";
import { buildCheck, type Built } from "./build.ts";
import { type Draft, newDraft } from "./draft.ts";
import { skillOf, treatmentCalled } from "./skills.ts";

/** Any check may become a treatment in the dialog. These two count only then. */
export interface CheckDraft extends Draft {
  /** A UUID, or blank for nobody in particular. */
  patient: string;
  /** The id of the harm that First Aid is tried on, or blank for none of them. Null until one is chosen. */
  injury: string | null;
}

export interface Care {
  kind: Treatment;
  patient: CreatureModel | null;
  /** Those that this user may choose from. */
  injuries: HarmEntry[];
  injury: string;
}

/** The patient is the first living target, or else the character. */
export function draftCheck(creature: CreatureModel | null, given: Partial<Draft> = {}): CheckDraft {
  const targeted = targetedTokens().flatMap(({ actor }) => creatureOf(actor) ?? []);
  const patient = targeted.find(({ conditions }) => !conditions.includes("dead")) ?? creature;
  return { ...newDraft(given), patient: patient?.parent.uuid ?? "", injury: null };
}

export function careOf(creature: CreatureModel | null, draft: CheckDraft): Care | null {
  const skill = skillOf(creature, draft.skill);
  const kind = skill && treatmentCalled(skill);
  if (!kind) return null;
  const patient = creatureOf(actorFrom(draft.patient));
  const mayChoose = patient && TREATMENT_TABLE[kind].oncePerInjury && seesDetailsOf(patient.parent);
  const injuries = mayChoose ? patient.injuries() : [];
  const offered = injuries.length > 0 ? [...injuries.map(({ id }) => id), ""] : [];
  return {
    kind,
    patient,
    injuries,
    injury: offered.find((id) => id === draft.injury) ?? patient?.injuryFor(kind) ?? "",
  };
}

export function buildWithCare(creature: CreatureModel | null, draft: CheckDraft): Built {
  const care = careOf(creature, draft);
  if (!care) return buildCheck(creature, draft);
  const built = buildCheck(creature, draft, { label: t(`STARDUST.Treatment.${care.kind}`) });
  const patient = care.patient?.parent;
  const subject = patient ? { uuid: patient.uuid, name: publicName(patient) } : null;
  return { ...built, data: { ...built.data, subject, treatment: { kind: care.kind, injury: care.injury } } };
}
