import { t } from "../../table/base/index.ts";
import type { DieSpec } from "../../table/rolls/index.ts";
import { type CheckDie, StardustRoll } from "./roll.ts";

/** The dice that count, then the higher face at Pool 0. `mayReroll` makes a die a button. */
export function dieSpecs(roll: StardustRoll | undefined, mayReroll = (_die: CheckDie): boolean => false): DieSpec[] {
  const counting = (roll?.checkDice ?? []).map((die, index): DieSpec => ({
    face: die.faces.at(-1) ?? 0,
    state: die.success ? "success" : "failure",
    earlier: die.faces.slice(0, -1),
    action: mayReroll(die) ? { name: "reroll", index, hint: t("STARDUST.Card.RerollHint") } : undefined,
  }));
  if (roll?.throwsPerDie !== 2) return counting;
  const [first = [], second = []] = roll.history;
  const higher = first.map((face, at) => Math.max(face, second[at] ?? face));
  return [...counting, { face: higher.at(-1) ?? 0, state: "dropped", earlier: higher.slice(0, -1) }];
}
