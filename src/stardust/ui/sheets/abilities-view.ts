// What a character can do and what they carry: stats, skills, weapons, traits and gear.
import { sum } from "../../../math/numbers.ts";
import { signed, t } from "../../../table/base/index.ts";
import { type BelongingRow, belongingRow, type ItemRow, itemRow, type SelectOption } from "../../../table/ui/index.ts";
import { rerollsOf } from "../../checks/build.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { GearModel, SkillModel, SpeciesModel, TraitModel } from "../../data/items.ts";
import { WeaponModel } from "../../data/weapon.ts";
import { HIGHEST_USUAL_STAT, statNumber, STATS } from "../../rules/stats.ts";
import { TREATMENTS } from "../../rules/treatment.ts";
import { type SkillGroup, worldGroups } from "../../settings.ts";

interface StatView extends SelectOption {
  hint: string;
  total: number | "X";
  stored: number | "X";
  bonus: string;
  isLowered: boolean;
  /** Whether each is lit. */
  segments: boolean[];
}

interface SkillsView {
  /** `stored` is the id of the usual stat, and `stat` its name. */
  skills: (Record<"name" | "stat" | "stored" | "groups", string> & {
    id: string | null;
    points: number;
    rerolls: number;
  })[];
  groups: (SkillGroup & { points: number })[];
  totals: string;
}

export interface AbilitiesView extends SkillsView, Record<"species" | "traits", ItemRow[]> {
  stats: StatView[];
  isTooHigh: boolean;
  silhouette: string;
  weapons: BelongingRow[];
  gear: BelongingRow[];
  treatments: (SelectOption & { hint: string })[];
}

function statsView(creature: CreatureModel): StatView[] {
  const pools = creature.pools();
  const stored = creature.toObject().stats;
  return STATS.map((id) => {
    const total = pools[id];
    const bonus = total === "X" ? 0 : total - stored[id].value;
    return {
      id,
      total,
      label: t(`STARDUST.Stat.${id}`),
      hint: t(`STARDUST.Tip.${id}`),
      stored: stored[id].unusable ? "X" : stored[id].value,
      bonus: bonus === 0 ? "" : signed(bonus),
      isLowered: bonus < 0,
      segments: Array.from({ length: HIGHEST_USUAL_STAT }, (_, index) => index < statNumber(total)),
    };
  });
}

function skillsView(creature: CreatureModel): SkillsView {
  const skills = creature.owned(SkillModel);
  const groups = worldGroups().map((group) => ({ ...group, points: creature.groupPoints(group.id) }));
  const stored = creature.toObject().stats;
  const totals = {
    stats: sum(STATS.map((id) => (stored[id].unusable ? 0 : stored[id].value))),
    groups: sum(groups.map(({ points }) => points)),
    skills: sum(skills.map(({ points }) => points)),
  };
  return {
    skills: skills.map((skill) => ({
      id: skill.parent.id,
      name: skill.parent.name,
      stat: t(`STARDUST.Stat.${skill.stat}`),
      stored: skill.toObject().stat,
      points: skill.toObject().points,
      rerolls: rerollsOf(creature, skill),
      groups: groups.flatMap(({ id, name }) => (skill.groups.includes(id) ? name : [])).join(", "),
    })),
    groups,
    totals: t("STARDUST.Sheet.Totals", totals),
  };
}

export function abilitiesView(creature: CreatureModel): AbilitiesView {
  const { silhouette } = creature.combatant();
  return {
    stats: statsView(creature),
    isTooHigh: Object.values(creature.pools()).some((pool) => statNumber(pool) > HIGHEST_USUAL_STAT),
    ...skillsView(creature),
    silhouette: t("STARDUST.Fact.Silhouette", { size: silhouette === 0 ? 0 : signed(silhouette) }),
    weapons: creature.owned(WeaponModel).map(belongingRow),
    species: creature.owned(SpeciesModel).map(itemRow),
    traits: creature.owned(TraitModel).map(itemRow),
    gear: creature.owned(GearModel).map(belongingRow),
    treatments: TREATMENTS.map((id) => ({ id, label: t(`STARDUST.Treatment.${id}`), hint: t(`STARDUST.Tip.${id}`) })),
  };
}
