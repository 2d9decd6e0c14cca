import { phrase } from "../../../table/base/index.ts";
import { logOf, standing } from "../../../table/features/index.ts";
import type { GrowthRules, Holding } from "../../../table/rolls/index.ts";
import { award, takeOver } from "../../changes/points.ts";
import { type CharacterModel, characterOf } from "../../data/character.ts";
import { unspentPoints } from "../../rules/growth.ts";
import { equipmentGrade, featCost } from "../../rules/points.ts";
import { skillCost, skillLevel } from "../../rules/skills.ts";
import { budgetOf } from "../tools/purchases.ts";
import { offersFor } from "./offers.ts";

function holdingsOf(character: CharacterModel): Holding[] {
  const skills = character.skillList().map(({ id, name, bought }) => ({
    id: `skill:${id}`,
    name,
    rank: phrase(`PDB6.Rank.${skillLevel(bought).name}`),
    points: skillCost(bought),
  }));
  const feats = character.feats.map(({ id, name, kind, grade, pointPrice }) => ({
    id: `feat:${id}`,
    name,
    rank: phrase(kind === "equipment" ? `PDB6.Grade.${equipmentGrade(grade).name}` : `PDB6.FeatKind.${kind}`),
    points: featCost(pointPrice),
  }));
  return [...skills, ...feats];
}

function pointsHidden(actor: Actor): number {
  const character = characterOf(actor);
  if (!character) return 0;
  const { level, awardedPoints: awarded } = character;
  const steps = standing(logOf(actor, growth).entries);
  return unspentPoints({ level, awarded, spent: budgetOf(character).spent, steps }).hidden;
}

export const growth: GrowthRules = {
  pointsLeft(actor) {
    const character = characterOf(actor);
    return character && budgetOf(character).left;
  },
  holdings(actor) {
    const character = characterOf(actor);
    return character ? holdingsOf(character) : [];
  },
  offers(actor, name) {
    const character = characterOf(actor);
    return character ? offersFor(character, name) : [];
  },
  award: {
    order: award.order,
    words: { hint: "PDB6.Award.Hint", card: "PDB6.Award.Given", cardWithReason: "PDB6.Award.For" },
  },
  talents: {
    pointsHidden,
    words: {
      title: "PDB6.Reveal.Title",
      hint: "PDB6.Reveal.Hint",
      left: "PDB6.Reveal.Left",
      what: "PDB6.Reveal.What",
      story: "PDB6.Reveal.Story",
      storyExample: "PDB6.Reveal.StoryExample",
      card: "PDB6.Reveal.Card",
      cardWithStory: "PDB6.Reveal.Told",
    },
  },
  takeOver: takeOver.order,
  start: { label: "PDB6.Start.Label", open: async () => (await import("./start-window.ts")).editStart() },
};
