// Stardust's printout: one page to play a character from, and one of rules.
import { t } from "../../../../table/base/index.ts";
import { loadRuleEntries } from "../../../../table/engine/index.ts";
import { emptied, paperEntry, spareLines } from "../../../../table/features/index.ts";
import { type Paper, type PaperOptions, type PaperSection, usesCredits } from "../../../../table/ui/index.ts";
import { creatureFor, type CreatureModel } from "../../../data/creature.ts";
import { GearModel, SpeciesModel, TraitModel } from "../../../data/items.ts";
import { attackStat } from "../../../rules/hit.ts";
import { DEFAULT_CAP, thresholds } from "../../../rules/meters.ts";
import { HUMAN_STAT } from "../../../rules/stats.ts";
import { groupsSection, skillsSection, statBoxes } from "./checks.ts";
import { referencePage } from "./rules.ts";
import { conditionsSection, defenceBoxes, harmsSection, meterBoxes, statusesSection } from "./vitals.ts";
import { weaponsSection } from "./weapons.ts";

function figures(creature: CreatureModel, blank: boolean): PaperSection {
  const species = creature.owned(SpeciesModel).map(({ parent }) => parent.name);
  const identity = [
    { label: t("STARDUST.Field.name"), value: creature.parent.name, isWide: true },
    { label: t("STARDUST.Sheet.Species"), note: species.join(", ") },
    { label: t("STARDUST.Activity.favorite"), note: creature.favorite },
    ...(blank || usesCredits(creature.parent) ? [{ label: t("POOL.Goods.Purse"), value: `${creature.credits}` }] : []),
  ];
  const rows = [identity, statBoxes(creature), meterBoxes(creature), defenceBoxes(creature, blank)];
  if (!blank) return { boxes: rows };
  const [ranged, melee] = [t(`STARDUST.Stat.${attackStat(true)}`), t(`STARDUST.Stat.${attackStat(false)}`)];
  const marks = thresholds(DEFAULT_CAP).map(({ at }) => at);
  const usual = { stat: HUMAN_STAT, thresholds: marks.join(" · "), ranged, melee };
  return { boxes: rows.map(emptied), note: t("STARDUST.Paper.Filling", usual) };
}

async function kit(creature: CreatureModel, blank: boolean): Promise<PaperSection[]> {
  const traits = blank ? [] : [...creature.owned(SpeciesModel), ...creature.owned(TraitModel)];
  const gear = blank ? [] : creature.owned(GearModel);
  const [traitEntries, gearEntries] = [
    await Promise.all(traits.map((one) => paperEntry(one))),
    await Promise.all(gear.map((one) => paperEntry(one))),
  ];
  const sections = [
    { title: t("STARDUST.Paper.Traits"), entries: [...traitEntries, ...spareLines(blank ? 2 : 0)] },
    { title: t("STARDUST.Sheet.Gear"), entries: [...gearEntries, ...spareLines(blank ? 3 : 1)] },
  ];
  return sections.filter(({ entries }) => entries.length > 0);
}

export async function paperOf(actor: Actor, options: PaperOptions): Promise<Paper> {
  const creature = creatureFor(actor);
  const { blank } = options;
  await loadRuleEntries();
  return {
    head: [
      figures(creature, blank),
      harmsSection(creature, blank),
      conditionsSection(creature, blank),
      ...(await weaponsSection(creature, options)),
    ],
    body: [
      await skillsSection(creature, blank),
      groupsSection(creature, blank),
      ...(await kit(creature, blank)),
      statusesSection(creature, blank),
    ],
    reference: referencePage(options),
  };
}
