// A link or a request names a skill for everyone: whoever lacks it rolls its stat, with their best of its groups.
import { systemOf } from "../../foundry/documents.ts";
import { findNamed } from "../../math/names.ts";
import type { CreatureModel } from "../data/creature.ts";
import { SkillModel } from "../data/items.ts";
import { presetCalled, starterPack } from "../data/presets.ts";
import { countedGroups } from "../rules/skills.ts";
import type { Stat } from "../rules/stats.ts";
import { type Treatment, TREATMENT_TABLE } from "../rules/treatment.ts";
import { worldGroups } from "../settings.ts";
import { everyNameOf, treatmentCalled } from "./draft.ts";

const skillsAmong = (items: Iterable<unknown>): SkillModel[] =>
  [...items].flatMap((item) => (item instanceof Item && systemOf(item, SkillModel)) || []);

let samples: SkillModel[] | undefined;

/** Once, since every drawing of a request asks. */
export async function loadSampleSkills(): Promise<void> {
  samples ??= skillsAmong((await starterPack("skills")?.getDocuments()) ?? []);
}

export interface Untrained {
  stat: Stat;
  /** The group that helps, as a draft names it, or blank. */
  skill: string;
  treatment: Treatment | undefined;
}

/** How this character rolls a skill that the world or the samples know by this name. Null if neither does. */
export function untrained(creature: CreatureModel | null, name: string): Untrained | null {
  const all = [...skillsAmong(game.items.filter((item) => item.visible)), ...(samples ?? [])];
  const known = presetCalled(all, name) ?? findNamed(name, all, everyNameOf);
  const treatment = treatmentCalled({ key: known?.key ?? "", name });
  const stat = known?.stat ?? (treatment && TREATMENT_TABLE[treatment].stat);
  if (!stat) return null;
  const groups = worldGroups().filter(({ id }) => known?.groups.includes(id));
  const [best] = countedGroups(groups.map(({ id }) => ({ id, points: creature?.groupPoints(id) ?? 0 })));
  return { stat, skill: best ? `group:${best.id}` : "", treatment };
}
