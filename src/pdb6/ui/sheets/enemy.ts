import { saveSystem } from "../../../foundry/documents.ts";
import { oneOf, recordOf, t } from "../../../table/base/index.ts";
import type { SheetView } from "../../../table/ui/index.ts";
import { type EnemyData, enemyOf, storedFigures } from "../../data/enemy.ts";
import { itemBehind } from "../../data/skills.ts";
import { enemy, ENEMY_TIERS } from "../../rules/enemies.ts";
import { isSkill } from "../../rules/skills.ts";
import { featButtons } from "./builder.ts";
import { CREATURE_ACTIONS } from "./creature-actions.ts";
import { creatureView } from "./creature-view.ts";
import { paperView } from "./paper.ts";

function enemyView(actor: Actor): object {
  const model = enemyOf(actor);
  if (!model) return {};
  const skills = model.skillList().map((skill) => {
    const item = itemBehind(actor, skill.id)?.id;
    const isPrimary = item !== undefined || model.primarySkills.includes(skill.id);
    return { ...skill, item, isPrimary, hint: isSkill(skill.id) && `PDB6.SkillHint.${skill.id}` };
  });
  return {
    ...creatureView(actor),
    subtitle: t("PDB6.Sheet.TierOf", { tier: t(`PDB6.Tier.${model.tier}`) }),
    tiers: recordOf(ENEMY_TIERS, (tier) => t(`PDB6.Tier.${tier}`)),
    skills,
    featButtons: featButtons(actor, false),
  };
}

export const enemySheet: SheetView<Actor> = {
  template: "pdb6/enemy-sheet",
  context: ({ document }) => enemyView(document),
  actions: CREATURE_ACTIONS,
  changes: {
    tier({ document }, { value }) {
      const tier = oneOf(ENEMY_TIERS)(value);
      return saveSystem<EnemyData>(document, { tier, ...storedFigures(enemy(tier)) });
    },
  },
  print: {
    template: "pdb6/print",
    context: paperView,
  },
};
