// What the answers of a request come to together. Neither rulebook has group checks, so these rules are ours.
import { sum } from "../../../math/numbers.ts";
import { type Asked, type Count, isToRoll, passes, type Request, successesOf } from "./data.ts";

/** The party's rows, so that no hidden row shows in a total. On a card of enemies alone, theirs. */
export function groupOf({ asked }: Request): Asked[] {
  const party = asked.filter(({ isEnemy }) => !isEnemy);
  return (party.length > 0 ? party : asked).filter((row) => row.answer || isToRoll(row));
}

export function countOf(request: Request, count: Count): number {
  const answered = groupOf(request).filter(({ answer }) => answer);
  if (count === "successes") return sum(answered.map(successesOf));
  return answered.filter((row) => passes(request, row) === (count === "passes")).length;
}

export interface Standing {
  count: Count;
  score: number;
  goal: number;
  /** Blank while the rolls still to come can change it. */
  result: "pass" | "fail" | "";
}

/** Null if the request asks for no verdict. */
export function verdictOf(request: Request): Standing | null {
  if (!request.verdict) return null;
  const group = groupOf(request);
  const waiting = group.filter(isToRoll).length;
  const goals = { anyone: 1, half: Math.ceil(group.length / 2), all: group.length, pooled: request.goal };
  const goal = Math.max(1, goals[request.verdict]);
  const count = request.verdict === "pooled" ? "successes" : "passes";
  const score = countOf(request, count);
  const isLost = count === "passes" ? score + waiting < goal : waiting === 0;
  if (score >= goal) return { count, score, goal, result: "pass" };
  return { count, score, goal, result: isLost ? "fail" : "" };
}
