// How a check is told, in the dialog and on the card.
import { counted, signed, t } from "../../table/base/index.ts";
import type { Tone } from "../../table/rolls/index.ts";
import { type CheckData, planOf, type Source } from "./check.ts";

/** Why the dice are not simply the Pool, for the dialog and the card alike. */
export function planNotes(data: CheckData, unskilled = data.unskilled): string[] {
  const plan = planOf(data);
  const effort = data.corrected.effort ?? data.effort;
  if (plan.dice === 0) return [t("STARDUST.Note.Incapable")];
  const added = { effort, dice: counted("STARDUST.Dice", plan.addedDice) };
  return [
    plan.addedDice > 0 && t(effort < 1 ? "STARDUST.Note.EffortBelow" : "STARDUST.Note.EffortAbove", added),
    plan.addedTarget > 0 && t("STARDUST.Note.EffortRaisesTarget", { effort, count: plan.addedTarget }),
    plan.keepLower && t("STARDUST.Note.PoolZero"),
    unskilled && t("STARDUST.Note.Unskilled"),
  ].filter((note) => note !== false);
}

export const sourceView = ({ label, part, value }: Source): { label: string; change: string } => ({
  label,
  change: `${t(`STARDUST.Affects.${part}`)} ${signed(value)}`,
});

const TONES = {
  success: "pass",
  partial: "partial",
  failure: "fail",
  criticalMiss: "fail",
  miss: "fail",
  graze: "partial",
  hit: "pass",
  criticalHit: "pass",
  death: "pass",
} as const;

export const toneOf = (result: keyof typeof TONES): Tone => TONES[result];
