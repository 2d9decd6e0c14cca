import { idFrom, integer, optional, type Phrase, phrase, shape, t } from "../../table/base/index.ts";
import { type ChangeContext, defineChange, type Order } from "../../table/engine/index.ts";
import type { CreatureData } from "../data/creature-data.ts";
import { creatureOf } from "../data/creature.ts";
import { harmPhrase } from "../data/labels.ts";
import type { Condition } from "../rules/conditions.ts";
import type { Harm, Tier } from "../rules/harms.ts";
import type { Meter, Threshold } from "../rules/meters.ts";
import { type Blow, type BlowEvent, suffer } from "../rules/suffer.ts";
import { houseRules } from "../settings.ts";
import { type DealtHarm, dealtHarm } from "./inputs.ts";

const MOST_THRESHOLDS_TOLD = 12;

interface BlowInput {
  harm: DealtHarm | null;
  stress: number;
  strain: number;
}

export const meterLine = (meter: Meter, from: number, to: number): Phrase =>
  phrase("STARDUST.Receipt.Meter", { meter: phrase(`STARDUST.Meter.${meter}`), from, to });

export const thresholdLine = (meter: Meter, { at, tier }: Threshold): Phrase =>
  phrase("STARDUST.Receipt.Threshold", {
    meter: phrase(`STARDUST.Meter.${meter}`),
    at,
    tier: phrase(`STARDUST.Tier.${tier}`),
  });

export const thresholdHarmName = (meter: Meter, tier: Tier): string =>
  t(meter === "stress" ? `STARDUST.StressHarm.${tier}` : `STARDUST.StrainHarm.${tier}`);

const defaultName = ({ tier, kind }: Harm, cause: Meter | null): string =>
  cause ? thresholdHarmName(cause, tier) : t(`STARDUST.DefaultHarm.${kind}`);

/** A huge blow overfills hundreds of times: each kind is told once, and thresholds that led nowhere new are left out. */
function worthTelling(events: readonly BlowEvent[]): BlowEvent[] {
  const overflows = events.filter((event) => event.type === "overflow");
  const isRepeat = (event: BlowEvent | undefined): boolean =>
    event?.type === "overflow" && event !== overflows.find(({ harm }) => harm.kind === event.harm.kind);
  const thresholds = events.filter(({ type }, at) => type === "threshold" && !isRepeat(events[at + 1]));
  const toldThresholds = thresholds.slice(0, MOST_THRESHOLDS_TOLD);
  return events.filter((event) => (event.type === "threshold" ? toldThresholds.includes(event) : !isRepeat(event)));
}

function tell(event: Exclude<BlowEvent, { type: "harm" }>): Phrase {
  switch (event.type) {
    case "meter":
      return meterLine(event.meter, event.from, event.to);
    case "spill":
      return phrase("STARDUST.Receipt.Spill", { amount: event.amount });
    case "threshold":
      return thresholdLine(event.meter, event);
    case "overflow":
      return phrase(`STARDUST.Overflow.${event.harm.kind}`);
    case "killed":
      return phrase("STARDUST.Receipt.Killed");
  }
}

/** An Undo can move the crossing to another blow. It is still the harm that was later treated, renamed or removed. */
function thresholdHarmId({ harms }: CreatureData, meter: Meter, tier: Tier): string {
  for (let count = 0; ; count++) {
    const id = idFrom(`${meter}.${tier}.${count}`);
    if (!harms.some((harm) => harm.id === id)) return id;
  }
}

function mutate(data: CreatureData, input: BlowInput, context: ChangeContext): Phrase[] {
  const creature = creatureOf(context.actor);
  const victim = {
    stress: data.stress.value,
    strain: data.strain.value,
    stressCap: creature?.cap("stress"),
    strainCap: creature?.cap("strain"),
    harms: data.harms,
  };
  const after = suffer(victim, input, houseRules.read());
  data.stress.value = after.stress;
  data.strain.value = after.strain;
  const mark = (condition: Condition): void => {
    if (!data.conditions.includes(condition)) data.conditions.push(condition);
  };
  if (after.overflows.includes("mental")) mark("outOfControl");
  if (after.dead) mark("dead");
  const named = after.events.find(({ type }) => type === "harm" || type === "overflow");
  return worthTelling(after.events).map((event) => {
    if (event.type !== "harm") return tell(event);
    const { harm, dealtAs, cause } = event;
    const name = (event === named && context.name) || harm.name || defaultName(harm, cause);
    const { removal = "", modifiers = [] } = (cause ? null : input.harm) ?? {};
    data.harms.push({
      id: cause ? thresholdHarmId(data, cause, dealtAs) : context.newId(),
      name,
      tier: harm.tier,
      kind: harm.kind,
      removal,
      modifiers,
      treated: false,
    });
    const told = { name, harm: harmPhrase(harm) };
    if (dealtAs === harm.tier) return phrase("STARDUST.Receipt.Harm", told);
    return phrase("STARDUST.Receipt.Upgraded", { ...told, full: phrase(`STARDUST.Tier.${dealtAs}`) });
  });
}

/** A harm, Stress and Strain, with all that follows from them. Negative amounts heal. */
export const blow = defineChange<CreatureData, BlowInput>({
  id: "stardust.blow",
  parse: shape({ harm: optional(dealtHarm, null), stress: optional(integer(), 0), strain: optional(integer(), 0) }),
  mutate,
});

/** As `blow.order`, with whatever is left out at its default. */
export const blowOrder = (input: Blow): Order => ({ change: blow.id, input });
