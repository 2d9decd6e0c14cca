import { defineSetting, type Setting } from "../foundry/settings.ts";
import { defineHouseRules, type HouseRule, recordOf, redrawSheets, t } from "../table/base/index.ts";
import { DEFAULT_HOUSE, HARM_TYPES, type HarmType, type HouseRules, INITIATIVE_CHOICES } from "./rules/house.ts";
import { isOwnId } from "./rules/own.ts";
import type { StartingLevel } from "./rules/points.ts";
import { isSkill, type Skill, SKILLS } from "./rules/skills.ts";
import type { ConditionCost } from "./rules/vitals.ts";

export const GAME_ID = "pdb6";

type Option = Record<"id" | "label", string>;

export const houseRules: { list: HouseRule[]; read(): HouseRules } = defineHouseRules<HouseRules>(
  GAME_ID,
  "PDB6.House",
  DEFAULT_HOUSE,
  {
    trackSanity: { firstRun: true },
    trackStamina: { firstRun: true },
    deathSave: { firstRun: true, words: baseSkillNames },
    fatigue: { choices: ["tired", "ladder"] },
    conditionsStack: {},
    healing: { choices: ["instant", "atRest"], words: baseSkillNames },
    initiative: { options: initiativeOptions },
    commonHarm: { options: () => harmOptions(houseRules.read().commonHarm) },
    requireProficiency: {},
    trackCredits: {},
    sightHinders: {},
    countMoves: {},
  },
);

export const creditsPerPoint = defineSetting<number>({
  key: "pdb6-creditsPerPoint",
  scope: "world",
  initial: 0,
  label: "PDB6.Setting.CreditsPerPoint",
  onChange: redrawSheets,
});

/** What every new character starts with. */
export interface WorldStart {
  /** Blank leaves it to each player. */
  level: StartingLevel | "";
  feats: { uuid: string; name: string }[];
}

export const worldStart = defineSetting<WorldStart>({
  key: "pdb6-start",
  scope: "world",
  initial: { level: "", feats: [] },
  onChange: redrawSheets,
});

/** A skill that the GM added for the setting. */
export interface WorldSkill {
  id: string;
  name: string;
  trainedOnly: boolean;
}

/** What the GM made. A removed one is no longer offered, and stays so that whatever has it keeps working. */
export interface OwnEntry {
  id: string;
  name: string;
  removed: boolean;
}

export interface OwnCondition extends OwnEntry, Omit<ConditionCost, "id"> {
  /** As `iconPath` takes it. */
  icon: string;
}

/** What the GM did to one of the rulebook's skills. */
export interface SkillChange {
  id: string;
  /** Blank for the rulebook's own, in each reader's language. */
  name: string;
  hidden: boolean;
}

function worldList<Entry>(name: string): Setting<Entry[]> {
  // Sheets and cards read these many times for each drawing.
  let current: Entry[] | undefined;
  const onChange = (): void => {
    current = undefined;
    redrawSheets();
  };
  const setting = defineSetting<Entry[]>({ key: `${GAME_ID}-${name}`, scope: "world", initial: [], onChange });
  return { ...setting, get: () => (current ??= setting.get()) };
}

export const worldSkills = worldList<WorldSkill>("worldSkills");
export const ownConditions = worldList<OwnCondition>("conditions");
export const ownHarmTypes = worldList<OwnEntry>("harmTypes");
export const skillChanges = worldList<SkillChange>("baseSkills");

/** The ids to choose from: the rulebook's, the GM's, and any others that are `inUse` where the choice is made. */
export function offeredIds(rulebook: readonly string[], own: readonly OwnEntry[], inUse: readonly string[]): string[] {
  const listed = own.filter(({ id, removed }) => !removed || inUse.includes(id)).map(({ id }) => id);
  return [...new Set([...rulebook, ...listed, ...inUse.filter(isOwnId)])];
}

export const ownName = (own: readonly OwnEntry[], id: string): string =>
  own.find((entry) => entry.id === id)?.name ?? t("PDB6.Own.Unknown");

export const harmLabel = (id: HarmType): string =>
  isOwnId(id) ? ownName(ownHarmTypes.get(), id) : t(`PDB6.Harm.${id}`);

export const harmOptions = (...inUse: HarmType[]): Option[] =>
  offeredIds(HARM_TYPES, ownHarmTypes.get(), inUse).map((id) => ({ id, label: harmLabel(id) }));

export const skillChange = (id: string): SkillChange | undefined => skillChanges.get().find((one) => one.id === id);

export const rulebookName = (id: Skill): string => t(`PDB6.Skill.${id}`);

export const baseSkillName = (id: Skill): string => skillChange(id)?.name || rulebookName(id);

/** For a sentence that names one of them, as `{doctor}`. */
export function baseSkillNames(): Record<Skill, string> {
  return recordOf(SKILLS, baseSkillName);
}

function initiativeOptions(): Option[] {
  const offered = INITIATIVE_CHOICES.filter((id) => !skillChange(id)?.hidden || id === houseRules.read().initiative);
  return offered.map((id) => ({ id, label: isSkill(id) ? baseSkillName(id) : t(`PDB6.House.initiative.${id}`) }));
}
