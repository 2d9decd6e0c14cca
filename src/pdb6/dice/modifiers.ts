import { Refusal } from "../../table/base/index.ts";
import type { DieModifier } from "../../table/rolls/index.ts";
import { diceThrown, MAX_DICE, scoreCheck, SUCCESS_FACE } from "../rules/check.ts";

/** `pdb6` in Foundry's own formulas, which read it as the keyword `pdb` and the number 6. */
export const pdbModifier: DieModifier = (die, argument) => {
  if (argument !== 6 || die.faces !== 6) throw new Refusal("PDB6.Refusal.Formula");
  const active = die.results.filter((result) => result.active);
  // Foundry throws a negative number of dice as if it were positive.
  const dice = (die.number ?? 0) > 0 ? active.length : 0;
  if (dice > MAX_DICE) throw new Refusal("PDB6.Refusal.TooManyDice", { max: MAX_DICE });

  const thrown = active.slice(0, diceThrown(dice));
  for (const result of active.slice(thrown.length)) Object.assign(result, { active: false, discarded: true });
  for (const result of thrown)
    Object.assign(result, { success: result.result >= SUCCESS_FACE, count: Number(result.result >= SUCCESS_FACE) });

  // The total is the sum of the counts, so one die carries what pairs and dropped dice add.
  const { successes, hits } = scoreCheck({ dice, faces: thrown.map(({ result }) => result) });
  const carrier = thrown.find(({ success }) => success);
  if (carrier) carrier.count = 1 + successes - hits;
};
