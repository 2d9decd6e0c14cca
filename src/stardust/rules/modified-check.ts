// Which modifiers bear on a check, and what they make of it.
import { sum } from "../../math/numbers.ts";
import { CHECK_PARTS, type CheckPart, type Modifier } from "./modifiers.ts";
import { isSkillCalled, type SkillName } from "./skills.ts";
import { isStat, type Pool, type Stat, STAT_TAGS, type Tag } from "./stats.ts";

/** What a check is made with. */
export interface CheckContext {
  /** Null when the check sets its own Pool. */
  stat: Stat | null;
  skill: SkillName | null;
  /** The names of the character's other skills. */
  otherSkills?: readonly string[];
  groups: readonly string[];
  tags: readonly Tag[];
}

/** The part of a check that a modifier changes, or null if it has no bearing on this check. */
export function modifiedPart(modifier: Modifier, context: CheckContext): CheckPart | null {
  if (modifier.value === 0 || !inScope(modifier, context)) return null;
  if (isStat(modifier.affects)) return modifier.affects === context.stat ? "pool" : null;
  return CHECK_PARTS.find((part) => part === modifier.affects) ?? null;
}

function inScope({ scope, subject }: Modifier, { stat, skill, otherSkills, groups, tags }: CheckContext): boolean {
  switch (scope) {
    case "stat":
      return subject === stat;
    case "skill":
      return skill !== null && isSkillCalled(skill, subject, otherSkills);
    case "group":
      return groups.includes(subject);
    case "tag":
      return tags.some((tag) => tag === subject) || (stat !== null && STAT_TAGS[stat] === subject);
    default:
      return true;
  }
}

export interface CheckNumbers {
  pool: Pool;
  effort: number;
  target: number;
  rerolls: number;
}

/** An X stat stays X whatever the bonuses. */
export function adjustCheck(base: CheckNumbers, changes: readonly { part: CheckPart; value: number }[]): CheckNumbers {
  const total = (part: CheckPart): number => sum(changes.filter((one) => one.part === part).map(({ value }) => value));
  return {
    pool: base.pool === "X" ? "X" : base.pool + total("pool"),
    effort: base.effort + total("effort"),
    target: Math.max(0, base.target + total("target")),
    rerolls: Math.max(0, base.rerolls + total("rerolls")),
  };
}
