// Species, feats and gear on paper.
import { t } from "../../../../table/base/index.ts";
import { paperEntry, spareLines, tally, stated } from "../../../../table/features/index.ts";
import type { PaperEntry, PaperSection } from "../../../../table/ui/index.ts";
import { isUnfamiliar } from "../../../checks/build.ts";
import { newDraft } from "../../../checks/draft.ts";
import { planOf, usesLeft } from "../../../checks/plan.ts";
import { characterOf } from "../../../data/character.ts";
import type { CreatureModel } from "../../../data/creature.ts";
import type { FeatModel } from "../../../data/feat.ts";
import { type GearModel, gearOf } from "../../../data/gear.ts";
import { meterLabel, pointsLabel } from "../../../data/labels.ts";
import { itemSkillId } from "../../../data/skills.ts";
import { speciesOf } from "../../../data/species.ts";
import { harmedMeter } from "../../../rules/attack.ts";
import { featCost } from "../../../rules/points.ts";
import { EXHAUSTED_STAMINA_COST, REFUND_MARGIN, USE_PERIODS, usesAllowed } from "../../../rules/powers.ts";
import { houseRules } from "../../../settings.ts";

function talliesOf(creature: CreatureModel, feat: FeatModel): NonNullable<PaperEntry["tallies"]> {
  const value = creature.skill(itemSkillId(feat.id))?.value ?? feat.value;
  const uses = USE_PERIODS.flatMap((period) => {
    const most = feat.kind === "power" ? usesAllowed(feat.uses[period], value) : null;
    if (most === null) return [];
    return tally(t(`PDB6.Paper.Uses.${period}`), most - (usesLeft(creature, feat, period) ?? 0), most);
  });
  const drawn = creature.used(feat, "actionPool");
  const hasPool = feat.isDevice && feat.actionPool > 0;
  return [...uses, ...(hasPool ? [tally(t("PDB6.Paper.Uses.actionPool"), drawn, feat.actionPool)] : [])];
}

const unfamiliar = (creature: CreatureModel, item: FeatModel | GearModel): string | false =>
  item.isCarried && isUnfamiliar(creature, item) && t("PDB6.Paper.Unfamiliar");

const healedBy = ({ parent }: CreatureModel, power: FeatModel): string =>
  planOf(parent, { ...newDraft(parent, itemSkillId(power.id)), targets: [] }).pool;

async function featEntry(creature: CreatureModel, feat: FeatModel): Promise<PaperEntry> {
  const isPower = feat.kind === "power";
  const pool = meterLabel(harmedMeter("stamina", houseRules.read()) ?? "stamina");
  const isOn = creature.switchedOn.includes(feat.id);
  const cost = characterOf(creature.parent) ? featCost(feat.pointPrice) : 0;
  const facts = stated([
    ...feat.facts(),
    isPower && feat.use === "heal" && t("PDB6.Paper.Heals", { meter: meterLabel(healedBy(creature, feat)) }),
    isPower && feat.refund && t("PDB6.Paper.Refund", { margin: REFUND_MARGIN }),
    isPower && feat.staminaWhenSpent && t("PDB6.Paper.Exhausts", { amount: EXHAUSTED_STAMINA_COST, pool }),
    unfamiliar(creature, feat),
    cost > 0 && pointsLabel(cost),
  ]);
  const entry = await paperEntry(feat, facts);
  const switches = feat.isDevice && feat.needsActivation ? [tally(t("PDB6.Paper.Switch"), Number(isOn), 1)] : [];
  return { ...entry, tallies: [...(entry.tallies ?? []), ...talliesOf(creature, feat), ...switches] };
}

export async function itemSections(creature: CreatureModel, blank: boolean): Promise<PaperSection[]> {
  const [featsTitle, gearTitle] = [t("PDB6.Sheet.Feats"), t("PDB6.Paper.Gear")];
  if (blank) return [featsTitle, gearTitle].map((title) => ({ title, entries: spareLines(7) }));
  const actor = creature.parent;
  const feats = (isCarried: boolean): Promise<PaperEntry>[] =>
    creature.feats.filter((feat) => feat.isCarried === isCarried).map((feat) => featEntry(creature, feat));
  const gear = actor.items.contents
    .flatMap((item) => gearOf(item) ?? [])
    .map((one) => paperEntry(one, stated([...one.facts(), unfamiliar(creature, one)])));
  const sections = [
    { title: t("PDB6.Sheet.Species"), entries: await Promise.all(speciesOf(actor).map((one) => paperEntry(one))) },
    { title: featsTitle, entries: await Promise.all(feats(false)) },
    { title: gearTitle, entries: [...(await Promise.all([...feats(true), ...gear])), ...spareLines(2)] },
  ];
  return sections.filter(({ entries }) => entries.length > 0);
}
