import { loadBundle } from "../../../foundry/templates.ts";
import { Refusal, signed, t } from "../../../table/base/index.ts";
import { GROWTH_ACTIONS, growthOn, type GrowthView } from "../../../table/features/index.ts";
import { type ItemRow, itemRow, type SheetAction, type SheetView } from "../../../table/ui/index.ts";
import { type CharacterModel, characterOf } from "../../data/character.ts";
import { poolSkills } from "../../data/skills.ts";
import { speciesOf } from "../../data/species.ts";
import { MASTER, skillLevel, UNTRAINED } from "../../rules/skills.ts";
import { creditsPerPoint } from "../../settings.ts";
import { budgetOf, isBlank } from "../tools/purchases.ts";
import { type AbilitiesView, abilitiesView, type SkillRow, skillRows } from "./abilities-view.ts";
import { type BuilderView, builderView, type SkillStep, skillSteps } from "./builder.ts";
import { CREATURE_ACTIONS } from "./creature-actions.ts";
import type { PersonalityView } from "./personality.ts";
import { type Pip, pips } from "./pips.ts";
import { type VitalsView, vitalsView } from "./vitals-view.ts";

interface CharacterView extends AbilitiesView, VitalsView {
  subtitle: string;
  species: ItemRow[];
  skills: (SkillRow & { rank: string; bonus: string | false; pips: Pip[]; steps: SkillStep[] })[];
  build: BuilderView;
  creditsHint: string | false;
}

/** False until the sheet has something to show of them. */
interface LoadedParts {
  personality: PersonalityView | false;
  growth: GrowthView | false;
}

function skillsView(character: CharacterModel, editing: boolean): CharacterView["skills"] {
  // Points in a hidden skill stay spent, so there must be a way to take them back.
  const paidFor = character.skillList().flatMap(({ id, bought }) => (bought > UNTRAINED ? id : []));
  return skillRows(character, editing ? [...paidFor, ...poolSkills()] : []).map((skill) => ({
    ...skill,
    rank: t(`PDB6.Rank.${skillLevel(skill.bought).name}`),
    bonus: skill.value !== skill.bought && signed(skill.value - skill.bought),
    pips: pips(skill.dice, MASTER),
    steps: skillSteps(skill),
  }));
}

function characterView(actor: Actor, editing: boolean): CharacterView {
  const character = characterOf(actor);
  if (!character) throw new Refusal("POOL.Refusal.Gone");
  const species = speciesOf(actor).map(itemRow);
  const level = t("PDB6.Sheet.LevelOf", { level: t(`PDB6.Level.${character.level}`) });
  return {
    ...abilitiesView(character, editing),
    ...vitalsView(character),
    subtitle: [character.role, ...species.map(({ name }) => name), level].filter(Boolean).join(" · "),
    species,
    skills: skillsView(character, editing),
    build: builderView(character),
    creditsHint: creditsPerPoint.get() > 0 && t("PDB6.Sheet.Rate", { rate: creditsPerPoint.get() }),
  };
}

const choosing =
  (name: "bond" | "characteristic" | "swapBonds"): SheetAction<Actor> =>
  async (...click) =>
    (await import("./personality-actions.ts"))[name](...click);

export const characterSheet: SheetView<Actor, CharacterView & LoadedParts> = {
  template: "pdb6/character-sheet",
  tabs: [
    { id: "play", label: "PDB6.Tab.play", icon: "fa-solid fa-dice" },
    { id: "personality", label: "PDB6.Tab.personality", icon: "fa-solid fa-masks-theater" },
    { id: "gear", label: "PDB6.Tab.gear", icon: "fa-solid fa-suitcase" },
    { id: "notes", label: "PDB6.Tab.notes", icon: "fa-solid fa-feather" },
  ],
  isBlank(actor) {
    const character = characterOf(actor);
    return (
      character !== null && character.feats.filter(({ free }) => free).length === actor.items.size && isBlank(character)
    );
  },
  firstSteps: {
    areNeeded(actor) {
      const character = characterOf(actor);
      return character !== null && budgetOf(character).spent === 0;
    },
    list: async (actor) => (await import("./first-steps.ts")).firstSteps(actor),
  },
  async context(sheet) {
    const { document, isEditing, tab } = sheet;
    const showsPersonality = tab === "personality";
    if (isEditing || showsPersonality) await loadBundle("pdb6/build");
    const personality = showsPersonality && (await import("./personality.ts")).personalityOf(sheet);
    const view = characterView(document, isEditing);
    return { ...view, personality, growth: await growthOn(sheet, view.build.left > 0) };
  },
  actions: {
    ...CREATURE_ACTIONS,
    bond: choosing("bond"),
    characteristic: choosing("characteristic"),
    swapBonds: choosing("swapBonds"),
    buySkill: async ({ document }, { dataset: { skill = "", value } }) =>
      (await import("../tools/buy.ts")).setSkillValue(document, skill, Number(value)),
    randomise: async ({ document }) => (await import("../tools/random-character.ts")).randomiseCharacter(document),
    ...GROWTH_ACTIONS,
  },
  offerForPoints: async (actor, item) => (await import("../tools/equipment-offer.ts")).offerForPoints(actor, item),
  print: async (actor, options) => (await import("./paper/index.ts")).paperOf(actor, options),
};
