import { registerMenu } from "../foundry/settings.ts";
import { t } from "../table/base/index.ts";
import { registerStartMenu } from "../table/features/index.ts";
import type { Game, ItemType } from "../table/index.ts";
import { checkCard } from "./cards/check/card.ts";
import { thresholdCard } from "./cards/threshold/card.ts";
import { watchCaps } from "./cards/threshold/watch.ts";
import { volleyCard } from "./cards/volley/card.ts";
import { changes } from "./changes/index.ts";
import { CreatureModel } from "./data/creature.ts";
import { GearModel, HarmModel, SkillModel, SpeciesModel, StatusModel, TraitModel } from "./data/items.ts";
import { watchClock } from "./data/watch-clock.ts";
import { WeaponModel } from "./data/weapon.ts";
import { effortModifier, skillModifier } from "./dice/modifiers.ts";
import { StardustRoll } from "./dice/roll.ts";
import { CONDITIONS } from "./rules/conditions.ts";
import { METERS } from "./rules/meters.ts";
import {
  autoReroll,
  budget,
  clockSince,
  difficulties,
  GAME_ID,
  houseRules,
  justCount,
  skillGroups,
} from "./settings.ts";

const loadUi = (): Promise<typeof import("./ui/index.ts")> => import("./ui/index.ts");

const MARKERS = ["minorHarm", "majorHarm", "criticalHarm", "status"];

/** At Effort 1 every die succeeds. */
const EFFORTS = [2, 3, 4, 5, 6];

const item = (model: ItemType["model"], icon: string, size = { width: 540, height: 520 }): ItemType => ({
  model,
  icon: `stardust/${icon}`,
  size,
  sheet: async () => (await (await loadUi()).loadItemSheet()).itemSheet,
});

export const stardust: Game = {
  id: GAME_ID,
  label: "STARDUST.Game",
  command: "sd",
  actors: {
    stardustCharacter: {
      model: CreatureModel,
      icon: "stardust/character",
      linked: true,
      bars: METERS,
      worseWhenFull: true,
      size: { width: 900, height: 700 },
      sheet: async () => (await loadUi()).sheets.character,
    },
    stardustNpc: {
      model: CreatureModel,
      icon: "stardust/npc",
      linked: false,
      bars: METERS,
      worseWhenFull: true,
      size: { width: 840, height: 620 },
      sheet: async () => (await loadUi()).sheets.npc,
    },
  },
  items: {
    stardustSkill: item(SkillModel, "skill"),
    stardustTrait: { ...item(TraitModel, "trait"), asGranted: {} },
    stardustSpecies: item(SpeciesModel, "species"),
    stardustWeapon: {
      ...item(WeaponModel, "weapon", { width: 700, height: 700 }),
      loot: "single",
      notLoot: { path: "system.natural", values: ["true"] },
      asGranted: { natural: true },
    },
    stardustGear: { ...item(GearModel, "gear"), loot: "stacks" },
    stardustHarm: item(HarmModel, "harm"),
    stardustStatus: item(StatusModel, "status"),
  },
  ruleTypes: ["stardustHarm", "stardustStatus"],
  cards: [checkCard, volleyCard, thresholdCard],
  changes,
  rolls: [StardustRoll],
  dieModifiers: { effort: effortModifier, skill: skillModifier },
  statuses: [
    ...CONDITIONS.map((id) => ({ id, label: `STARDUST.Condition.${id}`, icon: `stardust/${id}` })),
    ...MARKERS.map((id) => ({ id, label: `STARDUST.Marker.${id}`, icon: `stardust/${id}`, derived: true })),
  ],
  meters: () => METERS.map((id) => ({ id, label: t(`STARDUST.Meter.${id}`) })),
  poolDice: () =>
    EFFORTS.map((effort) => ({
      formula: `d6effort${effort}`,
      label: t("STARDUST.PoolDie.Label", { effort }),
      tooltip: t("STARDUST.PoolDie.Hint", { effort }),
    })),
  houseRules: houseRules.list,
  settings: [autoReroll, justCount, difficulties, skillGroups, clockSince, budget],
  init() {
    watchClock();
    watchCaps();
    registerMenu("stardust-groups", "STARDUST.Setting.Groups", "fa-solid fa-layer-group", async () => {
      void (await import("./ui/tools/skill-groups.ts")).editSkillGroups();
    });
    registerMenu("stardust-levels", "STARDUST.Setting.Difficulties", "fa-solid fa-gauge", async () => {
      void (await import("./ui/tools/difficulties.ts")).editDifficulties();
    });
    registerStartMenu(GAME_ID, "STARDUST.Budget");
  },
  play: async () => (await loadUi()).play,
};
