import { isSameName } from "../../../math/names.ts";
import { Refusal, t } from "../../../table/base/index.ts";
import { openPanel } from "../../../table/ui/index.ts";
import { SKILLS } from "../../rules/skills.ts";
import { GAME_ID, type WorldSkill, worldSkills } from "../../settings.ts";

const MAX_WORLD_SKILLS = 50;

const blankSkill = (): WorldSkill => ({ id: foundry.utils.randomID(), name: "", trainedOnly: false });

function checked(typed: readonly WorldSkill[]): WorldSkill[] {
  const skills = typed.map((skill) => ({ ...skill, name: skill.name.trim() }));
  const names = SKILLS.map((id) => t(`PDB6.Skill.${id}`));
  for (const { id, name } of skills) {
    // A row that was added and left blank is no skill; a saved one is only removed on purpose.
    if (!name && worldSkills.get().some((saved) => saved.id === id)) throw new Refusal("POOL.Refusal.BlankName");
    if (name && names.some((taken) => isSameName(taken, name))) throw new Refusal("PDB6.Refusal.SkillTwice", { name });
    names.push(name);
  }
  return skills.filter(({ name }) => name);
}

/** The skills that the GM adds to every sheet. */
export function editWorldSkills(): Promise<unknown> {
  const saved = structuredClone(worldSkills.get());
  return openPanel<{ skills: WorldSkill[] }, void>({
    id: "pdb6-world-skills",
    title: t("PDB6.Setting.WorldSkills.Name"),
    theme: GAME_ID,
    width: 440,
    template: "pdb6/world-skills",
    state: { skills: saved.length > 0 ? saved : [blankSkill()] },
    actions: {
      add({ state }) {
        if (state.skills.length >= MAX_WORLD_SKILLS)
          throw new Refusal("POOL.Refusal.TooMany", { max: MAX_WORLD_SKILLS });
        state.skills.push(blankSkill());
      },
      remove({ state }, { dataset }) {
        state.skills = state.skills.filter(({ id }) => id !== dataset.id);
      },
    },
    submit: {
      label: t("PDB6.WorldSkills.Save"),
      icon: "fa-solid fa-floppy-disk",
      run: ({ skills }) => worldSkills.set(checked(skills)),
    },
  });
}
