// Stardust's part of the party view. Its figures are the sheet's, before any modifier to a check.
import { expectation } from "../../math/distribution.ts";
import { isSameName, nameKey } from "../../math/names.ts";
import { counted, say, t } from "../../table/base/index.ts";
import type { ItemModel } from "../../table/engine/index.ts";
import { listCell, type PartyCell, type PartyRow, type PartySection } from "../../table/rolls/index.ts";
import { rerollsOf } from "../checks/build.ts";
import { creatureFor } from "../data/creature.ts";
import { SkillModel, SpeciesModel, TraitModel } from "../data/items.ts";
import { exceededLimit } from "../rules/check.ts";
import { successDistribution } from "../rules/odds.ts";
import { type Pool, STATS } from "../rules/stats.ts";
import { houseRules, worldGroups } from "../settings.ts";

const poolText = (pool: Pool): string => (pool === "X" ? pool : say(counted("STARDUST.Dice", pool)));
const rerollsText = (rerolls: number): string => say(counted("STARDUST.Rerolls", rerolls));

/** Dice and rerolls are weighed against each other by the successes that they bring at the usual Effort. */
function meanSuccesses(pool: Pool, rerolls: number): number {
  if (pool === "X") return 0;
  const [check, house] = [{ pool, rerolls }, houseRules.read()];
  return exceededLimit(check, house) ? 0 : expectation(successDistribution(check, house));
}

const statRows = (): PartyRow[] =>
  STATS.map((stat) => ({
    label: t(`STARDUST.Stat.${stat}`),
    cellOf(actor) {
      const pool = creatureFor(actor).pools()[stat];
      return { text: poolText(pool), score: meanSuccesses(pool, 0) };
    },
  }));

/** Whoever lacks the skill rolls it at 0 points, and may still be the best at it. */
function skillCell(actor: Actor, skill: SkillModel): PartyCell {
  const creature = creatureFor(actor);
  const own = creature.owned(SkillModel).find(({ parent }) => isSameName(parent.name, skill.parent.name));
  const pool = creature.pools()[(own ?? skill).stat];
  const rerolls = rerollsOf(creature, own ?? { points: 0, groups: skill.groups });
  return {
    text: own ? poolText(pool) : `(${poolText(pool)})`,
    note: rerolls > 0 ? rerollsText(rerolls) : "",
    score: meanSuccesses(pool, rerolls),
  };
}

function skillRows(actors: readonly Actor[]): PartyRow[] {
  const skills = actors.flatMap((actor) => creatureFor(actor).owned(SkillModel));
  const byName = new Map(skills.toReversed().map((skill) => [nameKey(skill.parent.name), skill]));
  return [...byName.values()]
    .map((skill): PartyRow => ({ label: skill.parent.name, cellOf: (actor) => skillCell(actor, skill) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
}

const groupRows = (): PartyRow[] =>
  worldGroups().map(({ id, name }) => ({
    label: name,
    cellOf(actor) {
      const points = creatureFor(actor).groupPoints(id);
      return points > 0 ? { text: rerollsText(points), score: points } : null;
    },
  }));

const itemsRow = (label: string, model: abstract new (...parameters: never[]) => ItemModel): PartyRow => ({
  label,
  cellOf: (actor) =>
    listCell(
      creatureFor(actor)
        .owned(model)
        .map(({ parent }) => parent.name),
    ),
});

export const partySections = (): PartySection[] => [
  { title: t("STARDUST.Sheet.Stats"), readers: "party", rowsFor: statRows },
  { title: t("STARDUST.Sheet.Skills"), hint: t("STARDUST.Party.Lacking"), readers: "party", rowsFor: skillRows },
  { title: t("STARDUST.Sheet.Groups"), readers: "party", rowsFor: groupRows },
  {
    title: t("STARDUST.Party.Nature"),
    readers: "sheet",
    rowsFor: () => [
      itemsRow(t("STARDUST.Sheet.Species"), SpeciesModel),
      itemsRow(t("STARDUST.Sheet.Traits"), TraitModel),
    ],
  },
];
