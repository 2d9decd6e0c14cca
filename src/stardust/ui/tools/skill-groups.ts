import { Refusal, t } from "../../../table/base/index.ts";
import { editWorldList } from "../../../table/ui/index.ts";
import { GAME_ID, groupName, type SkillGroup, skillGroups } from "../../settings.ts";

/** A starter group that still has its translated name is stored without one. */
function toStored(group: SkillGroup): SkillGroup {
  const before = skillGroups.get().find(({ id }) => id === group.id);
  return before && groupName(before) === group.name ? { ...group, name: before.name } : group;
}

export function editSkillGroups(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  return editWorldList<Required<SkillGroup>>({
    window: { id: "stardust-groups", title: t("STARDUST.Setting.Groups.Name"), theme: GAME_ID, width: 380 },
    listName: "groups",
    rowTemplate: "stardust/tools/skill-group-row",
    words: { name: t("STARDUST.Groups.Name"), add: t("STARDUST.Groups.Add"), hint: t("STARDUST.Setting.Groups.Hint") },
    submit: { label: t("STARDUST.Sheet.Save"), icon: "fa-solid fa-check" },
    refusals: { blank: "STARDUST.Groups.Blank", twice: "STARDUST.Groups.Twice" },
    stored: () =>
      skillGroups.get().map((group) => ({ id: group.id, name: groupName(group), removed: !!group.removed })),
    newEntry: (id) => ({ id, name: "", removed: false }),
    save: (groups) => skillGroups.set(groups.map(toStored)),
  });
}
