import type { SheetView } from "../../../table/ui/index.ts";
import { choices } from "../../data/choices.ts";
import { creatureFor } from "../../data/creature.ts";
import { knownSkillNames, starterPack } from "../../data/presets.ts";
import { LIMITS } from "../../rules/limits.ts";
import { HIGHEST_USUAL_STAT, HUMAN_STAT } from "../../rules/stats.ts";
import { abilitiesView } from "./abilities-view.ts";
import { creatureActions, creatureControls, dropItem } from "./character-edits.ts";
import { paperView } from "./paper.ts";
import { vitalsView } from "./vitals-view.ts";

const BROWSABLE = ["weapons", "skills", "species", "traits", "gear"];

const shared: Omit<SheetView<Actor>, "template"> = {
  isBlank(document) {
    const creature = creatureFor(document);
    const marks = document.items.size + creature.harms.length + creature.stress.value + creature.strain.value;
    return marks === 0 && Object.values(creature.pools()).every((pool) => pool === HUMAN_STAT);
  },
  context(sheet) {
    const creature = creatureFor(sheet.document);
    const terms = {
      browsable: Object.fromEntries(BROWSABLE.map((name) => [name, starterPack(name) && name])),
      choices: choices(),
      limits: LIMITS,
      highestStat: HIGHEST_USUAL_STAT,
      knownSkills: knownSkillNames(),
    };
    return { ...terms, ...abilitiesView(creature), ...vitalsView(creature) };
  },
  actions: creatureActions,
  changes: creatureControls,
  dropItem,
  print: { template: "stardust/paper", context: (document, blank) => paperView(creatureFor(document), blank) },
};

export const characterSheet: SheetView<Actor> = {
  ...shared,
  template: "stardust/character",
  tabs: [
    { id: "main", label: "STARDUST.Tab.Main", icon: "fa-solid fa-gauge-high" },
    { id: "kit", label: "STARDUST.Tab.Kit", icon: "fa-solid fa-suitcase" },
    { id: "notes", label: "STARDUST.Tab.Notes", icon: "fa-solid fa-book" },
  ],
};

export const npcSheet: SheetView<Actor> = { ...shared, template: "stardust/npc" };
