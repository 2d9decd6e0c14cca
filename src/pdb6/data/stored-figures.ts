import type { Patch } from "../../foundry/documents.ts";
import type { EnemyFigures } from "../rules/enemies.ts";
import type { EnemyData } from "./enemy.ts";

/** A row of the enemy table, as an enemy stores it. */
export function storedFigures({ life, stamina, sanity, ...flat }: EnemyFigures): Patch<EnemyData> {
  return { ...flat, life: { size: life }, stamina: { size: stamina }, sanity: { size: sanity } };
}
