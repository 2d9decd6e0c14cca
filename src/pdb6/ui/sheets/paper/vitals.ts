// What changes by pen: health, actions and conditions. And what an attacker needs to know.
import { signed, t } from "../../../../table/base/index.ts";
import { stated } from "../../../../table/features/index.ts";
import type { PaperBox, PaperSection } from "../../../../table/ui/index.ts";
import { conditionLabel, offeredConditions } from "../../../data/conditions.ts";
import type { CreatureModel } from "../../../data/creature.ts";
import { defenseParts } from "../../../data/defenses.ts";
import { meterLabel } from "../../../data/labels.ts";
import { defenseOf } from "../../../rules/defense.ts";
import type { HarmType } from "../../../rules/house.ts";
import {
  BASE_ACTIONS,
  type Condition,
  derivedConditions,
  type Meter,
  METER_RULES,
  trackedMeters,
  vitals,
} from "../../../rules/vitals.ts";
import { baseSkillName, harmOptions, houseRules } from "../../../settings.ts";

/** Such as "Crippled at 2": the highest value at which each condition holds. */
function stepsOf(meter: Meter, max: number): string[] {
  const steps = new Map<Condition, number>();
  for (let value = 0; value < max; value++) {
    for (const id of derivedConditions({ [meter]: { value, max } }, houseRules.read())) steps.set(id, value);
  }
  return [...steps].reverse().map(([id, value]) => t("PDB6.Paper.At", { condition: conditionLabel(id), value }));
}

export const meterBoxes = (creature: CreatureModel): PaperBox[] =>
  trackedMeters(houseRules.read()).map((meter) => {
    const { value, max } = creature[meter];
    const mending = meter === "life" && creature.mending > 0 && t("PDB6.Paper.Mending", { amount: creature.mending });
    return {
      label: meterLabel(meter),
      value: `${value} / ${max}`,
      note: stated([...stepsOf(meter, max), mending]).join(" · "),
    };
  });

/** How to fill these boxes in on a blank sheet. */
export function fillingNote(): string {
  const sizes = trackedMeters(houseRules.read()).map((meter) =>
    t("PDB6.Paper.SizedBy", { meter: meterLabel(meter), skill: baseSkillName(METER_RULES[meter].skill) }),
  );
  return [...sizes, t("PDB6.Paper.BaseActions", { actions: BASE_ACTIONS })].join(" ");
}

/** Defensive actions last for one turn, so they are left to the pen. */
const standingDefense = (creature: CreatureModel, harm: HarmType): number =>
  defenseOf(defenseParts(creature, harm).filter(({ source }) => source !== "action"));

function defenseBox(creature: CreatureModel): PaperBox {
  const harms = harmOptions(houseRules.read().commonHarm);
  const byValue = [...Map.groupBy(harms, ({ id }) => standingDefense(creature, id as HarmType))];
  const usual = standingDefense(creature, houseRules.read().commonHarm);
  const against = byValue
    .sort(([a], [b]) => b - a)
    .map(([defense, some]) => t("PDB6.Paper.Against", { defense, harms: some.map(({ label }) => label).join(", ") }));
  const label = t("PDB6.EnemyRow.defense");
  return { label, isWide: true, ...(byValue.length > 1 ? { note: against.join(" · ") } : { value: `${usual}` }) };
}

export function fightBoxes(creature: CreatureModel): PaperBox[] {
  const { actions, successPenalty } = creature.vitals();
  const { baseActions, veteran } = creature.body();
  const unhurt = vitals({ baseActions, veteran }).actions;
  const note = actions === unhurt ? "" : t("PDB6.Paper.Unhindered", { actions: unhurt });
  return [
    { label: t("PDB6.Paper.Actions"), value: `${actions}`, note },
    { label: t("PDB6.Paper.Successes"), value: signed(-successPenalty) },
    defenseBox(creature),
  ];
}

export function conditionsSection(creature: CreatureModel, blank: boolean): PaperSection {
  const held = blank ? [] : creature.vitals().conditions;
  return {
    title: t("PDB6.Sheet.Conditions"),
    ticks: offeredConditions(held).map((id) => [{ label: conditionLabel(id), on: held.includes(id) }]),
  };
}
