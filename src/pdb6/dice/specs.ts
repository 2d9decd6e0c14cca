import type { DieSpec } from "../../table/rolls/index.ts";
import { CRITICAL_FACE, type Score, SUCCESS_FACE } from "../rules/check.ts";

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
