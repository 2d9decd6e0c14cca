import { clamp } from "../../math/numbers.ts";

export const ENEMY_TIERS = ["veryLow", "low", "medium", "high", "veryHigh", "epic"] as const;
export type EnemyTier = (typeof ENEMY_TIERS)[number];

/** One column per tier. The skill figures are dice. */
// prettier-ignore
export const ENEMY_TABLE = {
  actions:   [1, 2, 2, 2, 3,  3],
  life:      [1, 2, 3, 5, 7, 10],
  stamina:   [1, 2, 3, 5, 7, 10],
  sanity:    [1, 2, 3, 4, 5,  6],
  defense:   [0, 1, 2, 3, 4,  6],
  primary:   [2, 3, 4, 5, 7, 10],
  secondary: [1, 2, 2, 3, 5,  5],
} as const;
export type EnemyRow = keyof typeof ENEMY_TABLE;
export const ENEMY_ROWS = Object.keys(ENEMY_TABLE) as EnemyRow[];

/** How many columns the rulebook lets a row move. */
export const MAX_SHIFT = 2;

export type EnemyFigures = Record<EnemyRow, number>;

/** A tier's figures, with any row moved by some columns and stopping at the table's ends. */
export function enemy(tier: EnemyTier, shifts: Partial<EnemyFigures> = {}): EnemyFigures {
  const column = ENEMY_TIERS.indexOf(tier);
  const figure = (row: EnemyRow): [EnemyRow, number] => {
    const shifted = clamp(column + (shifts[row] ?? 0), 0, ENEMY_TIERS.length - 1);
    return [row, ENEMY_TABLE[row][shifted] ?? 0];
  };
  return Object.fromEntries(ENEMY_ROWS.map(figure)) as EnemyFigures;
}
