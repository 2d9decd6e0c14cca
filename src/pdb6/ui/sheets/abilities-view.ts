// What a character or an enemy can do and what they carry: skills, weapons, feats and gear.
import { isSameName } from "../../../math/names.ts";
import { t } from "../../../table/base/index.ts";
import { belongingsOf } from "../../../table/engine/index.ts";
import { type BelongingRow, belongingRow, type ItemRow, itemRow } from "../../../table/ui/index.ts";
import { isUnfamiliar, quickDice } from "../../checks/build.ts";
import { weaponsOf } from "../../checks/plan.ts";
import { characterOf } from "../../data/character.ts";
import type { UseKind } from "../../data/creature-data.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { type FeatModel, featOf } from "../../data/feat.ts";
import { gearOf } from "../../data/gear.ts";
import { diceLabel, pointsLabel } from "../../data/labels.ts";
import { itemBehind, itemSkillId, type KnownSkill, shownSkills } from "../../data/skills.ts";
import { featCost } from "../../rules/points.ts";
import { USE_PERIODS, usesAllowed } from "../../rules/powers.ts";
import { isSkill } from "../../rules/skills.ts";
import { skillChange } from "../../settings.ts";
import { canDraw } from "../moves.ts";
import { type FeatButton, featButtons } from "./builder.ts";
import { type Pip, pips } from "./pips.ts";

export interface SkillRow extends KnownSkill {
  /** The id of the power that it stands for. */
  item: string | null | undefined;
  hint: string | false;
}

interface Tracker {
  kind: UseKind;
  label: string;
  left: number;
  total: number;
  pips: (Pip & { used: number })[];
}

interface FeatRow extends ItemRow, Record<"isUnfamiliar" | "isUntrained" | "isNameTaken" | "canDraw", boolean> {
  cost: string | false;
  switch: { isOn: boolean } | false;
  trackers: Tracker[];
}

export interface AbilitiesView {
  weapons: { id: string | null; roll: string; name: string; dice: string }[];
  feats: FeatRow[];
  featButtons: FeatButton[];
  gear: BelongingRow[];
}

/** `kept` are shown even if hidden. */
export const skillRows = (creature: CreatureModel, kept: readonly string[]): SkillRow[] =>
  shownSkills(creature.skillList(), kept).map((skill) => ({
    ...skill,
    item: itemBehind(creature.parent, skill.id)?.id,
    // The rulebook's words may not fit what the GM has made of a skill.
    hint: isSkill(skill.id) && !skillChange(skill.id)?.name && `PDB6.SkillHint.${skill.id}`,
  }));

function trackersOf(creature: CreatureModel, feat: FeatModel): Tracker[] {
  const tracker = (kind: UseKind, total: number | null): Tracker[] => {
    if (!total) return [];
    const left = Math.max(0, total - creature.used(feat, kind));
    const marks = pips(left, total).map((pip) => ({ ...pip, used: total - pip.leaves }));
    return [{ kind, label: t(`PDB6.Uses.${kind}`), left, total, pips: marks }];
  };
  const value = creature.skill(itemSkillId(feat.id))?.value ?? feat.value;
  const periods = feat.kind === "power" ? USE_PERIODS : [];
  return [
    ...periods.flatMap((period) => tracker(period, usesAllowed(feat.uses[period], value))),
    ...(feat.isDevice ? tracker("actionPool", feat.actionPool) : []),
  ];
}

/** A power is a skill, and a command rolls the first skill of a name. */
const isNameTaken = (skills: readonly KnownSkill[], power: FeatModel): boolean =>
  skills.some(({ id, name }) => id !== itemSkillId(power.id) && isSameName(name, power.name));

/** Equipment is listed with the gear. It is among the feats too while points go into it, or it has buttons for a turn. */
function isListedAsFeat(feat: FeatModel, isBuilding: boolean): boolean {
  if (!feat.isCarried) return true;
  return isBuilding ? !feat.free : feat.isInUse && (feat.needsActivation || feat.actionPool > 0);
}

export function abilitiesView(creature: CreatureModel, editing: boolean): AbilitiesView {
  const actor = creature.parent;
  const isCharacter = characterOf(actor) !== null;
  const skills = creature.skillList();
  const feats = creature.feats
    .filter((feat) => isListedAsFeat(feat, editing && isCharacter))
    .toSorted((a, b) => a.parent.sort - b.parent.sort);
  return {
    weapons: [...weaponsOf(actor), ...creature.powers].map((weapon) => ({
      id: weapon.parent.id,
      roll: itemSkillId(weapon.parent.id ?? ""),
      name: weapon.parent.name,
      dice: diceLabel(quickDice(actor, weapon)),
    })),
    feats: feats.map((feat) => ({
      ...itemRow(feat),
      cost: isCharacter && (feat.free ? t("PDB6.Sheet.Free") : pointsLabel(featCost(feat.pointPrice))),
      isUnfamiliar: feat.kind === "equipment" && isUnfamiliar(creature, feat),
      isUntrained: feat.kind === "power" && creature.skill(itemSkillId(feat.id))?.dice === 0,
      isNameTaken: feat.kind === "power" && isNameTaken(skills, feat),
      switch: feat.isDevice && feat.needsActivation && { isOn: creature.isWorking(feat) },
      canDraw: canDraw(creature, feat),
      trackers: trackersOf(creature, feat),
    })),
    featButtons: featButtons(actor, isCharacter),
    gear: belongingsOf(actor).map((model) => {
      const needing = featOf(model.parent) ?? gearOf(model.parent);
      const warning = needing !== null && isUnfamiliar(creature, needing) && t("PDB6.Sheet.Unfamiliar");
      return { ...belongingRow(model), warning };
    }),
  };
}
