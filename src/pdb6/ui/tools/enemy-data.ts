import type { EnemySource } from "../../../table/features/index.ts";
import { storedFigures } from "../../data/stored-figures.ts";
import { enemy, type EnemyFigures, type EnemyTier } from "../../rules/enemies.ts";

export interface EnemyPlan {
  name: string;
  tier: EnemyTier;
  shifts: Partial<EnemyFigures>;
  primarySkills: string[];
}

/** One such enemy, as data for an actor. Writes nothing. */
export const enemyData = ({ name, tier, shifts, primarySkills }: EnemyPlan): EnemySource => ({
  name,
  type: "pdbEnemy",
  system: { tier, primarySkills, ...storedFigures(enemy(tier, shifts)) },
});
