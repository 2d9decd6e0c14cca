// What a blank sheet asks for, in order.
import { t } from "../../../table/base/index.ts";
import { belongingsOf } from "../../../table/engine/index.ts";
import type { FirstStep } from "../../../table/ui/index.ts";
import { characterOf } from "../../data/character.ts";
import { personalityWarnings } from "../../rules/personality-choices.ts";
import { budgetOf } from "../tools/purchases.ts";

const step = (id: string, isDone: boolean, control: string, tab = "play"): FirstStep => ({
  id,
  isDone,
  control,
  tab,
  label: t(`PDB6.Step.${id}`),
  hint: t(`PDB6.StepHint.${id}`),
});

export function firstSteps(actor: Actor): FirstStep[] {
  const character = characterOf(actor);
  if (!character) return [];
  const hasPersonality = personalityWarnings(character.personality).length === 0;
  return [
    step("role", character.role !== "", '[name="system.role"]'),
    step("points", !budgetOf(character).warnings.includes("reserve"), "[data-action=buySkill]"),
    step("personality", hasPersonality, '[data-name="system.personality.motivation"]', "personality"),
    step("gear", belongingsOf(actor).length > 0, "[data-action=browse][data-list=gear]", "gear"),
  ];
}
