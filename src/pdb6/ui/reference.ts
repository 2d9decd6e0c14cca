import { signed, t } from "../../table/base/index.ts";
import type { ReferenceTable } from "../../table/rolls/index.ts";
import { difficultyLabel, meterLabel } from "../data/labels.ts";
import { DAMAGE_MARGINS } from "../rules/attack.ts";
import { DIFFICULTIES, odds } from "../rules/check.ts";
import { DEFENSE_CAPS, FIXED_GUARDS } from "../rules/defense.ts";
import { ENEMY_ROWS, ENEMY_TABLE, ENEMY_TIERS } from "../rules/enemies.ts";
import { EQUIPMENT_GRADES, FEAT_COSTS, STARTING_LEVELS, STARTING_POINTS } from "../rules/points.ts";
import { SKILL_LEVELS } from "../rules/skills.ts";
import { METER_RULES, trackedMeters } from "../rules/vitals.ts";
import { houseRules, ownConditions } from "../settings.ts";

const POOL_SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Whole percentages keep the table narrow; one that would round to a certainty says so. */
function roughly(chance: number): string {
  if (chance === 0) return "–";
  return chance < 0.005 ? "<1" : chance > 0.995 ? ">99" : `${Math.round(chance * 100)}`;
}

function ownConditionsTable(): ReferenceTable[] {
  const change = (penalty: number): string => (penalty === 0 ? "–" : signed(-penalty));
  const rows = ownConditions
    .get()
    .filter(({ removed }) => !removed)
    .map(({ name, actionPenalty, successPenalty }) => [name, change(actionPenalty), change(successPenalty)]);
  const columns = ["", meterLabel("actions"), t("PDB6.Own.Successes")];
  return rows.length > 0 ? [{ title: t("PDB6.Own.Reference"), columns, rows }] : [];
}

export const reference = (): ReferenceTable[] => [
  {
    title: t("PDB6.Reference.Odds"),
    columns: [t("PDB6.Roll.Dice"), ...POOL_SIZES.map(String)],
    rows: Object.values(DIFFICULTIES).map((needed) => [
      difficultyLabel(needed),
      ...POOL_SIZES.map((dice) => roughly(odds({ dice, needed }))),
    ]),
    note: t("PDB6.Reference.OddsNote"),
  },
  {
    title: t("PDB6.Reference.Damage"),
    columns: [t("PDB6.Reference.Margin"), t("PDB6.Reference.Damage")],
    rows: DAMAGE_MARGINS.map((margin, index) => [t("PDB6.Reference.OrMore", { margin }), index + 1]),
  },
  {
    title: t("PDB6.EnemyRow.defense"),
    columns: [t("PDB6.Reference.Source"), t("PDB6.Reference.Worth")],
    rows: [
      [t("PDB6.Reference.BestItem"), t("PDB6.Guard.UpTo", { most: DEFENSE_CAPS.equipment })],
      [t("PDB6.Reference.BestTrait"), t("PDB6.Guard.UpTo", { most: DEFENSE_CAPS.trait })],
      ...Object.entries(FIXED_GUARDS).map(([kind, value]) => [t(`PDB6.Guard.${kind}`), signed(value)]),
      [t("PDB6.Guard.skill"), t("PDB6.Guard.UpTo", { most: DEFENSE_CAPS.action })],
    ],
    note: t("PDB6.Guard.Hint", { most: DEFENSE_CAPS.allActions }),
  },
  {
    title: t("PDB6.Sheet.Conditions"),
    columns: ["", t("PDB6.Reference.HalfLost"), t("PDB6.Reference.AtZero")],
    rows: trackedMeters(houseRules.read()).map((pool) => [
      meterLabel(pool),
      pool === "stamina" && houseRules.read().fatigue === "ladder"
        ? "–"
        : t(`PDB6.Condition.${METER_RULES[pool].half}`),
      t(`PDB6.Condition.${METER_RULES[pool].empty}`),
    ]),
    note: t(houseRules.read().conditionsStack ? "PDB6.Reference.ConditionsNote" : "PDB6.Paper.ConditionsOnce"),
  },
  ...ownConditionsTable(),
  {
    title: t("PDB6.Sheet.Skills"),
    columns: ["", t("PDB6.Roll.Dice"), t("PDB6.Sheet.Points")],
    rows: SKILL_LEVELS.map(({ name, value, cost }) => [t(`PDB6.Rank.${name}`), value, cost]),
  },
  {
    title: t("PDB6.Sheet.Feats"),
    columns: ["", t("PDB6.Sheet.Points")],
    rows: [
      ...Object.entries(FEAT_COSTS).map(([kind, cost]) => [t(`PDB6.FeatKind.${kind}`), cost]),
      [t("PDB6.FeatKind.equipment"), EQUIPMENT_GRADES.map(({ cost }) => cost).join(" / ")],
    ],
  },
  {
    title: t("PDB6.Sheet.Level"),
    columns: ["", t("PDB6.Sheet.Points")],
    rows: STARTING_LEVELS.map((level) => [t(`PDB6.Level.${level}`), STARTING_POINTS[level]]),
  },
  {
    title: t("PDB6.Reference.Enemies"),
    columns: ["", ...ENEMY_TIERS.map((tier) => t(`PDB6.Tier.${tier}`))],
    rows: ENEMY_ROWS.map((row) => [t(`PDB6.EnemyRow.${row}`), ...ENEMY_TABLE[row]]),
  },
];
