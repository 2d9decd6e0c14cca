// Rolling First Aid, Counseling or Encouragement as a skill is that treatment, however the roll began.
import { actorFrom } from "../../foundry/documents.ts";
import { publicName, seesDetailsOf, t, targetedTokens } from "../../table/base/index.ts";
import { usageOf } from "../../table/engine/index.ts";
import type { HarmEntry } from "../data/creature-data.ts";
import { type CreatureModel, creatureOf } from "../data/creature.ts";
import { DEFAULT_TARGET } from "../rules/check.ts";
import { type Treatment, TREATMENT_TABLE } from "../rules/treatment.ts";
import { justCount } from "../settings.ts";
import { buildCheck, type Built } from "./build.ts";
import { type Draft, newDraft } from "./draft.ts";
import { skillItem, skillOf, treatmentCalled } from "./skills.ts";

/** Any check may become a treatment in the dialog. The patient and the injury count only then. */
export interface CheckDraft extends Omit<Draft, "target"> {
  /** Null to just count. */
  target: number | null;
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
export function draftCheck(
  creature: CreatureModel | null,
  given: Partial<Omit<CheckDraft, "patient" | "injury">> = {},
): CheckDraft {
  const { target = justCount.get() ? null : DEFAULT_TARGET, ...others } = given;
  const targeted = targetedTokens().flatMap(({ actor }) => creatureOf(actor) ?? []);
  const patient = targeted.find(({ conditions }) => !conditions.includes("dead")) ?? creature;
  return { ...newDraft(others), target, patient: patient?.parent.uuid ?? "", injury: null };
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

/** Our ruling: a treatment, a partial Target and an item's effect all hang on passing, so they keep Target 1. */
export function targetOf(creature: CreatureModel | null, draft: CheckDraft): number | null {
  const isUse = draft.item !== undefined || usageOf(skillItem(creature, draft.skill)) !== null;
  return draft.target ?? (isUse || draft.partial !== null || careOf(creature, draft) ? DEFAULT_TARGET : null);
}

export function buildWithCare(creature: CreatureModel | null, draft: CheckDraft): Built {
  const care = careOf(creature, draft);
  const target = targetOf(creature, draft);
  const extras = care ? { label: t(`STARDUST.Treatment.${care.kind}`) } : {};
  const built = buildCheck(creature, { ...draft, target: target ?? DEFAULT_TARGET }, extras);
  // An X stat fails whatever the Target.
  if (!care) return { ...built, data: { ...built.data, countsOnly: target === null && built.data.pool !== null } };
  const patient = care.patient?.parent;
  const subject = patient ? { uuid: patient.uuid, name: publicName(patient) } : null;
  return { ...built, data: { ...built.data, subject, treatment: { kind: care.kind, injury: care.injury } } };
}
