// What an item does, in a few words each, for sheets and chat.
import { t } from "../../table/base/index.ts";
import { harmedMeter } from "../rules/attack.ts";
import { harmLabel, houseRules } from "../settings.ts";
import { conditionLabel } from "./conditions.ts";
import type { Harm } from "./fields.ts";
import { meterLabel } from "./labels.ts";
import { commonSkills, itemBehind } from "./skills.ts";

export const spoken = (facts: (string | false)[]): string[] => facts.filter((fact): fact is string => Boolean(fact));

export const skillName = (id: string, actor: Actor | null): string =>
  commonSkills().find((skill) => skill.id === id)?.name ?? itemBehind(actor, id)?.name ?? t("PDB6.Fact.LostSkill");

export function attackFact({ harm, pool, condition }: Harm): string {
  const kind = harmLabel(harm);
  const harmed = harmedMeter(pool, houseRules.read());
  const fact = harmed
    ? t("PDB6.Fact.Attack", { harm: kind, pool: meterLabel(harmed) })
    : t("PDB6.Fact.HarmlessAttack", { harm: kind });
  return condition ? `${fact}, ${conditionLabel(condition)}` : fact;
}

export const proficiencyFact = ({ proficiency }: { proficiency: string }): string | false =>
  proficiency !== "" && t("PDB6.Fact.Needs", { proficiency });
