// The character sheet's edit mode: what each step costs, and what is wrong with the build.
import { clamp } from "../../../math/numbers.ts";
import { counted, say, t } from "../../../table/base/index.ts";
import { optionsOf, type SelectOption } from "../../../table/ui/index.ts";
import type { CharacterModel } from "../../data/character.ts";
import type { KnownSkill } from "../../data/skills.ts";
import { speciesOf } from "../../data/species.ts";
import {
  type Budget,
  type BuildWarning,
  FEAT_KINDS,
  type FeatKind,
  largestReserve,
  STARTING_LEVELS,
  STARTING_POINTS,
} from "../../rules/points.ts";
import { SKILL_LEVELS, skillCost } from "../../rules/skills.ts";
import { baseSkillNames, worldStart } from "../../settings.ts";
import { budgetOf, newFeatCost } from "../tools/purchases.ts";

export interface SkillStep extends Record<"cost" | "hint" | "label", string> {
  value: number;
  on: boolean;
  isCurrent: boolean;
}

export interface BuilderView extends Omit<Budget, "warnings"> {
  isOverspent: boolean;
  /** A percentage. */
  used: number;
  levels: SelectOption[];
  /** The GM has set the world's, and alone may change it. */
  isLevelFixed: boolean;
  warnings: Record<"points" | "skills" | "feats" | "species", string[]>;
}

export interface FeatButton extends Record<"kind" | "label" | "hint", string> {
  cost: string | false;
}

const shortCost = (points: number): string => say(counted("PDB6.Sheet.Cost", points));

/** One pip per level, each saying what it would cost or give back. */
export function skillSteps({ name, bought }: KnownSkill): SkillStep[] {
  return SKILL_LEVELS.map((level) => {
    const change = level.cost - skillCost(bought);
    const words = { rank: t(`PDB6.Rank.${level.name}`), points: shortCost(Math.abs(change)) };
    const hint = change === 0 ? words.rank : t(change > 0 ? "PDB6.Sheet.StepCosts" : "PDB6.Sheet.StepRefunds", words);
    return {
      value: level.value,
      on: level.value <= bought,
      isCurrent: level.value === bought,
      cost: change > 0 ? shortCost(change) : "",
      hint,
      label: `${name}, ${hint}`,
    };
  });
}

export const levelOptions = (): SelectOption[] =>
  optionsOf(STARTING_LEVELS, (level) => `${t(`PDB6.Level.${level}`)} (${STARTING_POINTS[level]})`);

export function builderView(character: CharacterModel): BuilderView {
  const { warnings, ...points } = budgetOf(character);
  const data = { ...baseSkillNames(), over: -points.left, left: points.left, most: largestReserve(character.level) };
  const said = (...ids: BuildWarning[]) =>
    ids.filter((id) => warnings.includes(id)).map((id) => t(`PDB6.Build.${id}`, data));
  return {
    ...points,
    isOverspent: points.left < 0,
    used: clamp(Math.round((points.spent / Math.max(1, points.earned)) * 100), 0, 100),
    levels: levelOptions(),
    isLevelFixed: worldStart.get().level !== "" && !game.user.isGM,
    warnings: {
      points: said("overspent", "reserve"),
      skills: said("frail"),
      feats: said("veteranUnskilled", "veteranTwice"),
      species: speciesOf(character.parent).length > 1 ? [t("PDB6.Build.species")] : [],
    },
  };
}

function featPrice(actor: Actor, kind: FeatKind): string {
  const cost = shortCost(newFeatCost(actor, kind));
  return kind === "equipment" ? t("PDB6.Sheet.CostFrom", { cost }) : cost;
}

export const featButtons = (actor: Actor, showsCost: boolean): FeatButton[] =>
  FEAT_KINDS.map((kind) => ({
    kind,
    label: t(`PDB6.FeatKind.${kind}`),
    hint: `PDB6.FeatHint.${kind}`,
    cost: showsCost && featPrice(actor, kind),
  }));
