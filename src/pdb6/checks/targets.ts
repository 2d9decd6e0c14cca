import { actorFrom } from "../../foundry/documents.ts";
import { publicName } from "../../table/base/index.ts";
import { creatureOf } from "../data/creature.ts";
import { defenseParts } from "../data/defenses.ts";
import { defenseOf, type DefensePart } from "../rules/defense.ts";
import type { HarmType } from "../rules/house.ts";

export const MAX_TARGETS = 50;

// A card stays small whatever its actors hold. Neither limit can change a total: only the best item and trait count,
// and five actions already reach the cap.
const PARTS_KEPT = { base: 1, equipment: 3, trait: 3, action: 5 };
const LONGEST_LABEL = 60;

export const shortened = (label: string): string =>
  label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;

/** Someone on a card, with their Defense as it stood at the roll. */
export interface Target {
  /** Stays the same while other targets come and go, so that receipts keep their place. */
  slot: number;
  actor: string;
  name: string;
  parts: DefensePart[];
  /** The GM's change to the total. */
  extra: number;
}

function strongest(parts: DefensePart[]): DefensePart[] {
  const byValue = parts.toSorted((one, other) => other.value - one.value);
  const ranked = [...byValue.filter(({ on }) => on), ...byValue.filter(({ on }) => !on)];
  return Object.entries(PARTS_KEPT)
    .flatMap(([source, most]) => ranked.filter((part) => part.source === source).slice(0, most))
    .map((part) => ({ ...part, label: shortened(part.label) }));
}

/** These actors as targets of `harm`, or of help when it is null. Those already on the card stay as they are. */
export function snapshotTargets(
  uuids: readonly string[],
  harm: HarmType | null,
  held: readonly Target[] = [],
): Target[] {
  let nextSlot = Math.max(-1, ...held.map(({ slot }) => slot)) + 1;
  return [...new Set(uuids)].flatMap((uuid): Target[] => {
    const kept = held.find(({ actor }) => actor === uuid);
    const creature = creatureOf(actorFrom(uuid));
    if (kept || !creature) return kept ? [kept] : [];
    const parts = harm ? strongest(defenseParts(creature, harm)) : [];
    return [{ slot: nextSlot++, actor: uuid, name: publicName(creature.parent), parts, extra: 0 }];
  });
}

export const defenseOfTarget = ({ parts, extra }: Target): number => Math.max(0, defenseOf(parts) + extra);
