import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { type DieSpec, SuccessPoolRoll } from "../../table/rolls/index.ts";
import { correctedSuccesses, CRITICAL_FACE, diceThrown, type Pool, type Score, SUCCESS_FACE } from "../rules/check.ts";

/** A PDB-6 check. `options.pool` holds the whole pool, dice past the tenth included, and its success modifier. */
export class Pdb6Roll<D extends AnyObject = EmptyObject> extends SuccessPoolRoll<D> {
  static forPool(pool: Required<Pool>): Pdb6Roll {
    return new Pdb6Roll(SuccessPoolRoll.formulaFor(diceThrown(pool.dice))).withPool(pool);
  }

  /** A finished roll, from faces thrown on another client. */
  static fromFaces(pool: Required<Pool>, faces: readonly number[], correction = 0): Roll {
    return (Pdb6Roll.showing(faces) as Pdb6Roll).withPool(pool, correction);
  }

  /** `correction` is the GM's word after the roll, which even a critical failure does not void. */
  withPool(pool: Required<Pool>, correction = 0): this {
    Object.assign(this.options, { pool, correction });
    return this;
  }

  protected override score(): number | undefined {
    const pool = this.option<Pool>("pool");
    if (!pool && super.score() === undefined) return undefined;
    return correctedSuccesses({ ...pool, faces: this.faces }, this.option<number>("correction") ?? 0);
  }
}

export const facesOf = (roll: unknown): number[] => (roll instanceof Pdb6Roll ? roll.faces : []);

const MOST_AUTOMATIC_DRAWN = 10;

/** The faces as thrown, then a blank die for each one past the tenth. */
export function dieSpecs(faces: readonly number[], { criticals, automatic, criticalFailure }: Score): DieSpec[] {
  const sixes = [...faces.keys()].filter((at) => faces[at] === CRITICAL_FACE);
  const paired = sixes.slice(0, criticals * 2);
  const thrown = faces.map((face, at): DieSpec => ({
    face,
    state: face >= SUCCESS_FACE ? "success" : "failure",
    paired: paired.includes(at),
  }));
  const unthrown = Array.from({ length: Math.min(automatic, MOST_AUTOMATIC_DRAWN) }, (): DieSpec => ({
    face: 0,
    state: criticalFailure ? "dropped" : "success",
  }));
  return [...thrown, ...unthrown];
}
