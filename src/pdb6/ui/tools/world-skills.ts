import { t } from "../../../table/base/index.ts";
import { editWorldList } from "../../../table/ui/index.ts";
import { SKILLS } from "../../rules/skills.ts";
import { GAME_ID, type WorldSkill, worldSkills } from "../../settings.ts";

const MAX_WORLD_SKILLS = 50;

/** The skills that the GM adds to every sheet. */
export function editWorldSkills(): Promise<void> {
  return editWorldList<WorldSkill>({
    window: { id: "pdb6-world-skills", title: t("PDB6.Setting.WorldSkills.Name"), theme: GAME_ID, width: 440 },
    listName: "skills",
    rowTemplate: "pdb6/tools/world-skill-row",
    words: {
      name: t("PDB6.Sheet.Name"),
      example: t("PDB6.WorldSkills.Example"),
      add: t("PDB6.Sheet.New"),
      hint: t("PDB6.WorldSkills.Hint"),
    },
    submit: { label: t("PDB6.WorldSkills.Save"), icon: "fa-solid fa-floppy-disk" },
    refusals: { blank: "POOL.Refusal.BlankName", twice: "PDB6.Refusal.SkillTwice" },
    reserved: SKILLS.map((id) => t(`PDB6.Skill.${id}`)),
    max: MAX_WORLD_SKILLS,
    startsWithRow: true,
    stored: () => worldSkills.get(),
    newEntry: (id) => ({ id, name: "", trainedOnly: false }),
    save: (skills) => worldSkills.set(skills),
  });
}
