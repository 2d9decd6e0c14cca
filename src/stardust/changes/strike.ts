// A harm, Stress and Strain as they land, whatever dealt them.
import { idFrom, type Phrase, phrase } from "../../table/base/index.ts";
import type { ChangeContext } from "../../table/engine/index.ts";
import type { CreatureData } from "../data/creature-data.ts";
import { creatureOf } from "../data/creature.ts";
import { describeModifiers, harmPhrase } from "../data/labels.ts";
import type { HarmEffects } from "../data/library.ts";
import { effectsOfHarm } from "../rules/consequences.ts";
import type { Tier } from "../rules/harms.ts";
import type { Meter, Threshold } from "../rules/meters.ts";
import { type Blow, type BlowEvent, conditionsFrom, suffer } from "../rules/suffer.ts";
import { houseRules } from "../settings.ts";
import { type Found, usualHarmName } from "./harm-effects.ts";

const MOST_THRESHOLDS_TOLD = 12;

export const meterLine = (meter: Meter, from: number, to: number): Phrase =>
  phrase("STARDUST.Receipt.Meter", { meter: phrase(`STARDUST.Meter.${meter}`), from, to });

export const thresholdLine = (meter: Meter, { at, tier }: Threshold): Phrase =>
  phrase("STARDUST.Receipt.Threshold", {
    meter: phrase(`STARDUST.Meter.${meter}`),
    at,
    tier: phrase(`STARDUST.Tier.${tier}`),
  });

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

export interface Strike extends Blow {
  /** What came written on its harm. */
  written?: Partial<HarmEffects>;
  /** Without it, harms get nothing but what is written on them. */
  found: Found | undefined;
}

export function strike(data: CreatureData, { written = {}, found, ...blow }: Strike, context: ChangeContext): Phrase[] {
  const creature = creatureOf(context.actor);
  const victim = {
    stress: data.stress.value,
    strain: data.strain.value,
    stressCap: creature?.cap("stress", data),
    strainCap: creature?.cap("strain", data),
    harms: data.harms,
  };
  const house = houseRules.read();
  const after = suffer(victim, blow, house);
  data.stress.value = after.stress;
  data.strain.value = after.strain;
  const gained = conditionsFrom(after, data.conditions, data.outAt);
  data.conditions.push(...gained);
  const dealt = after.events.filter((event) => event.type === "harm" || event.type === "overflow");
  const lines = worthTelling(after.events).map((event) => {
    if (event.type !== "harm") return tell(event);
    const { harm, dealtAs, cause } = event;
    const { tier, kind } = harm;
    const isNamed = event === dealt[0];
    const name = (isNamed && context.name) || harm.name || usualHarmName(cause, harm, found);
    const named = isNamed ? found?.named : undefined;
    const { removal, modifiers } = effectsOfHarm(event, { written, named }, found, house);
    const id = cause ? thresholdHarmId(data, cause, dealtAs) : context.newId();
    data.harms.push({ id, name, tier, kind, removal, modifiers, treated: false });
    const told = { name, harm: harmPhrase(harm) };
    const line =
      dealtAs === tier
        ? phrase("STARDUST.Receipt.Harm", told)
        : phrase("STARDUST.Receipt.Upgraded", { ...told, full: phrase(`STARDUST.Tier.${dealtAs}`) });
    return modifiers.length > 0
      ? phrase("STARDUST.Receipt.With", { line, effects: describeModifiers(modifiers) })
      : line;
  });
  return gained.includes("defeated") ? [...lines, phrase("STARDUST.Condition.defeated")] : lines;
}
