// PDB-6's part of the party view. Its figures are the sheet's, before conditions and feats.
import { isSameName, mentions, nameKey } from "../../math/names.ts";
import { t, wordsFor } from "../../table/base/index.ts";
import { listCell, type PartyCell, type PartyRow, type PartySection } from "../../table/rolls/index.ts";
import { characterOf } from "../data/character.ts";
import { creatureFor } from "../data/creature.ts";
import type { FeatModel } from "../data/feat.ts";
import { diceLabel } from "../data/labels.ts";
import { commonSkills, itemSkillId, type KnownSkill, shownSkills } from "../data/skills.ts";
import { speciesOf } from "../data/species.ts";
import type { FeatKind } from "../rules/points.ts";

const featsOf = (actor: Actor, kind: FeatKind): FeatModel[] =>
  creatureFor(actor).feats.filter((feat) => feat.kind === kind);

/** A skill that nobody can roll keeps its row, since that is worth knowing. */
const diceCell = ({ dice }: KnownSkill): PartyCell => ({ text: dice > 0 ? diceLabel(dice) : "–", score: dice });

const skillRows = (): PartyRow[] =>
  shownSkills(commonSkills()).map(({ id, name }) => ({
    label: name,
    cellOf(actor) {
      const skill = creatureFor(actor).skill(id);
      return skill ? diceCell(skill) : null;
    },
  }));

function powerCell(actor: Actor, name: string): PartyCell | null {
  const power = featsOf(actor, "power").find((one) => isSameName(one.name, name));
  const skill = power && creatureFor(actor).skill(itemSkillId(power.id));
  return skill ? diceCell(skill) : null;
}

function powerRows(actors: readonly Actor[]): PartyRow[] {
  const names = actors.flatMap((actor) => featsOf(actor, "power").map(({ name }) => name));
  return [...new Map(names.toReversed().map((name) => [nameKey(name), name])).values()]
    .sort((a, b) => a.localeCompare(b, game.i18n.lang))
    .map((name) => ({ label: name, cellOf: (actor) => powerCell(actor, name) }));
}

/** As the sample feat has it, in any language. */
const languageWords = (): string[] => wordsFor("PDB6.Party.Language");

const isLanguage = ({ name, subject }: FeatModel): boolean =>
  // Not a part of a word: the Turkish "dil" is in "crocodile".
  languageWords().some((word) =>
    `${name} ${subject}`.split(/\P{L}+/u).some((one) => nameKey(one).startsWith(nameKey(word))),
  );

/** Its name, and what it covers if that says more. */
function proficiencyName({ name, subject }: FeatModel): string {
  const saysMore = subject.trim() !== "" && ![name, ...languageWords()].some((word) => mentions([word], subject));
  return saysMore ? `${name} (${subject})` : name;
}

function knowledgeRows(): PartyRow[] {
  const cellOf = (actor: Actor, isWanted: (feat: FeatModel) => boolean): PartyCell | null =>
    listCell(featsOf(actor, "proficiency").filter(isWanted).map(proficiencyName));
  return [
    { label: t("PDB6.Party.Languages"), cellOf: (actor) => cellOf(actor, isLanguage) },
    { label: t("PDB6.Party.Proficiencies"), cellOf: (actor) => cellOf(actor, (feat) => !isLanguage(feat)) },
  ];
}

const natureRows = (): PartyRow[] => [
  { label: t("PDB6.Sheet.Species"), cellOf: (actor) => listCell(speciesOf(actor).map(({ parent }) => parent.name)) },
  { label: t("PDB6.Party.Traits"), cellOf: (actor) => listCell(featsOf(actor, "trait").map(({ name }) => name)) },
];

/** What was picked, then the player's own words. Either may be blank. */
function facetCell(picked: string, words: string): PartyCell | null {
  if (picked) return { text: picked, note: words };
  return words ? { text: words } : null;
}

function motivationCell(actor: Actor): PartyCell | null {
  const { motivation = "", goal = "" } = characterOf(actor)?.personality ?? {};
  return facetCell(motivation && t(`PDB6.Motivation.${motivation}`), goal);
}

function bondsCell(actor: Actor): PartyCell | null {
  const { bonds = [], bondDetails = "" } = characterOf(actor)?.personality ?? {};
  const names = bonds.map((id) => t(`PDB6.Bond.${id}`));
  if (names.length > 1) names[0] = `${names[0]} (${t("PDB6.Personality.Main")})`;
  return facetCell(names.join(", "), bondDetails);
}

const personalityRows = (): PartyRow[] => [
  { label: t("PDB6.Personality.Motivation"), cellOf: motivationCell },
  { label: t("PDB6.Personality.Bonds"), cellOf: bondsCell },
];

export const partySections = (): PartySection[] => [
  { title: t("PDB6.Sheet.Skills"), readers: "party", rowsFor: skillRows },
  { title: t("PDB6.Party.Powers"), readers: "sheet", rowsFor: powerRows },
  { title: t("PDB6.Party.Knowledge"), readers: "party", rowsFor: knowledgeRows },
  { title: t("PDB6.Party.Nature"), readers: "sheet", rowsFor: natureRows },
  { title: t("PDB6.Tab.personality"), readers: "gm", rowsFor: personalityRows },
];
