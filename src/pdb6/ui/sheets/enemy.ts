import { saveSystem } from "../../../foundry/documents.ts";
import { loadBundle } from "../../../foundry/templates.ts";
import { oneOf, Refusal, t } from "../../../table/base/index.ts";
import { optionsOf, type SelectOption, type SheetView } from "../../../table/ui/index.ts";
import { type EnemyData, enemyOf } from "../../data/enemy.ts";
import { storedFigures } from "../../data/stored-figures.ts";
import { enemy, ENEMY_TIERS } from "../../rules/enemies.ts";
import { type AbilitiesView, abilitiesView, type SkillRow, skillRows } from "./abilities-view.ts";
import { CREATURE_ACTIONS } from "./creature-actions.ts";
import { bond, characteristic, swapBonds } from "./personality-actions.ts";
import { personalityOf, type PersonalityView } from "./personality.ts";
import { type Pip, pips } from "./pips.ts";
import { type VitalsView, vitalsView } from "./vitals-view.ts";

/** More would crowd out the skill's name. */
const MOST_SKILL_PIPS = 8;

interface EnemyView extends AbilitiesView, VitalsView {
  subtitle: string;
  tiers: SelectOption[];
  skills: (SkillRow & { isPrimary: boolean; pips: Pip[] })[];
}

function enemyView(actor: Actor, editing: boolean): EnemyView {
  const model = enemyOf(actor);
  if (!model) throw new Refusal("POOL.Refusal.Gone");
  return {
    ...abilitiesView(model, editing),
    ...vitalsView(model),
    subtitle: t("PDB6.Sheet.TierOf", { tier: t(`PDB6.Tier.${model.tier}`) }),
    tiers: optionsOf(ENEMY_TIERS, (tier) => t(`PDB6.Tier.${tier}`)),
    skills: skillRows(model, editing ? model.primarySkills : []).map((skill) => ({
      ...skill,
      pips: skill.dice > MOST_SKILL_PIPS ? [] : pips(skill.dice, skill.dice),
      isPrimary: skill.item !== undefined || model.primarySkills.includes(skill.id),
    })),
  };
}

export const enemySheet: SheetView<Actor, EnemyView & { personality: PersonalityView | false }> = {
  template: "pdb6/enemy/sheet",
  async context(sheet) {
    const personality = personalityOf(sheet);
    if (personality) await loadBundle("pdb6/build");
    return { ...enemyView(sheet.document, sheet.isEditing), personality };
  },
  actions: { ...CREATURE_ACTIONS, bond, characteristic, swapBonds },
  changes: {
    tier({ document }, { value }) {
      const tier = oneOf(ENEMY_TIERS)(value);
      return saveSystem<EnemyData>(document, { tier, ...storedFigures(enemy(tier)) });
    },
  },
  print: async (actor, options) => (await import("./paper/index.ts")).paperOf(actor, options),
};
