// What the check dialog and the attack dialog share.
import { t } from "../../../table/base/index.ts";
import type { Built } from "../../checks/build.ts";
import { sourceView } from "../../checks/check.ts";
import { type Draft, skillId } from "../../checks/draft.ts";
import { choices, optionsOf } from "../../data/choices.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";
import { isGrave } from "../../rules/conditions.ts";
import { LIMITS } from "../../rules/limits.ts";
import { worldGroups } from "../../settings.ts";

export function poolView(creature: CreatureModel | null, draft: Draft, { fixed, offers, data }: Built): object {
  const skills = Object.fromEntries(creature?.owned(SkillModel).map((one) => [skillId(one), one.parent.name]) ?? []);
  const groups = Object.fromEntries(worldGroups().map(({ id, name }) => [`group:${id}`, name]));
  return {
    limits: LIMITS,
    data,
    pool: data.pool ?? "X",
    unfit: creature?.conditions
      .filter(isGrave)
      .map((id) => t(`STARDUST.Condition.${id}`))
      .join(", "),
    hasCharacter: creature !== null,
    stats: optionsOf({ ...choices().stats, "": t("STARDUST.Source.SetPool") }, draft.stat),
    skills: optionsOf(skills, draft.skill),
    groups: optionsOf(groups, draft.skill),
    fixed: fixed.map(sourceView),
    offers: offers.map((offer) => ({ ...offer, ...sourceView(offer) })),
  };
}
