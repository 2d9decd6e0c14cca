// Strain that harms and statuses deal as turns end and hours pass.
import { SECONDS_PER_HOUR } from "../../math/numbers.ts";
import { type Phrase, phrase } from "../../table/base/index.ts";
import type { ChangeContext } from "../../table/engine/index.ts";
import { keepRecovery, type Recovered } from "../data/clock.ts";
import { ailmentsOf, type CreatureData } from "../data/creature-data.ts";
import { canBeDrained, drainDue, drainedUntil, nextFullHour } from "../rules/drains.ts";
import type { Drain } from "../rules/modifiers.ts";
import type { Found } from "./harm-effects.ts";
import { strike } from "./strike.ts";

export const isDrainedAt = (data: CreatureData, time: number): boolean =>
  canBeDrained(data.conditions, data.strain.value) && time <= drainedUntil(ailmentsOf(data));

/** Deals it once, without the statuses that ended before `at`. The first line names what dealt it. */
export function dealDrain(data: CreatureData, drain: Drain, context: ChangeContext, at = -Infinity): Phrase[] {
  // It shares all but its list of statuses with `data`.
  const held = { ...data, statuses: data.statuses.filter(({ endsAt }) => endsAt === null || endsAt >= at) };
  const due = drainDue(ailmentsOf(held), drain, { conditions: data.conditions, strain: data.strain.value });
  if (!due) return [];
  // The clock goes before a blow in the same step, and the name that was given is the blow's.
  const { named: _named, ...found }: Found = context.found ?? {};
  const lines = strike(held, { strain: due.strain, found }, { ...context, name: "" });
  const names = due.causes.map(({ name }) => name).join(", ");
  return lines.map((line, index) => (index === 0 ? phrase("STARDUST.Receipt.Drain", { names, line }) : line));
}

/** Lives through each full hour after `from` that brings Strain. Gives what came of it besides the Strain itself. */
export function drainHours(
  data: CreatureData,
  [from, to]: [number, number],
  recoveredAt: (time: number) => Recovered,
  context: ChangeContext,
): Phrase[] {
  const lines: Phrase[] = [];
  const first = nextFullHour(Math.max(from, data.recovery.at));
  for (let hour = first; hour <= to && isDrainedAt(data, hour); hour += SECONDS_PER_HOUR) {
    keepRecovery(data, recoveredAt(hour));
    lines.push(...dealDrain(data, "strainPerHour", context, hour).slice(1));
  }
  return lines;
}
