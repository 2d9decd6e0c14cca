// Our rule: the rulebook says that every harm has consequences, and leaves them to the GM.
import { type Harm, type HarmKind, type Tier, tiersAbove } from "./harms.ts";
import { type House, houseRule } from "./house.ts";
import type { Meter } from "./meters.ts";
import type { Modifier } from "./modifiers.ts";
import type { BlowEvent } from "./suffer.ts";

export type Listed = Modifier & { id: string };

export interface Effects {
  removal: string;
  modifiers: Listed[];
}

/** The library's entries that a step keeps: for the name it was given, for thresholds, and the GM's own defaults. */
export type Found = Partial<Record<"named" | `${Meter | HarmKind}-${Tier}`, Effects>> & {
  /** Of the names that its harms get, unless that is English. */
  language?: string;
};

/** An abstract harm bears on no stat, so it is offered as a tick box. */
const penalty = (kind: HarmKind, affects: "pool" | "rerolls", value: number): Listed => ({
  id: "usual",
  affects,
  value,
  ...(kind === "abstract" ? { scope: "situational", subject: "" } : { scope: "tag", subject: kind }),
});

/** A minor harm costs a reroll, a major one a die, and a critical one two dice. */
export const defaultModifiers = ({ tier, kind }: Harm): Listed[] => [
  tier === "minor" ? penalty(kind, "rerolls", -1) : penalty(kind, "pool", -tiersAbove(tier, "minor")),
];

/** A harm with effects of its own costs one more die for each track that it has moved up. */
export function strengthened(modifiers: readonly Listed[], kind: HarmKind, tracks: number): Listed[] {
  if (tracks <= 0) return [...modifiers];
  const more = { ...penalty(kind, "pool", -tracks), id: "movedUp" };
  const like = modifiers.find(
    ({ affects, scope, subject }) => affects === "pool" && scope === more.scope && subject === more.subject,
  );
  if (!like) return [...modifiers, more];
  return modifiers.map((one) => (one === like ? { ...one, value: one.value - tracks } : one));
}

/** `harm` is as it lands, and `own` is what it would do on the track `writtenFor`. */
export function effectsOnLanding(
  harm: Harm,
  writtenFor: Tier,
  own: Partial<Effects>,
  found: Found | undefined,
  house: House,
): Effects {
  const { tier, kind } = harm;
  const { removal = "", modifiers } = own;
  if (!found || !houseRule(house, "harmDefaults")) return { removal, modifiers: modifiers ?? [] };
  if (modifiers) return { removal, modifiers: strengthened(modifiers, kind, tiersAbove(tier, writtenFor)) };
  const usual = found[`${kind}-${tier}`] ?? { removal, modifiers: defaultModifiers(harm) };
  return { removal: removal || usual.removal, modifiers: usual.modifiers };
}

/** What a harm of a blow does. `written` came with the blow, and `named` is the entry for a name given by hand. */
export function effectsOfHarm(
  { harm, dealtAs, cause }: Extract<BlowEvent, { type: "harm" }>,
  { written, named }: { written: Partial<Effects>; named?: Effects | undefined },
  found: Found | undefined,
  house: House,
): Effects {
  if (!cause) return effectsOnLanding(harm, dealtAs, named ?? written, found, house);
  // A threshold's harm is named for the track that it lands on, so that name's entry is strong enough as it is.
  return effectsOnLanding(harm, harm.tier, named ?? found?.[`${cause}-${harm.tier}`] ?? {}, found, house);
}
