// The skills that are typed into a sheet.
import { createEmbedded } from "../../../foundry/documents.ts";
import { findNamed, isSameName } from "../../../math/names.ts";
import { readNumber, Refusal, t } from "../../../table/base/index.ts";
import { copyOfEntry, itemModelOf, libraryItem, loadLibrary } from "../../../table/engine/index.ts";
import { splitList, unquoted } from "../../../table/features/index.ts";
import { saveField, type Sheet } from "../../../table/ui/index.ts";
import { treatmentCalled } from "../../checks/skills.ts";
import { creatureFor, type CreatureModel } from "../../data/creature.ts";
import { WeaponModel } from "../../data/weapon.ts";
import { attackStat, weaponGroup } from "../../rules/hit.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Stat } from "../../rules/stats.ts";
import { TREATMENT_TABLE } from "../../rules/treatment.ts";
import { worldGroups } from "../../settings.ts";
import { withCommas } from "../skill-list.ts";
import { requireNewSkill } from "./new-skill.ts";

const SKILL = "stardustSkill";

interface Typed {
  name: string;
  points?: number;
}

/** "Rifles 2", "Rifles: 10", "Hacking (2)" and "Hacking +2" give points; "Area 51" is a name. */
function nameAndPoints(typed: string): Typed {
  const [, name = "", mark = "", number = ""] = /^(.+?)(: ?\+?| ?\(\+?| ?\+| )(\d+)\)?$/.exec(typed) ?? [];
  const isPoints = number.length === 1 || mark.trim() !== "" || libraryItem(SKILL, name) !== undefined;
  if (!number || !isPoints || libraryItem(SKILL, typed)) return { name: typed };
  const label = t("STARDUST.Field.points");
  return { name: name.trim(), points: readNumber(number, { min: 0, max: LIMITS.rerolls, label }) };
}

/** What a treatment of this name, or a carried weapon that uses it, tells about a new skill. */
function guessedSkill(creature: CreatureModel, name: string): { stat?: Stat; groups?: string[] } {
  const treatment = treatmentCalled({ key: "", name });
  if (treatment) return { stat: TREATMENT_TABLE[treatment].stat };
  const weapon = findNamed(name, creature.owned(WeaponModel), ({ skill }) => [skill]);
  return weapon ? { stat: weapon.stat || attackStat(weapon.ranged), groups: [weaponGroup(weapon.ranged)] } : {};
}

/** A skill with the name of a known one takes its stat, groups and description. */
function newSkill(actor: Actor, name: string, points?: number): { name: string; system: object } {
  const known = libraryItem(SKILL, name);
  requireNewSkill(creatureFor(actor), known?.name ?? name);
  if (known) requireNewSkill(creatureFor(actor), itemModelOf(known)?.originalName ?? name);
  const usual = known ? copyOfEntry(known) : { type: SKILL, name, system: guessedSkill(creatureFor(actor), name) };
  return { ...usual, system: { ...usual.system, ...(points !== undefined && { points }) } };
}

/** "Ranged 2" gives points in that group. */
const groupPointsIn = ({ name, points }: Typed): { id: string; name: string; points: number }[] =>
  worldGroups().flatMap((group) => (points !== undefined && isSameName(group.name, name) ? { ...group, points } : []));

function skillName(typed = ""): string {
  if (typed.trim() === "") throw new Refusal("STARDUST.Refusal.SkillUnnamed");
  return typed.trim().replace(/\s+/g, " ");
}

/** Adds a skill with its first point. */
export async function learnSkill(actor: Actor, typed: string): Promise<Item | undefined> {
  await loadLibrary(SKILL);
  const skill = newSkill(actor, skillName(typed), 1);
  return (await createEmbedded(actor, "Item", [skill]))[0];
}

export async function addSkill(sheet: Sheet<Actor>): Promise<void> {
  const box = sheet.element.querySelector<HTMLInputElement>("[data-enter=addSkill]");
  const entered = box?.value;
  const typed = skillName(entered);
  requireNewSkill(creatureFor(sheet.document), typed);
  await loadLibrary(SKILL);
  // A second Enter, pressed while the library loaded, finds the box empty.
  if (!box?.value.trim()) return;
  const listed = libraryItem(SKILL, typed) ? [typed] : splitList(typed).flatMap(withCommas);
  const named = listed.map((one) => nameAndPoints(one));
  const groups = named.flatMap(groupPointsIn);
  const skills = named
    .filter((one) => groupPointsIn(one).length === 0)
    .map(({ name, points }) => newSkill(sheet.document, skillName(unquoted(name)), points));
  const all = [...groups, ...skills];
  const twice = all.find(({ name }, index) => all.slice(0, index).some((other) => isSameName(name, other.name)));
  if (twice) throw new Refusal("POOL.Import.Problem.Twice", { name: twice.name });
  if (all.length === 0) throw new Refusal("STARDUST.Refusal.SkillUnnamed");
  if (box.value === entered) box.value = "";
  if (skills.length > 0) await createEmbedded(sheet.document, "Item", skills);
  if (groups.length > 0)
    await saveField(sheet.document, "system.groups", () => [
      ...creatureFor(sheet.document)
        .toObject()
        .groups.filter((held) => !groups.some(({ id }) => id === held.id)),
      ...groups.map(({ id, points }) => ({ id, points })),
    ]);
}
