// How a character stands: gauges, harms, statuses and conditions.
import { iconPath } from "../../../foundry/system.ts";
import { t } from "../../../table/base/index.ts";
import type { SelectOption, Tick } from "../../../table/ui/index.ts";
import type { HarmEntry } from "../../data/creature-data.ts";
import type { CreatureModel } from "../../data/creature.ts";
import { describeDuration, describeModifier, describeModifiers } from "../../data/labels.ts";
import { CONDITIONS, isGrave } from "../../rules/conditions.ts";
import { timeLeft } from "../../rules/duration.ts";
import { SLOTS_PER_TRACK, type Tier, tierBelow, TIERS } from "../../rules/harms.ts";
import { type Meter, METERS, OVER_CAP_STEP, stepsOverCap, thresholds, thresholdsReached } from "../../rules/meters.ts";

const KIND_ICONS = { physical: "fa-droplet", mental: "fa-brain", abstract: "fa-circle-question" };
const MOST_STEPS_DRAWN = 4;

/** `fill`, `overFrom` and a mark's `left` are percentages of its length. */
interface Gauge extends SelectOption, Record<"value" | "cap" | "baseCap" | "end" | "fill" | "level", number> {
  hint: string;
  overFrom: number | false;
  marks: { at: number; left: number }[];
}

interface Track {
  tier: Tier;
  label: string;
  harms: (HarmEntry & Record<"icon" | "kindLabel" | "effects" | "tooltip", string> & { canDowngrade: boolean })[];
  empty: { isNext: boolean }[];
}

export interface VitalsView {
  gauges: Gauge[];
  tracks: Track[];
  statuses: Record<"id" | "name" | "left" | "effects", string>[];
  conditions: (Tick & { icon: string; isGrave: boolean })[];
}

function gauge(creature: CreatureModel, id: Meter): Gauge {
  const [value, cap] = [creature[id].value, creature.cap(id)];
  // Past its cap, the Strain gauge stretches to show the next critical harm.
  const steps = id === "strain" && value >= cap ? stepsOverCap(value, cap) + 1 : 0;
  const end = cap + steps * OVER_CAP_STEP;
  const share = (at: number): number => Math.min(100, Math.round((at / end) * 1000) / 10);
  const beyond = Array.from(
    { length: steps <= MOST_STEPS_DRAWN ? steps : 0 },
    (_, step) => cap + (step + 1) * OVER_CAP_STEP,
  );
  return {
    id,
    value,
    cap,
    end,
    label: t(`STARDUST.Meter.${id}`),
    hint: t(`STARDUST.Tip.${id}`),
    baseCap: creature.toObject()[id].cap,
    fill: share(value),
    level: thresholdsReached(value, cap),
    overFrom: steps > 0 && share(cap),
    marks: [...thresholds(cap).map(({ at }) => at), ...beyond].map((at) => ({ at, left: share(at) })),
  };
}

function tracks(creature: CreatureModel): Track[] {
  return TIERS.map((tier) => {
    const harms = creature.harms
      .filter((harm) => harm.tier === tier)
      .map((harm) => ({
        ...harm,
        icon: KIND_ICONS[harm.kind],
        kindLabel: t(`STARDUST.Kind.${harm.kind}`),
        effects: describeModifiers(harm.modifiers),
        tooltip: [
          harm.name,
          ...harm.modifiers.map(describeModifier),
          harm.removal && t("STARDUST.Fact.Removal", { removal: harm.removal }),
        ]
          .filter(Boolean)
          .join(" · "),
        canDowngrade: tierBelow(tier) !== null,
      }));
    const empty = Array.from({ length: SLOTS_PER_TRACK - harms.length }, (_, index) => ({ isNext: index === 0 }));
    return { tier, label: t(`STARDUST.Tier.${tier}`), harms, empty };
  });
}

export function vitalsView(creature: CreatureModel): VitalsView {
  const conditions = CONDITIONS.map((id) => ({
    id,
    label: t(`STARDUST.Condition.${id}`),
    icon: iconPath(`stardust/${id}`),
    on: creature.conditions.includes(id),
    isGrave: isGrave(id),
  }));
  return {
    gauges: METERS.map((id) => gauge(creature, id)),
    tracks: tracks(creature),
    statuses: creature.statuses.map((status) => ({
      id: status.id,
      name: status.name,
      left: describeDuration(timeLeft(status, game.time.worldTime)),
      effects: describeModifiers(status.modifiers),
    })),
    conditions,
  };
}
