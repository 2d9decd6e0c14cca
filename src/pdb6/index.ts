import { listen } from "../foundry/hooks.ts";
import { registerMenu } from "../foundry/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { t } from "../table/base/index.ts";
import { redrawDrawnCards } from "../table/cards/index.ts";
import { registerStartMenu } from "../table/features/index.ts";
import type { Game } from "../table/index.ts";
import { checkCard } from "./cards/check/card.ts";
import { opposedCard } from "./cards/opposed/card.ts";
import { searchCard } from "./cards/search/card.ts";
import { volleyCard } from "./cards/volley/card.ts";
import { changes } from "./changes/index.ts";
import { CharacterModel } from "./data/character.ts";
import { conditionStatuses } from "./data/conditions.ts";
import { EnemyModel } from "./data/enemy.ts";
import { FeatModel } from "./data/feat.ts";
import { GearModel } from "./data/gear.ts";
import { meterLabel } from "./data/labels.ts";
import { redrawProtected } from "./data/protectors.ts";
import { SpeciesModel } from "./data/species.ts";
import { pdbModifier } from "./dice/modifiers.ts";
import { Pdb6Roll } from "./dice/roll.ts";
import { FEAT_KINDS } from "./rules/points.ts";
import { METERS, trackedMeters } from "./rules/vitals.ts";
import {
  creditsPerPoint,
  GAME_ID,
  houseRules,
  ownConditions,
  ownHarmTypes,
  skillChanges,
  worldSkills,
  worldStart,
} from "./settings.ts";

const loadUi = (): Promise<typeof import("./ui/index.ts")> => import("./ui/index.ts");
const loadItemSheets = async (): Promise<typeof import("./ui/sheets/item.ts")> => (await loadUi()).loadItemSheets();

const WORLD_LISTS = [worldSkills, ownConditions, ownHarmTypes, skillChanges];

/** Cards name conditions, harm types and requested skills, and the GM's controls on them list conditions. */
function redrawCardsWithLists(): void {
  const stored = (): string => JSON.stringify(WORLD_LISTS.map((list) => list.get()));
  let drawnWith = stored();
  listen(`${SYSTEM_ID}.rulesChanged`, () => {
    if (drawnWith !== stored()) redrawDrawnCards();
    drawnWith = stored();
  });
}

const customise = (listName: string) => async () => (await loadUi()).customise(listName);

function init(): void {
  redrawCardsWithLists();
  listen("updateActor", redrawProtected);
  registerMenu("pdb6-skills", "PDB6.Setting.WorldSkills", "fa-solid fa-list-check", customise("skills"));
  registerMenu("pdb6-customise", "PDB6.Own.Menu", "fa-solid fa-sliders", customise("conditions"));
  registerStartMenu(GAME_ID, "PDB6.Start");
}

export const pdb6: Game = {
  id: GAME_ID,
  label: "PDB6.Name",
  command: "pdb",
  actors: {
    pdbCharacter: {
      model: CharacterModel,
      icon: "pdb6/character",
      linked: true,
      bars: METERS,
      size: { width: 880, height: 690 },
      sheet: async () => (await loadUi()).characterSheet,
    },
    pdbEnemy: {
      model: EnemyModel,
      icon: "pdb6/enemy",
      linked: false,
      bars: METERS,
      size: { width: 700, height: 620 },
      sheet: async () => (await (await loadUi()).loadEnemySheet()).enemySheet,
    },
  },
  items: {
    pdbFeat: {
      model: FeatModel,
      icon: "pdb6/feat",
      loot: "single",
      notLoot: { path: "system.kind", values: FEAT_KINDS.filter((kind) => kind !== "equipment") },
      // Ruling: equipment that changes hands costs its new owner no points.
      asFound: { free: true, grantedBy: "" },
      asGranted: {},
      size: { width: 500, height: 620 },
      sheet: async () => (await loadItemSheets()).featSheet,
    },
    pdbSpecies: {
      model: SpeciesModel,
      icon: "pdb6/species",
      size: { width: 500, height: 560 },
      sheet: async () => (await loadItemSheets()).speciesSheet,
    },
    pdbGear: {
      model: GearModel,
      icon: "pdb6/gear",
      loot: "stacks",
      size: { width: 460, height: 440 },
      sheet: async () => (await loadItemSheets()).gearSheet,
    },
  },
  cards: [checkCard, opposedCard, volleyCard, searchCard],
  changes,
  rolls: [Pdb6Roll],
  dieModifiers: { pdb: pdbModifier },
  get statuses() {
    return conditionStatuses();
  },
  meters: () => trackedMeters(houseRules.read()).map((id) => ({ id, label: meterLabel(id) })),
  poolDice: () => [{ formula: "d6pdb6", label: t("PDB6.Name"), tooltip: t("PDB6.PoolDie.Hint") }],
  tracksCredits: () => houseRules.read().trackCredits,
  houseRules: houseRules.list,
  settings: [creditsPerPoint, worldStart, ...WORLD_LISTS],
  init,
  play: async () => (await loadUi()).play,
};
