import { defineSetting } from "../foundry/settings.ts";
import { automation, defineHouseRules, redrawSheets, t } from "../table/base/index.ts";
import { type Budget, DEFAULT_BUDGET } from "./rules/budget.ts";
import type { Difficulty } from "./rules/difficulties.ts";
import { STARTER_GROUPS } from "./rules/groups.ts";
import { DEFAULT_HOUSE, type HouseRules } from "./rules/house.ts";

export const GAME_ID = "stardust";

export const houseRules = defineHouseRules<HouseRules>(GAME_ID, "STARDUST.House", DEFAULT_HOUSE, {
  effortOverflow: { choices: ["extraDice", "extraTarget"], firstRun: true },
  zeroSuccessesMiss: { firstRun: true },
  groupRerolls: { choices: ["best", "all"] },
  repeatRerolls: {},
  thresholdHarms: {},
  harmDefaults: {},
  recoverWithClock: {},
});

export const autoReroll = defineSetting<boolean>({
  key: "stardust-autoReroll",
  scope: "user",
  initial: false,
  label: "STARDUST.Setting.AutoReroll",
});

/** Nobody need be asked: a reroll is free, lasts only for its check, and is of a die that has already failed. */
export const spendsRerolls = (): boolean => autoReroll.get() || automation.get() === "fast";

/** Ours: whether a check with nothing set has no Target, and so no verdict. */
export const justCount = defineSetting<boolean>({
  key: "stardust-justCount",
  scope: "world",
  initial: true,
  label: "STARDUST.Setting.JustCount",
});

export interface NamedDifficulty extends Difficulty {
  id: string;
  /** Stored blank for one of ours that keeps its translated name. */
  name: string;
  removed: boolean;
}

/** Empty until the GM changes ours. */
export const difficulties = defineSetting<NamedDifficulty[]>({
  key: "stardust-difficulties",
  scope: "world",
  initial: [],
});

/** The world time at which the house rule on the clock last changed. Hours from before then are not recovered late. */
export const clockSince = defineSetting<number>({
  key: "stardust-clockSince",
  scope: "world",
  initial: Number.MIN_SAFE_INTEGER,
});

export const budget = defineSetting<Budget>({
  key: "stardust-budget",
  scope: "world",
  initial: DEFAULT_BUDGET,
  onChange: redrawSheets,
});

export interface SkillGroup {
  id: string;
  /** Blank for a starter group that keeps its translated name. */
  name: string;
  /** A removed group stays listed, so that it can come back with every character's points. */
  removed?: boolean;
}

export const skillGroups = defineSetting<SkillGroup[]>({
  key: "stardust-skillGroups",
  scope: "world",
  initial: Object.keys(STARTER_GROUPS).map((id) => ({ id, name: "" })),
  onChange: redrawSheets,
});

export const groupName = ({ id, name }: SkillGroup): string => name || t(`STARDUST.StarterGroup.${id}`);

/** The groups in play, under the names that the table knows them by. */
export const worldGroups = (): SkillGroup[] =>
  skillGroups.get().flatMap((group) => (group.removed ? [] : { id: group.id, name: groupName(group) }));
