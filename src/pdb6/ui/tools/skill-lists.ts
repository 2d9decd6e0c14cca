// The skills that the GM adds to every sheet, and what they make of the rulebook's. No name may be in both lists.
import { Refusal, t } from "../../../table/base/index.ts";
import type { Listed, WorldList } from "../../../table/ui/index.ts";
import { commandTerms } from "../../checks/command.ts";
import { parseCommand } from "../../rules/command.ts";
import { SKILLS } from "../../rules/skills.ts";
import {
  baseSkillName,
  rulebookName,
  skillChange,
  skillChanges,
  type WorldSkill,
  worldSkills,
} from "../../settings.ts";

const MAX_WORLD_SKILLS = 50;
const REFUSALS = { blank: "POOL.Refusal.BlankName", twice: "PDB6.Refusal.SkillTwice" };

const namesIn = (entries: readonly Listed[]): string[] =>
  entries.flatMap(({ name, usualName = "" }) => [name, usualName]);

export const worldSkillList = (): WorldList<WorldSkill> => ({
  listName: "skills",
  rowTemplate: "pdb6/tools/world-skill-row",
  words: {
    tab: t("PDB6.Own.WorldSkills"),
    name: t("PDB6.Sheet.Name"),
    example: t("PDB6.WorldSkills.Example"),
    add: t("PDB6.Sheet.New"),
    hint: t("PDB6.WorldSkills.Hint"),
  },
  refusals: REFUSALS,
  reserved: ({ baseSkills = [] }) => namesIn(baseSkills),
  max: MAX_WORLD_SKILLS,
  startsWithRow: true,
  stored: () => worldSkills.get(),
  newEntry: (id) => ({ id, name: "", trainedOnly: false }),
  save: (skills) => worldSkills.set(skills),
});

/** As "Easy" or "4" is. A skill of that name would take the word over, or could not be rolled by it. */
function isPartOfCommand(name: string): boolean {
  const parsed = parseCommand(name, commandTerms());
  return name.includes("#") || parsed.type !== "error" || parsed.error !== "unknown";
}

export const baseSkillList = (): WorldList<Listed & { hidden: boolean }> => ({
  listName: "baseSkills",
  rowTemplate: "pdb6/tools/base-skill-row",
  words: { tab: t("PDB6.Own.BaseSkills.Title"), name: t("PDB6.Sheet.Name"), hint: t("PDB6.Own.BaseSkills.Hint") },
  refusals: REFUSALS,
  reserved: ({ skills = [] }) => namesIn(skills),
  stored: () =>
    SKILLS.map((id) => ({
      id,
      name: baseSkillName(id),
      usualName: rulebookName(id),
      hidden: skillChange(id)?.hidden ?? false,
    })),
  check({ name, usualName }) {
    if (name !== usualName && isPartOfCommand(name)) throw new Refusal("PDB6.Own.BaseSkills.Command", { name });
  },
  save(skills) {
    const changes = skills.map(({ id, name, usualName, hidden }) => ({
      id,
      name: name === usualName ? "" : name,
      hidden,
    }));
    return skillChanges.set(changes.filter(({ name, hidden }) => name || hidden));
  },
});
