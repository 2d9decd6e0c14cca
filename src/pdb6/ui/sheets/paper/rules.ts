// The reference page: the rules in our own sentences, as this world plays them, and then the GM screen's tables.
import { t } from "../../../../table/base/index.ts";
import { healingTable, stated } from "../../../../table/features/index.ts";
import type { PaperSection } from "../../../../table/ui/index.ts";
import { difficultyLabel } from "../../../data/labels.ts";
import { MAX_ADVANTAGE, MOST_DICE_THROWN } from "../../../rules/check.ts";
import { SUCCESSES_PER_GUARD } from "../../../rules/defense.ts";
import { METRES_PER_MOVE } from "../../../rules/movement.ts";
import { SAVE_DIFFICULTY, SAVES } from "../../../rules/recovery.ts";
import { PROFICIENT } from "../../../rules/skills.ts";
import { BLEEDING_DAMAGE } from "../../../rules/vitals.ts";
import { baseSkillName, GAME_ID, houseRules } from "../../../settings.ts";
import { reference } from "../../reference.ts";
import { downtime } from "../../tools/downtime.ts";

const checkRules = (): PaperSection => ({
  title: t("PDB6.Paper.Check.Title"),
  paragraphs: [
    t("PDB6.Paper.Check.Roll", { most: MAX_ADVANTAGE }),
    t("PDB6.Paper.Check.Edges", { most: MOST_DICE_THROWN }),
    t("PDB6.Paper.Check.Counted"),
  ],
});

function orderRule(): string {
  const { initiative } = houseRules.read();
  if (initiative === "none") return t("PDB6.Paper.Fight.NoInitiative");
  if (initiative === "power") return t("PDB6.Paper.Fight.PowerInitiative");
  return t("PDB6.Paper.Fight.Initiative", { skill: baseSkillName(initiative) });
}

const fightRules = (): PaperSection => ({
  title: t("PDB6.Paper.Fight.Title"),
  paragraphs: stated([
    orderRule(),
    t("PDB6.Paper.Fight.Actions", { metres: METRES_PER_MOVE, value: PROFICIENT }),
    t("PDB6.Paper.Fight.Attack"),
    houseRules.read().sightHinders && t("PDB6.Paper.Fight.Sight", { skill: baseSkillName("perception") }),
    t("PDB6.Paper.Fight.Defend", { successes: SUCCESSES_PER_GUARD }),
    t("PDB6.Paper.Fight.Powers"),
  ]),
});

function harmRules(): PaperSection {
  const { deathSave, trackStamina, trackSanity, fatigue, healing } = houseRules.read();
  const difficulty = difficultyLabel(SAVE_DIFFICULTY);
  const doctor = { skill: baseSkillName("doctor"), difficulty };
  return {
    title: t("PDB6.Paper.Harm.Title"),
    paragraphs: stated([
      t("PDB6.Paper.Harm.Damage", { amount: BLEEDING_DAMAGE }),
      !trackStamina && t("PDB6.Paper.Harm.NoStamina"),
      !trackSanity && t("PDB6.Paper.Harm.NoSanity"),
      trackStamina && fatigue === "ladder" && t("PDB6.Paper.Harm.Ladder"),
      deathSave
        ? t("PDB6.Paper.Harm.DeathSave", { skill: baseSkillName(SAVES.death), difficulty })
        : t("PDB6.Paper.Harm.Death"),
      t(`PDB6.Paper.Doctor.${healing}`, doctor),
      t("PDB6.Paper.Harm.Rest"),
      trackStamina && t("PDB6.Paper.Harm.StaminaSave", { skill: baseSkillName(SAVES.stamina), difficulty }),
      trackSanity && t("PDB6.Paper.Harm.SanitySave", { skill: baseSkillName(SAVES.sanity), difficulty }),
    ]),
  };
}

export const referencePage = (): PaperSection[] => [
  checkRules(),
  fightRules(),
  harmRules(),
  ...healingTable(GAME_ID, downtime, t("PDB6.Paper.HealingNote")),
  ...reference(),
];
