// A cap falls by many roads: a status ends, gear comes off, an Active Effect or the sheet is edited.
import { listen } from "../../../foundry/hooks.ts";
import { isInWorld, publicName, runForUser } from "../../../table/base/index.ts";
import { createCard } from "../../../table/cards/index.ts";
import { followsUp } from "../../../table/engine/index.ts";
import { thresholdHarmName } from "../../changes/blow.ts";
import { capsSeen, type Sighting, sightingOf } from "../../data/caps-seen.ts";
import { creatureOf } from "../../data/creature.ts";
import { METERS, reachedByLowerCap } from "../../rules/meters.ts";
import { houseRules } from "../../settings.ts";
import { type FallenCap, thresholdCard } from "./card.ts";

/** Enough to overfill the critical track of someone unhurt. */
const MOST_OFFERED = 6;

function fallenCaps(before: Sighting, after: Sighting): Omit<FallenCap, "name">[] {
  // An Undo plays later blows again, and they cross what they then would.
  if (after.lastUndone && after.lastUndone !== before.lastUndone) return [];
  return METERS.flatMap((meter) => {
    const [from, to] = [before.meters[meter].cap, after.meters[meter].cap];
    // What a blow added in the same write has already crossed its own thresholds.
    const value = Math.min(before.meters[meter].value, after.meters[meter].value);
    const thresholds = reachedByLowerCap(meter, value, from, to, MOST_OFFERED).map((threshold) => ({
      ...threshold,
      harm: thresholdHarmName(meter, threshold.tier),
    }));
    return thresholds.length > 0 ? { meter, value, from, to, thresholds } : [];
  });
}

function lookAgain(changed: Actor | Item | ActiveEffect, userId: string): void {
  const actor = [changed, changed.parent, changed.parent?.parent].find((document) => document instanceof Actor);
  const creature = creatureOf(actor);
  if (!actor || !creature || !isInWorld(actor)) return;
  const [before, after] = [capsSeen.get(actor.uuid), sightingOf(creature)];
  capsSeen.set(actor.uuid, after);
  if (!before || !followsUp(userId) || creature.conditions.includes("dead")) return;
  if (!houseRules.read().thresholdHarms) return;
  for (const fallen of fallenCaps(before, after))
    void runForUser(() => createCard(thresholdCard, { ...fallen, name: publicName(actor) }, { actor, mode: "gm" }));
}

export function watchCaps(): void {
  for (const hook of ["updateActor", "updateItem", "updateActiveEffect"])
    listen(hook, (changed: Actor, _changes: object, _options: object, user: string) => lookAgain(changed, user));
  for (const hook of ["createItem", "deleteItem", "createActiveEffect", "deleteActiveEffect"])
    listen(hook, (changed: Item, _options: object, user: string) => lookAgain(changed, user));
}
