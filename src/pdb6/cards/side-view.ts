// One side of a check on a card: its dice with their reasons.
import { sum } from "../../math/numbers.ts";
import { seesWorkingOf, signed, t } from "../../table/base/index.ts";
import { diceView, type DieView } from "../../table/rolls/index.ts";
import { poolOf, type Side } from "../checks/check.ts";
import { diceLabel, modifierLabel, successesLabel } from "../data/labels.ts";
import { facesOf } from "../dice/roll.ts";
import { dieSpecs } from "../dice/specs.ts";
import { MOST_DICE_THROWN, type Score, scoreCheck } from "../rules/check.ts";
import { powerCost } from "../rules/powers.ts";

export interface Line {
  label: string;
  amount: string;
  voided?: boolean;
}

function successLines(check: Side, score: Score): Line[] {
  const granted = [
    { label: t("PDB6.Card.Pairs"), successes: score.criticals },
    { label: t("PDB6.Card.Automatic", { most: MOST_DICE_THROWN }), successes: score.automatic },
    ...check.modifiers,
  ];
  return granted
    .filter(({ successes }) => successes !== 0)
    .map(({ label, successes }) => ({ label, amount: successesLabel(successes, true), voided: score.hits === 0 }));
}

/** The context of the `pdb6/side` and `pdb6/working` partials: the dice, and the reason for every die and success. */
export interface SideView {
  dice: DieView[];
  groups: Line[][];
  /** The GM's, which is never folded away. */
  correction: string;
  warnings: string[];
  notes: string[];
}

/** The same dice and successes, with no word of what ails or helps the roller. */
function withoutReasons(check: Side): Side {
  const total = (part: "dice" | "successes"): number => sum(check.modifiers.map((modifier) => modifier[part]));
  const label = t("PDB6.Roll.Other");
  const modifiers = [
    { label, dice: total("dice"), successes: 0 },
    { label, dice: 0, successes: total("successes") },
  ];
  return { ...check, modifiers, warnings: [] };
}

export function sideView(side: Side, roller: string, roll: Roll | undefined, margin: number | null): SideView {
  const check = seesWorkingOf(roller) ? side : withoutReasons(side);
  const { correction } = check;
  const pool = poolOf(check);
  const faces = facesOf(roll);
  const score = scoreCheck({ ...pool, faces });
  const changedDice = check.modifiers.filter(({ dice }) => dice !== 0);
  const diceLines: Line[] = [
    { label: check.skill || t("PDB6.Roll.Pool"), amount: diceLabel(check.base) },
    ...changedDice.map((modifier) => ({ label: modifier.label, amount: modifierLabel(modifier) })),
  ];
  const isRefunded = check.power !== null && powerCost({ ...check.power, margin }).refunded;
  return {
    dice: diceView(dieSpecs(faces, score)),
    groups: [changedDice.length > 0 || check.skill !== check.title ? diceLines : [], successLines(check, score)].filter(
      (lines) => lines.length > 0,
    ),
    correction: correction === 0 ? "" : signed(correction),
    warnings: check.warnings,
    notes: [
      ...(pool.dice === 0 ? [t("PDB6.Card.NoDice")] : []),
      ...(score.criticalFailure ? [t("PDB6.Card.CriticalFailure")] : []),
      ...(isRefunded ? [t("PDB6.Card.Refunded")] : []),
    ],
  };
}
