import { type Archetype, ARCHETYPES, ARMOR, type FeatIdea } from "./archetypes.ts";
import { pickOne, pickSeveral, type Random } from "./chance.ts";
import { MOST_BONDS, MOST_CHARACTERISTICS, type Personality } from "./personality-choices.ts";
import { BONDS, CHARACTERISTIC_PAIRS, CONDUCTS, MOTIVATIONS } from "./personality.ts";
import {
  EQUIPMENT_GRADES,
  featCost,
  pointsSpent,
  STARTING_LEVELS,
  STARTING_POINTS,
  type StartingLevel,
} from "./points.ts";
import { MASTER, PROFICIENT, type Skill, skillCost, SKILLS, UNTRAINED } from "./skills.ts";

type Skills = Record<Skill, number>;

export interface RandomPersonality extends Personality {
  conduct: { [Scale in keyof typeof CONDUCTS]: (typeof CONDUCTS)[Scale][number] };
}

export interface RandomCharacter {
  role: string;
  skills: Skills;
  feats: FeatIdea[];
  personality: RandomPersonality;
}

/** The least that a character of each level has, so that none is helpless or dies of one scratch. */
// prettier-ignore
const FLOORS: Record<StartingLevel, { main: number; endurance: number; reasoning: number; combat: number }> = {
  low:      { main: 3, endurance: 3, reasoning: 2, combat: 2 },
  medium:   { main: 4, endurance: 3, reasoning: 2, combat: 2 },
  high:     { main: 4, endurance: 3, reasoning: 3, combat: 3 },
  veryHigh: { main: 5, endurance: 4, reasoning: 3, combat: 3 },
  epic:     { main: 5, endurance: 4, reasoning: 3, combat: 3 },
};

/** The most of their points that a character spends on feats. */
const FEAT_SHARE = 0.3;
/** How much likelier a role's own skills are to be raised than the rest. */
const ROLE_WEIGHT = 6;

/** What a character brings besides their starting level. */
export interface Means {
  /** Awarded points, less those spent on what they keep. */
  extraPoints?: number;
  /** What a feat costs them, if not its listed price. */
  costOf?: (idea: FeatIdea) => number;
  /** Skills that get no points. Endurance cannot be one, since it sets Life. */
  hidden?: readonly string[];
}

const costOfSkills = (skills: Skills): number => pointsSpent({ skills: Object.values(skills) });

/** The roles whose main skill is open, without the feats that help a skill that is not. */
function archetypesWith(open: readonly string[]): Archetype[] {
  return ARCHETYPES.filter(({ main }) => open.includes(main)).map((archetype) => ({
    ...archetype,
    feats: archetype.feats.filter(({ skills = [] }) => skills.every((skill) => open.includes(skill))),
  }));
}

/** The floors of this level, or of the highest one below it that the points can pay for. */
function startingSkills(level: StartingLevel, { main }: Archetype, points: number, open: readonly Skill[]): Skills {
  const untrained = Object.fromEntries(SKILLS.map((skill) => [skill, UNTRAINED])) as Skills;
  const starts = STARTING_LEVELS.slice(0, STARTING_LEVELS.indexOf(level) + 1).map((one) => {
    const { main: mainFloor, ...floors } = FLOORS[one];
    const openFloors = Object.entries(floors).filter(([skill]) => open.some((id) => id === skill));
    const skills = { ...untrained, ...Object.fromEntries(openFloors) };
    return { ...skills, [main]: Math.max(skills[main], mainFloor) };
  });
  return starts.findLast((skills) => costOfSkills(skills) <= points) ?? untrained;
}

/** Each feat that the archetype might buy, as a list of its grades. */
function featsOnOffer(archetype: Archetype, skills: Skills, random: Random): FeatIdea[][] {
  // A fourth action for one point is never worth passing over, so it comes first.
  const veteran: FeatIdea[] = skills[archetype.main] >= PROFICIENT ? [{ id: "veteran", kind: "veteran" }] : [];
  return [...veteran, ...pickSeveral([...archetype.feats, ARMOR], Infinity, random)].map((idea) =>
    idea.kind === "equipment" ? EQUIPMENT_GRADES.map(({ grade }) => ({ ...idea, grade })) : [idea],
  );
}

/** Raises skills a step at a time until no step is affordable. None overtakes the role's main skill. */
function spendOnSkills(
  { main, supporting }: Archetype,
  start: Skills,
  points: number,
  open: readonly Skill[],
  random: Random,
): Skills {
  const skills = { ...start };
  for (;;) {
    const left = points - costOfSkills(skills);
    const tickets = open
      .filter((skill) => skills[skill] < (skill === main ? MASTER : skills[main]))
      .filter((skill) => skillCost(skills[skill] + 1) - skillCost(skills[skill]) <= left)
      .flatMap((skill) => Array<Skill>(skill === main || supporting.includes(skill) ? ROLE_WEIGHT : 1).fill(skill));
    if (tickets.length === 0) return skills;
    skills[pickOne(tickets, random)] += 1;
  }
}

/** Leaves out the choices that need the player's own words. */
export function randomPersonality(random: Random): RandomPersonality {
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const motivations = MOTIVATIONS.filter((motivation) => motivation !== "personal");
  const bonds = BONDS.filter((bond) => bond !== "other");
  const pairs = pickSeveral(CHARACTERISTIC_PAIRS, upTo(MOST_CHARACTERISTICS), random);
  return {
    motivation: pickOne(motivations, random),
    conduct: {
      honor: pickOne(CONDUCTS.honor, random),
      temper: pickOne(CONDUCTS.temper, random),
      mercy: pickOne(CONDUCTS.mercy, random),
    },
    bonds: pickSeveral(bonds, upTo(MOST_BONDS), random),
    characteristics: pairs.map((pair) => pickOne<string>(pair, random)),
  };
}

/** A legal character of a starting level, built round a role. */
export function randomCharacter(level: StartingLevel, random: Random, means: Means = {}): RandomCharacter {
  const { extraPoints = 0, costOf = featCost, hidden = [] } = means;
  const open = SKILLS.filter((skill) => skill === "endurance" || !hidden.includes(skill));
  const points = STARTING_POINTS[level] + extraPoints;
  const archetype = pickOne(archetypesWith(open), random);
  const start = startingSkills(level, archetype, points, open);
  const allowance = Math.min(points * FEAT_SHARE, points - costOfSkills(start));
  const feats: FeatIdea[] = [];
  let spent = 0;
  for (const grades of featsOnOffer(archetype, start, random)) {
    const affordable = grades.filter((idea) => spent + costOf(idea) <= allowance);
    if (affordable.length === 0) continue;
    const bought = pickOne(affordable, random);
    feats.push(bought);
    spent += costOf(bought);
  }
  const skills = spendOnSkills(archetype, start, points - spent, open, random);
  return { role: archetype.id, skills, feats, personality: randomPersonality(random) };
}
