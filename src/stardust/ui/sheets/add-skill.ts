// A skill that is typed into a sheet.
import { createEmbedded } from "../../../foundry/documents.ts";
import { findNamed } from "../../../math/names.ts";
import { readNumber, Refusal, t } from "../../../table/base/index.ts";
import type { Sheet } from "../../../table/ui/index.ts";
import { treatmentCalled } from "../../checks/skills.ts";
import { creatureFor, type CreatureModel } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";
import { presetCalled } from "../../data/preset-called.ts";
import { presets } from "../../data/presets.ts";
import { WeaponModel } from "../../data/weapon.ts";
import { attackStat, weaponGroup } from "../../rules/hit.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Stat } from "../../rules/stats.ts";
import { TREATMENT_TABLE } from "../../rules/treatment.ts";
import { requireNewSkill } from "./new-skill.ts";

/** "Rifles 2", "Rifles: 10", "Hacking (2)" and "Hacking +2" give points; "Area 51" is a name. */
function nameAndPoints(all: readonly SkillModel[], typed: string): { name: string; points?: number } {
  const [, name = "", mark = "", number = ""] = /^(.+?)(: ?\+?| ?\(\+?| ?\+| )(\d+)\)?$/.exec(typed) ?? [];
  const isPoints = number.length === 1 || mark.trim() !== "" || presetCalled(all, name) !== undefined;
  if (!number || !isPoints || presetCalled(all, typed)) return { name: typed };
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
function newSkill(actor: Actor, all: readonly SkillModel[], name: string, points?: number): object {
  const known = presetCalled(all, name);
  requireNewSkill(creatureFor(actor), known?.parent.name ?? name);
  if (known) requireNewSkill(creatureFor(actor), known.originalName);
  const usual = known?.toObject() ?? guessedSkill(creatureFor(actor), name);
  const system = { ...usual, ...(points !== undefined && { points }) };
  const look = known && { name: known.parent.name, img: known.parent.img, flags: known.parent.toObject().flags };
  return { type: "stardustSkill", name, ...look, system };
}

function skillName(typed = ""): string {
  if (typed.trim() === "") throw new Refusal("STARDUST.Refusal.SkillUnnamed");
  return typed.trim().replace(/\s+/g, " ");
}

/** Adds a skill with its first point. */
export async function learnSkill(actor: Actor, typed: string): Promise<Item | undefined> {
  const skill = newSkill(actor, await presets(SkillModel, "skills"), skillName(typed), 1);
  return (await createEmbedded(actor, "Item", [skill]))[0];
}

export async function addSkill(sheet: Sheet<Actor>): Promise<void> {
  const box = sheet.element.querySelector<HTMLInputElement>("[data-enter=addSkill]");
  const entered = box?.value;
  const typed = skillName(entered);
  requireNewSkill(creatureFor(sheet.document), typed);
  const all = await presets(SkillModel, "skills");
  // A second Enter, pressed while the samples loaded, finds the box empty.
  if (!box?.value.trim()) return;
  const { name, points } = nameAndPoints(all, typed);
  const skill = newSkill(sheet.document, all, name, points);
  if (box.value === entered) box.value = "";
  await createEmbedded(sheet.document, "Item", [skill]);
}
