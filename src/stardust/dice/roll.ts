import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { sum } from "../../math/numbers.ts";
import { SuccessPoolRoll } from "../../table/rolls/index.ts";
import { countedFaces, DEFAULT_EFFORT, isSuccess, type Plan } from "../rules/check.ts";
import type { House } from "../rules/house.ts";
import { facesNeeded, type Throws, throwsThatCount } from "../rules/replay.ts";

/** One die of a check. At Pool 0 it stands for two thrown faces. */
export interface CheckDie {
  /** The faces that counted, oldest first. */
  faces: number[];
  success: boolean;
  rerolled: boolean;
}

/**
 * A Stardust check. Its options are `effort`, from 1 to 6, and `keepLower` for Pool 0. A corrected one also keeps
 * `throws`, with the dice that it no longer uses, so that correcting it back restores them.
 */
export class StardustRoll<D extends AnyObject = EmptyObject> extends SuccessPoolRoll<D> {
  static fromPlan(plan: Plan): StardustRoll {
    const roll = new StardustRoll(this.formulaFor(facesNeeded(plan)));
    Object.assign(roll.options, { effort: plan.effort, keepLower: plan.keepLower });
    return roll;
  }

  /** The roll that these throws make under this plan. */
  static fromThrows(throws: Throws, plan: Plan, rerollsAllowed: number, house: House): StardustRoll {
    const { first, rerolls } = throwsThatCount(throws, plan, rerollsAllowed, house);
    const roll = StardustRoll.showing(first) as StardustRoll;
    Object.assign(roll.options, { effort: plan.effort, keepLower: plan.keepLower });
    for (const { index, faces } of rerolls) roll.rerollDie(index, faces);
    Object.assign(roll.options, { throws });
    return roll;
  }

  get throws(): Throws {
    const { history } = this;
    const [one = [], other = []] = history;
    const rerolls =
      this.throwsPerDie === 2
        ? one.slice(1).map((face, at) => ({ index: 0, faces: [face, other[at + 1] ?? face] }))
        : history.flatMap((faces, index) => faces.slice(1).map((face) => ({ index, faces: [face] })));
    return this.option<Throws>("throws") ?? { first: history.map(([face = 0]) => face), rerolls };
  }

  /** How many faces one die of the check is thrown as. */
  get throwsPerDie(): number {
    return this.option<boolean>("keepLower") ? 2 : 1;
  }

  get checkDice(): CheckDie[] {
    const effort = this.option<number>("effort") ?? DEFAULT_EFFORT;
    const { history } = this;
    const [first = [], second = []] = history;
    const counted =
      this.throwsPerDie === 2 ? [first.flatMap((face, at) => countedFaces([face, second[at] ?? face], true))] : history;
    return counted.map((faces) => ({
      faces,
      success: isSuccess(faces.at(-1) ?? 0, effort),
      rerolled: faces.length > 1,
    }));
  }

  get rerollsSpent(): number {
    return sum(this.checkDice.map(({ faces }) => faces.length - 1));
  }

  /** Our ruling: rerolling the Pool 0 die throws both faces again. */
  rerollDie(index: number, faces: readonly number[]): void {
    for (const [offset, face] of faces.entries()) this.replaceFace(index + offset, face);
    this.option<Throws>("throws")?.rerolls.push({ index, faces: [...faces] });
  }

  protected override score(): number | undefined {
    return super.score() === undefined ? undefined : this.checkDice.filter(({ success }) => success).length;
  }
}
