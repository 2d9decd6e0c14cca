// Stats and skills on paper, from the drafts that their rolls start from.
import { signed, t } from "../../../../table/base/index.ts";
import { orRefusal, spareRows, useWords, stated } from "../../../../table/features/index.ts";
import type { PaperBox, PaperSection } from "../../../../table/ui/index.ts";
import { buildCheck, type Built } from "../../../checks/build.ts";
import type { CheckData } from "../../../checks/check.ts";
import { type Draft, newDraft } from "../../../checks/draft.ts";
import { loadTreatments, skillForTreatment, skillId, skillItem, skillOf } from "../../../checks/skills.ts";
import type { CreatureModel } from "../../../data/creature.ts";
import { SkillModel } from "../../../data/items.ts";
import { DEFAULT_EFFORT } from "../../../rules/check.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { STAT_TAGS, STATS } from "../../../rules/stats.ts";
import { TREATMENTS } from "../../../rules/treatment.ts";
import { worldGroups } from "../../../settings.ts";

/** A Target cannot fall below 0, so one far from that shows the whole of a modifier to it. */
const PROBE_TARGET = Math.floor(LIMITS.target / 2);

/** Paper outlasts the scene, so whatever the scene has ticked is left out. */
export const awayFromScene = ({ offers }: Built): Draft["ticks"] =>
  Object.fromEntries(offers.filter(({ isFromScene }) => isFromScene).map(({ id }) => [id, false]));

export const poolText = ({ pool }: CheckData): string => (pool === null ? "X" : numberText(pool));

export const numberText = (value: number): string => (value < 0 ? signed(value) : `${value}`);

function checkWith(creature: CreatureModel, given: Partial<Draft>): CheckData {
  const draft = newDraft({ ...given, target: PROBE_TARGET });
  return buildCheck(creature, { ...draft, ticks: awayFromScene(buildCheck(creature, draft)) }).data;
}

/** What the character's modifiers do to the Effort and Target that the GM names. */
const difficultyWords = ({ effort, target }: CheckData): string[] =>
  stated([
    effort !== DEFAULT_EFFORT && `${t("STARDUST.Affects.effort")} ${signed(effort - DEFAULT_EFFORT)}`,
    target !== PROBE_TARGET && `${t("STARDUST.Affects.target")} ${signed(target - PROBE_TARGET)}`,
  ]);

export function statBoxes(creature: CreatureModel): PaperBox[] {
  const pools = creature.pools();
  return STATS.map((stat) => {
    const value = pools[stat] === "X" ? "X" : numberText(pools[stat]);
    const differences = (): string[] => {
      const check = checkWith(creature, { stat });
      return stated([
        poolText(check) !== value && `${t("STARDUST.Affects.pool")} ${poolText(check)}`,
        check.rerolls > 0 && `${t("STARDUST.Affects.rerolls")} ${check.rerolls}`,
        ...difficultyWords(check),
      ]);
    };
    return { label: t(`STARDUST.Stat.${stat}`), value, note: orRefusal(differences, (why) => [why]).join(" · ") };
  });
}

async function skillRow(creature: CreatureModel, id: string): Promise<string[]> {
  const { name = "", stat = "int", points = 0, groups = [], tags = [] } = skillOf(creature, id) ?? {};
  const item = skillItem(creature, id);
  const [pool = "", rerolls = "", ...remarks] = orRefusal<string[]>(
    () => {
      const check = checkWith(creature, { stat, skill: id });
      return [poolText(check), `${check.rerolls}`, ...difficultyWords(check)];
    },
    (reason) => ["", "", reason],
  );
  const others = [
    ...worldGroups().flatMap((group) => (groups.includes(group.id) ? group.name : [])),
    ...tags.filter((tag) => tag !== STAT_TAGS[stat]).map((tag) => t(`STARDUST.Tag.${tag}`)),
    ...remarks,
    ...(item ? await useWords(item) : []),
  ];
  return [name, `${points}`, t(`STARDUST.Stat.${stat}`), pool, rerolls, others.join(" · ")];
}

/** Their own skills, and the treatments that one of their groups helps with, which no other page would tell. */
async function skillIds(creature: CreatureModel): Promise<string[]> {
  await loadTreatments();
  const helped = TREATMENTS.map((kind) => skillForTreatment(creature, kind)).filter((id) =>
    skillOf(creature, id)?.groups.some((group) => creature.groupPoints(group) > 0),
  );
  return [...new Set([...creature.owned(SkillModel).map(skillId), ...helped])];
}

export async function skillsSection(creature: CreatureModel, blank: boolean): Promise<PaperSection> {
  const columns = [
    "",
    t("STARDUST.Field.points"),
    t("STARDUST.Field.stat"),
    t("STARDUST.Affects.pool"),
    t("STARDUST.Affects.rerolls"),
    t("STARDUST.Paper.GroupsAndTags"),
  ];
  const ids = blank ? [] : await skillIds(creature);
  const rows = await Promise.all(ids.map((id) => skillRow(creature, id)));
  return { title: t("STARDUST.Sheet.Skills"), columns, rows: [...rows, ...spareRows(blank ? 6 : 1, columns)] };
}

export function groupsSection(creature: CreatureModel, blank: boolean): PaperSection {
  const title = t("STARDUST.Sheet.Groups");
  if (blank) return { title, boxes: [worldGroups().map(({ name }) => ({ label: name }))] };
  return {
    title,
    paragraphs: [
      worldGroups()
        .map(({ id, name }) => `${name}\u00a0${creature.groupPoints(id)}`)
        .join(" · "),
    ],
  };
}
