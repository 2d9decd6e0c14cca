// The paper sheet. A blank one has the same boxes with nothing in them.
import { t } from "../../../table/base/index.ts";
import { usesCredits } from "../../../table/ui/index.ts";
import { modelOf } from "../../../table/engine/index.ts";
import { type CharacterModel, characterOf } from "../../data/character.ts";
import { conditionLabel, offeredConditions } from "../../data/conditions.ts";
import { creatureFor } from "../../data/creature.ts";
import { enemyOf } from "../../data/enemy.ts";
import type { FeatModel } from "../../data/feat.ts";
import { gearOf } from "../../data/gear.ts";
import { meterLabel } from "../../data/labels.ts";
import { commonSkills, shownSkills } from "../../data/skills.ts";
import { speciesOf } from "../../data/species.ts";
import { featCost } from "../../rules/points.ts";
import { USE_PERIODS, usesAllowed } from "../../rules/powers.ts";
import { MASTER } from "../../rules/skills.ts";
import { trackedMeters } from "../../rules/vitals.ts";
import { houseRules } from "../../settings.ts";
import { budgetOf } from "../tools/purchases.ts";
import { type PersonalityView, personalityView, storedPersonality } from "./personality.ts";
import { type Pip, pips } from "./pips.ts";

interface Box {
  label: string;
  value?: string;
}

/** An empty line has none of its optional members. */
export interface PaperView {
  identity: Box[];
  vitals: Box[];
  skills: { name?: string; dice?: number | null; pips: Pip[] }[];
  feats: { name?: string; facts?: string; cost?: string | null }[];
  gear: { name?: string; facts?: string; quantity?: number }[];
  conditions: { label: string; on: boolean }[];
  personality: (PersonalityView & { goal: string; bondDetails: string }) | undefined;
}

const NO_PERSONALITY = {
  motivation: "",
  goal: "",
  honor: "",
  temper: "",
  mercy: "",
  bonds: [],
  bondDetails: "",
  characteristics: [],
};
const RULED_LINES = { skills: 14, feats: 6, gear: 5 };

/** Leaves ruled lines to write on. */
const padded = <Row, Empty>(rows: Row[], least: number, empty: Empty): (Row | Empty)[] => [
  ...rows,
  ...Array.from({ length: Math.max(1, least - rows.length) }, () => empty),
];

const limitsOf = (feat: FeatModel): string[] =>
  USE_PERIODS.flatMap((period) => {
    const allowed = feat.kind === "power" ? usesAllowed(feat.uses[period], feat.value) : null;
    return allowed === null ? [] : [`${allowed} ${t(`PDB6.Uses.${period}`)}`];
  });

function characterBoxes(character: CharacterModel): Box[] {
  const { earned, left } = budgetOf(character);
  return [
    { label: t("PDB6.Sheet.Role"), value: character.role },
    {
      label: t("PDB6.Sheet.Species"),
      value: speciesOf(character.parent)
        .map(({ parent }) => parent.name)
        .join(", "),
    },
    { label: t("PDB6.Sheet.Earned"), value: `${earned}` },
    { label: t("PDB6.Sheet.Left"), value: `${left}` },
    ...(usesCredits(character.parent) ? [{ label: t("POOL.Goods.Purse"), value: `${character.credits}` }] : []),
  ];
}

export function paperView(actor: Actor, blank: boolean): PaperView {
  const creature = creatureFor(actor);
  const character = characterOf(actor);
  const conditions = blank ? [] : creature.vitals().conditions;
  const filled = <T>(rows: T[]): T[] => (blank ? [] : rows);
  const emptied = (boxes: Box[]): Box[] => boxes.map((box) => (blank ? { label: box.label } : box));
  const skills = shownSkills(
    blank ? commonSkills().map(({ id, name }) => ({ id, name, dice: 0 })) : creature.skillList(),
  );
  const feats = creature.feats.map((feat) => ({
    name: feat.name,
    facts: [...feat.facts(), ...limitsOf(feat)].join(" · "),
    cost: character && `${featCost(feat.pointPrice)}`,
  }));
  const gear = actor.items.contents.flatMap((item) => gearOf(item) ?? []);
  const stored = storedPersonality(actor);
  const personality = stored && (blank ? NO_PERSONALITY : stored);
  return {
    identity: emptied([
      { label: t("PDB6.Sheet.Name"), value: actor.name },
      ...(character
        ? characterBoxes(character)
        : [{ label: t("PDB6.Sheet.Tier"), value: t(`PDB6.Tier.${enemyOf(actor)?.tier}`) }]),
    ]),
    vitals: emptied([
      ...trackedMeters(houseRules.read()).map((pool) => ({
        label: meterLabel(pool),
        value: `${creature[pool].value} / ${creature[pool].max}`,
      })),
      { label: meterLabel("actions"), value: `${creature.vitals().actions}` },
      { label: t("PDB6.EnemyRow.defense"), value: `${modelOf(actor)?.overview().defense}` },
    ]),
    skills: padded(
      skills.map(({ name, dice }) => ({ name, dice: dice || null, pips: pips(dice, MASTER) })),
      RULED_LINES.skills,
      { pips: pips(0, MASTER) },
    ),
    feats: padded(filled(feats), RULED_LINES.feats, {}),
    gear: padded(
      filled(gear).map((one) => ({ name: one.parent.name, facts: one.facts().join(" · "), quantity: one.quantity })),
      RULED_LINES.gear,
      {},
    ),
    conditions: offeredConditions(conditions).map((id) => ({ label: conditionLabel(id), on: conditions.includes(id) })),
    personality: personality && {
      ...personalityView(personality),
      goal: personality.goal,
      bondDetails: personality.bondDetails,
    },
  };
}
