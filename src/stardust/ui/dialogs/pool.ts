// What the check dialog and the attack dialog share.
import { t } from "../../../table/base/index.ts";
import type { OptionGroup, SelectOption } from "../../../table/ui/index.ts";
import type { Built, Offer } from "../../checks/build.ts";
import type { CheckData } from "../../checks/check.ts";
import { skillId, skillOf } from "../../checks/skills.ts";
import { sourceView } from "../../checks/wording.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";
import { isGrave } from "../../rules/conditions.ts";
import { LIMITS } from "../../rules/limits.ts";
import { worldGroups } from "../../settings.ts";
import { blankOption, choices } from "../choices.ts";

type SourceView = ReturnType<typeof sourceView>;

export interface PoolView {
  limits: typeof LIMITS;
  data: CheckData;
  pool: number | "X";
  /** The conditions that should stop this character from acting. */
  unfit: string | undefined;
  hasCharacter: boolean;
  stats: SelectOption[];
  skills: OptionGroup[];
  fixed: SourceView[];
  offers: (Offer & SourceView)[];
}

function skillOptions(creature: CreatureModel | null, alsoOffered: readonly string[]): OptionGroup[] {
  const skills = creature?.owned(SkillModel).map((skill) => ({ id: skillId(skill), label: skill.parent.name })) ?? [];
  const groups = worldGroups().map(({ id, name }) => ({ id: `group:${id}`, label: name }));
  const lacking = [...new Set(alsoOffered)]
    .filter((id) => !skills.some((own) => own.id === id))
    .flatMap((id) => {
      const skill = skillOf(creature, id);
      return skill ? { id, label: skill.name } : [];
    });
  return [
    { label: t("STARDUST.Sheet.Skills"), options: skills },
    { label: t("STARDUST.Sheet.Groups"), options: groups },
    { label: t("STARDUST.Dialog.Untrained"), options: lacking },
  ].filter(({ options }) => options.length > 0);
}

/** `alsoOffered`: skills to list even if the character lacks them. */
export function poolView(
  creature: CreatureModel | null,
  { fixed, offers, data }: Built,
  alsoOffered: readonly string[] = [],
): PoolView {
  return {
    limits: LIMITS,
    data,
    pool: data.pool ?? "X",
    unfit: creature?.conditions
      .filter(isGrave)
      .map((id) => t(`STARDUST.Condition.${id}`))
      .join(", "),
    hasCharacter: creature !== null,
    stats: [...choices().stats, blankOption("STARDUST.Source.SetPool")],
    skills: skillOptions(creature, alsoOffered),
    fixed: fixed.map(sourceView),
    // The scene's come first, so that they are seen without scrolling.
    offers: offers
      .toSorted((a, b) => Number(!!b.isFromScene) - Number(!!a.isFromScene))
      .map((offer) => ({ ...offer, ...sourceView(offer) })),
  };
}
