// What changes by pen: Stress, Strain, harms, conditions and statuses. And what an attacker needs to know.
import { signed, t } from "../../../../table/base/index.ts";
import { spareLines, stated } from "../../../../table/features/index.ts";
import type { PaperBox, PaperSection } from "../../../../table/ui/index.ts";
import type { HarmEntry } from "../../../data/creature-data.ts";
import type { CreatureModel } from "../../../data/creature.ts";
import { affectsLabel, describeDuration, describeModifiers } from "../../../data/labels.ts";
import { armourAgainst, ATTACK_KINDS, type AttackKind } from "../../../rules/armour.ts";
import { CONDITIONS } from "../../../rules/conditions.ts";
import { timeLeft } from "../../../rules/duration.ts";
import { SLOTS_PER_TRACK, TIERS } from "../../../rules/harms.ts";
import { METERS, thresholds } from "../../../rules/meters.ts";
import { ARMOUR_PARTS } from "../../../rules/modifiers.ts";
import { effectWords } from "./effects.ts";

export const meterBoxes = (creature: CreatureModel): PaperBox[] =>
  METERS.flatMap((meter) => [
    { label: t(`STARDUST.Meter.${meter}`), value: `${creature[meter].value}` },
    {
      label: t("STARDUST.Paper.Thresholds"),
      value: thresholds(creature.cap(meter))
        .map(({ at }) => at)
        .join(" · "),
    },
  ]);

function armourText(creature: CreatureModel, kind: AttackKind): string {
  const parts = ARMOUR_PARTS.map((part) => {
    const value = armourAgainst(creature.modifiers(), part, kind);
    return value !== 0 && `${affectsLabel(part)} ${signed(value)}`;
  });
  return stated(parts).join(" · ") || "–";
}

export function defenceBoxes(creature: CreatureModel, blank: boolean): PaperBox[] {
  const { silhouette } = creature.combatant();
  const { outAt } = creature;
  return [
    { label: t("STARDUST.Field.silhouette"), value: silhouette === 0 ? "0" : signed(silhouette) },
    ...ATTACK_KINDS.map((kind) => ({
      label: t(`STARDUST.Paper.Armour.${kind}`),
      note: armourText(creature, kind),
      isWide: true,
    })),
    ...(outAt && !blank
      ? [{ label: t("STARDUST.Paper.OutAt"), value: t(`STARDUST.Tier.${outAt}`), isWide: true }]
      : []),
  ];
}

const harmText = (harm: HarmEntry): string =>
  stated([
    `${harm.name} (${t(`STARDUST.Kind.${harm.kind}`)})`,
    ...effectWords(harm),
    harm.treated && t("STARDUST.Field.treated"),
  ]).join(" · ");

export function harmsSection(creature: CreatureModel, blank: boolean): PaperSection {
  const boxes = TIERS.map((tier) => {
    const held = blank ? [] : creature.harms.filter((harm) => harm.tier === tier).map(harmText);
    const slots = Math.max(SLOTS_PER_TRACK, held.length);
    return Array.from({ length: slots }, (_, slot) => ({ label: t(`STARDUST.Tier.${tier}`), note: held[slot] ?? "" }));
  });
  return { title: t("STARDUST.Sheet.Harms"), boxes };
}

export const conditionsSection = ({ conditions }: CreatureModel, blank: boolean): PaperSection => ({
  title: t("STARDUST.Paper.Conditions"),
  ticks: CONDITIONS.map((id) => [{ label: t(`STARDUST.Condition.${id}`), on: !blank && conditions.includes(id) }]),
});

export function statusesSection(creature: CreatureModel, blank: boolean): PaperSection {
  const held = (blank ? [] : creature.statuses).map((status) => ({
    name: status.name,
    facts: stated([describeDuration(timeLeft(status, game.time.worldTime)), describeModifiers(status.modifiers)]),
  }));
  return { title: t("STARDUST.Sheet.Statuses"), entries: [...held, ...spareLines(blank ? 2 : 1)] };
}
