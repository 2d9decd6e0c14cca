import { nameKey } from "../../../math/names.ts";
import { Refusal, t } from "../../../table/base/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { GAME_ID, groupName, type SkillGroup, skillGroups } from "../../settings.ts";

interface Listing {
  groups: Required<SkillGroup>[];
}

function toStored({ groups }: Listing): SkillGroup[] {
  const stored = skillGroups.get();
  const kept = groups.flatMap((group) => {
    const before = stored.find(({ id }) => id === group.id);
    const name = group.name.trim();
    if (!before && (group.removed || !name)) return [];
    if (!name) throw new Refusal("STARDUST.Groups.Blank");
    return { ...group, name: before && groupName(before) === name ? before.name : name };
  });
  const names = kept.filter(({ removed }) => !removed).map(groupName);
  const twice = names.find((name, index) => names.findIndex((other) => nameKey(other) === nameKey(name)) < index);
  if (twice) throw new Refusal("STARDUST.Groups.Twice", { name: twice });
  return kept;
}

export function editSkillGroups(): Promise<unknown> {
  if (!game.user.isGM) throw new Refusal("POOL.Refusal.NotYours");
  const groups = skillGroups.get().map((group) => ({ id: group.id, name: groupName(group), removed: !!group.removed }));
  return openPanel<Listing, void>({
    id: "stardust-groups",
    title: t("STARDUST.Setting.Groups.Name"),
    theme: GAME_ID,
    width: 380,
    template: "stardust/skill-groups",
    state: { groups },
    actions: {
      async add(panel) {
        panel.state.groups.push({ id: foundry.utils.randomID(), name: "", removed: false });
        await panel.render();
        [...panel.element.querySelectorAll("input")].at(-1)?.focus();
      },
      toggle({ state }, { dataset }) {
        for (const group of state.groups) if (group.id === dataset.id) group.removed = !group.removed;
      },
    },
    submit: {
      label: t("STARDUST.Sheet.Save"),
      icon: "fa-solid fa-check",
      run: (state) => skillGroups.set(toStored(state)),
    },
  });
}
