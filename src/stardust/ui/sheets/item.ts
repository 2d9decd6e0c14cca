import { saveSystem, systemOf, typeOf } from "../../../foundry/documents.ts";
import { t, typeKey } from "../../../table/base/index.ts";
import { isSame, type ItemModel, libraryNames } from "../../../table/engine/index.ts";
import { withLibrarySections, withUseSection } from "../../../table/features/index.ts";
import {
  namedOptions,
  optionsOf,
  type SelectOption,
  type SheetView,
  type Tick,
  ticksOf,
} from "../../../table/ui/index.ts";
import { MAX_OUTCOME_NAME, MAX_OUTCOME_NOTE } from "../../checks/attack.ts";
import { creatureOf } from "../../data/creature.ts";
import { GearModel, HarmModel, SkillModel, SpeciesModel, StatusModel, TraitModel } from "../../data/items.ts";
import { statusCalled } from "../../data/library.ts";
import { usualReach, WEAPON_FLAGS, type WeaponData, WeaponModel } from "../../data/weapon.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { attackStat, HIT_QUALITIES } from "../../rules/hit.ts";
import { LIMITS } from "../../rules/limits.ts";
import { ALIEN_BUILDS, WEAR } from "../../rules/weapon.ts";
import { worldGroups } from "../../settings.ts";
import { blankOption, type Choices, choices } from "../choices.ts";
import { library } from "../tools/library.ts";
import { type ModifierEditor, modifierEditor } from "../tools/modifier-editor.ts";

interface WeaponView extends Record<
  "stats" | "strainStats" | "tiers" | "aliens" | "wears" | "conditions",
  SelectOption[]
> {
  flags: Tick[];
  outcomes: (WeaponData["outcomes"]["hit"] & { label: string; path: string; warning: string | false })[];
  /** The names that the library offers this user. */
  harms: string[];
  statuses: string[];
  maxName: number;
  maxNote: number;
}

/** Of the members named after a type, only this item's is set. */
interface ItemView extends Record<"gear" | "harm" | "species" | "status", ItemModel | null> {
  skill: Record<"groups" | "tags", Tick[]> | null;
  weapon: WeaponView | null;
  typeLabel: string;
  choices: Choices;
  limits: typeof LIMITS;
  /** The names of its owner's skills, or else of the library's. */
  skills: string[];
  editor: ModifierEditor | undefined;
}

const skillView = (skill: SkillModel): ItemView["skill"] => ({
  groups: ticksOf(namedOptions(worldGroups()), skill.groups),
  tags: ticksOf(choices().tags, skill.tags),
});

const missingStatus = (weapon: WeaponModel, status: string): string | false =>
  status !== "" && !statusCalled(status) && t("STARDUST.Refusal.NoSuchStatus", { weapon: weapon.parent.name, status });

function weaponView(weapon: WeaponModel): WeaponView {
  const { stats, tiers } = choices();
  const none = blankOption("STARDUST.Dialog.None");
  const stateLabel = (id: string): string => t(`STARDUST.WeaponState.${id}`);
  const usual = t("STARDUST.Weapon.UsualStat", { stat: t(`STARDUST.Stat.${attackStat(weapon.ranged)}`) });
  const stored = weapon.toObject();
  return {
    stats: [{ id: "", label: usual }, ...stats],
    strainStats: [none, ...stats],
    tiers: [none, ...tiers],
    aliens: [none, ...optionsOf(ALIEN_BUILDS, stateLabel)],
    wears: [none, ...optionsOf(WEAR, stateLabel)],
    flags: WEAPON_FLAGS.map((id) => ({ id, label: t(`STARDUST.WeaponFlag.${id}`), on: stored[id] })),
    outcomes: HIT_QUALITIES.toReversed().map((quality) => ({
      ...stored.outcomes[quality],
      label: t(`STARDUST.Quality.${quality}`),
      path: `system.outcomes.${quality}`,
      warning: missingStatus(weapon, stored.outcomes[quality].status),
    })),
    conditions: [
      blankOption("STARDUST.Weapon.NoCondition"),
      ...optionsOf(CONDITIONS, (id) => t(`STARDUST.Condition.${id}`)),
    ],
    harms: libraryNames("stardustHarm"),
    statuses: libraryNames("stardustStatus"),
    maxName: MAX_OUTCOME_NAME,
    maxNote: MAX_OUTCOME_NOTE,
  };
}

const plainSheet: SheetView<Item, ItemView> = {
  template: "stardust/tools/item-sheet",
  changes: {
    ranged({ document }, { checked }) {
      const hasUsualReach = isSame(systemOf(document, WeaponModel)?.toObject().effective, usualReach(!checked));
      return saveSystem<WeaponData>(document, {
        ranged: checked,
        ...(hasUsualReach && { effective: usualReach(checked) }),
      });
    },
  },
  context({ document: item }) {
    const [skill, weapon] = [systemOf(item, SkillModel), systemOf(item, WeaponModel)];
    const kinds = {
      gear: systemOf(item, GearModel),
      harm: systemOf(item, HarmModel),
      species: systemOf(item, SpeciesModel),
      status: systemOf(item, StatusModel),
    };
    const modifying = weapon ?? systemOf(item, TraitModel) ?? Object.values(kinds).find((model) => model !== null);
    const modifiers = modifying?.toObject().modifiers;
    const skills =
      creatureOf(item.actor)
        ?.owned(SkillModel)
        .map(({ parent }) => parent.name)
        .sort() ?? libraryNames("stardustSkill");
    const on = weapon ? "weapon" : (kinds.harm ?? kinds.status) ? "ailment" : "belonging";
    return {
      ...kinds,
      typeLabel: t(typeKey("Item", typeOf(item))),
      choices: choices(),
      limits: LIMITS,
      skills,
      skill: skill && skillView(skill),
      weapon: weapon && weaponView(weapon),
      editor: modifiers && modifierEditor("system.modifiers", modifiers, { skills, on }),
    };
  },
};

export const itemSheet = withLibrarySections(withUseSection(plainSheet), library);
