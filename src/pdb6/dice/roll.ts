import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { SuccessPoolRoll } from "../../table/rolls/index.ts";
import { correctedSuccesses, diceThrown, type Pool } from "../rules/check.ts";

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
