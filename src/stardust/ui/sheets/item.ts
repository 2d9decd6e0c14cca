import { saveSystem, systemOf, typeOf } from "../../../foundry/documents.ts";
import { recordOf, t } from "../../../table/base/index.ts";
import type { SheetView } from "../../../table/ui/index.ts";
import { MAX_OUTCOME_NAME, MAX_OUTCOME_NOTE } from "../../checks/attack.ts";
import { choices } from "../../data/choices.ts";
import { creatureOf } from "../../data/creature.ts";
import { GearModel, HarmModel, SkillModel, SpeciesModel, StatusModel, TraitModel } from "../../data/items.ts";
import { namesOf } from "../../data/presets.ts";
import { usualReach, WEAPON_FLAGS, type WeaponData, WeaponModel } from "../../data/weapon.ts";
import { attackStat, HIT_QUALITIES } from "../../rules/hit.ts";
import { LIMITS } from "../../rules/limits.ts";
import { TAGS } from "../../rules/stats.ts";
import { ALIEN_BUILDS, WEAR } from "../../rules/weapon.ts";
import { worldGroups } from "../../settings.ts";
import { modifierEditor } from "../tools/modifier-editor.ts";

const skillView = (skill: SkillModel): object => ({
  groups: worldGroups().map((group) => ({ ...group, member: skill.groups.includes(group.id) })),
  tags: TAGS.map((id) => ({ id, name: t(`STARDUST.Tag.${id}`), member: skill.tags.includes(id) })),
});

function weaponView(weapon: WeaponModel): object {
  const { stats, tiers } = choices();
  const none = { "": t("STARDUST.Dialog.None") };
  const states = (ids: readonly string[]): object => ({
    ...none,
    ...recordOf(ids, (id) => t(`STARDUST.WeaponState.${id}`)),
  });
  const usual = t("STARDUST.Weapon.UsualStat", { stat: stats[attackStat(weapon.ranged)] ?? "" });
  const stored = weapon.toObject();
  return {
    stats: { "": usual, ...stats },
    strainStats: { ...none, ...stats },
    tiers: { ...none, ...tiers },
    aliens: states(ALIEN_BUILDS),
    wears: states(WEAR),
    flags: WEAPON_FLAGS.map((id) => ({ id, label: t(`STARDUST.WeaponFlag.${id}`), isSet: stored[id] })),
    outcomes: HIT_QUALITIES.toReversed().map((quality) => ({
      ...stored.outcomes[quality],
      label: t(`STARDUST.Quality.${quality}`),
      path: `system.outcomes.${quality}`,
    })),
    maxName: MAX_OUTCOME_NAME,
    maxNote: MAX_OUTCOME_NOTE,
  };
}

export const itemSheet: SheetView<Item> = {
  template: "stardust/item",
  changes: {
    // A weapon that turns into a melee one should not keep a pistol's reach.
    ranged: ({ document }, { checked }) =>
      saveSystem<WeaponData>(document, { ranged: checked, effective: usualReach(checked) }),
  },
  context({ document: item }) {
    const [skill, weapon] = [systemOf(item, SkillModel), systemOf(item, WeaponModel)];
    const kinds = {
      gear: systemOf(item, GearModel),
      harm: systemOf(item, HarmModel),
      species: systemOf(item, SpeciesModel),
      status: systemOf(item, StatusModel),
      trait: systemOf(item, TraitModel),
    };
    const modifiers = [weapon, ...Object.values(kinds)].find((model) => model !== null)?.toObject().modifiers;
    const skills = namesOf(creatureOf(item.actor)?.owned(SkillModel) ?? []);
    return {
      ...kinds,
      typeLabel: t(`TYPES.Item.${typeOf(item)}`),
      choices: choices(),
      limits: LIMITS,
      skills,
      skill: skill && skillView(skill),
      weapon: weapon && weaponView(weapon),
      editor: modifiers && modifierEditor("system.modifiers", modifiers, { skills, caps: !weapon }),
    };
  },
};
