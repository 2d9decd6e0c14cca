// What a blank sheet asks for, in order.
import { t } from "../../../table/base/index.ts";
import type { FirstStep } from "../../../table/ui/index.ts";
import { creatureFor } from "../../data/creature.ts";
import { SkillModel, SpeciesModel } from "../../data/items.ts";
import { WeaponModel } from "../../data/weapon.ts";
import { HUMAN_STAT } from "../../rules/stats.ts";

const step = (id: string, isDone: boolean, control: string, tab = "main"): FirstStep => ({
  id,
  isDone,
  control,
  tab,
  label: t(`STARDUST.Step.${id}`),
  hint: t(`STARDUST.StepHint.${id}`),
});

export function firstSteps(actor: Actor): FirstStep[] {
  const creature = creatureFor(actor);
  const hasStats = Object.values(creature.toObject().stats).some(
    ({ value, unusable }) => unusable || value !== HUMAN_STAT,
  );
  const hasWeapon = creature.owned(WeaponModel).some(({ natural }) => !natural);
  return [
    step("species", creature.owned(SpeciesModel).length > 0, "[data-list=stardustSpecies]", "kit"),
    step("stats", hasStats, "[data-change=stat]"),
    step("skills", creature.owned(SkillModel).length > 0, "[data-enter=addSkill]"),
    step("weapon", hasWeapon, "[data-list=stardustWeapon]"),
  ];
}
