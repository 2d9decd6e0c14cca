// How each character's meters stood when this client last looked. Foundry's hooks tell only how they stand now.
import { recordOf } from "../../table/base/index.ts";
import { ownLedger } from "../../table/engine/index.ts";
import { type Meter, METERS } from "../rules/meters.ts";

export interface Sighting {
  meters: Record<Meter, { value: number; cap: number }>;
  /** The key of the change that was undone last. */
  lastUndone: string | undefined;
}

interface Metered extends Record<Meter, { value: number }> {
  parent: Actor;
  cap(meter: Meter): number;
}

/** By UUID. */
export const capsSeen = new Map<string | null, Sighting>();

export const sightingOf = (creature: Metered): Sighting => ({
  meters: recordOf(METERS, (meter) => ({ value: creature[meter].value, cap: creature.cap(meter) })),
  lastUndone: ownLedger(creature.parent).findLast(({ by }) => by !== undefined)?.key,
});

/** A token's actor is built only when first needed, so each is noted as it is first prepared. */
export function noteFirstSighting(creature: Metered): void {
  if (!capsSeen.has(creature.parent.uuid)) capsSeen.set(creature.parent.uuid, sightingOf(creature));
}
