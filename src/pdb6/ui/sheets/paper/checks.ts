// Skills and attacks on paper, from the drafts that their rolls start from.
import { t } from "../../../../table/base/index.ts";
import { orRefusal, spareRows, stated } from "../../../../table/features/index.ts";
import type { PaperSection } from "../../../../table/ui/index.ts";
import { buildCheck } from "../../../checks/build.ts";
import { poolOf } from "../../../checks/check.ts";
import { type Draft, newDraft } from "../../../checks/draft.ts";
import { offersFor } from "../../../checks/offers.ts";
import { planOf, type Weapon, weaponsOf } from "../../../checks/plan.ts";
import type { CreatureModel } from "../../../data/creature.ts";
import { attackFact, spoken } from "../../../data/facts.ts";
import { modifierLabel } from "../../../data/labels.ts";
import { blastFact, rangeFact } from "../../../data/range.ts";
import { commonSkills, itemSkillId, shownSkills } from "../../../data/skills.ts";

/** A roll's dice, and what they count or could count. Paper outlasts the scene and its targets. */
function figuresOf(creature: CreatureModel, chosen: Partial<Draft>): [dice: string, remarks: string] {
  const actor = creature.parent;
  const draft = { ...newDraft(actor, ""), targets: [], ...chosen };
  const offers = offersFor(creature, planOf(actor, draft));
  const ticked = Object.fromEntries(offers.filter(({ isFromScene }) => isFromScene).map(({ id }) => [id, false]));
  const optional = offers.filter(({ on, isFromScene, isDisadvantage }) => !isDisadvantage && (!on || isFromScene));
  return orRefusal(
    () => {
      const check = buildCheck(actor, planOf(actor, { ...draft, ticked }));
      if (check.base === 0) return ["–", t("PDB6.WorldSkills.TrainedOnly")];
      const counted = check.modifiers
        .filter((one) => one.dice !== 0)
        .map((one) => `${one.label} (${modifierLabel(one)})`);
      const others = optional.flatMap((one) => (one.when ? `${one.label} (${modifierLabel(one)}, ${one.when})` : []));
      const remarks = stated([
        counted.length > 0 && t("PDB6.Paper.Counted", { sources: counted.join(", ") }),
        others.length > 0 && t("PDB6.Paper.Optional", { sources: others.join(", ") }),
      ]);
      return [`${poolOf(check).dice}`, remarks.join(" · ")];
    },
    (reason) => ["", reason],
  );
}

export function skillsSection(creature: CreatureModel, blank: boolean): PaperSection {
  const columns = ["", t("PDB6.Paper.Value"), t("PDB6.Roll.Dice"), ""];
  const title = t("PDB6.Sheet.Skills");
  if (blank) {
    const remark = (trainedOnly: boolean): string => (trainedOnly ? t("PDB6.WorldSkills.TrainedOnly") : "");
    const rows = shownSkills(commonSkills()).map(({ name, trainedOnly }) => [name, "", "", remark(trainedOnly)]);
    return { title, columns, rows: [...rows, ...spareRows(3, columns)] };
  }
  const rows = shownSkills(creature.skillList()).map(({ id, name, value }) => [
    name,
    `${value}`,
    ...figuresOf(creature, { skill: id, purpose: "check" }),
  ]);
  return { title, columns, rows };
}

function attackRow(creature: CreatureModel, means: Weapon | null, chosen: Partial<Draft>): string[] {
  const draft = { ...newDraft(creature.parent, "attack"), targets: [], ...chosen };
  const plan = planOf(creature.parent, draft);
  const [dice, remarks] = figuresOf(creature, draft);
  const { harm, pool, condition } = plan;
  const reach = means && spoken([rangeFact(means.attack, plan.weapon === null), blastFact(means.attack)]);
  const isGun = plan.weapon?.attack.ranged && t("PDB6.Paper.Ranged");
  return [
    means?.parent.name ?? t("PDB6.Paper.NoWeapon"),
    creature.skill(plan.skill)?.name ?? "",
    dice,
    stated([attackFact({ harm, pool, condition }), isGun, ...(reach ?? []), remarks]).join(" · "),
  ];
}

export function attacksSection(creature: CreatureModel, blank: boolean): PaperSection {
  const columns = ["", t("PDB6.Roll.Skill"), t("PDB6.Roll.Dice"), t("PDB6.Paper.Does")];
  const title = t("PDB6.Paper.Attacks");
  if (blank) return { title, columns, rows: spareRows(4, columns) };
  const rows = [
    ...weaponsOf(creature.parent).map((weapon) => attackRow(creature, weapon, { weapon: weapon.parent.id ?? "" })),
    ...creature.powers
      .filter(({ isAttack }) => isAttack)
      .map((power) => attackRow(creature, power, { skill: itemSkillId(power.id) })),
    attackRow(creature, null, {}),
  ];
  return { title, columns, rows };
}
