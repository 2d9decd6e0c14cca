// What the check dialog and the attack dialog share.
import { counted, say, signed, t } from "../../../table/base/index.ts";
import type { Applying, OptionGroup, RollSummary, SelectOption } from "../../../table/ui/index.ts";
import type { Built, Offer } from "../../checks/build.ts";
import { type CheckData, type Source, thrownPlan } from "../../checks/check.ts";
import { skillId, skillOf } from "../../checks/skills.ts";
import { sourceView } from "../../checks/wording.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";
import { isGrave } from "../../rules/conditions.ts";
import { LIMITS } from "../../rules/limits.ts";
import { worldGroups } from "../../settings.ts";
import { blankOption, choices } from "../choices.ts";

export interface PoolView extends Omit<RollSummary, "odds"> {
  limits: typeof LIMITS;
  data: CheckData;
  pool: number | "X";
  /** The conditions that should stop this character from acting. */
  unfit: string | undefined;
  hasCharacter: boolean;
  stats: SelectOption[];
  skills: OptionGroup[];
  offers: (Offer & Applying)[];
  /** What the dice must show, or false when none are thrown. */
  goal: string | false;
}

/** For someone who does not yet know that more Effort is worse. */
function inWords(source: Source, isBase = false): Applying {
  const { label, part, value } = source;
  if (part === "effort" || part === "target") {
    const { change } = sourceView(source);
    return { label, change: t(value > 0 ? "STARDUST.Dialog.Harder" : "STARDUST.Dialog.Easier", { change }) };
  }
  const unit = part === "pool" ? "STARDUST.Dialog.Dice" : "STARDUST.Dialog.Rerolls";
  return {
    label,
    change: say(
      counted(unit, Math.abs(value), { amount: value === 0 || (isBase && value > 0) ? value : signed(value) }),
    ),
  };
}

function goalOf(data: CheckData): string | false {
  const { dice, effort, target } = thrownPlan(data);
  return dice > 0 && t(data.countsOnly ? "STARDUST.Dialog.Counts" : "STARDUST.Dialog.Needs", { effort, target });
}

const costsOf = ({ cost }: CheckData): Applying[] =>
  [
    { label: t("STARDUST.Dialog.StressCost"), change: `${cost.stress}` },
    { label: t("STARDUST.Dialog.StrainCost"), change: `${cost.strain}` },
  ].filter(({ change }) => change !== "0");

function skillOptions(creature: CreatureModel | null, alsoOffered: readonly string[]): OptionGroup[] {
  const skills = creature?.owned(SkillModel).map((skill) => ({ id: skillId(skill), label: skill.parent.name })) ?? [];
  const groups = worldGroups().map(({ id, name }) => ({ id: `group:${id}`, label: name }));
  const lacking = [...new Set(alsoOffered)]
    .filter((id) => !skills.some((own) => own.id === id))
    .flatMap((id) => {
      const skill = skillOf(creature, id);
      return skill ? { id, label: skill.name } : [];
    });
  return [
    { label: t("STARDUST.Sheet.Skills"), options: skills },
    { label: t("STARDUST.Sheet.Groups"), options: groups },
    { label: t("STARDUST.Dialog.Untrained"), options: lacking },
  ].filter(({ options }) => options.length > 0);
}

/** `alsoOffered`: skills to list even if the character lacks them. */
export function poolView(
  creature: CreatureModel | null,
  { applying, offers, data }: Built,
  alsoOffered: readonly string[] = [],
): PoolView {
  return {
    limits: LIMITS,
    data,
    pool: data.pool ?? "X",
    unfit: creature?.conditions
      .filter(isGrave)
      .map((id) => t(`STARDUST.Condition.${id}`))
      .join(", "),
    hasCharacter: creature !== null,
    stats: [...choices().stats, blankOption("STARDUST.Source.SetPool")],
    skills: skillOptions(creature, alsoOffered),
    goal: goalOf(data),
    applying: [...applying.map((source, at) => inWords(source, at === 0)), ...costsOf(data)],
    unticked: offers.filter(({ ticked }) => !ticked).map(({ label }) => label),
    // The scene's come first, so that they are seen without scrolling.
    offers: offers
      .toSorted((a, b) => Number(!!b.isFromScene) - Number(!!a.isFromScene))
      .map((offer) => ({ ...offer, ...inWords(offer) })),
  };
}
