// PDB-6's printout: one page to play a character from, and one of rules.
import { t } from "../../../../table/base/index.ts";
import { emptied } from "../../../../table/features/index.ts";
import {
  type Paper,
  type PaperBox,
  type PaperOptions,
  type PaperSection,
  type PaperTick,
  usesCredits,
} from "../../../../table/ui/index.ts";
import { characterOf } from "../../../data/character.ts";
import { creatureFor } from "../../../data/creature.ts";
import { enemyOf } from "../../../data/enemy.ts";
import { speciesOf } from "../../../data/species.ts";
import { personalityView, storedPersonality } from "../personality.ts";
import { budgetOf } from "../../tools/purchases.ts";
import { attacksSection, skillsSection } from "./checks.ts";
import { itemSections } from "./items.ts";
import { referencePage } from "./rules.ts";
import { conditionsSection, fightBoxes, fillingNote, meterBoxes } from "./vitals.ts";

function identityBoxes(actor: Actor, blank: boolean): PaperBox[] {
  const name = { label: t("PDB6.Sheet.Name"), value: actor.name, isWide: true };
  const character = characterOf(actor);
  if (!character) return [name, { label: t("PDB6.Sheet.Tier"), value: t(`PDB6.Tier.${enemyOf(actor)?.tier}`) }];
  const { earned, left } = budgetOf(character);
  const species = speciesOf(actor).map(({ parent }) => parent.name);
  return [
    name,
    { label: t("PDB6.Sheet.Role"), note: character.role },
    { label: t("PDB6.Sheet.Species"), note: species.join(", ") },
    { label: t("PDB6.Sheet.Earned"), value: `${earned}` },
    { label: t("PDB6.Paper.PointsLeft"), value: `${left}` },
    ...(blank || usesCredits(actor) ? [{ label: t("POOL.Goods.Purse"), value: `${character.credits}` }] : []),
  ];
}

/** Once something is chosen, only that is printed. */
function personalitySections(actor: Actor, blank: boolean): PaperSection[] {
  const stored = storedPersonality(actor);
  if (!stored) return [];
  const { motivations, conducts, bonds, pairs } = personalityView(stored);
  function facet(title: string, groups: PaperTick[][], words?: string): PaperSection {
    const chosen = blank ? [] : groups.flat().filter(({ on }) => on);
    const lines = words === undefined ? [] : [{ facts: blank ? [] : [words] }];
    if (chosen.length > 0)
      return { title, paragraphs: [[...chosen.map(({ label }) => label), words].filter(Boolean).join(" · ")] };
    return { title, ticks: groups.map((group) => group.map(({ label }) => ({ label, on: false }))), entries: lines };
  }
  const marked = bonds.map(({ label, on, isMain }) => [
    { on, label: isMain && !blank ? `${label} (${t("PDB6.Personality.Main")})` : label },
  ]);
  return [
    facet(
      t("PDB6.Personality.Motivation"),
      motivations.map((one) => [one]),
      stored.goal,
    ),
    facet(
      t("PDB6.Personality.Conduct"),
      conducts.map(({ ends }) => ends),
    ),
    facet(t("PDB6.Personality.Bonds"), marked, stored.bondDetails),
    facet(t("PDB6.Personality.Characteristics"), pairs),
  ];
}

export async function paperOf(actor: Actor, { blank }: PaperOptions): Promise<Paper> {
  const creature = creatureFor(actor);
  const rows = [identityBoxes(actor, blank), meterBoxes(creature), fightBoxes(creature)];
  return {
    head: [
      blank ? { boxes: rows.map(emptied), note: fillingNote() } : { boxes: rows },
      conditionsSection(creature, blank),
      attacksSection(creature, blank),
    ],
    body: [
      skillsSection(creature, blank),
      ...(await itemSections(creature, blank)),
      ...personalitySections(actor, blank),
    ],
    reference: referencePage(),
  };
}
