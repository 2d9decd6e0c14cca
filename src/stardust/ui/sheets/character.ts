import { libraryNames } from "../../../table/engine/index.ts";
import { GROWTH_ACTIONS, growthOn, type GrowthView } from "../../../table/features/index.ts";
import type { FirstStep, SheetView } from "../../../table/ui/index.ts";
import { creatureFor } from "../../data/creature.ts";
import { SkillModel } from "../../data/items.ts";
import { LIMITS } from "../../rules/limits.ts";
import { HIGHEST_USUAL_STAT, HUMAN_STAT } from "../../rules/stats.ts";
import { budget } from "../../settings.ts";
import { type Choices, choices } from "../choices.ts";
import { type AbilitiesView, abilitiesView } from "./abilities-view.ts";
import { CREATURE_ACTIONS, CREATURE_CONTROLS, dropItem } from "./creature-actions.ts";
import { type VitalsView, vitalsView } from "./vitals-view.ts";

interface CreatureView extends AbilitiesView, VitalsView {
  choices: Choices;
  limits: typeof LIMITS;
  highestStat: number;
  knownSkills: string[];
  growth: GrowthView | false;
}

type CreatureSheet = SheetView<Actor, CreatureView>;

function isBlank(document: Actor): boolean {
  const creature = creatureFor(document);
  const isUnhurt = creature.harms.length === 0 && creature.stress.value === 0 && creature.strain.value === 0;
  return document.items.size === 0 && isUnhurt && Object.values(creature.pools()).every((pool) => pool === HUMAN_STAT);
}

const listSteps = async (document: Actor): Promise<FirstStep[]> =>
  (await import("./first-steps.ts")).firstSteps(document);

const shared: Omit<CreatureSheet, "template"> = {
  isBlank,
  async context(sheet) {
    const growth = await growthOn(sheet, budget.get().isOn);
    const creature = creatureFor(sheet.document);
    const terms = {
      choices: choices(),
      limits: LIMITS,
      highestStat: HIGHEST_USUAL_STAT,
      knownSkills: libraryNames("stardustSkill"),
    };
    return { ...terms, growth, ...abilitiesView(creature), ...vitalsView(creature) };
  },
  actions: { ...CREATURE_ACTIONS, ...GROWTH_ACTIONS },
  changes: CREATURE_CONTROLS,
  dropItem,
  print: async (actor, options) => (await import("./paper/index.ts")).paperOf(actor, options),
};

export const characterSheet: CreatureSheet = {
  ...shared,
  template: "stardust/character-sheet",
  firstSteps: {
    // A finished character may well have no species, no weapon or a human's stats.
    areNeeded(document) {
      const creature = creatureFor(document);
      return creature.owned(SkillModel).length === 0 && creature.groups.every(({ points }) => points === 0);
    },
    list: listSteps,
  },
  tabs: [
    { id: "main", label: "STARDUST.Tab.Main", icon: "fa-solid fa-gauge-high" },
    { id: "kit", label: "STARDUST.Tab.Kit", icon: "fa-solid fa-suitcase" },
    { id: "notes", label: "STARDUST.Tab.Notes", icon: "fa-solid fa-book" },
  ],
};

export const npcSheet: CreatureSheet = {
  ...shared,
  template: "stardust/npc-sheet",
  firstSteps: {
    areNeeded: isBlank,
    list: async (document) => (await listSteps(document)).filter(({ id }) => id !== "species"),
  },
};
